format: 1
id: tactic-avoid-the-self-pin
title: Avoid the self-pin
chapter: Pins as tactics
teaches: [self-pin, one-hive]
pages:
  - id: arriving
    say: >
      White's Ant, Beetle and Queen are all free. A careless placement would pin one of them and save Black the trouble.
    position:
      board: |
        .   wA1     bQ
          wQ  wS1 bG1 bA1
            wB1     bB1
    goal: [place grasshopper, no self-pin]
    hint: Count the pieces that each hex touches.
    then: The Grasshopper touches two pieces, so it hangs on neither. Every other hex open to it touched just one.

  - id: leaving
    say: Either white Ant could pin Black's Ant. Before you choose, look at what each would leave behind.
    position:
      board: |
        wB1 wQ      bQ
          wA1 wS1 bG1 bA1
            wA2     bS1
    goal: [pin bA1, no self-pin]
    hint: Lift each Ant in your mind. What then holds White's Beetle?
    then: Your Ant 2 could be spared. Without your Ant 1, the Beetle would have hung on your Queen and pinned her.

  - id: jump-or-walk
    say: Play Black. X is beside White's Queen, and two of your pieces can get there. One of them is needed at home.
    position:
      board: |
        .   .   wB1     bQ  bB1
          X   wQ  wS1 bS1 bG1
                wA1     bA1
      turn: black
    goal: [reach x, no self-pin]
    hint: Which pieces link your Beetle to the hive?
    then: The Grasshopper's jump was tempting, but it would have left your Queen pinned by your own Beetle.

  - id: worth-the-price
    say: A self-pin is a cost, and sometimes it is worth paying. Look at Black's Queen before you worry about your own.
    position:
      board: |
        wB1 wQ
          wA1 wS1 wG1 bB1
                bS1 bQ  bG1
                      wA2
    goal: win
    hint: A piece that is already beside Black's Queen opens one hex as it fills another.
    then: Ant 1 left your Queen pinned, and it does not matter. The game is over.

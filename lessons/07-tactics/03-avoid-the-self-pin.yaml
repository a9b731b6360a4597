format: 1
id: tactic-avoid-the-self-pin
title: Avoid the self-pin
chapter: Pins as tactics
teaches: [self-pin, one-hive]
pages:
  - id: arriving
    say: >
      A self-pin is a turn that pins one of your own pieces. Your Ant, Beetle and Queen are free: keep them so.
    position:
      board: |
        .   wA1     bQ
          wQ  wS1 bG1 bA1
            wB1     bB1
    goal: [place grasshopper, no self-pin]
    hint: Count the pieces that each hex touches.
    then: Your Grasshopper touches two pieces, so it hangs on neither alone.

  - id: leaving
    say: Leaving can self-pin too. Either Ant could do this job, so look at what each leaves behind.
    position:
      board: |
        wB1 wQ      bQ
          wA1 wS1 bG1 bA1
            wA2     bS1
    goal: [pin bA1, no self-pin]
    hint: Lift each Ant in your mind. What then holds your Beetle?
    then: Had Ant 1 left, your Beetle would have pinned your Queen.

  - id: worth-the-price
    say: Sometimes a self-pin is worth it. Look at their Queen before you worry about yours.
    position:
      board: |
        wB1 wQ
          wA1 wS1 wG1 bB1
                bS1 bQ  bG1
                      wA2
    goal: win
    hint: A piece that is already beside their Queen opens one hex as it fills another.
    then: Ant 1 left your Queen pinned, and it no longer matters.

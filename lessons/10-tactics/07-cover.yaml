format: 1
id: tactic-cover
title: Cover it
chapter: Pins as tactics
teaches: [stack, covered]
pages:
  - id: sit-on-the-ant
    say: >
      A pin is not the only way to stop a piece. White's Beetle stands on Black's Grasshopper. Black's Queen looks
      inviting, but Black's Ant is the piece to stop.
    position:
      board: |
        .   .   .   bA1
          wQ  wS1 wB1 bQ
            wG1
      stacks: [wB1 on bG1]
    goal: stop bA1
    hint: Only the top piece of a stack can move.
    then: The Ant is covered. A second route can undo a pin, but this lasts until your Beetle steps off.

  - id: beetle-on-beetle
    say: >
      Black's Beetle is on top of White's Spider, one step from White's Queen. White's Ant is ready to help, but think
      before you send it.
    position:
      board: |
        wA1         bA1
          wQ  bB1 bG1 bQ
            wB1
      stacks: [bB1 on wS1]
    goal: stop bB1
    hint: Can the top of a stack be pinned?
    then: >
      No Ant could pin that Beetle, because the Spider keeps the link. Your own Beetle stopped it by climbing higher.

  - id: which-beetle
    say: >
      Play Black. Either of your Beetles could climb onto White's Ant. Before you choose, look at what each would leave
      behind.
    position:
      board: |
        .   .   bB1 bA1
              wA1 bG1 bQ
        wQ  wS1 bB2
          wG1
      turn: black
    goal: [cover wA1, no self-pin]
    hint: A Beetle that climbs leaves its hex empty. Which hex would be missed?
    then: Beetle 1 stays as a second route to your Ant and Queen. Had it climbed, your Grasshopper would be pinned.

  - id: cover-the-threat
    say: >
      White's Queen has one empty hex left. White's Beetle could climb onto her, but would that protect her? First find
      the black piece that can get in.
    position:
      board: |
        .   .   bQ
          bS1 wS1
            wQ  wB1 bG1
          bA1 wG1
                wG2
      stacks: [wB1 on bS2]
    goal: survive
    hint: Follow the straight lines that lead to the empty hex.
    then: >
      The covered Grasshopper cannot jump. Covering your own Queen would not have helped, because she could still be
      surrounded.

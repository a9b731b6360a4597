format: 1
id: pillbug-and-gates
title: Relocating past gates
chapter: Pillbug
teaches: [height-gate, relocation-gates]
pages:
  - id: over-a-ground-gate
    say: >
      Black's Grasshopper and White's Spider form a gate between White's Pillbug and X. Relocate Black's Ant there all
      the same.
    position:
      board: |
        .       bG1 wQ
          bA1 wP  X
                wS1 bQ
    try: bA1 to x
    expect: legal
    then: A relocation is two steps, up onto the Pillbug and down again. A gate on the ground stops neither.

  - id: blocked-going-down
    say: Now each post has a Beetle on top, so both are taller than the Pillbug. Try the same relocation.
    position:
      board: |
        .       wB1 wQ
          bA1 wP  X
                bB1 bQ
      stacks: [wB1 on bG1, bB1 on wS1]
    try: bA1 to x
    expect: height-gate
    then: The Ant could get up, but the step down passes between two stacks.

  - id: blocked-going-up
    say: This time Black's Ant starts beyond the two stacks, and X is out in the open.
    position:
      board: |
        .       wB1 wQ
          X   wP  bA1
                bB1 bQ
      stacks: [wB1 on bG1, bB1 on wS1]
    try: bA1 to x
    expect: height-gate
    then: The same gate blocks the step up. Check both halves of a relocation.

  - id: judge-two-stacks
    say: It is Black's turn, and each side has a Beetle on top of the hive. Black wants to relocate White's Ant.
    position:
      board: |
        .   wA1 wB1
          bB1 bP  bQ
        wQ      X
      stacks: [bB1 on wS1, wB1 on bG1]
      turn: black
    judge: wA1 to x
    expect: height-gate
    hint: Look at both sides of the step up, then of the step down.
    then: The way down is clear, but the Ant cannot get up between the two stacks.

  - id: judge-one-stack
    say: The same hive without White's Beetle.
    position:
      board: |
        .   wA1 bG1
          bB1 bP  bQ
        wQ      X
      stacks: [bB1 on wS1]
      turn: black
    judge: wA1 to x
    expect: legal
    hint: How tall is each side of the step up now?
    then: It takes two stacks to block a relocation. One stack and a lone piece are not enough.

  - id: every-landing
    say: >
      It is White's turn, and both Beetles are on top of other pieces. White is thinking of relocating Black's Spider.
    position:
      board: |
        bS1 wP  wB1 wQ
          bB1
      stacks: [wB1 on bQ, bB1 on wG1]
    mark: landings of bS1
    hint: Test the step down to each empty hex beside the Pillbug.
    then: Two of the three empty hexes will do. The one to the Pillbug's south-east lies between the stacks.

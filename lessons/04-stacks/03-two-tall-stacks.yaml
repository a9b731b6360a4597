format: 1
id: two-tall-stacks-make-a-gate
title: Two tall stacks
chapter: Stacks
teaches: [height-gate, two-tall-stacks]
pages:
  - id: one-tower
    say: >
      White's Beetle 1 is on Black's Grasshopper. Its step east, onto Black's Queen, passes between a stack and a
      single piece.
    position:
      board: |
        .   bB1
          wB1 bQ
        wQ  bS1
      stacks: [wB1 on bG1, bB1 on wS1]
    try: wB1 on bQ
    expect: legal
    then: One stack never blocks a step by itself, however tall. The Beetle has room on the other side.

  - id: two-towers
    say: Now White's Beetle 2 stands on Black's Spider, so there is a stack on each side. Try the same step.
    position:
      board: |
        .   bB1
          wB1 bQ
        wQ  wB2
      stacks: [wB1 on bG1, bB1 on wS1, wB2 on bS1]
    try: wB1 on bQ
    expect: height-gate
    then: >
      Freedom to Move applies up here too. Two stacks make a gate when, with the mover lifted, both are taller than
      its start and its landing.

  - id: judge-step-down
    say: Black's Beetle 1 is on Black's Spider, and wants to step down to X. Each white Beetle stands on one piece.
    position:
      board: |
        .   bQ  wQ
          wB1 bB1
            X   wB2
      stacks: [bB1 on bS1, wB1 on bG1, wB2 on wS1]
      turn: black
    judge: bB1 to x
    expect: height-gate
    hint: Lift the Beetle. Compare the two hexes beside the step with what is left at each end.
    then: It would have to pass between the stacks before it could drop. A step down can be gated too.

  - id: judge-past-a-tower
    say: >
      White's Beetle 2 now stands on White's Beetle 1 instead, making a tower three high. Black's Beetle tries the
      same step.
    position:
      board: |
        .   bQ  wQ
          wB2 bB1
            X   wS1
      stacks: [bB1 on bS1, wB2 on wB1 on bG1]
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Look at the lower of the two sides.
    then: White's Spider is only one high, so that side is open. The lower side always decides.

  - id: find-the-stacks
    say: White's Beetle 1, on White's Spider, would like to cover Black's Queen. Three other stacks stand around it.
    position:
      board: |
        .   bB1 bQ
          wB2 wB1 bB2
            wQ
      stacks: [wB1 on wS1, bB1 on wG1, bB2 on bS1, wB2 on bG1]
    mark: gate of wB1 on bQ
    hint: A post must touch both ends of the step.
    then: Black's two Beetles guard their Queen. The stack to the west does not touch her, so it plays no part.

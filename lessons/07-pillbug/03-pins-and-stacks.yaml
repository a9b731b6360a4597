format: 1
id: pillbug-pins-and-stacks
title: What cannot be carried
chapter: Pillbug
teaches: [relocate-stacked, one-hive, relocation-limits]
pages:
  - id: pinned-passenger
    say: >
      White wants to relocate Black's Spider to X, where it would still link Black's Queen to the Pillbug. Watch the
      routine, which runs on the piece being carried.
    position:
      board: |
        .       X   bQ
          wQ  wP  bS1 bA1
            wA1
    try: bS1 to x
    expect: one-hive
    then: >
      The hive splits as soon as the Spider is lifted. A pinned piece cannot be relocated, however well it would land.

  - id: top-of-a-stack
    say: Black's Beetle is on top of White's Spider. White would love to lift it off with the Pillbug.
    position:
      board: |
        .   wQ
          wP  bB1 bQ
        X       bG1
      stacks: [bB1 on wS1]
    try: bB1 to x
    expect: relocate-stacked
    then: The Pillbug carries only a piece that is alone on its hex. No part of a stack can be relocated.

  - id: judge-underneath
    say: White turns to its own Spider, which is under that Beetle and beside the Pillbug.
    judge: wS1 to x
    expect: covered
    hint: Is the Spider alone on its hex?
    then: A covered piece stays where it is. The Pillbug cannot pull it out.

  - id: judge-beetle-on-ant
    say: It is Black's turn. White's Beetle is on top of Black's Ant, beside Black's Pillbug.
    position:
      board: |
        .   X
          bP  bQ
        wB1 wG1 bS1
              wQ
      stacks: [wB1 on bA1]
      turn: black
    judge: wB1 to x
    expect: relocate-stacked
    hint: How many pieces are on the Beetle's hex?
    then: Lifting it would not split the hive, but it is part of a stack.

  - id: judge-beetle-alone
    say: The same hive without Black's Ant.
    position:
      board: |
        .   X
          bP  bQ
        wB1 wG1 bS1
              wQ
      turn: black
    judge: wB1 to x
    expect: legal
    hint: Is it alone on its hex? Does the hive hold without it?
    then: A Beetle on the ground is carried like any other piece.

  - id: routine-for-a-passenger
    say: Black wants its Pillbug to relocate White's Ant. Take the five steps on the Ant.
    position:
      board: |
        bQ  bS1 wG1
          bP  wA1 wQ
        X
      turn: black
    routine: wA1 to x
    expect: legal
    hint: Look for another link between the two colours.
    then: White's Grasshopper touches Black's Spider, so the hive holds. The Ant is not pinned and may be carried.

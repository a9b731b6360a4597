format: 1
id: pillbug-pins-and-stacks
title: What cannot be carried
chapter: Pillbug
teaches: [relocate-stacked, one-hive, relocation-limits]
pages:
  - id: pinned-passenger
    say: A pinned piece cannot be relocated, wherever it would land. Watch the routine run on their Spider.
    position:
      board: |
        .       X   bQ
          wQ  wP  bS1 bA1
            wA1
    try: bS1 to x
    expect: one-hive

  - id: top-of-a-stack
    say: No part of a stack can be relocated. Their Beetle is on your Spider.
    position:
      board: |
        .   wQ
          wP  bB1 bQ
        X       bG1
      stacks: [bB1 on wS1]
    try: bB1 to x
    expect: relocate-stacked

  - id: judge-underneath
    say: Your Pillbug would like to pull your Spider out from under their Beetle.
    judge: wS1 to x
    expect: covered
    hint: Is the Spider alone on its hex?

  - id: judge-beetle-alone
    say: Their Beetle stands on the ground beside your Pillbug.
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

  - id: judge-beetle-on-ant
    say: Now their Beetle is on your Ant. Lifting it would not split the hive.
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

  - id: routine-for-a-passenger
    say: Before you relocate, run the routine on the piece to be carried.
    position:
      board: |
        bQ  bS1 wG1
          bP  wA1 wQ
        X
      turn: black
    routine: wA1 to x
    expect: legal
    hint: Look for another link between the two colours.
    then: Their Grasshopper touches your Spider, so the hive holds.

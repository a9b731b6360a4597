format: 1
id: ladybug-pins-and-stacks
title: What stops a Ladybug
chapter: Ladybug
teaches: [height-gate, one-hive, two-tall-stacks, ladybug]
pages:
  - id: between-two-stacks
    say: Two stacks can gate a Ladybug, if both are taller than its step's start and landing. Watch its second step.
    position:
      board: |
        .       wB1
          wL  wQ  bG1 X
                bB1
      stacks: [wB1 on bQ, bB1 on wS1]
    try: wL to x
    expect: height-gate
    then: >
      Check all three steps: any of them can be gated.

  - id: judge-one-stack
    say: Your Ladybug's step down passes their Beetle, which covers your Queen.
    position:
      board: |
        .           wB1
          bL  bS1 wG1 X
                    wQ
      stacks: [wB1 on bQ]
      turn: black
    judge: bL to x
    expect: legal
    hint: Compare the heights on both sides of that step.
    then: One stack alone never blocks a step.

  - id: judge-two-stacks
    say: The same move, but now your Beetle covers their Queen too.
    position:
      board: |
        .           wB1
          bL  bS1 wG1 X
                    bB1
      stacks: [wB1 on bQ, bB1 on wQ]
      turn: black
    judge: bL to x
    expect: height-gate
    hint: How tall is each side of the step down?

  - id: find-the-posts
    say: Three stacks, and your Ladybug has only one route to X.
    position:
      board: |
        .   wB1     wB2
          wL  wQ  bQ  X
            bB1
      stacks: [wB1 on bS1, bB1 on wS1, wB2 on bG1]
    mark: gate of wL to x
    hint: Look to both sides of each step in turn.
    then: This gate blocks the step up.

  - id: lift-it-first
    say: Your Ladybug has a clear route to X. But every move starts with a lift.
    position:
      board: |
        .   bQ
          bA1 bL      X
                wS1 wQ
                  wG1
      turn: black
    routine: bL to x
    expect: one-hive
    hint: Without it, does any piece of yours touch theirs?
    then: Going over the top is no escape from One Hive.

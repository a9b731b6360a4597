format: 1
id: ladybug-pins-and-stacks
title: What stops a Ladybug
chapter: Ladybug
teaches: [height-gate, one-hive, two-tall-stacks, ladybug]
pages:
  - id: pinned-ladybug
    say: X is two steps on top and one down from White's Ladybug. But every move starts with a lift.
    position:
      board: |
        .               bQ
          wA1 wL  wQ  bS1
                        X
    try: wL to x
    expect: one-hive
    then: Going over the top is no escape from One Hive. The Ant hangs on the Ladybug alone.

  - id: between-two-stacks
    say: >
      The only route to X crosses White's Queen and then Black's Grasshopper. The second step passes between two stacks,
      each two pieces high.
    position:
      board: |
        .       wB1
          wL  wQ  bG1 X
                bB1
      stacks: [wB1 on bQ, bB1 on wS1]
    try: wL to x
    expect: height-gate
    then: >
      Both stacks are taller than the step's start and its landing. Such a gate can block any of a Ladybug's three
      steps.

  - id: judge-one-stack
    say: White's Beetle is on top of Black's Queen. Black's Ladybug wants to come down beside them.
    position:
      board: |
        .           wB1
          bL  bS1 wG1 X
                    wQ
      stacks: [wB1 on bQ]
      turn: black
    judge: bL to x
    expect: legal
    hint: Compare the heights on both sides of the last step.
    then: >
      One tall stack never blocks a step. White's Queen is no taller than the Grasshopper that the Ladybug steps off.

  - id: judge-two-stacks
    say: The same move, but now Black's Beetle is on top of White's Queen as well.
    position:
      board: |
        .           wB1
          bL  bS1 wG1 X
                    bB1
      stacks: [wB1 on bQ, bB1 on wQ]
      turn: black
    judge: bL to x
    expect: height-gate
    hint: Compare the heights on both sides of the last step again.
    then: The step down passes between two taller stacks, and no other route ends on X.

  - id: find-the-posts
    say: There are three stacks in this hive, and White's Ladybug has only one route to X.
    position:
      board: |
        .   wB1     wB2
          wL  wQ  bQ  X
            bB1
      stacks: [wB1 on bS1, bB1 on wS1, wB2 on bG1]
    mark: gate of wL to x
    hint: Take the three steps in turn, and look to both sides of each.
    then: This time the gate blocks the step up. The third stack has no partner, so it blocks nothing.

  - id: lift-it-first
    say: There are no stacks here. Run the routine on Black's Ladybug.
    position:
      board: |
        .   bQ
          bA1 bL      X
                wS1 wQ
                  wG1
      turn: black
    routine: bL to x
    expect: one-hive
    hint: Without the Ladybug, does any black piece touch a white one?
    then: The route is good, but the Ladybug is pinned and never sets out.

format: 1
id: measuring-a-height-gate
title: Measuring a gate
chapter: Stacks
teaches: [height-gate, two-tall-stacks]
pages:
  - id: high-start
    say: >
      Two stacks block a step only if both are taller than each end. Here the posts are two high. White's Beetle 1 has
      two pieces under it.
    position:
      board: |
        .   bB1
          wB1 bQ
        wQ  bB2
      stacks: [wB1 on wB2 on bG1, bB1 on wS1, bB2 on wA1]
    try: wB1 on bQ
    expect: legal
    then: Lift the mover, then measure. Its start is still two high, as tall as the posts, so it passes over them.

  - id: high-landing
    say: >
      Now White's Beetle 1 has just one piece under it, and White's Beetle 2 is on Black's Queen. Step onto that
      stack.
    position:
      board: |
        .   bB1
          wB1 wB2
        wQ  bB2
      stacks: [wB1 on bG1, wB2 on bQ, bB1 on wS1, bB2 on wA1]
    try: wB1 on wB2
    expect: legal
    then: The landing is as tall as the posts. The Beetle rises to that level first, and clears them.

  - id: judge-onto-a-stack
    say: >
      Black's Beetle 1 is on the ground. It wants to climb between White's Beetles, onto Black's Beetle 2. All three
      stacks are two high.
    position:
      board: |
        .   wB1 bB1
          wQ  bB2 wB2
                bQ
      stacks: [bB2 on wS1, wB1 on bG1, wB2 on wG1]
      turn: black
    judge: bB1 on bB2
    expect: legal
    hint: Compare the posts with both ends of the step.
    then: The start is low, but the landing is as tall as the posts. One high end is enough.

  - id: judge-level-with-posts
    say: Black's Beetle 1 is on Black's Spider, and wants to cover White's Queen. All three stacks are two high.
    position:
      board: |
        .   wB1 wQ
          bQ  bB1 wB2
      stacks: [bB1 on bS1, wB1 on bG1, wB2 on wS1]
      turn: black
    judge: bB1 on wQ
    expect: height-gate
    hint: How tall is the start once the Beetle is lifted?
    then: The mover does not count towards its own stack. Both ends are one high, and both posts are two.

  - id: judge-one-level-up
    say: Black's Beetle 2 is now between Black's Beetle 1 and Black's Spider. The top Beetle tries the same step.
    position:
      board: |
        .   wB1 wQ
          bQ  bB1 wB2
      stacks: [bB1 on bB2 on bS1, wB1 on bG1, wB2 on wS1]
      turn: black
    judge: bB1 on wQ
    expect: legal
    hint: Lift the mover, and count what stays behind.
    then: Two pieces stay behind, so the posts are no taller than the start. A tie goes to the Beetle.

  - id: build-a-gate
    say: >
      Black's Beetle 1, on Black's Grasshopper, threatens to cover White's Queen. White's Beetle 1 stands on Black's
      Spider, and Beetle 2 is on the ground.
    position:
      board: |
        .   wB1
          bB1 wQ
        bQ  wS1 wB2
      stacks: [bB1 on bG1, wB1 on bS1]
    goal: gate bB1 on wQ
    hint: One side of that step is already two high.
    then: Both posts are now two high. With Black's Beetle lifted, both ends of its step are only one.

format: 1
id: measuring-a-height-gate
title: Measuring a gate
chapter: Stacks
teaches: [height-gate, two-tall-stacks]
pages:
  - id: high-start
    say: A tie goes to the Beetle. The posts are two high, and your Beetle 1 has two pieces under it.
    position:
      board: |
        .   bB1
          wB1 bQ
        wQ  bB2
      stacks: [wB1 on wB2 on bG1, bB1 on wS1, bB2 on wA1]
    try: wB1 on bQ
    expect: legal
    then: Its start is as tall as the posts, so it passes over.

  - id: judge-onto-a-stack
    say: Your Beetle 1 is on the ground. All three stacks are two high.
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
    then: The landing is as tall as the posts. One high end is enough.

  - id: judge-level-with-posts
    say: Again all three stacks are two high, but your Beetle tops one of them.
    position:
      board: |
        .   wB1 wQ
          bQ  bB1 wB2
      stacks: [bB1 on bS1, wB1 on bG1, wB2 on wS1]
      turn: black
    judge: bB1 on wQ
    expect: height-gate
    hint: How tall is the start once your Beetle is lifted?
    then: The mover never counts. Lift it, and both ends are one high.

  - id: build-a-gate
    say: Their Beetle, on their Grasshopper, threatens to cover your Queen. Your Beetle 2 is on the ground.
    position:
      board: |
        .   wB1
          bB1 wQ
        bQ  wS1 wB2
      stacks: [bB1 on bG1, wB1 on bS1]
    goal: gate bB1 on wQ
    hint: One side of that step is already two high.
    then: Both posts are now two high. Both ends are only one.

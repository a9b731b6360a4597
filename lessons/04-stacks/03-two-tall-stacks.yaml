format: 1
id: two-tall-stacks-make-a-gate
title: Two tall stacks
chapter: Stacks
teaches: [height-gate, two-tall-stacks]
pages:
  - id: two-towers
    say: Two stacks form a gate if both are taller than a step's start and landing. Lift the mover before you measure.
    position:
      board: |
        .   bB1
          wB1 bQ
        wQ  wB2
      stacks: [wB1 on bG1, bB1 on wS1, wB2 on bS1]
    try: wB1 on bQ
    expect: height-gate
    then: Both posts are two high. Both ends are only one.

  - id: judge-step-down
    say: Your Beetle wants to come down. All three stacks are two high.
    position:
      board: |
        .   bQ  wQ
          wB1 bB1
            X   wB2
      stacks: [bB1 on bS1, wB1 on bG1, wB2 on wS1]
      turn: black
    judge: bB1 to x
    expect: height-gate
    hint: Lift your Beetle. Compare the two hexes beside the step with each end.
    then: It must pass between the posts before it can drop.

  - id: judge-past-a-tower
    say: Now one side of the step is three high, and the other just one.
    position:
      board: |
        .   bQ  wQ
          wB2 bB1
            X   wS1
      stacks: [bB1 on bS1, wB2 on wB1 on bG1]
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Look at the lower side.
    then: One stack never makes a gate, however tall. Check the lower side.

  - id: find-the-stacks
    say: Three stacks stand round your Beetle 1, but only two are in its way.
    position:
      board: |
        .   bB1 bQ
          wB2 wB1 bB2
            wQ
      stacks: [wB1 on wS1, bB1 on wG1, bB2 on bS1, wB2 on bG1]
    mark: gate of wB1 on bQ
    hint: A post must touch both ends of the step.
    then: The west stack does not touch their Queen, so it is no post.

format: 1
id: pillbug-and-gates
title: Relocating past gates
chapter: Pillbug
teaches: [height-gate, relocation-gates]
pages:
  - id: over-a-ground-gate
    say: >
      A relocated piece travels over the Pillbug, above any ground gate. Their Grasshopper and your Spider form one
      here.
    position:
      board: |
        .       bG1 wQ
          bA1 wP  X
                wS1 bQ
    try: bA1 to x
    expect: legal

  - id: blocked-going-down
    say: Two stacks can block a relocation, on the way up or down. Now each post has a Beetle on top.
    position:
      board: |
        .       wB1 wQ
          bA1 wP  X
                bB1 bQ
      stacks: [wB1 on bG1, bB1 on wS1]
    try: bA1 to x
    expect: height-gate
    then: Their Ant could get up, but not down.

  - id: judge-one-stack
    say: Your Beetle is on their Spider, right beside the Ant's way up.
    position:
      board: |
        .   wA1 bG1
          bB1 bP  bQ
        wQ      X
      stacks: [bB1 on wS1]
      turn: black
    judge: wA1 to x
    expect: legal
    hint: How tall is each side of the step up?
    then: One stack is not enough to block it.

  - id: judge-two-stacks
    say: Now their Beetle is on your Grasshopper as well.
    position:
      board: |
        .   wA1 wB1
          bB1 bP  bQ
        wQ      X
      stacks: [bB1 on wS1, wB1 on bG1]
      turn: black
    judge: wA1 to x
    expect: height-gate
    hint: Check both sides of the step up, then of the step down.
    then: The way down is clear, but the way up is not.

  - id: every-landing
    say: Your Pillbug can pick up their Spider, but two stacks stand close by.
    position:
      board: |
        bS1 wP  wB1 wQ
          bB1
      stacks: [wB1 on bQ, bB1 on wG1]
    mark: landings of bS1
    hint: Test the step down to each empty hex beside your Pillbug.
    then: The step down to the third empty hex passes between the stacks.

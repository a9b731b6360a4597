format: 1
id: stack-top-never-pinned
title: The top of a stack
chapter: One Hive
teaches: [one-hive, stack-top-free, stack]
pages:
  - id: step-off
    say: Pieces piled on one hex make a stack. Its top piece is never pinned, even on a bridge.
    position:
      board: |
        wA1         bA1
          wQ  wB1 bQ
                X
      stacks: [wB1 on bG1]
    try: wB1 to x
    expect: legal
    then: Their Grasshopper stayed behind and kept the link.

  - id: routine-on-top
    say: Your Beetle stands on their Grasshopper. Take care at step 3, the lift.
    position:
      board: |
        .   wQ  X
              bB1 bS1
            wA1     bQ
      stacks: [bB1 on wG1]
      turn: black
    routine: bB1 to x
    expect: legal
    hint: You lift one piece, never the whole stack.
    then: Their Grasshopper holds all three branches together.

  - id: pins-by-the-tower
    say: Your Beetle tops a stack of three pieces. Remember, pinned means alone on a bridge.
    position:
      board: |
        bQ
          bG1 wB1
                wQ  wA1
      stacks: [wB1 on bB1 on wS1]
    mark: pins
    hint: Find the bridges, then count the pieces on each.
    then: Three bridges, two pins. The pieces under your Beetle are covered, not pinned.

format: 1
id: stack-top-never-pinned
title: The top of a stack
chapter: One Hive
teaches: [one-hive, stack-top-free, stack]
pages:
  - id: step-off
    say: >
      A Beetle can climb onto another piece, making a stack. White's Beetle is on top of Black's Grasshopper, and their
      hex is a bridge. Bring the Beetle down.
    position:
      board: |
        wA1         bA1
          wQ  wB1 bQ
                X
      stacks: [wB1 on bG1]
    try: wB1 to x
    expect: legal
    then: The Grasshopper stayed behind and kept the hex occupied. The top piece of a stack is never pinned.

  - id: routine-on-top
    say: Here Black's Beetle stands on White's Grasshopper. Take special care at step 3, the lift.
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
    then: Three branches meet on that hex, and the Grasshopper holds them all.

  - id: judge-beside-stack
    say: White's Beetle is on top of its own Queen. The piece that wants to move is the Ant beside them.
    position:
      board: |
        wB1     bQ
          wA1 bG1 bS1
            X
      stacks: [wB1 on wQ]
    judge: wA1 to x
    expect: one-hive
    hint: What else does the stack touch?
    then: A stack is one hex, however tall. It needs a link to the hive, just as a single piece does.

  - id: judge-tower
    say: This stack is three high. White's Beetle is on Black's Beetle, which is on White's Spider.
    position:
      board: |
        bQ      X
          bG1 wB1
                wQ  wA1
      stacks: [wB1 on bB1 on wS1]
    judge: wB1 to x
    expect: legal
    hint: What is left on the hex after the lift?
    then: Two pieces stay on the bridge. One would have been enough.

  - id: pins-by-the-tower
    say: Leave White's Beetle on top, and check the whole hive. Remember that pinned means alone on a bridge.
    mark: pins
    hint: Find the bridges, then ask how many pieces stand on each.
    then: There are three bridges but only two pins. The pieces under White's Beetle cannot move, but they are covered, not pinned.

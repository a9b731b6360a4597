format: 1
id: nothing-gates-a-grasshopper
title: Nothing gates a jump
chapter: Gates and contact
teaches: [grasshopper-exempt, enclosed, one-hive]
pages:
  - id: over-everything
    say: Freedom to Move never stops a Grasshopper. X lies past a stack and behind a gate, and neither matters.
    position:
      board: |
        .       wQ  bG1
          wG1 bB1 X
                wA1 bQ
      stacks: [bB1 on wS1]
    try: wG1 to x
    expect: legal

  - id: judge-grasshopper-out
    say: Your Grasshopper has a piece on every side.
    position:
      board: |
        .   bQ  wS1
          bS1 bG1 wQ  X
            bB1 wA1
      turn: black
    judge: bG1 to x
    expect: legal
    hint: Does the ring hold without it? Then follow the line east.
    then: A closed hole is no trap for a Grasshopper.

  - id: judge-ant-out
    say: The same ring, with your Ant in the middle.
    position:
      board: |
        .   bQ  wS1
          bS1 bA1 wQ  X
            bB1 wA1
      turn: black
    judge: bA1 to x
    expect: enclosed
    hint: Where would its first slide go?
    then: Your Ant is not pinned, but must wait for the ring to open.

  - id: judge-with-a-tail
    say: The line to X is straight. Is that enough?
    position:
      board: |
        bA1
          bG1 bQ  wS1 X
                wA1 wQ
      turn: black
    judge: bG1 to x
    expect: one-hive
    hint: Ignore the destination, and lift your Grasshopper first.
    then: A jump starts with a lift, so One Hive still applies.

  - id: jump-to-win
    say: Their Queen has one empty hex left beside her.
    position:
      board: |
        .       wG1
          bG1 wS1 bS1
        wQ      bQ  bA1
          wA1 wB1 bG2
    goal: win
    hint: Which piece needs no opening?
    then: Before you trust a gate or a closed hole, look for Grasshoppers.

format: 1
id: nothing-gates-a-grasshopper
title: Nothing gates a jump
chapter: Gates and contact
teaches: [grasshopper-exempt, enclosed, one-hive]
pages:
  - id: over-everything
    say: >
      X lies behind a gate. In the way, Black's Beetle stands on White's Spider, making a stack two high. Neither
      troubles White's Grasshopper.
    position:
      board: |
        .       wQ  bG1
          wG1 bB1 X
                wA1 bQ
      stacks: [bB1 on wS1]
    try: wG1 to x
    expect: legal
    then: A jump clears any height and needs no opening. Freedom to Move never stops a Grasshopper.

  - id: pinned-all-the-same
    say: Now White's Beetle stands west of White's Grasshopper. Try the same jump.
    position:
      board: |
        .           wQ  bG1
          wB1 wG1 bB1 X
                    wA1 bQ
      stacks: [bB1 on wS1]
    try: wG1 to x
    expect: one-hive
    then: A jump starts with a lift, like every move. One Hive applies to Grasshoppers too.

  - id: judge-grasshopper-out
    say: Black's Grasshopper has a piece on every side. It would like to reach X.
    position:
      board: |
        .   bQ  wS1
          bS1 bG1 wQ  X
            bB1 wA1
      turn: black
    judge: bG1 to x
    expect: legal
    hint: Does the ring hold without it? Then follow the line east.
    then: It jumps White's Queen and is out. A closed hole is no trap for a Grasshopper.

  - id: judge-ant-out
    say: The same ring, with Black's Ant in the middle.
    position:
      board: |
        .   bQ  wS1
          bS1 bA1 wQ  X
            bB1 wA1
      turn: black
    judge: bA1 to x
    expect: enclosed
    hint: Where would its first slide go?
    then: The Ant is not pinned, but it is walled in. It must wait for the ring to open.

  - id: judge-with-a-tail
    say: Black's Grasshopper has a straight line to X, beside White's Queen. Take the routine from the top.
    position:
      board: |
        bA1
          bG1 bQ  wS1 X
                wA1 wQ
      turn: black
    judge: bG1 to x
    expect: one-hive
    hint: Ignore the destination, and lift the Grasshopper first.
    then: The jump itself is sound, but Black's Ant would be left on its own.

  - id: jump-to-win
    say: Black's Queen has one empty hex beside her. White has several pieces that are free to move.
    position:
      board: |
        .       wG1
          bG1 wS1 bS1
        wQ      bQ  bA1
          wA1 wB1 bG2
    goal: win
    hint: Which piece needs no opening?
    then: >
      No piece could slide to that hex, but a jump got there. Before you trust a gate or a closed hole, look for
      Grasshoppers.

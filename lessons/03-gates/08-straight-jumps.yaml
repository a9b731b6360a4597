format: 1
id: grasshopper-straight-jumps
title: Straight jumps
chapter: Gates and contact
teaches: [grasshopper-jump, grasshopper-line, grasshopper]
pages:
  - id: off-the-line
    say: A Grasshopper jumps in a straight line, out through one of its six sides. Reaching X would take a bend.
    position:
      board: |
        wG1 wQ  bS1 Y   bA1 Z
              X   bQ  bG1
    try: wG1 to x
    expect: grasshopper-line

  - id: over-a-gap
    say: Z is on a straight line, but a jump ends at the first empty hex, Y.
    try: wG1 to z
    expect: grasshopper-jump

  - id: judge-due-south
    say: X lies straight down the screen from your Grasshopper.
    position:
      board: |
        .   bG1
          bQ  wS1
            X   wQ
                  Y
      turn: black
    judge: bG1 to x
    expect: grasshopper-line
    hint: Does the way to X leave through a side, or through a corner?
    then: That way leaves through a corner. Jumps leave through a side.

  - id: judge-long-jump
    say: Now aim beyond their Queen.
    judge: bG1 to y
    expect: legal
    hint: Follow the line south-east, one hex at a time.
    then: The row may be any length, and of either colour.

  - id: judge-nothing-to-jump
    say: X is right next door.
    position:
      board: |
        .   wG1 X
          wQ  wS1 bG1
                    bQ
    judge: wG1 to x
    expect: grasshopper-jump
    hint: What would your Grasshopper jump over?
    then: A jump must cross at least one piece.

  - id: grasshopper-landings
    say: Check all six sides of your Grasshopper.
    position:
      board: |
        .   wQ
          wG1 wS1 bG1
            wA1 bS1 bQ
    mark: landings of wG1
    hint: Each piece beside it starts one line.
    then: Three neighbours, three jumps.

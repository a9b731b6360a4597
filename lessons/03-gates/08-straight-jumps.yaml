format: 1
id: grasshopper-straight-jumps
title: Straight jumps
chapter: Gates and contact
teaches: [grasshopper-jump, grasshopper-line, grasshopper]
pages:
  - id: off-the-line
    say: >
      A Grasshopper does not slide. It jumps in a straight line through one of its six sides. See whether X lies on
      such a line.
    position:
      board: |
        wG1 wQ  bS1 Y   bA1 Z
              X   bQ  bG1
    try: wG1 to x
    expect: grasshopper-line
    then: Reaching X would take a bend. The six lines run east, west and along the four slants.

  - id: over-a-gap
    say: Z is due east, so the line is straight. Look at what lies along it.
    try: wG1 to z
    expect: grasshopper-jump
    then: >
      A jump ends at the first empty hex, which here is Y. It must also start by crossing a piece beside the
      Grasshopper.

  - id: judge-due-south
    say: Black's Grasshopper looks across the hive at X.
    position:
      board: |
        .   bG1
          bQ  wS1
            X   wQ
                  Y
      turn: black
    judge: bG1 to x
    expect: grasshopper-line
    hint: Does the way to X leave through a side of the hex, or through a corner?
    then: Due south leads through a corner, between two pieces. It looks straight, but it is not one of the six lines.

  - id: judge-long-jump
    say: Now it aims for Y, beyond White's Queen.
    judge: bG1 to y
    expect: legal
    hint: Follow the line south-east, one hex at a time.
    then: Two pieces in a row, then the first empty hex. The row may be any length, and of either colour.

  - id: judge-nothing-to-jump
    say: White's Grasshopper would like to go east, to X.
    position:
      board: |
        .   wG1 X
          wQ  wS1 bG1
                    bQ
    judge: wG1 to x
    expect: grasshopper-jump
    hint: What would it jump over?
    then: A Grasshopper must cross at least one piece. It can never step to the hex next door.

  - id: grasshopper-landings
    say: Check all six sides of White's Grasshopper.
    position:
      board: |
        .   wQ
          wG1 wS1 bG1
            wA1 bS1 bQ
    mark: landings of wG1
    hint: Each piece beside it starts one line.
    then: Three neighbours give three jumps. A Grasshopper that may move has one landing for each piece it touches.

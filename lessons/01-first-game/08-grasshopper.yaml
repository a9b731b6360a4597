format: 1
id: first-grasshopper-move
title: The Grasshopper
chapter: First game
teaches: [grasshopper-jump, grasshopper-line, grasshopper]
brief: true
pages:
  - id: jump
    say: The Grasshopper jumps in a straight line, over one or more pieces, and lands on the first empty hex.
    position:
      board: |
        .   Z   Y   bQ
          wG1 wS1 bS1 X
            wQ      bA1
    try: wG1 to x
    expect: legal
    then: It jumps pieces of either colour, however many are in the row. Each side has three Grasshoppers.

  - id: no-bends
    say: Y is nearer, but a jump there would have to bend.
    try: wG1 to y
    expect: grasshopper-line
    then: A jump leaves through one of the tile's six sides and keeps straight on.

  - id: nothing-to-jump
    say: Z is in a straight line, and right next door.
    try: wG1 to z
    expect: grasshopper-jump
    then: The Grasshopper never slides. It needs a piece beside it to jump over.

  - id: judge-black-grasshopper
    say: Black's Grasshopper looks west. Follow its line hex by hex.
    position:
      board: |
        X   .   bQ  bG1
          wS1 bS1
        wQ  wA1
      turn: black
    judge: bG1 to x
    expect: grasshopper-jump
    hint: Where is the first empty hex on that line?
    then: It must land just past Black's Queen. A Grasshopper never jumps over an empty hex.

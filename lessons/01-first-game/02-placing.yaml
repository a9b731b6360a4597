format: 1
id: first-placements
title: Placing a piece
chapter: First game
teaches: [place-beside-opponent, placing, hand]
brief: true
pages:
  - id: first-pieces
    say: >
      The table starts empty, with each side's eleven pieces in hand. White goes first, then turns alternate.
      White has placed a Grasshopper. Answer for Black.
    position:
      board: |
        wG1 X
      turn: black
    try: bS1 to x
    expect: legal
    then: On each turn you either place a new piece or move one already down, never both.

  - id: beside-black
    say: Each side's first piece is a special case. After that, the colours a new piece touches matter. X touches both.
    position:
      board: |
        .   X
          wG1 bS1
    try: wA1 to x
    expect: place-beside-opponent
    then: From your second piece on, a new piece must touch your own colour and must not touch the other.

  - id: find-a-hex
    say: Find White's Ant a better place to come in.
    position:
      board: |
        wG1 bS1
    goal: place ant
    hint: Look on the side of White's Grasshopper that faces away from Black.
    then: The Ant touches only White.

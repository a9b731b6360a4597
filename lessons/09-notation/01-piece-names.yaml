format: 1
id: notation-piece-names
title: Names of the pieces
chapter: Reading the notation
teaches: [notation]
pages:
  - id: three-parts
    say: >
      Players write games down in a short notation, and you have seen part of it on every tile. In wA1, w is White,
      A is Ant, and 1 tells it from White's other Ants.
    position:
      board: |
        wA1     bG1 X
          wS1 bS1 bQ
        wQ
    try: wA1 to x
    expect: legal
    then: The capital is the insect's initial. Q is Queen, S Spider, B Beetle, G Grasshopper and A Ant.

  - id: no-number
    say: Black's pieces start with a small b. Each side has only one Queen, so she needs no number. Slide bQ to X.
    position:
      board: |
        wA1     bG1 X
          wS1 bS1 bQ
        wQ
      turn: black
    try: bQ to x
    expect: legal
    then: The expansion pieces have no number either. M is Mosquito, L Ladybug and P Pillbug.

  - id: two-bs
    say: Now read a name for yourself. White's Beetle 1 has four pieces beside it. Climb onto bB1.
    position:
      board: |
        .   wB2 bS1 bQ
          wQ  wB1 bB1
    goal: [move wB1, reach secret on bB1]
    hint: The small letter is the colour, and the capital is the insect.
    then: A small b is Black and a capital B is Beetle, so bB1 is Black's Beetle 1.

  - id: which-twin
    say: Black to play. Each of Black's Grasshoppers has just one jump. Make the jump that belongs to bG2.
    position:
      board: |
        .   wA1 X   bG1
          wQ  wS1 bQ
            wB1 Y   bG2
      turn: black
    goal: [move, reach secret x]
    hint: The number tells two pieces of one kind apart.
    then: Numbers usually follow the order of placing. A piece keeps its number for the whole game.

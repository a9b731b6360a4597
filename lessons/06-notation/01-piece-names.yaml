format: 1
id: notation-piece-names
title: Names of the pieces
chapter: Reading the notation
teaches: [notation]
pages:
  - id: three-parts
    say: Tiles now show their codes, as written games do. In wA1, w is White, A is Ant and 1 is its number.
    position:
      board: |
        wA1     bG1 X
          wS1 bS1 bQ
        wQ
    try: wA1 to x
    expect: legal
    then: Every insect goes by its initial. Q is Queen, S Spider, B Beetle and G Grasshopper.

  - id: two-bs
    say: A small b is Black. One-of-a-kind pieces, like bQ, have no number. Climb onto bB1.
    position:
      board: |
        .   wB2 bS1 bQ
          wQ  wB1 bB1
    goal: [move wB1, reach secret on bB1]
    hint: The small letter is the colour, and the capital is the insect.
    then: Small b for Black, capital B for Beetle.

  - id: which-twin
    say: The number tells twins apart. Each of your Grasshoppers has one jump. Make the jump of bG2.
    position:
      board: |
        .   wA1 X   bG1
          wQ  wS1 bQ
            wB1 Y   bG2
      turn: black
    goal: [move, reach secret x]
    hint: Find bG2, then follow its line over your Queen.
    then: Numbers usually follow the order of placing, and never change.

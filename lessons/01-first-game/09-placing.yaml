format: 2
id: first-placements
title: Placing a piece
chapter: First game
teaches: [place-beside-opponent, placing, hand]
brief: true
pages:
  - id: first-new-piece
    ask: Place a new piece
    say: Pieces start in your hand, under the board. Choose one, and put it where it touches only White.
    position:
      board: |
        wQ  wS1 bG1 bQ
    goal: place
    hint: Keep to the left of the hive.
    then: Each turn, you place one piece or move one.

  - id: ant-for-the-attack
    say: A new piece must never touch Black.
    position:
      board: |
        .   bQ  bA1
          bG1
        wQ  wS1
    goal: place ant
    hint: Choose a spot that touches only your own pieces.

format: 1
id: first-pieces
title: The first two pieces
chapter: Passing and endings
teaches: [queen-first-turn, place-apart, queen-timing]
pages:
  - id: queen-opens
    say: >
      This chapter follows a game from its first turn to its last. The table is empty, and White starts.
      Try opening with the Queen.
    try: wQ
    expect: queen-first-turn
    then: Neither side may open with its Queen. Some rulebooks allow it, so agree before you play someone new.

  - id: keep-away
    say: White has opened with a Spider instead. Black would like to keep a safe distance.
    position:
      board: |
        wS1 .   X
      turn: black
    try: bG1 to x
    expect: place-apart
    then: Only White's first piece stands alone. Black's first piece must touch it, the one time a new piece may touch the other colour.

  - id: black-answers
    say: A new game. White has opened with a Grasshopper, and it is Black's first turn.
    position:
      board: |
        .   X
          wG1     Y
      turn: black
    judge: bS1 to x
    expect: legal
    hint: Where else could Black's first piece join the hive?
    then: Any of the six sides will do for Black's first piece.

  - id: black-queen
    say: The same first turn and the same hex, with another piece from Black's hand.
    judge: bQ to x
    expect: queen-first-turn
    hint: How many pieces has Black placed so far?
    then: It is the second piece of the game, but it is Black's first. Each side counts its own turns.

  - id: black-elsewhere
    say: Still Black's first turn. This time Black picks a Beetle and another hex.
    judge: bB1 to y
    expect: place-apart
    hint: Which piece shares a side with Y?
    then: That would start a second hive. Every piece after the very first must share a side with one already down.

  - id: second-turn
    say: Black has answered with a Spider. Now it is White's turn again.
    position:
      board: |
        .   bS1
          wG1
        X
    judge: wQ to x
    expect: legal
    hint: Count White's turns, then look at what X touches.
    then: The second turn is the earliest that a Queen may enter.

format: 1
id: pillbug-within-reach
title: Within reach
chapter: Pillbug
teaches: [relocate-reach, pillbug-powers]
pages:
  - id: landing-too-far
    say: White's Pillbug can pick up Black's Ant. Try to put it down on X, beyond White's Queen.
    position:
      board: |
        .       wP  bA1 bQ
          X   wQ  wS1 bG1
    try: bA1 to x
    expect: relocate-reach
    then: The landing must touch the Pillbug. A carried Ant does no walking of its own.

  - id: piece-too-far
    say: This X does touch the Pillbug. Try to bring Black's Queen there.
    position:
      board: |
        X
          wP  bA1 bQ
        wQ  wS1 bG1
    try: bQ to x
    expect: not-your-piece
    then: The piece must touch the Pillbug too. White has no power over black pieces further off.

  - id: no-stacking
    say: Black's Ant and White's Spider both touch the Pillbug. Try to put one on top of the other.
    position:
      board: |
        .   wP  bA1 bQ
          wQ  wS1 bG1
    try: bA1 on wS1
    expect: occupied
    then: The landing must be empty. Relocating never builds a stack.

  - id: judge-first-landing
    say: It is Black's turn. Black wants White's Grasshopper somewhere else.
    position:
      board: |
        .   bQ  X
          bP  bA1 wS1
            wG1 wQ
      turn: black
    judge: wG1 to x
    expect: relocate-reach
    hint: Which hexes share a side with Black's Pillbug?
    then: X touches the hive, but it does not touch the Pillbug.

  - id: judge-second-landing
    say: Black tries another landing for the same Grasshopper.
    position:
      board: |
        .   bQ
          bP  bA1 wS1
        X   wG1 wQ
      turn: black
    judge: wG1 to x
    expect: legal
    hint: Does the landing have to be opposite the start?
    then: Any empty hex beside the Pillbug is in reach, even the one next door to the start.

  - id: every-landing
    say: It is White's turn, and White is thinking of relocating Black's Spider.
    position:
      board: |
        .       bS1 bG1
          wQ  wP  bQ
            wA1
    mark: landings of bS1
    hint: Look around the Pillbug, not around the Spider.
    then: The Pillbug has two empty hexes beside it, and either will do.

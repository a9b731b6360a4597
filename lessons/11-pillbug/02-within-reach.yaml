format: 1
id: pillbug-within-reach
title: Within reach
chapter: Pillbug
teaches: [relocate-reach, pillbug-powers]
pages:
  - id: landing-too-far
    say: A relocated piece must land beside the Pillbug. This X is too far away.
    position:
      board: |
        .       wP  bA1 bQ
          X   wQ  wS1 bG1
    try: bA1 to x
    expect: relocate-reach
    then: A carried Ant does no walking of its own.

  - id: piece-too-far
    say: The piece must start beside the Pillbug, too. Their Queen does not.
    position:
      board: |
        X
          wP  bA1 bQ
        wQ  wS1 bG1
    try: bQ to x
    expect: not-your-piece

  - id: judge-second-landing
    say: Their Grasshopper would land right next to where it starts.
    position:
      board: |
        .   bQ
          bP  bA1 wS1
        X   wG1 wQ
      turn: black
    judge: wG1 to x
    expect: legal
    hint: Do the piece and X both touch your Pillbug?
    then: The landing need not be opposite the start.

  - id: judge-first-landing
    say: Now try another landing for the same Grasshopper.
    position:
      board: |
        .   bQ  X
          bP  bA1 wS1
            wG1 wQ
      turn: black
    judge: wG1 to x
    expect: relocate-reach
    hint: Which hexes touch your Pillbug?

  - id: every-landing
    say: It is your turn, and their Spider touches your Pillbug.
    position:
      board: |
        .       bS1 bG1
          wQ  wP  bQ
            wA1
    mark: landings of bS1
    hint: Look for empty hexes around the Pillbug, not the Spider.
    then: >
      Only empty hexes count: relocating never builds a stack.

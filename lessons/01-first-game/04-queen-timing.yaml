format: 1
id: first-queen-timing
title: When the Queen comes in
chapter: First game
teaches: [queen-by-fourth-turn, queen-first-turn, queen-not-placed, queen-timing]
brief: true
pages:
  - id: too-early
    say: Your Queen starts in hand like every other piece. On Black's very first turn, try bringing her in.
    position:
      board: |
        wS1 X
      turn: black
    try: bQ to x
    expect: queen-first-turn
    then: Open with any other piece. Some rulebooks allow the Queen first, but here she waits until at least your second turn.

  - id: too-late
    say: A Queen in hand cannot be surrounded, so why not keep her there? This is White's fourth turn.
    position:
      board: |
        wA1     bQ
          wS1 bG1 bA1
        wG1
          X
    try: wB1 to x
    expect: queen-by-fourth-turn
    then: The Queen comes in on your second, third or fourth turn. No later.

  - id: just-in-time
    say: It is still White's fourth turn. Find something that White may do.
    position:
      board: |
        wA1     bQ
          wS1 bG1 bA1
        wG1
    goal: legal
    hint: One piece in White's hand cannot wait any longer.
    then: The Queen is placed like any other piece, touching only her own colour.

  - id: no-moving-yet
    say: There is a reason to place her sooner. Here White's Queen is down, but Black's is not. Try moving Black's Ant.
    position:
      board: |
        wQ  X   bA1
          wS1 bG1
        wA1
      turn: black
    try: bA1 to x
    expect: queen-not-placed
    then: Until your own Queen is down, you can only place. After that you can move too, each insect in its own way.

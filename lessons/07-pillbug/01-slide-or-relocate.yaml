format: 1
id: pillbug-slide-or-relocate
title: Slide or relocate
chapter: Pillbug
teaches: [pillbug, relocating, pillbug-powers]
pages:
  - id: one-slide
    say: >
      The Pillbug is the last expansion piece. It can spend a turn in two ways. The first is one slide, just like a
      Queen.
    position:
      board: |
        .   X
          wQ  wP  bA1
            wG1 bS1 bQ
    try: wP to x
    expect: legal
    then: One hex along the ground, with the usual rules for gates and contact.

  - id: carry-your-own
    say: >
      Or it stays put and relocates a neighbour, lifting it over itself to an empty hex beside itself. To relocate,
      choose the piece to be carried, here White's Queen, and then its landing. Do not choose the Pillbug.
    position:
      board: |
        .       X
          wQ  wP  bA1
            wG1 bS1 bQ
    try: wQ to x
    expect: legal
    then: >
      Up onto the Pillbug and down again. She went two hexes, further than she can slide. That was White's whole turn.

  - id: carry-theirs
    say: The neighbour may be of either colour. It is White's turn, but choose Black's Ant and then its landing.
    position:
      board: |
        .   X
          wQ  wP  bA1
            wG1 bS1 bQ
    try: bA1 to x
    expect: legal
    then: Relocating is the only way to shift an opposing piece. Players also call it throwing.

  - id: judge-spider
    say: It is Black's turn, and Black wants White's Spider on X.
    position:
      board: |
        bQ  bG1 wQ
          bP  wS1 wA1
        X
      turn: black
    judge: wS1 to x
    expect: legal
    hint: Which black piece touches both the Spider and X?
    then: Black's Pillbug carries it over. How a Spider moves does not matter when it is carried.

  - id: judge-two-slides
    say: In the same hive, Black's Pillbug wants to travel by itself.
    position:
      board: |
        bQ  bG1 wQ
          bP  wS1 wA1
                X
      turn: black
    judge: bP to x
    expect: one-step
    hint: Count the slides.
    then: It can carry a neighbour two hexes, but it slides only one.

  - id: rescue
    say: White's Queen has five neighbours, and Black's Ant is ready to be the sixth. A gate stops her sliding out.
    position:
      board: |
        .       bA1
          bG1 bS1 bQ
        wP  wQ
          wS1 wG1
    goal: [relocate wQ]
    hint: Look for an empty hex beside your Pillbug.
    then: She is out of the trap. This is why players like to keep the Pillbug beside their own Queen.

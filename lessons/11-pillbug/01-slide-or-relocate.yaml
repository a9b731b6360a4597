format: 1
id: pillbug-slide-or-relocate
title: Slide or relocate
chapter: Pillbug
teaches: [pillbug, relocating, pillbug-powers]
pages:
  - id: one-slide
    say: >
      The Pillbug moves like a Queen: one slide.
    position:
      board: |
        .   X
          wQ  wP  bA1
            wG1 bS1 bQ
    try: wP to x
    expect: legal

  - id: carry-your-own
    say: >
      Or it relocates: it carries a neighbour to an empty hex beside itself. Choose the piece to carry, then its hex.
    position:
      board: |
        .       X
          wQ  wP  bA1
            wG1 bS1 bQ
    try: wQ to x
    expect: legal
    then: Up onto the Pillbug and down again. That takes your whole turn.

  - id: carry-theirs
    say: Your Pillbug can relocate their pieces too. Choose the piece, then its landing.
    position:
      board: |
        .   X
          wQ  wP  bA1
            wG1 bS1 bQ
    try: bA1 to x
    expect: legal
    then: Players also call this throwing. It is the only way to move a piece of theirs.

  - id: judge-spider
    say: Their Spider is only two hexes from X.
    position:
      board: |
        bQ  bG1 wQ
          bP  wS1 wA1
        X
      turn: black
    judge: wS1 to x
    expect: legal
    hint: Which of your pieces touches both the Spider and X?
    then: A carried piece's own way of moving does not matter.

  - id: judge-two-slides
    say: This time your Pillbug travels by itself.
    position:
      board: |
        bQ  bG1 wQ
          bP  wS1 wA1
                X
      turn: black
    judge: bP to x
    expect: one-step
    hint: Count the slides.

  - id: rescue
    say: Their Ant threatens to fill your Queen's last empty hex. A gate stops her sliding out.
    position:
      board: |
        .       bA1
          bG1 bS1 bQ
        wP  wQ
          wS1 wG1
    goal: [relocate wQ]
    hint: Look for an empty hex beside your Pillbug.
    then: This is why players keep the Pillbug beside their own Queen.

format: 1
id: first-queen-move
title: The Queen Bee
chapter: First game
teaches: [one-step, queen, slide]
brief: true
pages:
  - id: one-slide
    say: A slide is one step to an empty hex next door, along the side of another piece. The Queen moves by one slide.
    position:
      board: |
        wQ  X   Y
          wG1 bS1
                bQ
    try: wQ to x
    expect: legal
    then: She now touches Black's Spider, and that is fine. The rule about colours is only for placing.

  - id: two-slides
    say: She is back where she began. Try going a little further.
    try: wQ to y
    expect: one-step
    then: One hex a turn is all she has, so she is slow to escape.

  - id: judge-black-queen
    say: Now Black's Queen would like to move.
    position:
      board: |
        .   wQ
          wG1 bS1
            X   bQ
      turn: black
    judge: bQ to x
    expect: legal
    hint: How far away is X? Do colours matter for a move?
    then: One slide, along her Spider's side. A piece that moves may end beside either colour.

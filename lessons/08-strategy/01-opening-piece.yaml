format: 2
id: opening-piece
title: Which piece to open with
chapter: Strategy
pages:
  - id: stuck-in-the-middle
    say: You opened with an Ant, and they with a Grasshopper. Both sides then built outwards.
    position:
      board: |
        .   wQ      bQ
          wS1 wA1 bG1 bA1
    mark: pins
    hint: Look where the two colours meet.
    then: A first piece is usually pinned for most of the game.

  - id: keep-your-ants
    say: Open with a piece that you can spare, and bring an Ant in later.
    position:
      moves: []
    line:
      - goal: place grasshopper
        reply: bA1 e of wG1
      - goal: place queen
        reply: bQ ne of bA1
      - goal: [place ant, no self-pin]
    hint: Do not let your Ant hang on your Queen alone.
    then: Your Ant is free. Theirs is pinned in the middle.

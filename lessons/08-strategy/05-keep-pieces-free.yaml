format: 2
id: keep-pieces-free
title: Keep your pieces free
chapter: Strategy
pages:
  - id: count-them
    say: The side with more pieces that can move wins more often.
    position:
      board: |
        .       wQ      bQ
          wA2 wA1 wG1 bG1 bA1
                        bS1
    ask: Who has more pieces that can move?
    quiz:
      - option: You do
        reply: Your Grasshopper and one of your Ants are pinned.
      - option: They do
        reply: They have three, and you have two.
        right: true
      - option: Neither side
        reply: Each side has four pieces, but not all of them can move.

  - id: turn-the-count
    say: One move can change both counts.
    goal: [free wA1, pin bA1]
    hint: Which piece is pinning your Ant?
    then: Now you have three that can move, and they have two.

format: 2
id: first-placements
title: Placing a piece
chapter: First game
teaches: [place-beside-opponent, placing, hand]
brief: true
pages:
  - id: first-new-piece
    ask: 'White''s second turn: place a Grasshopper'
    say: From now on, a new piece must touch its own colour, and never the other.
    position:
      board: |
        wS1 bG1
    goal: place grasshopper
    hint: Keep to the left.

  - id: ant-for-the-attack
    ask: 'Black''s second turn: place an Ant'
    say: It must touch only Black.
    position:
      board: |
        wG1 wS1 bG1
      turn: black
    goal: place ant
    hint: Keep to the right.

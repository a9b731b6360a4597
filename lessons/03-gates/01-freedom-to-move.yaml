format: 1
id: freedom-to-move
title: Freedom to Move
chapter: Gates and contact
teaches: [gate, slide]
pages:
  - id: too-narrow
    say: >
      Two hexes touch both ends of a slide. When both are occupied, they form a gate. Freedom to Move forbids
      squeezing through.
    position:
      board: |
        .   bG1 bQ
          wQ  X   bS1
            wA1 wG1
    try: wQ to x
    expect: gate
    then: The two pieces that form a gate are its posts.

  - id: find-the-posts
    say: Gates keep pieces in as well as out. Posts can be of either colour.
    position:
      board: |
        .   bA1 wS1
          bG1 bQ  wQ
            bS1 X   wA1
      turn: black
    mark: gate of bQ to x
    hint: Which pieces touch both your Queen and X?
    then: She is stuck but not pinned. The hive would hold without her.

  - id: judge-east
    say: Your Queen touches two Ants. Do they block this step?
    position:
      board: |
        .   wA1 bQ  Y
          wQ  X   bA1
            wS1 bG1
      turn: black
    judge: bQ to y
    expect: legal
    hint: Look only at the two hexes that touch both your Queen and Y.
    then: Only your Ant touches both ends. One post is no gate.

  - id: judge-inwards
    say: Same Queen, different step.
    judge: bQ to x
    expect: gate
    hint: This step has a different pair of hexes beside it.
    then: A gate blocks one step. Check each direction separately.

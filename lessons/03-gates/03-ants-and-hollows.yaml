format: 1
id: ants-and-hollows
title: Ants and hollows
chapter: Gates and contact
teaches: [gate, enclosed, ant-hollows, ant]
pages:
  - id: wide-mouth
    say: An Ant slides as far as it likes, but every slide must fit. This hollow has a wide mouth.
    position:
      board: |
        wQ  X   bQ
          wS1 bG1
            wA1
    try: wA1 to x
    expect: legal
    then: Each slide had a piece on one side and space on the other.

  - id: no-mouth
    say: Now X is a closed hole, an empty hex with pieces on all six sides.
    position:
      board: |
        .   wG1 bS1
          wQ  X   bQ
            wS1 bG1
              wA1
    try: wA1 to x
    expect: enclosed
    then: An Ant can neither enter nor leave a closed hole.

  - id: judge-west-opening
    say: This hollow opens to the west. Is the mouth wide enough?
    position:
      board: |
        .   wQ  wG1 bS1
              X       bQ
            wS1 wB1 bG1 bA1
      turn: black
    judge: bA1 to x
    expect: gate
    hint: Follow your Ant to the mouth, then look at both sides of its next slide.
    then: Room behind a gate makes no difference.

  - id: judge-north-opening
    say: Their Grasshopper has shifted, so the hollow opens to the north.
    position:
      board: |
        .   wQ      bS1
          wG1 X       bQ
            wS1 wB1 bG1 bA1
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Does any slide on the way have a piece on both sides?
    then: Judge an opening by its steps, not by its looks.

  - id: close-the-gate
    say: Gates can defend. Their Ant threatens to walk in beside your Queen.
    position:
      board: |
        .   wA1
          wS1 wQ
            X   bG1
              bQ  bA1
    goal: gate bA1 to x
    hint: The mouth is two hexes wide. What if it were one?
    then: One piece turned a wide mouth into a gate.

format: 1
id: ants-and-hollows
title: Ants and hollows
chapter: Gates and contact
teaches: [gate, enclosed, ant-hollows, ant]
pages:
  - id: wide-mouth
    say: >
      An Ant makes as many slides as it likes, but each one must fit. X lies in a hollow with a wide mouth. Walk
      White's Ant round and in.
    position:
      board: |
        wQ  X   bQ
          wS1 bG1
            wA1
    try: wA1 to x
    expect: legal
    then: Every slide had a piece on one side and space on the other.

  - id: narrow-mouth
    say: Black's Spider narrows the mouth. There is still an empty hex leading to X.
    position:
      board: |
        .       bS1
          wQ  X   bQ
            wS1 bG1
              wA1
    try: wA1 to x
    expect: gate
    then: The last slide would pass between two posts. No length of walk gets an Ant through a gate.

  - id: no-mouth
    say: White's Grasshopper closes the ring. Send the Ant once more.
    position:
      board: |
        .   wG1 bS1
          wQ  X   bQ
            wS1 bG1
              wA1
    try: wA1 to x
    expect: enclosed
    then: >
      Now X is a closed hole, with no opening at all. An Ant keeps to the ground, so it can neither enter nor leave
      one.

  - id: judge-west-opening
    say: This hollow is two hexes long, and opens to the west. Black's Ant would like to reach X.
    position:
      board: |
        .   wQ  wG1 bS1
              X       bQ
            wS1 wB1 bG1 bA1
      turn: black
    judge: bA1 to x
    expect: gate
    hint: Follow the Ant to the opening, then look at both sides of its next slide.
    then: White's Queen and Spider guard the only way in. The room behind a gate makes no difference.

  - id: judge-north-opening
    say: White's Grasshopper stands at the west end instead, so the hollow opens to the north.
    position:
      board: |
        .   wQ      bS1
          wG1 X       bQ
            wS1 wB1 bG1 bA1
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Take the slides one at a time. Does any have a piece on both sides?
    then: >
      The Ant slides round White's Queen with space on its other side. Judge an opening by its steps, not by its
      looks.

  - id: close-the-gate
    say: Black's Ant threatens to walk to X, beside White's Queen. Keep it out, and leave X empty.
    position:
      board: |
        .   wA1
          wS1 wQ
            X   bG1
              bQ  bA1
    goal: gate bA1 to x
    hint: The mouth is two hexes wide. What if it were one?
    then: >
      One more piece turned a wide mouth into a gate. Black's Ant can no longer walk into that hex beside your Queen.

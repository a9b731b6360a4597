format: 1
id: tactic-block-with-a-gate
title: Block with a gate
chapter: Pins as tactics
teaches: [slide, gate]
pages:
  - id: narrow-it-freely
    say: A gate keeps an Ant out of a hex without filling it. Their Ant wants X, beside your Queen.
    position:
      board: |
        .   wB1 X   bG1 bQ
          wA1 wQ  wS1 bS1 bA1
    goal: [gate bA1 to x, no self-pin]
    hint: Two empty hexes lead into X. Which can you fill without pinning a piece of yours?
    then: Filling the other hex of the opening would have pinned your Beetle.

  - id: last-hex
    say: X is the last empty hex beside your Queen, and their Ant is on its way.
    position:
      board: |
        .   .   bA1
          wB1 bS1
        wG1 bQ  X
          bG1 wS1 wQ
                    wA1
      turn: black
    goal: [gate wA1 to x, survive]
    hint: Work on the way into X, and stay out of X itself.
    then: Filling X yourself would have lost the game.

  - id: jump-the-gate
    say: Swap sides in the first hive. They have gated X, but this time you have a second Grasshopper.
    position:
      board: |
        .       wA1
          wB1 X   bG1 bQ  bG2
            wQ  wS1 bS1 bA1
      turn: black
      last-moved: wA1
    judge: bG2 to x
    expect: legal
    hint: Does a Grasshopper slide?
    then: Before you trust a gate, look for Grasshoppers and climbers.

  - id: shut-it-in
    say: A gate can also shut a piece in. Their Ant sits in a hollow.
    position:
      board: |
        wA1 wS1 bA1 bQ
          wQ  wG1 bS1 bB1
            X
    goal: [gate bA1 to x, stop bA1]
    hint: The Ant has two empty hexes beside it. It needs both to slide out.
    then: Their Ant is not pinned, yet it is just as stuck.

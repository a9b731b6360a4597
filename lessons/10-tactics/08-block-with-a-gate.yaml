format: 1
id: tactic-block-with-a-gate
title: Block with a gate
chapter: Pins as tactics
teaches: [slide, gate]
pages:
  - id: narrow-the-way
    say: >
      Black's Ant wants X, beside White's Queen. Filling X yourself would only do Black's work. Keep it empty, and keep
      the Ant out.
    position:
      board: |
        .   wB1 X   bG1 bQ
          wA1 wQ  wS1 bS1 bA1
    goal: gate bA1 to x
    hint: The way into X is two hexes wide. How wide does an Ant need it to be?
    then: The way in is now one hex wide, with a piece on each side. No Ant can slide through that.

  - id: last-hex
    say: Play Black. X is the last empty hex beside your Queen, and White's Ant can reach it next turn.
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
    then: X is still empty, and the Ant cannot slide in. Putting your own piece on X would have lost the game.

  - id: over-the-gate
    say: >
      Back in the first hive, White has closed a gate in front of X. This time Black has a second Grasshopper, in the
      east.
    position:
      board: |
        .   wA1
          wB1 X   bG1 bQ  bG2
            wQ  wS1 bS1 bA1
      turn: black
      last-moved: wA1
    judge: bG2 to x
    expect: legal
    hint: Does a Grasshopper slide?
    then: >
      A gate stops slides and never a jump. Before you rely on one, look for Grasshoppers, and for Beetles that could
      climb over.

  - id: shut-it-in
    say: >
      A gate works in both directions. Black's Ant sits in a hollow and wants to come out to X, beside White's Queen.
      Shut it in.
    position:
      board: |
        wA1 wS1 bA1 bQ
          wQ  wG1 bS1 bB1
            X
    goal: [gate bA1 to x, stop bA1]
    hint: The Ant has two empty hexes beside it. It needs both to slide out.
    then: Black's Ant is not pinned, since the hive would hold without it. It is gated, and cannot move at all.

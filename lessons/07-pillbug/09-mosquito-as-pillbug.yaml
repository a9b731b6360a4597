format: 1
id: pillbug-copied
title: The Mosquito as a Pillbug
chapter: Pillbug
teaches: [mosquito-as-pillbug]
pages:
  - id: borrow-the-power
    say: >
      A Mosquito that touches a Pillbug of either colour can copy its slide or its power. White's Mosquito touches
      Black's Pillbug. Have the Mosquito relocate Black's Ant.
    position:
      board: |
        .       bA1
          X   wM  bP
            wQ  wS1 bQ
    try: bA1 to x
    expect: legal
    then: The Mosquito does the carrying, so the piece and its landing must both touch the Mosquito.

  - id: carry-the-lender
    say: The Mosquito may even relocate the very Pillbug that it copies.
    try: bP to x
    expect: legal
    then: The usual terms apply. That Pillbug was alone on its hex, not pinned and not resting.

  - id: copy-a-frozen-pillbug
    say: >
      Last turn Black's Pillbug relocated White's Pillbug, which is now frozen. It landed beside White's Mosquito. Have
      the Mosquito relocate Black's Ant.
    position:
      board: |
        .   bA1
          X   wM  wP  bP
            wQ  wS1 bQ
      last-moved: wP
    try: bA1 to x
    expect: legal
    then: A frozen Pillbug cannot act, but it can still be copied.

  - id: judge-the-lender
    say: It is Black's turn. Black's Mosquito touches White's Pillbug and wants to relocate it.
    position:
      board: |
        .   bS1
          bQ  bM  wP  wG1
            X       wQ
      turn: black
    judge: wP to x
    expect: one-hive
    hint: Run the routine on the piece to be carried.
    then: The Mosquito has the power, but the usual terms apply. A pinned piece cannot be carried.

  - id: judge-one-more-piece
    say: The same plan, with White's Ant added to the hive.
    position:
      board: |
        .   bS1
          bQ  bM  wP  wG1
            X   wA1 wQ
      turn: black
    judge: wP to x
    expect: legal
    hint: Lift the Pillbug in your mind and trace again.
    then: The Ant gives a second route, so the Pillbug is free to be carried.

  - id: judge-frozen-lender
    say: Last turn White's Pillbug relocated Black's Pillbug. Now Black wants White's Spider on X.
    position:
      board: |
        .           X
          wP  bP  bM
            wQ  bQ  wS1
      turn: black
      last-moved: bP
    judge: wS1 to x
    expect: legal
    hint: Which piece would do the carrying, and is that piece resting?
    then: Black's Pillbug is frozen, but the Mosquito that copies it is not.

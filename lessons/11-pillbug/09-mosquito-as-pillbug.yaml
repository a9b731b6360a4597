format: 1
id: pillbug-copied
title: The Mosquito as a Pillbug
chapter: Pillbug
teaches: [mosquito-as-pillbug]
pages:
  - id: borrow-the-power
    say: >
      A Mosquito beside either side's Pillbug can copy its slide, or relocate as it does. Yours touches their Pillbug.
    position:
      board: |
        .       bA1
          X   wM  bP
            wQ  wS1 bQ
    try: bA1 to x
    expect: legal
    then: The piece and its landing must both touch the Mosquito.

  - id: judge-the-lender
    say: A Mosquito may even relocate the Pillbug it copies, under the usual rules.
    position:
      board: |
        .   bS1
          bQ  bM  wP  wG1
            X       wQ
      turn: black
    judge: wP to x
    expect: one-hive
    hint: Run the routine on their Pillbug.

  - id: judge-one-more-piece
    say: The same plan, with their Ant added to the hive.
    position:
      board: |
        .   bS1
          bQ  bM  wP  wG1
            X   wA1 wQ
      turn: black
    judge: wP to x
    expect: legal
    hint: Lift their Pillbug in your mind, and trace.
    then: Their Ant gives the hive a second link.

  - id: judge-frozen-lender
    say: They just relocated your Pillbug, so it is frozen. Your Mosquito touches it.
    position:
      board: |
        .           X
          wP  bP  bM
            wQ  bQ  wS1
      turn: black
      last-moved: bP
    judge: wS1 to x
    expect: legal
    hint: Which piece would do the carrying? Is that one frozen?
    then: A frozen Pillbug can still be copied.

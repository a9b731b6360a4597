format: 1
id: pillbug-stays-put
title: Relocating is not moving
chapter: Pillbug
teaches: [relocating-is-not-moving]
pages:
  - id: pinned-pillbug
    say: White's Pillbug is the only link between its Queen and Black's pieces. First try to slide it.
    position:
      board: |
        wG1     bA1
          wQ  wP  bS1
            X       bQ
    try: wP to x
    expect: one-hive
    then: It is pinned, so it cannot leave its hex.

  - id: pinned-but-working
    say: Now leave the pinned Pillbug where it is, and have it relocate Black's Ant.
    try: bA1 to x
    expect: legal
    then: The Pillbug was never lifted, so the bridge held. A pinned Pillbug keeps its power.

  - id: carry-the-carrier
    say: Last turn Black's Pillbug relocated Black's Queen. Now White wants to relocate that Pillbug.
    position:
      board: |
        X
          wP  bP
        wQ  wS1 bQ
              bG1
      last-moved: bQ
    try: bP to x
    expect: legal
    then: The Queen changed hex, so she is the one that rests. The Pillbug stood still, and may be carried.

  - id: judge-after-a-slide
    say: Last turn White's Pillbug slid to its hex beside Black's Pillbug. Black wants to relocate it.
    position:
      board: |
        X
          bP  wP  wQ
        bQ  bA1 wS1
      turn: black
      last-moved: wP
    judge: wP to x
    expect: relocate-just-moved
    hint: Did White's Pillbug change hex?
    then: A slide is a move, so White's Pillbug rests.

  - id: judge-after-a-relocation
    say: The same hive, reached another way. Last turn White's Pillbug relocated White's Queen.
    position:
      board: |
        X
          bP  wP  wQ
        bQ  bA1 wS1
      turn: black
      last-moved: wQ
    judge: wP to x
    expect: legal
    hint: Which piece changed hex this time?
    then: Only the Queen changed hex. The Pillbug did the work, but it does not rest.

  - id: judge-from-a-bridge
    say: Black's Pillbug is alone on a bridge. Black wants White's Ant on X.
    position:
      board: |
        bQ  bS1
          bP  X
        wA1 wG1 wQ
      turn: black
    judge: wA1 to x
    expect: legal
    hint: Which piece is lifted?
    then: Only the Ant is lifted, and the hive holds without it.

format: 1
id: pillbug-stays-put
title: Relocating is not moving
chapter: Pillbug
teaches: [relocating-is-not-moving]
pages:
  - id: pinned-but-working
    say: A Pillbug stays put while it relocates, so it can do so even when pinned. Yours is pinned now.
    position:
      board: |
        wG1     bA1
          wQ  wP  bS1
            X       bQ
    try: bA1 to x
    expect: legal
    then: Only their Ant left its hex, so the bridge held.

  - id: judge-after-a-slide
    say: Last turn their Pillbug slid up to yours.
    position:
      board: |
        X
          bP  wP  wQ
        bQ  bA1 wS1
      turn: black
      last-moved: wP
    judge: wP to x
    expect: relocate-just-moved
    hint: Did their Pillbug change hex?

  - id: judge-after-a-relocation
    say: The same hive, but last turn their Pillbug relocated their Queen.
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
    then: Their Queen rests. Their Pillbug stood still, so it does not.

format: 1
id: pillbug-just-moved
title: The last piece moved
chapter: Pillbug
teaches: [relocate-just-moved, last-moved-rests]
pages:
  - id: just-arrived
    say: Last turn Black's Ant walked up to White's Pillbug. White wants to relocate it at once.
    position:
      board: |
        wQ  wS1 bG1
          wP  X   bQ
        bA1
      last-moved: bA1
    try: bA1 to x
    expect: relocate-just-moved
    then: The piece that changed hex last turn rests, whether it moved or was carried. It cannot be relocated this turn.

  - id: another-piece-moved
    say: The very same hive, but this time Black's Queen moved last turn. The Ant arrived earlier.
    position:
      board: |
        wQ  wS1 bG1
          wP  X   bQ
        bA1
      last-moved: bQ
    try: bA1 to x
    expect: legal
    then: The same hive, and the opposite answer. With a Pillbug about, remember what happened last turn.

  - id: judge-ant
    say: Last turn White's Grasshopper jumped to its hex beside Black's Pillbug. Black looks at White's Ant.
    position:
      board: |
        .   X   wG1
          bQ  bP  wA1
            bB1 wS1 wQ
      turn: black
      last-moved: wG1
    judge: wA1 to x
    expect: legal
    hint: Which piece changed hex last turn?
    then: The Ant stood still last turn, so it may be carried.

  - id: judge-grasshopper
    say: It is the same turn, just after that jump. Black looks at the Grasshopper instead.
    judge: wG1 to x
    expect: relocate-just-moved
    hint: What did this piece do last turn?
    then: Only one piece rests at a time, and here it is the Grasshopper.

  - id: after-a-pass
    say: >
      White's Beetle covers Black's Queen. White relocated Black's Grasshopper, which left Black with nothing legal, so
      Black passed. Now White wants to relocate the Grasshopper again.
    position:
      board: |
        wA1     wP  X
          wQ  wB1 bG1
      stacks: [wB1 on bQ]
      moves: [bG1 -wP, pass]
    try: bG1 to x
    expect: legal
    then: The Grasshopper was the last piece to change hex, but last turn was the pass. After a pass no piece rests.

  - id: judge-after-a-pass
    say: >
      Black's Beetle covers White's Queen. Black relocated White's Spider, and then White had to pass. Black wants to
      carry the same Spider to X.
    position:
      board: |
        .   X
              bP  wS1
                bB1
          bQ  bG1
      stacks: [bB1 on wQ]
      turn: black
      moves: [wS1 /bP, pass]
    judge: wS1 to x
    expect: legal
    hint: Did any piece change hex on the turn just gone?
    then: A pass is a turn, so the Spider's rest is over.

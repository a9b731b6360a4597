format: 1
id: queen-before-moving
title: No Queen, no moving
chapter: Passing and endings
teaches: [queen-not-placed, queen-timing]
pages:
  - id: early-ant
    say: Black's Queen is out early, and White's Ant could pin her from X. White's own Queen is still in hand.
    position:
      board: |
        wA1         X
          wS1 bG1 bQ
    try: wA1 to x
    expect: queen-not-placed
    then: Until your own Queen is on the table, you may only place. Black's Queen being down does not help White.

  - id: other-way-round
    say: Now it is the other way round. White's Queen is down, and Black's is in hand. Send the Ant to X again.
    position:
      board: |
        wA1         X
          wS1 bG1 bA1
        wQ      bS1
    try: wA1 to x
    expect: legal
    then: Only your own Queen decides whether you may move. You never have to wait for the other one.

  - id: black-beetle
    say: Another game, on Black's third turn. Black's Beetle is one step from X.
    position:
      board: |
        .       bB1
          wS1 bS1 X
        wQ
          wA1
      turn: black
    judge: bB1 to x
    expect: queen-not-placed
    hint: A Queen is on the table. Whose is she?
    then: The step itself is sound, but Black must place the Queen before moving anything.

  - id: black-queen-steps
    say: The same shape with different pieces, and again Black's third turn.
    position:
      board: |
        .       bQ
          wS1 bS1 X
        wG1
          wA1
      turn: black
    judge: bQ to x
    expect: legal
    hint: Whose Queen matters on Black's turn?
    then: Black's Queen is down, so Black may move. White's is still in hand, and that makes no difference.

  - id: unlock-the-ant
    say: White wants to pin Black's Ant before it can be used. That takes two turns, and Black has one in between.
    position:
      board: |
        wA1     bA1
          wG1 bS1
    line:
      - goal: [place queen, free wA1]
        reply: bQ se of bS1
      - goal: [move wA1, pin bA1]
    hint: If your Queen touches only your Ant, she pins it. It needs to leave next turn.
    then: An early Queen is a target, but she lets your other pieces start work.

format: 1
id: queen-before-moving
title: No Queen, no moving
chapter: Passing and endings
teaches: [queen-not-placed, queen-timing]
pages:
  - id: black-beetle
    say: Before an early move, look at the Queens. This is your third turn, and your Beetle is one step from X.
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

  - id: black-queen-steps
    say: The same shape, with different pieces.
    position:
      board: |
        .       bQ
          wS1 bS1 X
        wG1
          wA1
      turn: black
    judge: bQ to x
    expect: legal
    hint: Whose Queen matters on your turn?
    then: You never wait for their Queen.

  - id: unlock-the-ant
    say: An early Queen lets your other pieces move. Bring yours in, then go after their Ant.
    position:
      board: |
        wA1     bA1
          wG1 bS1
    line:
      - goal: [place queen, free wA1]
        reply: bQ se of bS1
      - goal: [move wA1, pin bA1]
    hint: If your Queen touches only your Ant, she pins it. It must leave next turn.

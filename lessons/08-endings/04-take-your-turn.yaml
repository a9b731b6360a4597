format: 1
id: your-turn-your-piece
title: Your turn, your piece
chapter: Passing and endings
teaches: [pass-not-allowed, not-your-piece, forced-pass]
pages:
  - id: shoo-the-ant
    say: It is White's turn, and Black's Ant is pinning White's Queen. It would be handy to send it away.
    position:
      board: |
        bA1         X
          wQ  wS1 bG1 bQ
            wB1
    try: bA1 to x
    expect: not-your-piece
    then: You place and move only your own pieces. The one exception is the power of the Pillbug, an expansion piece.

  - id: sit-still
    say: Perhaps White would rather do nothing, and see what Black does next.
    try: pass
    expect: pass-not-allowed
    then: You cannot skip a turn by choice. If you can place or move anything, you must.

  - id: whose-top
    say: Black is to play. Two Beetles stand in one stack.
    position:
      board: |
        .   X       bQ
          wQ  bB1 bS1
        wA1
      stacks: [bB1 on wB1]
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Whose turn is it, and whose piece is on top?
    then: The top piece is Black's, so Black may move it, whatever lies under it.

  - id: black-waits
    say: In the same hive, Black likes having White's Beetle covered and wants to leave everything as it is.
    judge: pass
    expect: pass-not-allowed
    hint: Has Black any placement or move at all?
    then: Liking the position is no excuse. Black can keep the Beetle where it is by playing some other piece.

  - id: swapped-stack
    say: Black is to play again. Look closely at the stack.
    position:
      board: |
        .   X       bQ
          wQ  wB1 bS1
        wA1
      stacks: [wB1 on bB1]
      turn: black
    judge: wB1 to x
    expect: not-your-piece
    hint: Whose turn is it, and whose piece is on top?
    then: Black cannot shift White's Beetle, even to uncover a piece of Black's own.

format: 1
id: your-turn-your-piece
title: Your turn, your piece
chapter: Passing and endings
teaches: [pass-not-allowed, not-your-piece, forced-pass]
pages:
  - id: shoo-the-ant
    say: You play only your own pieces, however annoying theirs are. Their Ant is pinning your Queen.
    position:
      board: |
        bA1         X
          wQ  wS1 bG1 bQ
            wB1
    try: bA1 to x
    expect: not-your-piece

  - id: sit-still
    say: You might like to wait and see what they do. But while you can do anything at all, you must.
    try: pass
    expect: pass-not-allowed

  - id: whose-top
    say: Two Beetles share one stack.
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
    then: The top piece is yours, whatever lies under it.

  - id: swapped-stack
    say: Look closely at the stack this time.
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
    then: Your covered Beetle must wait until theirs leaves.

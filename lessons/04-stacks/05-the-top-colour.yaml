format: 1
id: a-stack-has-its-top-colour
title: The colour on top
chapter: Stacks
teaches: [place-beside-opponent, placing-by-stacks, stack]
pages:
  - id: beside-their-queen
    say: >
      A new piece must touch your colour and not the opponent's. X touches White's Spider, but it touches Black's
      Queen too.
    position:
      board: |
        .   wB1 X
          wQ  wS1 bQ
                bG1 bA1
    try: wA1 to x
    expect: place-beside-opponent
    then: With Black's Queen showing, White cannot place there.

  - id: queen-covered
    say: Now White's Beetle is on top of Black's Queen. Try the same placement.
    position:
      board: |
        .       X
          wQ  wS1 wB1
                bG1 bA1
      stacks: [wB1 on bQ]
    try: wA1 to x
    expect: legal
    then: A stack has the colour of its top piece. Covering a Queen can let you place new pieces right beside her.

  - id: judge-own-piece-below
    say: White's Beetle is on top of Black's Spider. Black would like to place an Ant at X.
    position:
      board: |
        bQ  X
          bG1 wB1
                wQ  wS1
      stacks: [wB1 on bS1]
      turn: black
    judge: bA1 to x
    expect: place-beside-opponent
    hint: What colour do you see from above?
    then: The Spider below counts for nothing here. The stack is white.

  - id: judge-own-piece-above
    say: Black's Beetle has climbed to the top of that stack, above White's Beetle.
    position:
      board: |
        bQ  X
          bG1 bB1
                wQ  wS1
      stacks: [bB1 on wB1 on bS1]
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Which piece of the stack gives it its colour?
    then: The stack is black again, so X touches only Black's colour.

  - id: cover-then-place
    say: Use White's Beetle to make room for a new piece beside Black's Queen.
    position:
      board: |
        .   wB1
          wQ  bQ
            wS1 bG1 bA1
    line:
      - goal: cover bQ
        reply: bS1 e of bA1
      - goal: [place, touch bQ]
    hint: Turn her hex white. Then find a hex beside it that touches no black top piece.
    then: The new piece went straight from your hand to one of the six hexes round Black's Queen.

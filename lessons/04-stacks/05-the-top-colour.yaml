format: 1
id: a-stack-has-its-top-colour
title: The colour on top
chapter: Stacks
teaches: [place-beside-opponent, placing-by-stacks, stack]
pages:
  - id: beside-their-queen
    say: After your first turn, a new piece may touch only your colour. X touches their Queen.
    position:
      board: |
        .   wB1 X
          wQ  wS1 bQ
                bG1 bA1
    try: wA1 to x
    expect: place-beside-opponent

  - id: queen-covered
    say: But a stack has the colour of its top piece. Now your Beetle covers their Queen.
    position:
      board: |
        .       X
          wQ  wS1 wB1
                bG1 bA1
      stacks: [wB1 on bQ]
    try: wA1 to x
    expect: legal
    then: Covering their Queen can let you place right beside her.

  - id: judge-own-piece-below
    say: Their Beetle is on top of your Spider.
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
    then: Your Spider counts for nothing here. The stack is theirs.

  - id: judge-own-piece-above
    say: Now your Beetle has climbed on top of theirs.
    position:
      board: |
        bQ  X
          bG1 bB1
                wQ  wS1
      stacks: [bB1 on wB1 on bS1]
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Which piece gives a stack its colour?
    then: The stack is yours again.

  - id: cover-then-place
    say: Make room for a new piece beside their Queen.
    position:
      board: |
        .   wB1
          wQ  bQ
            wS1 bG1 bA1
    line:
      - goal: cover bQ
        reply: bS1 e of bA1
      - goal: [place, touch bQ]
    hint: Turn her hex your colour. Then find a hex beside it that touches none of their top pieces.
    then: Straight from your hand to one of her six sides.

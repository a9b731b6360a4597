format: 1
id: covered-pieces
title: Covered
chapter: Stacks
teaches: [covered, stack]
pages:
  - id: under-a-beetle
    say: >
      Two or more pieces on one hex make a stack. Black's Beetle is on top of White's Ant. Try to move the Ant out
      from under it.
    position:
      board: |
        .   bB1 X
          wQ  bG1
        wS1     bQ
      stacks: [bB1 on wA1]
    try: wA1 to x
    expect: covered
    then: Only the top piece of a stack can move. Every piece below it is covered.

  - id: uncovered
    say: Black's Beetle has stepped across onto its own Grasshopper. Try the Ant again.
    position:
      board: |
        .   wA1 X
          wQ  bB1
        wS1     bQ
      stacks: [bB1 on bG1]
    try: wA1 to x
    expect: legal
    then: The Ant may move as soon as the Beetle leaves. Covering holds a piece only while the climber stays.

  - id: judge-top-beetle
    say: This stack is three high. Black's Beetle is on White's Beetle, which is on Black's Spider.
    position:
      board: |
        .   bB1 X
          bQ  wG1
                wQ
      stacks: [bB1 on wB1 on bS1]
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Is anything on top of Black's Beetle?
    then: The top piece moves by itself, and leaves the rest of the stack behind.

  - id: judge-middle-beetle
    say: The two Beetles have swapped places. White's is on top, with Black's between it and the Spider.
    position:
      board: |
        .   wB1 X
          bQ  wG1
                wQ
      stacks: [wB1 on bB1 on bS1]
      turn: black
    judge: bB1 to x
    expect: covered
    hint: Read the stack from the top down.
    then: A Beetle can be covered like any other piece. It cannot slip out, or carry the piece above.

  - id: hold-the-ant
    say: Black's Ant is free to roam. A pin is one way to hold it, and now you know another.
    position:
      board: |
        .   wB1 bA1
          wQ  bG1
        wS1     bQ
    goal: cover bA1
    hint: Which of White's pieces can climb?
    then: The Ant is covered, not pinned. Holding it there keeps White's Beetle busy, too.

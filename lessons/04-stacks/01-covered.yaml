format: 1
id: covered-pieces
title: Covered
chapter: Stacks
teaches: [covered, stack]
pages:
  - id: under-a-beetle
    say: Only the top piece of a stack can move. Your Ant is covered by their Beetle.
    position:
      board: |
        .   bB1 X
          wQ  bG1
        wS1     bQ
      stacks: [bB1 on wA1]
    try: wA1 to x
    expect: covered
    then: Your Ant must wait until their Beetle leaves.

  - id: judge-top-beetle
    say: A stack's height is its number of pieces. This one is three high, with your Beetle on theirs, on your Spider.
    position:
      board: |
        .   bB1 X
          bQ  wG1
                wQ
      stacks: [bB1 on wB1 on bS1]
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Is anything on top of your Beetle?
    then: The top piece moves alone, and leaves the rest behind.

  - id: judge-middle-beetle
    say: Now the two Beetles have swapped places.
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
    then: A covered Beetle cannot slip out, or carry the piece above.

  - id: hold-the-ant
    say: A pin is one way to hold their Ant. Covering is another.
    position:
      board: |
        .   wB1 bA1
          wQ  bG1
        wS1     bQ
    goal: cover bA1
    hint: Which of your pieces can climb?
    then: It holds only while your Beetle stays there.

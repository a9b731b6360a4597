format: 1
id: mosquito-what-it-touches
title: What counts as touching
chapter: Mosquito
teaches: [mosquito-copies]
pages:
  - id: buried-ant
    say: >
      White's Mosquito is beside a stack, with Black's Beetle on top of White's Ant. It would like to walk as that Ant.
    position:
      board: |
        .       wQ  X
          wM  bB1 bG1
                    bQ
      stacks: [bB1 on wA1]
    try: wM to x
    expect: one-step
    then: Only the top piece of a stack can be copied. This stack offers a Beetle's move and nothing else.

  - id: met-on-the-way
    say: >
      White's Mosquito touches only its Queen. One slide would bring it to Y, beside the Ant. See whether it can carry
      on from there to X.
    position:
      board: |
        wM  Y       X
          wQ  wA1 bS1
                    bQ
    try: wM to x
    expect: one-step
    then: Only what it touches at the start of the turn counts. Pieces met on the way give it nothing.

  - id: judge-jump
    say: White's Beetle is on top of Black's Grasshopper. Black's Mosquito wants to jump over them both.
    position:
      board: |
        .   X   bQ
          wQ  wB1
        wS1     bM
      stacks: [wB1 on bG1]
      turn: black
    judge: bM to x
    expect: one-step
    hint: Which piece of a stack can be copied?
    then: The Grasshopper is covered, so there is no jump to borrow.

  - id: judge-climb
    say: In the same hive, Black's Mosquito tries to climb the stack instead.
    position:
      board: |
        .       bQ
          wQ  wB1
        wS1     bM
      stacks: [wB1 on bG1]
      turn: black
    judge: bM on wB1
    expect: legal
    hint: What could the top piece of that stack do?
    then: It copies White's Beetle, and a Beetle climbs any height in one step.

  - id: lift-it-first
    say: White's Mosquito touches a Queen, an Ant and a Grasshopper. Take the five steps before you choose.
    position:
      board: |
        .   wA1
          wQ  wM  bG1 X
                    bQ
    routine: wM to x
    expect: one-hive
    hint: What joins White's pieces to Black's?
    then: The routine comes before any copying. No borrowed move gets a pinned Mosquito off its bridge.

  - id: walk-then-climb
    say: A Mosquito can change its move from turn to turn. Use two turns to get White's on top of Black's Queen.
    position:
      board: |
        wQ  wA1 bB1 bQ
          wM
    line:
      - goal: [move wM, touch bB1, touch bQ]
        reply: bA1 e of bQ
      - goal: [cover bQ]
    hint: To climb on the second turn, it must start that turn beside a Beetle.
    then: An Ant on one turn and a Beetle on the next. Where a Mosquito lands decides what it can do afterwards.

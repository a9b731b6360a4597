format: 1
id: mosquito-what-it-touches
title: What counts as touching
chapter: Mosquito
teaches: [mosquito-copies]
pages:
  - id: buried-ant
    say: Only the top piece of a stack can be copied. Your Ant is under their Beetle.
    position:
      board: |
        .       wQ  X
          wM  bB1 bG1
                    bQ
      stacks: [bB1 on wA1]
    try: wM to x
    expect: one-step
    then: A covered Ant has no walk to lend.

  - id: judge-met-on-the-way
    say: A Mosquito picks its move before it sets off. At Y, yours would pass your Ant.
    position:
      board: |
        wM  Y       X
          wQ  wA1 bS1
                    bQ
    judge: wM to x
    expect: one-step
    hint: What does it touch right now?
    then: Pieces met on the way lend it nothing.

  - id: judge-climb
    say: >
      Your Mosquito touches one stack: their Beetle on your Grasshopper.
    position:
      board: |
        .       bQ
          wQ  wB1
        wS1     bM
      stacks: [wB1 on bG1]
      turn: black
    judge: bM on wB1
    expect: legal
    hint: What can the top piece do?
    then: Copy a Beetle, and you can climb.

  - id: lift-it-first
    say: Your Mosquito has three insects to copy. But the routine comes first.
    position:
      board: |
        .   wA1
          wQ  wM  bG1 X
                    bQ
    routine: wM to x
    expect: one-hive
    hint: What joins your pieces to theirs?
    then: No copied move gets it out of a pin.

  - id: walk-then-climb
    say: Where a Mosquito lands decides its next move. Get yours on top of their Queen in two turns.
    position:
      board: |
        wQ  wA1 bB1 bQ
          wM
    line:
      - goal: [move wM, touch bB1, touch bQ]
        reply: bA1 e of bQ
      - goal: [cover bQ]
    hint: To climb, it must start its turn beside a Beetle.
    then: An Ant one turn, a Beetle the next.

format: 1
id: mosquito-on-the-hive
title: A Mosquito on top
chapter: Mosquito
teaches: [mosquito-on-top, mosquito-stays-beetle]
pages:
  - id: climb
    say: White's Mosquito touches a Beetle, so it can climb.
    position:
      board: |
        .   wB1 wQ
          wM  bA1 bG1
                    bQ
    try: wM on bA1
    expect: legal
    then: It covers the Ant, as a Beetle would. From now on it is a Beetle until it comes down.

  - id: no-jump-from-the-top
    say: White's Mosquito is still on Black's Ant, with a Grasshopper beside it. Try to borrow the jump.
    position:
      board: |
        wB1 wQ
          wM  bG1 X
                bQ
              bS1
      stacks: [wM on bA1]
    try: wM to x
    expect: mosquito-on-top
    then: On top it copies nothing, neither its neighbours nor the piece below. It takes one step, like a Beetle.

  - id: judge-ant-walk
    say: Black's Mosquito is on top of White's Grasshopper, with White's Ant beside it.
    position:
      board: |
        .       wA1
          wQ  bM      bB1
        X       bQ  bS1
      stacks: [bM on wG1]
      turn: black
    judge: bM to x
    expect: mosquito-on-top
    hint: Is it on the ground or on top?
    then: X is two hexes away. The Ant is no help to a Mosquito on top.

  - id: judge-no-beetle-near
    say: No Beetle touches Black's Mosquito. It wants to step across onto White's Queen.
    position:
      board: |
        .       wA1
          wQ  bM      bB1
                bQ  bS1
      stacks: [bM on wG1]
      turn: black
    judge: bM on wQ
    expect: legal
    hint: What does a Mosquito move like while it is on top?
    then: It needed a Beetle to get up, but it needs none to move about up there.

  - id: judge-down-again
    say: Some turns later, Black's Mosquito has come down beside White's Ant. It wants to go to X.
    position:
      board: |
        .       wA1
          wQ  wG1 bM
        X       bQ  bS1
                  bB1
      turn: black
    judge: bM to x
    expect: legal
    hint: Where does it start this turn, and what does it touch?
    then: Back on the ground it copies its neighbours again, so it can walk as an Ant.

  - id: every-step
    say: White's Mosquito is on top of Black's Spider, beside an Ant and a Grasshopper.
    position:
      board: |
        .       bA1 bQ
          wG1 wM
                wQ  wB1
      stacks: [wM on bS1]
    mark: landings of wM
    hint: Think of a Beetle in its place. Occupied hexes count too.
    then: Just the six hexes around it. Three steps stay on top and three come down.

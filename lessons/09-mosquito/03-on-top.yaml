format: 1
id: mosquito-on-the-hive
title: A Mosquito on top
chapter: Mosquito
teaches: [mosquito-on-top, mosquito-stays-beetle]
pages:
  - id: no-jump-from-the-top
    say: Once on top, a Mosquito moves as a Beetle until it comes down. Yours is on their Ant, beside their Grasshopper.
    position:
      board: |
        wB1 wQ
          wM  bG1 X
                bQ
              bS1
      stacks: [wM on bA1]
    try: wM to x
    expect: mosquito-on-top
    then: It cannot copy the piece below it, either.

  - id: judge-no-beetle-near
    say: Your Mosquito is on their Grasshopper, and no Beetle touches it.
    position:
      board: |
        .       wA1
          wQ  bM      bB1
                bQ  bS1
      stacks: [bM on wG1]
      turn: black
    judge: bM on wQ
    expect: legal
    hint: How does a Mosquito move on top?
    then: It needs a Beetle only to get up.

  - id: judge-ant-walk
    say: From the top of their Grasshopper, your Mosquito eyes their Ant's long walk.
    position:
      board: |
        .       wA1
          wQ  bM      bB1
        X       bQ  bS1
      stacks: [bM on wG1]
      turn: black
    judge: bM to x
    expect: mosquito-on-top
    hint: Does it copy its neighbours from up there?

  - id: judge-down-again
    say: Some turns later, your Mosquito is back on the ground.
    position:
      board: |
        .       wA1
          wQ  wG1 bM
        X       bQ  bS1
                  bB1
      turn: black
    judge: bM to x
    expect: legal
    hint: What does it touch now?
    then: Once down, it copies its neighbours again.

  - id: every-step
    say: Your Mosquito is on top of their Spider.
    position:
      board: |
        .       bA1 bQ
          wG1 wM
                wQ  wB1
      stacks: [wM on bS1]
    mark: landings of wM
    hint: Picture a Beetle in its place. Occupied hexes count too.
    then: Three steps stay on top, and three come down.

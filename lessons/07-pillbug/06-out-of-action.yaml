format: 1
id: pillbug-out-of-action
title: A Pillbug out of action
chapter: Pillbug
teaches: [relocate-unavailable, last-moved-rests]
pages:
  - id: covered-pillbug
    say: Black's Beetle is on top of White's Pillbug. White still hopes to relocate Black's Ant.
    position:
      board: |
        wQ  wS1 bQ
          bB1 bA1
        X
      stacks: [bB1 on wP]
    try: bA1 to x
    expect: relocate-unavailable
    then: A covered Pillbug can do nothing. Climbing onto it is a good way to stop it rescuing its Queen.

  - id: frozen-pillbug
    say: >
      Last turn Black's Pillbug relocated White's Pillbug, which landed beside Black's Ant. White wants to relocate that
      Ant.
    position:
      board: |
        .       X
          bA1 wP  bP
            wQ  wS1 bQ
      last-moved: wP
    try: bA1 to x
    expect: relocate-unavailable
    then: A frozen Pillbug rests completely. For one turn it can neither slide nor relocate.

  - id: judge-beetle-beside
    say: It is Black's turn. White's Beetle and Spider have both been beside Black's Pillbug for some turns.
    position:
      board: |
        .   wB1 X
          wS1 bP  bQ
            wQ  bG1
      turn: black
    judge: wS1 to x
    expect: legal
    hint: Check the Pillbug first, then the piece to be carried.
    then: A Beetle beside the Pillbug takes nothing from it.

  - id: judge-beetle-above
    say: The same hive, except that White's Beetle has climbed onto Black's Pillbug.
    position:
      board: |
        .       X
          wS1 wB1 bQ
            wQ  bG1
      stacks: [wB1 on bP]
      turn: black
    judge: wS1 to x
    expect: relocate-unavailable
    hint: Which piece would do the carrying?
    then: The Spider is not pinned and X is in reach, but the Pillbug is covered.

  - id: judge-after-a-ride
    say: Last turn White's Pillbug relocated Black's Pillbug. Black wants to answer by relocating White's Grasshopper.
    position:
      board: |
        .       X
          wG1 bP  bQ
        wQ  wP  bS1
      turn: black
      last-moved: bP
    judge: wG1 to x
    expect: relocate-unavailable
    hint: Which piece changed hex last turn?
    then: Black's Pillbug is frozen. The Grasshopper is safe from it for this turn.

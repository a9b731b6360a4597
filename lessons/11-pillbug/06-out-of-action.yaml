format: 1
id: pillbug-out-of-action
title: A Pillbug out of action
chapter: Pillbug
teaches: [relocate-unavailable, last-moved-rests]
pages:
  - id: covered-pillbug
    say: A covered or frozen Pillbug cannot relocate. Their Beetle covers your Pillbug.
    position:
      board: |
        wQ  wS1 bQ
          bB1 bA1
        X
      stacks: [bB1 on wP]
    try: bA1 to x
    expect: relocate-unavailable
    then: Cover their Pillbug, and it cannot rescue their Queen.

  - id: judge-beetle-beside
    say: Their Beetle and Spider have stood beside your Pillbug for several turns.
    position:
      board: |
        .   wB1 X
          wS1 bP  bQ
            wQ  bG1
      turn: black
    judge: wS1 to x
    expect: legal
    hint: Check your Pillbug first, then the piece to be carried.
    then: To cover your Pillbug, their Beetle must climb onto it.

  - id: judge-after-a-ride
    say: They just relocated your Pillbug. You want to answer in kind.
    position:
      board: |
        .       X
          wG1 bP  bQ
        wQ  wP  bS1
      turn: black
      last-moved: bP
    judge: wG1 to x
    expect: relocate-unavailable
    hint: Can your Pillbug act this turn?

format: 1
id: pillbug-copying-limits
title: When a Mosquito cannot relocate
chapter: Pillbug
teaches: [relocate-unavailable, mosquito-as-pillbug, mosquito-stays-beetle]
pages:
  - id: covered-lender
    say: A covered Pillbug cannot be copied. Yours is under their Beetle, beside your Mosquito.
    position:
      board: |
        bA1     bQ
          wM  bB1
        X   wQ
      stacks: [bB1 on wP]
    try: bA1 to x
    expect: not-your-piece
    then: That stack lends only a Beetle's move.

  - id: judge-on-a-spider
    say: Your Mosquito is on their Spider, beside their Pillbug.
    position:
      board: |
        .       X
          wP  bM  wG1
        wQ  bB1 bQ
      stacks: [bM on wS1]
      turn: black
    judge: wG1 to x
    expect: relocate-unavailable
    hint: What can a Mosquito copy from up there?

  - id: judge-two-pillbugs
    say: Their Beetle covers your Pillbug. Can your Mosquito still do the carrying?
    position:
      board: |
        .   wB1 bQ
          wQ  bM  X
            wP  wA1
      stacks: [wB1 on bP]
      turn: black
    judge: wA1 to x
    expect: legal
    hint: Look at every top piece it touches.
    then: Their Pillbug is uncovered, so your Mosquito copies that one.

  - id: judge-one-pillbug
    say: Your Pillbug is still covered, and their Spider stands where their Pillbug was.
    position:
      board: |
        .   wB1 bQ
          wQ  bM  X
            wS1 wA1
      stacks: [wB1 on bP]
      turn: black
    judge: wA1 to x
    expect: not-your-piece
    hint: Is any top piece beside your Mosquito a Pillbug?
    then: With no Pillbug to copy, it cannot shift their pieces.

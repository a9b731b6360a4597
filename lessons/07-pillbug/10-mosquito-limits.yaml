format: 1
id: pillbug-copying-limits
title: When a Mosquito cannot relocate
chapter: Pillbug
teaches: [relocate-unavailable, mosquito-as-pillbug, mosquito-stays-beetle]
pages:
  - id: covered-lender
    say: >
      White's Mosquito is beside White's Pillbug, but Black's Beetle is on top of that Pillbug. Try to relocate Black's
      Ant with the Mosquito.
    position:
      board: |
        bA1     bQ
          wM  bB1
        X   wQ
      stacks: [bB1 on wP]
    try: bA1 to x
    expect: not-your-piece
    then: A covered Pillbug cannot be copied. The stack offers only a Beetle's move, so White has no power over the Ant.

  - id: from-the-top
    say: Now White's Pillbug is uncovered, but the Mosquito beside it is on top of Black's Grasshopper.
    position:
      board: |
        bA1     bQ
          wM  wP
        X   wQ  wB1
      stacks: [wM on bG1]
    try: bA1 to x
    expect: relocate-unavailable
    then: On top, a Mosquito is a Beetle and nothing else. It cannot relocate until it has come down.

  - id: judge-on-a-spider
    say: >
      It is Black's turn. Black's Mosquito is on top of White's Spider, beside White's Pillbug. Black wants to relocate
      White's Grasshopper.
    position:
      board: |
        .       X
          wP  bM  wG1
        wQ  bB1 bQ
      stacks: [bM on wS1]
      turn: black
    judge: wG1 to x
    expect: relocate-unavailable
    hint: What can a Mosquito copy from where this one stands?
    then: From the top of a stack it cannot borrow the Pillbug's power.

  - id: judge-no-spider
    say: The same hive without White's Spider.
    position:
      board: |
        .       X
          wP  bM  wG1
        wQ  bB1 bQ
      turn: black
    judge: wG1 to x
    expect: legal
    hint: Where does the Mosquito stand now, and what does it touch?
    then: On the ground it copies White's Pillbug and carries the Grasshopper.

  - id: judge-two-pillbugs
    say: White's Beetle is on top of Black's Pillbug. Black wants its Mosquito to relocate White's Ant.
    position:
      board: |
        .   wB1 bQ
          wQ  bM  X
            wP  wA1
      stacks: [wB1 on bP]
      turn: black
    judge: wA1 to x
    expect: legal
    hint: Look at every top piece that the Mosquito touches.
    then: Black's own Pillbug is covered, but White's is there to be copied.

  - id: judge-one-pillbug
    say: The same plan, with White's Spider in place of White's Pillbug. The Beetle still sits on Black's Pillbug.
    position:
      board: |
        .   wB1 bQ
          wQ  bM  X
            wS1 wA1
      stacks: [wB1 on bP]
      turn: black
    judge: wA1 to x
    expect: not-your-piece
    hint: Is any top piece beside the Mosquito a Pillbug?
    then: The only Pillbug is covered. With no power to borrow, Black cannot shift a white piece.

format: 1
id: pillbug-frozen
title: Frozen for a turn
chapter: Pillbug
teaches: [frozen, last-moved-rests]
pages:
  - id: just-carried
    say: >
      They just relocated your Ant, so it is frozen: for one turn it cannot move or be relocated.
    position:
      board: |
        .           wA1
          wQ      bP
            wG1 bS1 bQ  X
      last-moved: wA1
    try: wA1 to x
    expect: frozen
    then: Your other pieces play as usual.

  - id: judge-a-turn-later
    say: They relocated your Ant. Since then, you have placed a Spider and they have placed a Beetle.
    position:
      board: |
        .           wA1
          wQ      bP
        wS1 wG1 bS1 bQ  X
                  bB1
    judge: wA1 to x
    expect: legal
    hint: How long does a piece stay frozen?
    then: A piece is frozen for one turn only.

  - id: judge-carry-her-on
    say: They just relocated your Queen. You want your own Pillbug to carry her on.
    position:
      board: |
        .       wQ  bP  bG1
          X   wP  wS1
                    bQ
      last-moved: wQ
    judge: wQ to x
    expect: frozen
    hint: May anyone move or relocate a frozen piece?
    then: Even your own Pillbug must wait.

  - id: freeze-the-ant
    say: Their Ant is free to roam. Hold it for a turn without a pin.
    position:
      board: |
        .           bB1
          bA1     bS1 bQ
            wP  wG1
              wQ
    goal: [stop bA1, free bA1]
    hint: What happens to their piece when you relocate it?
    then: Freezing buys you one turn.

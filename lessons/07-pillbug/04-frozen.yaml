format: 1
id: pillbug-frozen
title: Frozen for a turn
chapter: Pillbug
teaches: [frozen, last-moved-rests]
pages:
  - id: just-carried
    say: Last turn Black's Pillbug relocated White's Ant. Now it is White's turn, and the Ant wants to walk away.
    position:
      board: |
        .           wA1
          wQ      bP
            wG1 bS1 bQ  X
      last-moved: wA1
    try: wA1 to x
    expect: frozen
    then: A piece that the opponent has just relocated is frozen. For this turn it cannot move or be relocated.

  - id: a-turn-later
    say: White placed a Spider instead, and then Black placed a Beetle. Try the Ant again.
    position:
      board: |
        .           wA1
          wQ      bP
        wS1 wG1 bS1 bQ  X
                  bB1
    try: wA1 to x
    expect: legal
    then: A piece is frozen for one turn only.

  - id: judge-queen
    say: Last turn White's Pillbug relocated Black's Grasshopper. Black considers a Queen move.
    position:
      board: |
        bG1 wP  wQ  X
              wS1 bB1 bQ
      turn: black
      last-moved: bG1
    judge: bQ to x
    expect: legal
    hint: Which piece was carried?
    then: Only the relocated piece is frozen. Black's other pieces play as usual.

  - id: judge-grasshopper
    say: It is the same turn, just after the Grasshopper was relocated. X is the first empty hex to its east.
    judge: bG1 to x
    expect: frozen
    hint: Ask first whether Black may use this piece now.
    then: The jump is a good one, but it must wait a turn.

  - id: judge-carry-her-on
    say: >
      Last turn Black's Pillbug relocated White's Queen. She landed beside White's own Pillbug, and White wants it to
      carry her to X.
    position:
      board: |
        .       wQ  bP  bG1
          X   wP  wS1
                    bQ
      last-moved: wQ
    judge: wQ to x
    expect: frozen
    hint: What two things is a piece barred from, just after it was relocated?
    then: Even her own Pillbug must leave a frozen Queen where she is.

  - id: freeze-the-ant
    say: Black placed a Beetle last turn. Keep Black's Ant still for the next turn, without pinning or covering it.
    position:
      board: |
        .           bB1
          bA1     bS1 bQ
            wP  wG1
              wQ
    goal: [stop bA1, free bA1]
    hint: What happens to a piece that you relocate?
    then: The Ant is not pinned, but it is frozen. That buys you one turn.

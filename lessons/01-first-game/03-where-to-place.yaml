format: 1
id: first-where-to-place
title: Where a piece may go
chapter: First game
teaches: [place-apart, place-on-piece, place-beside-opponent, placing]
brief: true
pages:
  - id: far-away
    say: Black would like to keep well clear of White. Try starting a camp further east.
    position:
      board: |
        wQ
          wG1 bS1 .   X
      turn: black
    try: bA1 to x
    expect: place-apart
    then: There is only ever one hive, and a new piece must join it.

  - id: judge-white
    say: White wants to bring in an Ant. Look all the way round X.
    position:
      board: |
        .       bQ
          wG1 bS1
        wQ  X
    judge: wA1 to x
    expect: place-beside-opponent
    hint: Which pieces share a side with X, and whose are they?
    then: Two white neighbours do not make up for one black one.

  - id: on-top
    say: Could White save space by placing a Beetle on top of a white piece?
    position:
      board: |
        .       bQ
          wG1 bS1
        wQ
    try: wB1 on wG1
    expect: place-on-piece
    then: Every piece comes in on an empty hex.

  - id: judge-black
    say: White has placed an Ant instead. Now Black wants one too.
    position:
      board: |
        wA1     bQ
          wG1 bS1 X
        wQ
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Which pieces share a side with X, and whose are they?
    then: X is empty and touches only Black. A new piece may touch several of its own side.

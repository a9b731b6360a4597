format: 2
id: first-where-to-place
title: Where a piece may go
chapter: First game
teaches: [place-apart, place-on-piece, place-beside-opponent, placing]
brief: true
pages:
  - id: mark-the-spots
    ask: Mark every hex where you may place a piece
    say: Each space on the table is called a hex. Choose hexes to mark them, then Check.
    position:
      board: |
        wQ  bG1 bQ
    mark: landings of wA1
    hint: A new piece touches your colour, and not theirs.

  - id: new-beetle-on-top
    ask: Is it legal to place a new Beetle on your Spider?
    say: Beetles can climb.
    position:
      board: |
        wQ  wS1 bG1 bQ
    judge: wB1 on wS1
    expect: place-on-piece
    hint: A new piece needs an empty hex.
    then: It can climb on a later turn.

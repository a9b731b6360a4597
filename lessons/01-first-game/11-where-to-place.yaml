format: 2
id: first-where-to-place
title: Where a piece may go
chapter: First game
teaches: [place-apart, place-on-piece, place-beside-opponent, placing]
brief: true
pages:
  - id: mark-the-spots
    ask: 'White''s third turn: mark every hex where you may place'
    say: Each space is called a hex. Choose Check when you are done.
    position:
      board: |
        wG1 wS1 bG1 bA1
    mark: landings of wA1
    hint: Five touch White and not Black.

  - id: new-beetle-on-top
    ask: Is it legal to place a new Beetle on your Spider?
    say: Beetles can climb.
    judge: wB1 on wS1
    expect: place-on-piece
    hint: A new piece needs an empty hex.
    then: It can climb later. A stack counts as its top piece's colour.

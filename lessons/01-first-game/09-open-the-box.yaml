format: 2
id: first-open-the-box
title: Open the box
chapter: First game
teaches: [hand, placing, queen-first-turn, start]
brief: true
pages:
  - id: empty-table
    ask: 'White begins: place a Spider'
    say: >
      There is no board, only an empty table. Each player starts with eleven pieces in hand: one Queen, two Spiders,
      two Beetles, three Grasshoppers and three Ants.
    goal: place spider
    hint: Choose it from your hand, then put it down.
    then: Either side may open with any piece but the Queen. That is the tournament rule.

  - id: black-answers
    ask: 'Black''s first turn: place a Grasshopper'
    say: The two players take turns. Black's first piece must touch White's, side to side.
    position:
      moves: [wS1]
    goal: place grasshopper
    hint: Any side will do.

format: 2
id: first-queen-timing
title: When the Queen comes in
chapter: First game
teaches: [queen-by-fourth-turn, queen-first-turn, queen-not-placed, queen-timing]
brief: true
pages:
  - id: black-queen
    ask: 'Black''s third turn: place your Queen'
    say: Each side must place its Queen on its second, third or fourth turn.
    position:
      board: |
        wA1
          wG1 wS1 bG1 bA1
      turn: black
    goal: place queen
    hint: She must touch only Black.

  - id: no-move-yet
    say: Now you are White, with your Queen still in hand.
    position:
      board: |
        wA1 *       bQ
          wG1 wS1 bG1 bA1
    try: wA1 to star
    expect: queen-not-placed
    then: Only your own Queen counts.

  - id: queen-is-due
    ask: Take White's fourth turn
    say: One piece cannot wait.
    goal: legal
    hint: Your Queen is due.

  - id: first-move
    ask: 'Black''s fourth turn: move a piece'
    say: Once your Queen is down, each turn you either place one piece or move one of yours.
    position:
      board: |
        wA1 wQ      bQ
          wG1 wS1 bG1 bA1
      turn: black
    goal: move
    hint: Try your Ant.
    then: A move may touch either colour. Pieces never leave the table.

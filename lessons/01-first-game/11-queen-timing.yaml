format: 2
id: first-queen-timing
title: When the Queen comes in
chapter: First game
teaches: [queen-by-fourth-turn, queen-first-turn, queen-not-placed, queen-timing]
brief: true
pages:
  - id: queen-is-due
    ask: Take your fourth turn
    say: Your Queen must be placed on your second, third or fourth turn.
    position:
      board: |
        .   wA1     bQ
              wS1 bG1 bA1
            wG1
    goal: legal
    hint: One piece in your hand cannot wait.

  - id: no-move-yet
    say: Your Queen is still in your hand.
    position:
      board: |
        .   .   *
          wA1 wS1 bG1 bQ
    try: wA1 to star
    expect: queen-not-placed
    then: So it pays to place her on your second or third turn.

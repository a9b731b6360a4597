format: 1
id: queen-deadline
title: The Queen's deadline
chapter: Passing and endings
teaches: [queen-by-fourth-turn, queen-timing]
pages:
  - id: one-more-ant
    say: The fourth turn creeps up on you. You have placed three pieces, and would like one more Ant before your Queen.
    position:
      board: |
        .   wB1         bB1
          X   wS1 bG1 bQ
            wG1
    try: wA1 to x
    expect: queen-by-fourth-turn

  - id: third-turn
    say: Both Queens are still in hand. Count your turns.
    position:
      board: |
        wA1         X
          wG1 bS1 bB1
        wS1
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Count only your own pieces.
    then: Your third turn is the last on which she may wait.

  - id: a-turn-later
    say: You placed that Ant, and they placed their Queen.
    position:
      board: |
        wA1         bA1
          wG1 bS1 bB1
        wS1         X
          wQ
      turn: black
    judge: bG1 to x
    expect: queen-by-fourth-turn
    hint: Which turn is this for you, and what is still in hand?

  - id: queen-in-a-hurry
    say: So your Queen it is. You pick a hex beside your Spider.
    position:
      board: |
        wA1         bA1
          wG1 bS1 bB1
        wS1 X
          wQ
      turn: black
    judge: bQ to x
    expect: place-beside-opponent
    hint: Look at every piece that X touches.
    then: Even on her deadline, she follows the placing rule.

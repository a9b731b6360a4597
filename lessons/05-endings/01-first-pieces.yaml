format: 1
id: first-pieces
title: The first two pieces
chapter: Passing and endings
teaches: [queen-first-turn, place-apart, queen-timing]
pages:
  - id: queen-opens
    say: You have played the opening turns. Now meet the slips that people make in them, starting with an eager Queen.
    try: wQ
    expect: queen-first-turn
    then: Agree on this rule before you play someone new.

  - id: keep-away
    say: Every piece after the very first must touch the hive. You cannot start at a safe distance.
    position:
      board: |
        wS1 .   X
      turn: black
    try: bG1 to x
    expect: place-apart

  - id: black-queen
    say: A new game. They opened with a Grasshopper, and this is your first turn.
    position:
      board: |
        .   X
          wG1
      turn: black
    judge: bQ to x
    expect: queen-first-turn
    hint: How many pieces have you placed so far?
    then: Each side counts its own turns.

  - id: touch-both
    say: Touching your own colour does not excuse touching theirs. X touches both.
    position:
      board: |
        .   X
          wS1 bB1
    try: wA1 to x
    expect: place-beside-opponent

  - id: second-turn
    say: Your second turn. Your Queen is waiting in hand.
    position:
      board: |
        .   bS1
          wG1
        X
    judge: wQ to x
    expect: legal
    hint: Count your turns, then look at what X touches.
    then: The second turn is the earliest she may enter.

  - id: near-miss
    say: Their Queen is down. Your second piece would like some room.
    position:
      board: |
        .   bS1     X
          wG1
        wQ
      turn: black
    judge: bB1 to x
    expect: place-apart
    hint: Which piece shares a side with X?

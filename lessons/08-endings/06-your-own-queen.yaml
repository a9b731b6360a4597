format: 1
id: own-queen-and-draws
title: Your own Queen, or both
chapter: Passing and endings
teaches: [surrounds]
pages:
  - id: own-goal
    say: White's Queen has one empty hex left beside her. White's Ant could fill it before Black does.
    position:
      board: |
        wA1 wS1 bA1
          X   wQ  bG1 bQ
            wB1 bS1
    try: wA1 to x
    expect: legal
    then: Legal, and it loses. It does not matter who fills the sixth hex, or with which colour.

  - id: both-at-once
    say: Now X is the last empty hex beside both Queens. Jump White's Grasshopper into it.
    position:
      board: |
        .   bA1 X   wA1
          wS1 wQ  bQ  bB1
            wB1 bS1 bG1
          wG1
    try: wG1 to x
    expect: legal
    then: Both Queens are surrounded by the same move, so the game is a draw.

  - id: black-fills
    say: Black is thinking of bringing a new piece in next to Black's Queen.
    position:
      board: |
        .   wA1 bS1
          wG1 bQ  X
        wQ  wS1 bB1
      turn: black
    judge: bA1 to x
    expect: legal
    hint: The question is whether a rule forbids it, not whether it is wise.
    then: X touches only Black, so the placement stands, and Black loses. No rule protects you from your own mistake.

  - id: find-the-draw
    say: Black to play. One closed hole lies between the two Queens. Find a move that ends the game level.
    position:
      board: |
        .   bG1
          wS1 bS1 wA1 bA1
        wB1 wQ      bQ  bG2
          bA2 wG1 bS2 wA2
      turn: black
    goal: draw
    hint: Fill the hole without emptying any other hex beside a Queen.
    then: Black's Grasshopper 1 came from outside both rings, so it closed the two together.

  - id: better-than-a-draw
    say: Here is the same position again. Black has something better than a draw.
    goal: win
    hint: Can one move fill the hole and open a hex beside Black's Queen?
    then: Grasshopper 2 left a gap beside its own Queen as it jumped. Only White's Queen is surrounded.

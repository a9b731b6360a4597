format: 1
id: own-queen-and-draws
title: Your own Queen, or both
chapter: Passing and endings
teaches: [surrounds]
pages:
  - id: black-fills
    say: X is the last empty hex beside your own Queen.
    position:
      board: |
        .   wA1 bS1
          wG1 bQ  X
        wQ  wS1 bB1
      turn: black
    judge: bA1 to x
    expect: legal
    hint: The question is whether a rule forbids it, not whether it is wise.
    then: Legal, and it loses. No rule stops you surrounding your own Queen.

  - id: find-the-draw
    say: This draw is harder to find. The last hex that the Queens share is a closed hole.
    position:
      board: |
        .   bG1
          wS1 bS1 wA1 bA1
        wB1 wQ      bQ  bG2
          bA2 wG1 bS2 wA2
      turn: black
    goal: draw
    hint: Fill the hole without emptying any other hex beside a Queen.

  - id: better-than-a-draw
    say: The same position holds something better than a draw.
    goal: win
    hint: Can one move fill the hole and open a hex beside your Queen?
    then: Grasshopper 2 opened a hex beside your Queen as it jumped.

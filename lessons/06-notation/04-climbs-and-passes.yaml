format: 1
id: notation-climbs-passes
title: Climbs, passes and other names
chapter: Reading the notation
teaches: [notation]
pages:
  - id: several-names
    say: Any piece beside a hex can be its signpost. Here wS1- and /bQ both name X.
    position:
      board: |
        wQ  wG1 bQ  bA1
          wS1 X   bS1
        wA1
    try: wA1 to x
    expect: legal
    then: So do -bS1 and wG1\ here. All four are correct.

  - id: odd-one-out
    say: >
      Two of these are the same move. Play the other: bA1 wQ/ or bA1 \wQ or bA1 \wS1
    position:
      board: |
        X   Y   Z   bA1
          wQ  wS1 bS1
            wB1     bQ
      turn: black
    goal: [move bA1, reach secret x]
    hint: Work out the hex for each of the three in turn.
    then: Both wQ/ and \wS1 name Y. Only \wQ names X.

  - id: read-the-beetle
    say: With no dash or stroke, the piece lands on top of the one named. Play bB1 wG1
    position:
      board: |
        .   X   bB1 Y
          wQ  wG1 bS1 bQ
        wA1
      turn: black
    goal: [move bB1, reach secret on wG1]
    hint: Is there any sign beside the second name?
    then: >
      One stroke changes the move: bB1 \wG1 would slide to X.

  - id: the-word-pass
    say: A forced pass is written down too, as the word pass. You can neither move nor place here.
    position:
      board: |
        wQ  bS1 wB1 bQ  wA1
      stacks: [wB1 on bG1]
      turn: black
    try: pass
    expect: legal
    then: That keeps White's and Black's turns alternating in the list.

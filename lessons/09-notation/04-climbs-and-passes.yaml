format: 1
id: notation-climbs-passes
title: Climbs, passes and other names
chapter: Reading the notation
teaches: [notation]
pages:
  - id: no-sign
    say: With no dash or stroke, the piece lands on top of the one named. So wB1 bQ is a climb onto Black's Queen.
    position:
      board: |
        .       wB1
          wQ  wS1 bQ  bA1
                bG1
    goal: [move wB1, reach on bQ]
    hint: The Beetle needs just one step.
    then: One small sign changes the move. Written wB1 bQ/ it would have been a slide along the ground.

  - id: several-names
    say: >
      A hex has a name for every piece beside it. X is east of White's Spider and also south-west of Black's Queen.
      So wA1 wS1- is the same move as wA1 /bQ here.
    position:
      board: |
        wQ  wG1 bQ  bA1
          wS1 X   bS1
        wA1
    try: wA1 to x
    expect: legal
    then: X is also -bS1 and wG1\ here. Whoever writes the game down may pick any of the four.

  - id: odd-one-out
    say: >
      Compare bA1 wQ/ with bA1 \wQ and with bA1 \wS1 here. Two of them are the same move. Play the odd one out.
    position:
      board: |
        X   Y   Z   bA1
          wQ  wS1 bS1
            wB1     bQ
      turn: black
    goal: [move bA1, reach secret x]
    hint: Work out the hex for each of the three in turn.
    then: Y is both north-east of White's Queen and north-west of White's Spider. Only \wQ names X.

  - id: read-the-beetle
    say: Black's Beetle has several steps to choose from. Play bB1 wG1 for Black.
    position:
      board: |
        .   X   bB1 Y
          wQ  wG1 bS1 bQ
        wA1
      turn: black
    goal: [move bB1, reach secret on wG1]
    hint: Is there any sign beside the second name?
    then: No sign means on top. A slide to X could be written bB1 \wG1 instead.

  - id: the-word-pass
    say: Black can neither move nor place here. That turn still has to be written down, and it is simply the word pass.
    position:
      board: |
        wQ  bS1 wB1 bQ  wA1
      stacks: [wB1 on bG1]
      turn: black
    try: pass
    expect: legal
    then: Writing the pass keeps the list in step, so White's and Black's turns always alternate.

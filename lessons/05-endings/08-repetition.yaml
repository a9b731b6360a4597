format: 1
id: third-time-round
title: Third time round
chapter: Passing and endings
teaches: [repetition]
pages:
  - id: third-time
    say: >
      A draw by repetition is easy to miss. These pieces have already stood in one line twice, with White to move.
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wQ \wS1; bQ bG1/; wQ -wS1; bQ bG1-
        - wQ \wS1; bQ bG1/; wQ -wS1
    try: bQ east of bG1
    expect: legal
    then: That is the tournament rule. The older rulebook leaves draws to agreement.

  - id: break-the-cycle
    say: One move would draw by repetition, but you want to play on. Break the cycle for good.
    goal: place
    hint: Any piece in hand will do, on a hex that touches only your colour.
    then: Pieces never return to the hand, so no earlier position can come back.

  - id: claim-the-draw
    say: This hive has stood twice with your Ant south-west of your Queen and them to move. A draw would suit you.
    position:
      moves:
        - wG1; bS1 wG1-; wQ -wG1; bQ bS1/; wB1 \wG1; bA1 bS1\; wA1 /wQ
        - bA1 bQ-; wA1 \wQ; bA1 bS1\; wA1 /wQ
        - bA1 bQ-; wA1 \wQ; bA1 bS1\
    goal: draw
    hint: Make that position for the third time.
    then: A repetition ends a game against the tutor. Elsewhere you may play on.

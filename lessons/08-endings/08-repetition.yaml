format: 1
id: third-time-round
title: Third time round
chapter: Passing and endings
teaches: [repetition]
pages:
  - id: second-time
    say: >
      These four pieces stood in a straight line. Each Queen then slid one hex, and White's has slid back.
      Bring Black's Queen back too.
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wQ \wS1; bQ bG1/; wQ -wS1
    try: bQ east of bG1
    expect: legal
    then: The same position, with the same side to move, has now stood twice. Twice means nothing yet.

  - id: third-time
    say: Both Queens have slid away again, and again White's has come back. Make the straight line once more.
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wQ \wS1; bQ bG1/; wQ -wS1; bQ bG1-
        - wQ \wS1; bQ bG1/; wQ -wS1
    try: bQ east of bG1
    expect: legal
    then: The third time is a draw. That is the tournament rule. The older rulebook leaves the players to agree a draw.

  - id: break-the-cycle
    say: Here is that moment again, but now Black does not want a draw. Any other turn avoids it for the present. A placement breaks the cycle for good.
    goal: place
    hint: Any piece in hand will do, on a hex that touches only Black.
    then: A piece never goes back to the hand, so no position from before a placement can come round again.

  - id: claim-the-draw
    say: >
      Another game. This very hive, but with White's Ant on the hex south-west of White's Queen, has stood twice with
      Black to move. White would be content with a draw.
    position:
      moves:
        - wG1; bS1 wG1-; wQ -wG1; bQ bS1/; wB1 \wG1; bA1 bS1\; wA1 /wQ
        - bA1 bQ-; wA1 \wQ; bA1 bS1\; wA1 /wQ
        - bA1 bQ-; wA1 \wQ; bA1 bS1\
    goal: draw
    hint: Make that position for the third time.
    then: The tutor announces the draw and lists the three plies, a ply being one side's turn. It ends a sparring game there, but refuses no later move.

format: 1
id: the-sixth-hex
title: The sixth hex
chapter: Passing and endings
teaches: [game-over, surrounds]
pages:
  - id: too-late
    say: >
      The game ends the moment the sixth hex is filled. Your Queen is surrounded, and there is no last turn to escape.
    position:
      board: |
        X   bA1 bG1
          wA1 bQ  wA2
            bS1 wG1 wQ
      turn: black
    try: bA1 to x
    expect: game-over

  - id: white-under-siege
    say: Your Queen is under their Beetle. Your Grasshopper wants to jump clear.
    position:
      board: |
        X   bA1 bG1
          wS1 bB1 bS1 bQ
            wG1 wA1
      stacks: [bB1 on wQ]
    judge: wG1 to x
    expect: game-over
    hint: Count the occupied hexes beside the stack.
    then: A covered Queen can still be surrounded.

  - id: one-piece-fewer
    say: One piece fewer, and the same jump. Your Queen is still under their Beetle.
    position:
      board: |
        X       bG1
          wS1 bB1 bS1 bQ
            wG1 wA1
      stacks: [bB1 on wQ]
    judge: wG1 to x
    expect: legal
    hint: Count the occupied hexes beside the stack, then check the lift.
    then: A piece on top is not one of the six.

  - id: step-down
    say: Swap sides. Now it is your Beetle that sits on their Queen.
    position:
      board: |
        .       bG1
          wS1 bB1 bS1 bQ
            wG1 wA1
      stacks: [bB1 on wQ]
      turn: black
    goal: win
    hint: Which of your pieces is near the gap, but not yet one of the six?
    then: On top, it did not count. One step down made it the sixth.

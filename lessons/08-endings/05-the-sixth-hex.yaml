format: 1
id: the-sixth-hex
title: The sixth hex
chapter: Passing and endings
teaches: [game-over, surrounds]
pages:
  - id: close-the-ring
    say: Five of the six hexes beside Black's Queen are occupied. Pieces of either colour count. Finish the game.
    position:
      board: |
        .   bA1 bG1
          wA1 bQ
            bS1 wG1 wQ  wA2
    goal: win
    hint: Use a piece that is not already beside Black's Queen.
    then: Three of the six are Black's own pieces. They shut her in just as well as White's do.

  - id: too-late
    say: Black's Queen is surrounded. Could Black's Ant step away and give her room again?
    position:
      board: |
        X   bA1 bG1
          wA1 bQ  wA2
            bS1 wG1 wQ
      turn: black
    try: bA1 to x
    expect: game-over
    then: The game ends the moment the sixth hex is filled. There is no last turn to escape.

  - id: one-on-top
    say: >
      Here five pieces stand beside Black's Queen, and White's Beetle is on top of her. That makes six pieces. Try
      Black's Ant again.
    position:
      board: |
        X   bA1 bG1
          wA1 wB1
            bS1 wG1 wQ
      stacks: [wB1 on bQ]
      turn: black
    try: bA1 to x
    expect: legal
    then: A piece on top is not one of the six. One hex beside her was still empty, so the game went on.

  - id: white-under-siege
    say: Another game. White's Queen is under Black's Beetle, and White wants to jump clear with the Grasshopper.
    position:
      board: |
        X   bA1 bG1
          wS1 bB1 bS1 bQ
            wG1 wA1
      stacks: [bB1 on wQ]
    judge: wG1 to x
    expect: game-over
    hint: Count the occupied hexes beside the stack.
    then: A covered Queen can still be surrounded. All six hexes beside her are occupied, so Black has already won.

  - id: one-piece-fewer
    say: Nearly the same hive, with White's Queen under the Beetle again. White tries the same jump.
    position:
      board: |
        X       bG1
          wS1 bB1 bS1 bQ
            wG1 wA1
      stacks: [bB1 on wQ]
    judge: wG1 to x
    expect: legal
    hint: Count the occupied hexes beside the stack, then check the lift.
    then: Five beside her and one on top is not a surround. White was still in the game.

  - id: step-down
    say: Suppose it were Black's turn in that hive instead. White's Queen is still under the Beetle.
    position:
      board: |
        .       bG1
          wS1 bB1 bS1 bQ
            wG1 wA1
      stacks: [bB1 on wQ]
      turn: black
    goal: win
    hint: Which of Black's pieces is near the gap, but not yet one of the six?
    then: On top, the Beetle did not count. One step down made it the sixth.

format: 1
id: first-beetle-move
title: The Beetle
chapter: First game
teaches: [covered, one-step, beetle]
brief: true
pages:
  - id: climb
    say: The Beetle moves one hex, like the Queen, but it can also climb on top of a piece of either colour.
    position:
      board: |
        wQ  wB1 bA1
          wG1 bS1 bQ
    try: wB1 on bA1
    expect: legal
    then: On later turns it can step across the top of the hive, or back down. Each side has two Beetles.

  - id: underneath
    say: Black's Ant is still there, under the Beetle. Try walking it out.
    position:
      board: |
        wQ      wB1 X
          wG1 bS1 bQ
      stacks: [wB1 on bA1]
      turn: black
    try: bA1 to x
    expect: covered
    then: A covered piece must wait until the Beetle leaves. For placing, a stack counts as the colour of its top piece.

  - id: judge-across
    say: Black has placed a Grasshopper instead. White's Beetle, still on the Ant, looks at Black's Queen.
    position:
      board: |
        wQ      wB1
          wG1 bS1 bQ
                bG1
      stacks: [wB1 on bA1]
    judge: wB1 on bQ
    expect: legal
    hint: How far is it, and where may a Beetle stand?
    then: One step across the top. Covering a Queen does not win, though. You still need the six hexes round her.

  - id: judge-down
    say: Suppose White's Beetle heads for the ground instead.
    position:
      board: |
        wQ      wB1
          wG1 bS1 bQ
            X   bG1
      stacks: [wB1 on bA1]
    judge: wB1 to x
    expect: one-step
    hint: Count the hexes from the Beetle to X.
    then: X is two hexes away. High or low, a Beetle takes just one step a turn.

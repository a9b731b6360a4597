format: 1
id: ladybug-in-and-out
title: In and out of holes
chapter: Ladybug
teaches: [ladybug-holes]
pages:
  - id: drop-in
    say: A Ladybug arrives from above, so it can drop into a closed hole such as X.
    position:
      board: |
        wL  wQ  bS1
          wS1 X   bQ
            wG1 bG1
    try: wL to x
    expect: legal
    then: Gates on the ground never stop it.

  - id: judge-climb-out
    say: Your Ladybug is walled in. An Ant would be trapped here.
    position:
      board: |
        .   wQ  bS1
          wS1 wL  bQ  X
            wG1 bG1
    judge: wL to x
    expect: legal
    hint: Where does a Ladybug's first step go?
    then: It leaves a hole over the top, too.

  - id: never-on-top
    say: A Ladybug crosses the top of the hive, but cannot stay there.
    position:
      board: |
        .   wQ  bS1
          wS1 wL  bQ
            wG1 bG1
    try: wL on bQ
    expect: occupied

  - id: judge-onto-the-ant
    say: Their Ant is exactly three steps from your Ladybug.
    position:
      board: |
        .   bQ  wA1
          bB1     wQ  wB1
            bG1 wS1     bL
      turn: black
    judge: bL on wA1
    expect: occupied
    hint: Where must the third step go?

  - id: fill-the-last-hex
    say: Their Queen has one empty hex left beside her, walled in all round.
    position:
      board: |
        .   wA1 bS1 bA1
          bG1 bQ      wQ
            wS1 bB1 wG1 wL
    goal: [win]
    hint: Which of your pieces can arrive from above?
    then: Walls that keep out an Ant let a Ladybug in.

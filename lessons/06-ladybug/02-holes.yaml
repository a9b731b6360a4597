format: 1
id: ladybug-in-and-out
title: In and out of holes
chapter: Ladybug
teaches: [ladybug-holes]
pages:
  - id: drop-in
    say: X is a closed hole, with pieces on all six sides. Nothing can slide in, but a Ladybug comes from above.
    position:
      board: |
        wL  wQ  bS1
          wS1 X   bQ
            wG1 bG1
    try: wL to x
    expect: legal
    then: Two steps along the wall and one down. Gates on the ground do not stop it.

  - id: climb-out
    say: Now White's Ladybug starts inside the hole. An Ant would be trapped there.
    position:
      board: |
        .   wQ  bS1
          wS1 wL  bQ  X
            wG1 bG1
    try: wL to x
    expect: legal
    then: It leaves as it came, over the top.

  - id: never-on-top
    say: A Ladybug walks on top of the hive, so it is tempting to leave it there. Try to stop on Black's Queen.
    position:
      board: |
        .   wQ  bS1
          wS1 wL  bQ
            wG1 bG1
    try: wL on bQ
    expect: occupied
    then: Its last step is always down to an empty hex. A Ladybug never covers anything.

  - id: judge-into-the-ring
    say: Black's Ladybug is some way from the hole at X.
    position:
      board: |
        .   bQ  wA1
          bB1 X   wQ  wB1
            bG1 wS1     bL
      turn: black
    judge: bL to x
    expect: legal
    hint: Look for two pieces in a row that lead to X.
    then: Over White's Beetle, over White's Queen, and down into the hole.

  - id: judge-onto-the-ant
    say: In the same hive, Black would rather cover White's Ant, which is three steps from the Ladybug.
    position:
      board: |
        .   bQ  wA1
          bB1     wQ  wB1
            bG1 wS1     bL
      turn: black
    judge: bL on wA1
    expect: occupied
    hint: What kind of step is a Ladybug's third?
    then: The count is right, but the third step must go down to the ground.

  - id: fill-the-last-hex
    say: Black's Queen has one empty hex beside her, and it is walled in all round.
    position:
      board: |
        .   wA1 bS1 bA1
          bG1 bQ      wQ
            wS1 bB1 wG1 wL
    goal: [win]
    hint: Which of your pieces can arrive from above?
    then: Walls that keep out an Ant do not keep out a Ladybug.

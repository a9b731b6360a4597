format: 1
id: first-look-at-gates
title: Too narrow to slide
chapter: First game
teaches: [slide, gate]
brief: true
pages:
  - id: narrow-gap
    say: A sliding tile must fit through the gap without pushing others aside. This rule is Freedom to Move. Try squeezing White's Ant in.
    position:
      board: |
        .   wQ  wG1
          wA1 X   bG1
            bS1 bQ
    try: wA1 to x
    expect: gate
    then: A piece on each side of a step makes a gate. Nothing slides through, not even a Beetle, though a Grasshopper can jump over.

  - id: judge-opening
    say: Here is the same hive without Black's Spider. Look at both sides of the Ant's step.
    position:
      board: |
        .   wQ  wG1
          wA1 X   bG1
                bQ
    judge: wA1 to x
    expect: legal
    hint: Two hexes touch both the Ant and X. How many of them are full?
    then: It takes two pieces to make a gate. With one side open, the Ant slides in along its Queen.

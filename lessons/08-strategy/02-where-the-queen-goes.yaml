format: 2
id: where-the-queen-goes
title: Where the Queen goes
chapter: Strategy
pages:
  - id: into-the-corner
    say: A new Queen usually does best beside two of your pieces. Then she pins neither.
    position:
      board: |
        wA1     bS1
          wG1 bG1
    ask: Place your Queen beside both of your pieces
    goal: [place queen, touch wA1, touch wG1]
    hint: She may not touch any piece of theirs.
    then: Your Queen and your Ant can both move.

  - id: at-the-tip
    say: They put their Queen at the tip of a line, where she pins their Ant.
    position:
      board: |
        .   wA1
          wQ  wG1 bG1 bA1 bQ
    goal: pin bQ
    hint: Add one more piece to their line.
    then: All three of their pieces are pinned.

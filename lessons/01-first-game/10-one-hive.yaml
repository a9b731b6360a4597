format: 1
id: first-look-at-one-hive
title: Keep the hive whole
chapter: First game
teaches: [hive, one-hive, pinned]
pages:
  - id: pinned-ant
    say: >
      The One Hive rule says that the hive may never split, even for a moment. Watch what happens when White's Ant
      is lifted.
    position:
      board: |
        .       X
          wQ  wA1 bS1 bQ
    try: wA1 to x
    expect: one-hive
    then: A hex that is the only link between parts of the hive is a bridge. The Ant, alone on one, is pinned.

  - id: pin-theirs
    say: You can use this against the other side. Play Black, and make White's Ant the only link to one of your pieces.
    position:
      board: |
        wQ      bA1
          wG1 bS1
        wA1     bQ
      turn: black
    goal: pin wA1
    hint: Walk Black's Ant to a hex where it touches White's Ant and nothing else.
    then: Lifting White's Ant would now strand yours. Before every move, ask whether the hive stays whole without that piece.

format: 1
id: first-ant-move
title: The Ant
chapter: First game
teaches: [occupied, ant]
brief: true
pages:
  - id: long-walk
    say: The Ant makes as many slides as it likes, round the edge of the hive. Send White's Ant to the far side.
    position:
      board: |
        .   wQ      bQ
          wA1 wG1 bS1 X
                    bA1
    try: wA1 to x
    expect: legal
    then: All that way in one turn. Each side has three Ants.

  - id: no-climbing
    say: Can the Ant finish its walk on top of another piece?
    try: wA1 on bS1
    expect: occupied
    then: The Ant stays on the ground, and needs an empty hex. Nothing is ever captured in Hive.

  - id: attack
    say: Your turn to choose, as Black. Start the attack on White's Queen.
    position:
      board: |
        .   wQ      bQ
          wA1 wG1 bS1
                    bA1
      turn: black
    goal: [move bA1, touch wQ]
    hint: Follow the edge of the hive to any empty hex beside her.
    then: Three of her six hexes are now full. Black could not place a new piece there, but an Ant can walk there.

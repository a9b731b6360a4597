format: 1
id: first-surround
title: Surround the Queen
chapter: First game
teaches: [goal, hive]
brief: true
pages:
  - id: close-the-gap
    say: >
      Surround the other side's Queen and you win. Labels give side and insect: bQ is Black's Queen, wQ is White's,
      and wA1 is White's Ant 1. Fill the last gap.
    position:
      board: |
        .   bS1 bG1 wA1
          bA1 bQ  X
            wG1 wS1 wQ
    try: wA1 to x
    expect: legal
    then: All six hexes round Black's Queen are full. Pieces of either colour count, even her own.

  - id: black-wins
    say: >
      Hive has no board. The pieces on the table are the hive, and always stay in one group.
      Now play Black. One short step will do.
    position:
      board: |
        .   wS1 wG1
          wA1 wQ  bG1
                bS1 bQ
              bB1
      turn: black
    goal: win
    hint: Find the empty hex beside White's Queen. Which black piece is next to it?
    then: That is the whole aim. Fill the six hexes round their Queen, and keep some room round yours.

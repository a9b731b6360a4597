format: 2
id: first-surround
title: Surround the Queen
chapter: First game
teaches: [goal, hive]
brief: true
pages:
  - id: last-gap
    say: You win when six pieces surround their Queen. Fill the last gap.
    position:
      board: |
        .   bS1 bB1
          bA1 bQ
            wQ  wS1
          wA1
    goal: win
    hint: Your Ant can walk that far.
    then: Pieces of both colours count.

  - id: keep-the-ring
    say: You have two Ants, but only one wins.
    position:
      board: |
        .   wA1 bB1
          wS1 bQ
            wQ  bS1
          wA2
    goal: win
    hint: An Ant already beside her would leave a gap.

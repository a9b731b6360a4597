format: 2
id: first-ant-move
title: The Ant
chapter: First game
teaches: [occupied, ant, hive]
brief: true
pages:
  - id: ant-to-star
    ask: Walk your Ant to the star
    say: You are White. Tap or click your Ant, then the star.
    position:
      board: |
        .   bA1 bQ
          wQ  wS1 *
        wA1
    star: 1
    hint: Your Ant is at the bottom.
    then: The pieces together are the hive. An Ant walks as far as it likes round the outside.

  - id: ant-far-side
    say: If a move is not allowed, you will see why.
    position:
      board: |
        .   *   bB1
          bQ  bS1     wA1
            bA1 wQ  wS1
    star: 1
    hint: Your Ant can go right round the hive.

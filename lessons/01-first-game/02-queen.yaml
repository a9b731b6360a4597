format: 2
id: first-queen-move
title: The Queen Bee
chapter: First game
teaches: [one-step, queen]
brief: true
pages:
  - id: queen-one-step
    say: The Queen takes just one step.
    position:
      board: |
        .   *   bA1
          wQ  bS1 bQ
    star: 1
    hint: The star is right beside her.

  - id: queen-two-moves
    say: Black will wait while you take both.
    position:
      board: |
        .   .   *
          wQ  bS1 bB1 bQ
    star: 2
    hint: Step towards the star.
    then: She is slow, so protect her.

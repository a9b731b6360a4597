format: 2
id: first-beetle-move
title: The Beetle
chapter: First game
teaches: [covered, one-step, beetle]
brief: true
pages:
  - id: over-the-top
    say: The Beetle takes one step, and it can climb. Go over the top.
    position:
      board: |
        .   wQ  bG1
          wB1 bS1 *
                bQ
    star: 2
    hint: First step onto their Spider.

  - id: sit-on-their-ant
    ask: Climb onto their Ant
    say: Stop their fastest piece.
    position:
      board: |
        .   wB1 bA1
          wQ  bG1 bQ
    goal: cover bA1
    hint: Your Beetle is right beside it.
    then: A covered piece cannot move.

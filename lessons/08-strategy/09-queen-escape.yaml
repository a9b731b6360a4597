format: 2
id: queen-escape
title: Escape with your Queen
chapter: Strategy
pages:
  - id: step-out
    say: Your Queen has four neighbours, but she can still move. Stepping out usually helps.
    position:
      board: |
        bA1 bS1     bQ
          wQ  wG1 bG1 bB1
            wS1
          wA1
    ask: Move your Queen to where she has the fewest neighbours
    goal: [move wQ, reach secret sw of bA1]
    hint: She has two moves. Count the pieces beside each.
    then: One step took her from four neighbours to one, and pinned their Ant.

  - id: clear-the-way
    say: Your own Ant pins your Queen. Move it so that their Ant cannot take its place, and then run.
    position:
      board: |
        .       bS1     bQ
          wA1 wQ  wG1 bG1 bA1
                wS1
    line:
      - goal: [free wQ, pin bA1]
        reply: bB1 nw of bQ
      - goal: move wQ
    hint: Your Ant must touch their Ant and nothing else. Then your Queen can step out.
    then: She has only one neighbour now.

format: 3
puzzles:
  - id: third-format-puzzle
    theme: best-move
    difficulty: 1090
    position:
      game: Base
      board: |
        .   bA3         wA2     wB2 bS2
              bB2     bS1 bQ  bA2
            bA1 wB1 wS1         wS2
          wG3 bG1
            wG2 wG1
      stacks: [bB2 on wA3, wB1 on bB1 on wQ, wB2 on wA1]
      turn: black
      last-moved: wA2
    best-move: win-in-two

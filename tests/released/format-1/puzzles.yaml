format: 1
puzzles:
  - id: p408bb36573
    theme: win-in-two
    difficulty: 1160
    position:
      game: Base
      board: |
        .   .   .   wB1
              wB2 wA3
            wG1 bQ
              bA1 bA2
            wA1     wA2
          wQ          bG1 bA3
            bS1
      turn: white
      last-moved: bA3
    win-in: 2

format: 1
puzzles:
  - id: paf7efe7a63
    theme: stop-their-win
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wP  bL
          wA2     wA3 wB1 bG2     wQ
            bA3 bA2 bQ  bA1
          bP  bM      bG3 bG1
                wA1         wM
      turn: black
      last-moved: wA3
    goal: survive

  - id: pd3988f50af
    theme: stop-their-win
    difficulty: 870
    position:
      game: Base
      board: |
        .   .   .   wG1
          wG3 wG2     bG2         wQ
                bA2 wS2             bS2
                  wA3 wA2     wA1 bA3
                    wB2 bQ  bB1
                      wS1 wB1 bB2 bG1
                        bS1     bG3
      stacks: [bB2 on bA1]
      turn: black
      last-moved: wG1
    goal: survive

  - id: p5e8c05c9b4
    theme: stop-their-win
    difficulty: 890
    position:
      game: Base
      board: |
        .   .   .   wQ
          bG1 bB2 wA1 wB2
                bA1 wB1 wG1
              bA2 bQ  wG2
            bB1     bA3
          bS1     wA3
      stacks: [bB1 on wA2]
      turn: black
      last-moved: wG2
    goal: survive

  - id: p516a0aa0b6
    theme: stop-their-win
    difficulty: 910
    position:
      game: Base
      board: |
        .   .   wB2 wS1
              wB1 wG1
                wA2     bB1
          bA3 wQ  wA1 bA1
        wG2 wA3 bB2     bQ
              bA2
      turn: white
      last-moved: bB2
    goal: survive

  - id: p65f6360d96
    theme: stop-their-win
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   .   .   wA3
              wS1     bA3
        wG1 bA2 bG2 wB1
          wB2 bA1 bB1 bG1 wQ
        wA1 bQ  wG3
          bB2     bS2
            bS1 bG3
      stacks: [bB1 on wA2, bB2 on wG2]
      turn: black
      last-moved: wB2
    goal: survive

  - id: p6cf99969b5
    theme: stop-their-win
    difficulty: 930
    position:
      game: Base
      board: |
        .   wB1
          bB1 wA1 wG2
        bB2 wQ  wA3
          bA2     bQ
            bA3     wG1
                      wS1
      stacks: [bB2 on wB2 on bA1, wB1 on wA2]
      turn: white
      last-moved: bB1
    goal: survive

  - id: pde052aca01
    theme: stop-their-win
    difficulty: 940
    position:
      game: Base
      board: |
        .   .   .   .   bG2
                  wA2 bB1
        bG1 bA3     bQ  wA3 wG2
          bB2 bA2 bA1 wG1
            bG3     wB1 wQ
                  wB2
      stacks: [bB1 on wA1]
      turn: black
    goal: survive

  - id: pf0bb1f35bf
    theme: stop-their-win
    difficulty: 950
    position:
      game: Base
      board: |
        wS2
          wG2 wS1 bB1     wB1
            wA2 bQ      wA1 wB2
              wG1 wG3 bB2
                    bA1 wQ  bG1
                      bA3 bA2 bG3
                            bG2
      stacks: [bB1 on wA3]
      turn: white
      last-moved: bA3
    goal: survive

  - id: p9a2b282fdc
    theme: stop-their-win
    difficulty: 950
    position:
      game: Base
      board: |
        .   .   .   .   .   wB1
              wA3 bB1     wS1
                bG1 bA1 bQ  wG3
          wG1     wA1 wB2 wG2
            wS2 wQ  bB2     bG3 wA2
              bA3 bA2     bG2
                    bS1 bS2
      turn: black
      last-moved: wG2
    goal: survive

  - id: pdcaeb70fd2
    theme: stop-their-win
    difficulty: 960
    position:
      game: Base
      board: |
        .   bG2
          bG1     wB1     bA2
        wG2 bQ  wG1 wA1 wQ  bB2
          wA3 wB2 bA1     bS1
                    bB1
                      wA2
      turn: black
      last-moved: wG2
    goal: survive

  - id: p045f6b4aff
    theme: stop-their-win
    difficulty: 980
    position:
      game: Base+MLP
      board: |
        .   .   .   wA2
                      bQ
                    bA1 bP
                  wS1
            bA3 wQ  wA1 wG1 wL
          bM  bA2 bB1 wG2 wA3
            bB2
      turn: white
    goal: survive

  - id: pb741e0a6b7
    theme: stop-their-win
    difficulty: 980
    position:
      game: Base
      board: |
        .   wS2     wG3
          bA2 wB2 wS1 wA3
                    bQ  wG2
          wB1 wA1 bA1 wG1 bS2
            wQ      bB1 bB2 bG3
          bS1             bA3
                            wA2 bG2
      stacks: [wB1 on bG1]
      turn: black
      last-moved: wG2
    goal: survive

  - id: pa785ce0e50
    theme: stop-their-win
    difficulty: 980
    position:
      game: Base
      board: |
        .   .   wG3
          wA3 bQ  bB1 wA1 wQ
            bA1 wG2
          wA2 wB2     bG1
        wB1 wG1 bA3 bB2 bS1
                  bG3     bS2
                    bA2 bG2
      turn: black
      last-moved: wG2
    goal: survive

  - id: pc10de735b7
    theme: stop-their-win
    difficulty: 990
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          bB2 bA2         wB1
        bL  bA1 bQ  bB1 wA3
          bM  wM  wA1
        wA2         wB2 bA3
      turn: black
      last-moved: wM
    goal: survive

  - id: pb745accbf1
    theme: stop-their-win
    difficulty: 990
    position:
      game: Base
      board: |
        .   wS1
              bB2 wG2 wB1
            bG3 bA2 bQ  wA2 wB2 bA3
          bG1 bB1     wA3 wG1
                wA1
          bA1 wQ  bG2 bS2
                    bS1
      turn: black
      last-moved: wG2
    goal: survive

  - id: p1e677288e5
    theme: stop-their-win
    difficulty: 990
    position:
      game: Base
      board: |
        .   .   .   .   .   wS1
                  wG1 wS2     wG3
                wB2 bQ  wA2 wB1
          wA3 bB1 bA1     bG1 wG2
        bA3         wA1 wQ  bG2
              bG3 bS2     bA2
                        bS1 bB2
      turn: black
      last-moved: wB2
    goal: survive

  - id: p99b4d2f7dc
    theme: stop-their-win
    difficulty: 1000
    position:
      game: Base
      board: |
        .   wA2
              bA2 wA3
            bS1 bQ      wQ
          bG3 bS2 bA1 wA1 wB2
            bB2 bB1     wB1 wG1
          bG2 bG1 bA3     wG2 wG3
      turn: black
      last-moved: wA3
    goal: survive

  - id: p8118ed0e97
    theme: stop-their-win
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        bS1     wB2 wP
          bB1         wQ  bM
        wA1 bQ  wB1 bG1 bA3 bB2
          wM  wA2 bA1         bL
            wL      bA2
                  wA3
      turn: black
    goal: survive

  - id: pf0b4bff345
    theme: stop-their-win
    difficulty: 1010
    position:
      game: Base
      board: |
        .   wA1     bG2 bB2
              bQ      wQ  bA2 bG1
                bA1 wS1 bG3 bB1
              bA3             wA3
            wA2
          wB1 wS2
            wB2 wG1
      turn: white
      last-moved: bG3
    goal: survive

  - id: p4691ce9401
    theme: stop-their-win
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bB1     wA2
                  bL  bB2 bA1 wM  wP
            bG1 bA2 wQ  wA1     wL
          wA3 bM  wB1     wB2
      stacks: [wB1 on bA3, wM on bQ]
      turn: white
      last-moved: bG1
    goal: survive

  - id: pd848c08260
    theme: stop-their-win
    difficulty: 1060
    position:
      game: Base
      board: |
        .   wB1     wS2
          wS1 wA2 bB1 wG2
            wG1 bQ  bB2 wA1 bA2 bA3 wQ
              wA3         bS1 bG1     bA1
                        bG2 bG3
      stacks: [bB1 on wB2, bB2 on wG3]
      turn: black
      last-moved: wG2
    goal: survive

  - id: p827ba5145c
    theme: stop-their-win
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        bM
          wB2     bA2 wB1     bL
            wA2 wL  wA1 wP  wQ  bB1
              bQ  bA1 wG1     bA3 bB2
            wA3 wG2             bG1
          wM
            bP
      turn: black
      last-moved: wL
    goal: survive

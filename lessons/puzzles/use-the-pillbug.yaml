format: 1
puzzles:
  - id: p49d53e9cc5
    theme: use-the-pillbug
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   bA1 wG2 wB2 wA1
              wM  wP          wB1
            bM      wQ  bA3     wS1
                  bA2         bQ  wA3 wS2 bG1
            bG2 wG3         bB1
          bS2 bS1 bB2         wG1 bL
            bP  bG3
      stacks: [bB1 on wL, bB2 on wA2]
      turn: white
      last-moved: bA3
    goal: free wM

  - id: p07beaf75b4
    theme: use-the-pillbug
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   wA3
          bB1         wQ
            bM          wB2 wB1
          bB2 bL  bQ  bA1
                bG1 bP  bA2
                  bA3     wA1
                wA2
      stacks: [wB2 on wM]
      turn: black
      last-moved: wB2
    goal: free bA2

  - id: p18202fc317
    theme: use-the-pillbug
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   .   wQ
              wA1 wP
            bA1
          bQ  bP  bA2
                    wA2
      turn: black
      last-moved: wA2
    goal: free bA2

  - id: p5a997e7f41
    theme: use-the-pillbug
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   wB1
          wQ  wA1
                bA1 bQ
              bA2 bP
            wA2
      turn: black
      last-moved: wQ
    goal: free bA2

  - id: pb4300e4bbc
    theme: use-the-pillbug
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   bM
              bB1 bP      wM
        wQ  bB2 bA1 bQ  wS2
              wS1
                wG1
              wB1
      turn: black
    goal: free bQ

  - id: p913148c996
    theme: use-the-pillbug
    difficulty: 1060
    position:
      game: Base+MLP
      board: |
        .   wB2 wP
              wA1 wQ  bM
        bQ  wB1
              bA1 bL
      turn: white
    goal: free wQ

  - id: pea319492b6
    theme: use-the-pillbug
    difficulty: 1060
    position:
      game: Base+MLP
      board: |
        .   .   wA2
                  wA1 wQ
        wM  bA2 bA1
              bP  bQ
      turn: black
    goal: free bA2

  - id: p6664cef06b
    theme: use-the-pillbug
    difficulty: 1060
    position:
      game: Base+MLP
      board: |
        .   .   wA2
                  bA3
                bP  bQ
          wA3 bA2 bB1
                    wA1 wQ
                  wB1 wB2
                    wM
      stacks: [bB1 on bA1]
      turn: black
    goal: free bA3

  - id: p9de87e013f
    theme: use-the-pillbug
    difficulty: 1060
    position:
      game: Base+MLP
      board: |
        .   .   bA2
          bQ  bS1
            wB1 wA1 wP
          bA1     wQ
      turn: white
    goal: free wA1

  - id: pb862f39aa3
    theme: use-the-pillbug
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   bM  wG1
          wB1 bA3
            wP  bA1
                  wS1 bQ
                wB2
                  bA2
      stacks: [wB1 on wQ]
      turn: white
      last-moved: bM
    goal: pin bM

  - id: p2f1da6373e
    theme: use-the-pillbug
    difficulty: 1090
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wM
                      bM
                bS1     bP
          wA3 bA2     bQ  wA2 wB2
                bB1 bA1
                      wA1     wQ
                    wB1 wP  bA3
      turn: black
      last-moved: wQ
    goal: free bM

  - id: pbe4961d54e
    theme: use-the-pillbug
    difficulty: 1090
    position:
      game: Base+MLP
      board: |
        .   wM      bA2
          wB2         wB1 wG1
            wA2     wA1 wP  wQ  bB1
              bQ  bA1         bA3 bB2
            wA3     bM
              bP
      turn: white
      last-moved: bP
    goal: free wQ

  - id: p78c131c48e
    theme: use-the-pillbug
    difficulty: 1100
    position:
      game: Base+MLP
      board: |
        wM          wB1
          bA3         wA1 wQ
            wA2     bA1
          bA2 bL      bQ  wA3
                bM  bP  wB2 wL
      turn: black
    goal: pin wA3

  - id: p91d5eab6c1
    theme: use-the-pillbug
    difficulty: 1100
    position:
      game: Base+MLP
      board: |
        wL  wA2
              bQ
                bA1
                  wA1 wP
                    wQ  bM  bB1
      turn: white
    goal: free wA1

  - id: pda1b139242
    theme: use-the-pillbug
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          wB1 wA1 bB2
                bA1 bB1
              bA2 bP
            wA2 wM  bQ  wA3 wB2
          bA3
      turn: white
      last-moved: bB2
    goal: free wA2

  - id: p52e4b42fd7
    theme: use-the-pillbug
    difficulty: 1120
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1
          bS2 bB2 bA1
                bB1 bP  bS1
          wA2 bQ      bA2
        wL  wB1 wM      wA3
              wB2
      stacks: [bB1 on wQ]
      turn: black
    goal: free bA1

  - id: p1ac5dcb27d
    theme: use-the-pillbug
    difficulty: 1120
    position:
      game: Base+MLP
      board: |
        .   .   bQ
          wB2 wA2     bP
            wB1 wA3 bA1
                      wA1 wP  wG1
                        wQ
                      bL  bA2
                        bB1 bA3
      turn: white
      last-moved: bQ
    goal: free wA1

  - id: pb3c67c4d15
    theme: use-the-pillbug
    difficulty: 1120
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          wB1 wA1     bB1
            wL  bL  bS1
                  bP  bQ  wA2
                bA1 bM
              wA3
      turn: black
      last-moved: wA2
    goal: free bA1

  - id: p335ee58476
    theme: use-the-pillbug
    difficulty: 1130
    position:
      game: Base+MLP
      board: |
        .   .   wB1 wG1             wL
              wG3 wA2 wB2         bM
                wP  wA1 bA1 wG2 bP
              bB2     bA3 wQ  bQ  bA2 bG1
            bG3         bS1     wA3
          bS2 bG2 wM              bL
      stacks: [wM on bB1]
      turn: black
    goal: free bM

  - id: pa97da473aa
    theme: use-the-pillbug
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   .   wM  bB1
          wG1         bL      bG1
            bB2     wQ      bQ
              wB1 bM  wA1 bA1 bS2
            wB2 wG3 wP      bS1 bA2 wA2
          wG2 wL          bA3 bP
            wS1         wA3
      turn: black
      last-moved: wG1
    goal: pin wB2

  - id: p43ef0e089b
    theme: use-the-pillbug
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   bB2         wM          bM
          bA3 wQ  bG1 bB1             wA3
                    bA1 wA1 wB2 bA2 wG1
              wP  wB1
                bL  bP
                      wA2 bQ
      turn: white
      last-moved: bQ
    goal: free wQ

  - id: p35915da668
    theme: use-the-pillbug
    difficulty: 1150
    position:
      game: Base+MLP
      board: |
        .   .   .   bL          wA3
          wB2 bA1     bB2 bG1 bA2
                wM  bQ      bM  bG2 wG1
                  wL          wQ  wA1 wB1
                        bB1 wP  bP
      stacks: [bB1 on wA2, wB2 on bA3]
      turn: white
      last-moved: wQ
    goal: survive

  - id: p34c5ce594f
    theme: use-the-pillbug
    difficulty: 1150
    position:
      game: Base+MLP
      board: |
        bB1 bP      wM
              bQ  bA1
        bS1     wL  wA1 wQ
          bA2 wB2 wB1
                wA2 wA3 bA3
                          bL  bM
      turn: black
      last-moved: wM
    goal: free bA1

  - id: pa34b566a16
    theme: use-the-pillbug
    difficulty: 1160
    position:
      game: Base+MLP
      board: |
        .   wB1     bA2
          wA3 wL  wQ  bM
            wM      wA1
              wB2     bA1 bQ
                wA2 bP  bB1
                  wS1
      turn: black
    goal: pin wM

  - id: pa7e3d36c4f
    theme: use-the-pillbug
    difficulty: 1190
    position:
      game: Base+MLP
      board: |
        .   bS1 bL  bG3 bS2
              bG1 bP  bM
            bG2     wB1             wL  wG3
          wS2     bB2 bQ  wA2     wB2     wG2
                    wS1     bA2 wG1 wM  wP
                          bA3         wQ
                        bB1             bA1
      stacks: [bB1 on wA3, bB2 on wA1]
      turn: white
      last-moved: bS1
    goal: free wQ

  - id: p6be6c4bdbf
    theme: use-the-pillbug
    difficulty: 1220
    position:
      game: Base+MLP
      board: |
        .   .   .   bQ      wQ  bA1 wA2
                  wB2         wP
            wS1 wA1 wL      wM      bA2
          bM  wB1 wA3 bP  bB1 bB2 bA3 bG1
        wG1     wG2                     bG2
      turn: black
      last-moved: wQ
    goal: pin wB1

  - id: pde8ae32fcd
    theme: use-the-pillbug
    difficulty: 1220
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wS1 wL  bL
          bS1     bG3     wB2 wP
            wA2     wA3     bG2 bB1 wQ
              bA3 bA2 wB1 bA1 bB2
            bP  bM          bG1
              wA1             wM
      stacks: [wB1 on bQ]
      turn: white
      last-moved: wA1
    goal: pin bB2

  - id: p0ba7062c3d
    theme: use-the-pillbug
    difficulty: 1230
    position:
      game: Base+MLP
      board: |
        .   .   bA3
                  wB2
        bM  wB1 wA2     wS1 wP      bB1
                  bQ      bL  wQ  bA2 bB2
                wA1 wG1 bP  bA1         wA3
                  wM      bG1
      turn: white
    goal: pin bA1

  - id: p46d99da10f
    theme: use-the-pillbug
    difficulty: 1260
    position:
      game: Base+MLP
      board: |
        .   wG1     wQ
          wB2 wA3 bQ          bB1
                bA1 wS1 wM  bA2 bB2 bG1
              bA3 bL  wL  wA1 bM  bP
            wA2         wB1
      turn: black
    goal: pin wM

format: 1
puzzles:
  - id: peba4d35ac1
    theme: pin-two
    difficulty: 710
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1
                      wQ  bL
                    wS1
          bQ  bP      wB1
            wA1 bB1 wM
      turn: white
      last-moved: bL
    goal: [pin bA1, pin bP]

  - id: pb2474b684b
    theme: pin-two
    difficulty: 720
    position:
      game: Base
      board: |
        .   .   .   wB1 bS1 bG2
          wQ  bB1 wB2 bQ
                    wG1
      stacks: [wB2 on bB2 on bG1]
      turn: black
      last-moved: wG1
    goal: [pin wB1, pin wG1]

  - id: p40c106b482
    theme: pin-two
    difficulty: 720
    position:
      game: Base
      board: |
        .   bB1 wQ  wB1
          bG1 wS1 wS2
        bQ
      turn: white
      last-moved: bB1
    goal: [pin bB1, pin bQ]

  - id: pa7cdc5861e
    theme: pin-two
    difficulty: 750
    position:
      game: Base
      board: |
        wG2
          bG2
        wG1 bQ
          bG3 bG1
        wQ  wS1
              wG3
                bA1
      turn: white
      last-moved: bG3
    goal: [pin bA1, pin bQ]

  - id: p432b91ca2b
    theme: pin-two
    difficulty: 790
    position:
      game: Base
      board: |
        .   bA1 bG1 wA1 wS2
          bB1 bQ  bS1 wS1
                        wB1
                      wQ
      turn: white
      last-moved: bA1
    goal: [pin bA1, pin bS1]

  - id: p9c4489644e
    theme: pin-two
    difficulty: 800
    position:
      game: Base
      board: |
        .   .   .   wQ
                  wS1
                wB1 bB2 bB1
              wA1 bQ
        bA1 bS2 wA2
      stacks: [bB2 on bS1]
      turn: white
      last-moved: bB2
    goal: [pin bB1, pin bQ]

  - id: pfc0b630235
    theme: pin-two
    difficulty: 800
    position:
      game: Base
      board: |
        .   .   .   bQ
                      bG1     wG2
        wG3         wB1 wG1 wB2
          wA1 bB1 bG2     wA2
            bA3 wQ          bA2
                              wS1 wA3 bA1
      turn: white
      last-moved: bA3
    goal: [pin bA3, pin bB1]

  - id: p998280092f
    theme: pin-two
    difficulty: 810
    position:
      game: Base
      board: |
        bG3 wA1 bQ  bG1
          wG1 wS1 wS2
            bG2
              wQ
                bA1
      turn: black
      last-moved: wG1
    goal: [pin wA1, pin wS2]

  - id: p9b2a26c2b0
    theme: pin-two
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   .   bB1 bB2
              bA2 bA1 bA3
            bS1 wQ
          wA2 wS1
                bG1     wA1
                  bQ  wS2
      turn: black
      last-moved: wA1
    goal: [pin wA2, pin wQ]

  - id: pbdda78b74e
    theme: pin-two
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   bG1
              bS1
            bQ  wQ  wP  wB1 bA1
          wA1 bL
            wG1
      turn: black
      last-moved: wG1
    goal: [pin wA1, pin wG1]

  - id: p2198561372
    theme: pin-two
    difficulty: 840
    position:
      game: Base
      board: |
        .   .   bA3
              bG1 bA1 wB1
            wG1 bA2     wS1
          bS1 wQ
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bS1
    goal: [pin bA2, pin bA3]

  - id: p83bdf8e73c
    theme: pin-two
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        .   bM  wA1
          wQ  wB1 wB2
            wG1
              bL
                bP
              bQ  bB1
      turn: black
      last-moved: wA1
    goal: [pin wA1, pin wB1]

  - id: p702e884c46
    theme: pin-two
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        .   wB1
              wL  wA2
        bA3 wQ      bQ  bM  wA1
          bA1 bA2 wB2 wM
        bB2         bL
      stacks: [wM on bB1]
      turn: black
      last-moved: wA2
    goal: [pin wA2, pin wB1]

  - id: p4fa69cca15
    theme: pin-two
    difficulty: 870
    position:
      game: Base
      board: |
        .   .   bG2 bG3 bA3     wQ
                  bS2 bS1 wA3 bA1
            bG1 bB2
          wS1     bB1 bQ  wA1 wB1
                    wG2     wA2 wB2
                      wG3 wS2
                        bA2
      stacks: [bB1 on wG1]
      turn: white
      last-moved: bA2
    goal: [pin bA2, pin bQ]

  - id: pd08d5ce232
    theme: pin-two
    difficulty: 870
    position:
      game: Base
      board: |
        .   .   .   wG1
              wQ  wS1
        bA2 bA1 wB1 bG1 bS1
                  bQ  bB1
                wS2
      turn: black
      last-moved: wB1
    goal: [pin wB1, pin wS2]

  - id: p5fd4e8eade
    theme: pin-two
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   .   wM  bA1
              bP
            bB1 bQ  wL
          bG2     wG1 bG1
            bM      wQ
      turn: black
      last-moved: wG1
    goal: [pin wG1, pin wQ]

  - id: p0dc853725d
    theme: pin-two
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   bA1 bS1     wM
          bL  wQ      bA3
        wA1         bB2
          bQ          wG1 wL
            bP  bG1 bM
              bB1 bA2 wA3
                    wA2 wB2
      stacks: [bB2 on wB1]
      turn: black
      last-moved: wL
    goal: [pin wM, pin wQ]

  - id: p8bfc7c1abd
    theme: pin-two
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   wQ  wG1
          bS1     wB2 wA3
            bG1 bA2
          bA3     wS2
        bA1 bB1 wS1 wB1
          bB2         wA2
                bQ  wA1
      turn: black
      last-moved: wQ
    goal: [pin wQ, pin wS2]

  - id: pb043fcf3f3
    theme: pin-two
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        .   .   wA2 bA3
              bB1     wA1 wB2
                bG1 bQ  wL
              wS1 wB1
                wP      wQ
          bP  bB2 bG2 bA1
            bM  bA2
      turn: white
      last-moved: bA3
    goal: [pin bA3, pin bG1]

  - id: p5021413d07
    theme: pin-two
    difficulty: 940
    position:
      game: Base
      board: |
        .   .   wQ  bG1
                      wB1
                    wA2 wS1     wA1
          wA3 bA1 bA2     bS1 bA3
                    bB2 wG1 bS2 bB1
                          bQ
      turn: white
      last-moved: bB1
    goal: [pin bB1, pin bB2]

  - id: pc7168d619c
    theme: pin-two
    difficulty: 940
    position:
      game: Base
      board: |
        .   .   wA2
                  bB2
                    bA1 bG2
                  wQ
                bB1 bS1 wA3
          bQ  bG1 wG1 wA1 wB2
                    wB1
      turn: white
    goal: [pin bB1, pin bQ]

  - id: pc66f16e808
    theme: pin-two
    difficulty: 940
    position:
      game: Base
      board: |
        wG2 wG1 wB1
              bA2 wS1
                wG3 wB2 bS2
          bQ      bS1
            bG1 bA1     wA3
              bG2 wA1 bA3
            bG3
      stacks: [wB1 on bB1 on wQ, wB2 on bB2 on wA2]
      turn: black
      last-moved: wG3
    goal: [pin wA3, pin wS1]

  - id: pf22e10ed85
    theme: pin-two
    difficulty: 950
    position:
      game: Base
      board: |
        .   .   .   wS2
          wQ      wS1
            bA1 bG2     wB1 wB2 bG1
          bS1 bS2     bQ  wA2
        bB2     bG3 bB1 wA1
                  bA3 bA2
                        wA3
      turn: white
      last-moved: bG1
    goal: [pin bA3, pin bQ]

  - id: pc9361418b8
    theme: pin-two
    difficulty: 950
    position:
      game: Base+MLP
      board: |
        .   wQ  wS1
                  bS1 bB1
                bQ  wA2
              bB2 wA1
        bA1 wA3
              wB1
      stacks: [bB2 on wM]
      turn: black
    goal: [pin wA1, pin wA2]

  - id: p43d376599d
    theme: pin-two
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wB1
                          wA1
            bP  bG2     wS1 wS2
          bM      bB2 wG2 wL
        bL  bB1     bA2 bA1
          wA2 bG1 bA3 wQ      wG1
        bQ              wP  wM
      turn: black
      last-moved: wG2
    goal: [pin wB1, pin wG2]

  - id: p7b54f16a35
    theme: pin-two
    difficulty: 1020
    position:
      game: Base
      board: |
        .   .   bA1 wA1 bA2 wA3
              bG2 bB2
                bA3     bQ
              wB1 wS1 bG1
            wB2 wS2     bB1
          wG2         bG3 wA2
            wG1     bS2 bS1
      stacks: [bB2 on wQ]
      turn: white
      last-moved: bS1
    goal: [pin bA1, pin bG3]

  - id: pc713d0a449
    theme: pin-two
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wM
                      wQ  wL
                            bM  wA2 bS1 bG1
                      bA2     bP
            bA3 wS1 wG3 wA1 wA3 bQ
          bA1 wG2 wP  wB1 wG1
      stacks: [bM on wB2 on bL]
      turn: black
      last-moved: wS1
    goal: [pin wG2, pin wM]

  - id: p59f45b92a9
    theme: pin-two
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        wG1 wA3     bG2
          wM      wS1 wP
            wB2 bL      wA2 bG1
              wL  wQ  bS1 bB1
            wB1     bB2     bS2
              bA1 wA1     bM
      stacks: [bB1 on bP, wM on bQ]
      turn: black
      last-moved: wA1
    goal: [pin wA3, pin wL]

  - id: pa1b0b096ae
    theme: pin-two
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wP  wQ
              bG2 bS2 bG1
                        bS1
          bA1 bA3     bB2
        wB2     wA1 wG1 bP  wM
          bA2 wS1     bQ
                    wA3 wA2
      stacks: [bB2 on wB1 on bM, wM on bB1]
      turn: white
      last-moved: bA2
    goal: [pin bA1, pin bA3]

  - id: paa362ef702
    theme: pin-two
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   .   bG1
                          wL  wB1 wA2
                wA1 wQ  bA2 wA3 bA3
                  bM  wP          bB2
        wG1 wM              bA1 bB1
              bQ  bL      bP
                    bS1 bS2
      turn: black
      last-moved: wL
    goal: [pin wL, pin wQ]

  - id: p56c4d81999
    theme: pin-two
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   bA1 bB2 wM  wG1 wA1
          bP  bB1         wS2 wA2 bA2
        bQ              wB2 wP
                  wS1 wB1
        bL  wQ  bG1
          bA3     wL
            wA3 bM
      turn: black
      last-moved: wL
    goal: [pin wA1, pin wQ]

  - id: p06ef39dc88
    theme: pin-two
    difficulty: 1050
    position:
      game: Base
      board: |
        .   .   .   .   bG1
                      bB2 bA3 wA3
                    wG2 wA2
                  bA1     bA2
            wS1 bS1 bQ  wS2
              wG1         wG3
        bS2 wA1 wB1
      stacks: [bB2 on wB2, wB1 on bB1 on wQ]
      turn: white
    goal: [pin bA2, pin bQ]

  - id: pc8f4c8a552
    theme: pin-two
    difficulty: 1070
    position:
      game: Base
      board: |
        .   .   .   .   bQ
          bA1 wA1 bG3 bG2     bB1
                        wA2 bS1 bB2
                          bG1
                            wG1 bS2 wB2
                              wQ  wB1 wS1
                    bA3 wA3 bA2     wG2
      turn: black
      last-moved: wB1
    goal: [pin wB1, pin wB2]

  - id: p2f03f25abc
    theme: pin-two
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   bL      wQ
              wB1 wG1
            wA1     wS1 wG2
              wG3     wA2 wM  bA1 bS2
        bA2 wL  wP      bP  bB1 bS1
                      bM  bQ
                            wA3
      stacks: [bM on wB2]
      turn: white
      last-moved: bA1
    goal: [pin bB1, pin bS2]

  - id: p0cdc0b2856
    theme: pin-two
    difficulty: 1150
    position:
      game: Base
      board: |
        .   .   .   .   wB2 wG1
          wA2         wA1 wA3
            bA3     wB1
              bS1 bA1     bB2
            wS1     bA2 bG1
          wQ  bG2 bB1 bG3
      stacks: [wB1 on bQ]
      turn: white
    goal: [pin bB1, pin bG2]

  - id: pfa324ef05e
    theme: pin-two
    difficulty: 1170
    position:
      game: Base
      board: |
        .   .   bA2 wS1
                      wA2 bA1
                wQ  wG1
          wS2 wG3     bS1
                wG2 wB2 bS2
                  wA3
        bG2 bG1 wB1 wA1 bQ
      turn: black
    goal: [pin wG2, pin wQ]

format: 1
puzzles:
  - id: pc1c1921090
    theme: use-the-pillbug
    difficulty: 720
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1 wM  bQ
                      bP
        bM  wQ  wG1 wL
              wP
            bG1
      turn: white
      last-moved: wA1
    goal: free wM

  - id: p97d6ee78b3
    theme: use-the-pillbug
    difficulty: 720
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wQ
          wG3 wG2 wG1 wP  bM
                        bP
                      bQ
                    wA1
                      bL
      turn: black
    goal: free bM

  - id: p07834cbacb
    theme: use-the-pillbug
    difficulty: 770
    position:
      game: Base+MLP
      board: |
        .   .   .   bQ
              wS1     wL
        bL  wS2 wP  wM
          wQ
        bA1 bA2
      turn: white
      last-moved: bL
    goal: free wM

  - id: p7462ec594b
    theme: use-the-pillbug
    difficulty: 810
    position:
      game: Base+MLP
      board: |
        .   .   bB1
          bQ  bP
        wM      bG1
                  wL  wB1
                wQ
              bA1
            wA1
      turn: black
      last-moved: wA1
    goal: free bQ

  - id: p8a570fa15f
    theme: use-the-pillbug
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        bB1
          bM      wA1
            bQ  bP
              bG1 wQ
                wS1 wP
                  wG1
      turn: black
      last-moved: wA1
    goal: free bQ

  - id: pd529fc0d28
    theme: use-the-pillbug
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        .   .   bP
          wA1 bQ  wB1
            bS1
              wG1
        wQ      bM
          bS2 bA1
      turn: black
      last-moved: wQ
    goal: free bQ

  - id: p88685c1d7c
    theme: use-the-pillbug
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        .   bA1
          bB2 bM  bB1
                wQ
              wL
            bS1 wB1
                  wB2
        bQ  wS1 wP  wM
      turn: white
      last-moved: bQ
    goal: free wB1

  - id: p0b809f0a03
    theme: use-the-pillbug
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        .   wQ
              wG1 wM  wP
        bQ  bL      wL
              bP      wG2
            bM  bA1
              bA2
      turn: white
    goal: free wM

  - id: pe06291e788
    theme: use-the-pillbug
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   bL  wA1 bQ      bP
          bG1         bS2 bM
                    bS1     wA2
          wL  wP  wG1
            wA3     wQ
      turn: black
    goal: free bM

  - id: pd0bd0116a6
    theme: use-the-pillbug
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   wA1 wL
          bG2 bQ  bP
            bG1
          bA1     wQ
            wB1 wP
      turn: black
      last-moved: wA1
    goal: pin wA1

  - id: pc3118f5fea
    theme: use-the-pillbug
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   wG1
              wG2
            bL  bQ
          bG1 wA1 wP  bP
            bB1
          wQ
      turn: white
      last-moved: bL
    goal: pin bQ

  - id: p03f2705a2a
    theme: use-the-pillbug
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wB2
                  wA1 bQ  wA2 wB1
                        bB1
                      bL
                    bG1 wL
                  wQ      wM
        bM  bP  bA1
      turn: black
    goal: free bA1

  - id: p7dc3c89a39
    theme: use-the-pillbug
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   .   wA2
                      bM  bP
                        bB1 bG2
              wQ              bA2 bL
            bA1 wP  wB1 bQ  wL
          bB2     wM  wB2 wA1 wA3
                bG1
      turn: black
    goal: free bM

  - id: pc4568b41e6
    theme: use-the-pillbug
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   bL
                      bG1 wQ
        wA3 bM  bP  bS1 bA3 wP
              wM      wG1
            wB2     wA2 bA1 bB1
                      bA2 bG2 bB2
                    wA1     bS2
      stacks: [bB2 on wB1, wB2 on bQ]
      turn: black
      last-moved: wB2
    goal: free bM

  - id: p50aa7a7c9f
    theme: use-the-pillbug
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        .   .   wA3 wA2
          wP          bQ  wA1
        wQ  wS1 bL  bG1
                  bA1     wB1 wB2
                    bP  bM  wM
              bS2 bS1
                    bB2
      stacks: [wB1 on bB1]
      turn: black
    goal: free bA1

  - id: p731b57fa1e
    theme: use-the-pillbug
    difficulty: 940
    position:
      game: Base+MLP
      board: |
        .   wL  wB2         bB2
              wA1 wB1 bB1 bP
                bQ  wA2
          bS2 bS1
            bM  bL
                  wS1
                    wQ
      turn: black
    goal: free bB1

  - id: pbf03e9d6e1
    theme: use-the-pillbug
    difficulty: 940
    position:
      game: Base+MLP
      board: |
        .   .   bA1
                  wA3 wG2
                        wQ
              bP  bL  wL
        wG3 wA1 wG1
          wA2 bQ
        wP  bM
      turn: white
      last-moved: wG1
    goal: pin bQ

  - id: p7880847802
    theme: use-the-pillbug
    difficulty: 950
    position:
      game: Base+MLP
      board: |
        wB1 bB1 bA1 wA2 bQ  wG1
          wA1 wQ  bL
            wP
      turn: white
      last-moved: bB1
    goal: pin bA1

  - id: pf664f74c53
    theme: use-the-pillbug
    difficulty: 990
    position:
      game: Base+MLP
      board: |
        bL  wA3         bP
              bA1 wA2     bM  bS1
                wB1 wA1 wB2     wL
              bA2         wP      wQ  bS2
      stacks: [wB2 on bQ]
      turn: black
    goal: free bM

  - id: pa64fb8b9c1
    theme: use-the-pillbug
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   bQ
              wA2     bA2 bM
            wP      bL  bB1
          bA1 wQ  wS1
            bB2 bG1 wA1 wB1
              wG1         wM  bA3
        wG3 wB2 wG2
      turn: white
      last-moved: bG1
    goal: pin bA1

  - id: p990d8238ab
    theme: use-the-pillbug
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1
                      wA2
                wQ  wA1 bS2
                  wA3 wM  bP  bM  bG1
            wS1     bS1
          wB1 wL  bQ
            wB2
      turn: black
      last-moved: wA3
    goal: pin wA3

  - id: pda20f7722b
    theme: use-the-pillbug
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   wS1 wS2
              wA2
                bQ
              wA1 bP  bB1 wM  bA1
        wL  bM      wA3
              wQ  wP  bL
                    bG1
      turn: black
    goal: pin wA1

  - id: pa9fa188533
    theme: use-the-pillbug
    difficulty: 1090
    position:
      game: Base+MLP
      board: |
        bA2 wA3 wB1 wG1
                  wA2 wP
                    wB2 wG2
          wQ  wL          bB2
                bL  bB1     bG1
              bQ      bM  bP
        wG3 wA1     wM
      stacks: [bB2 on bA3, wB1 on bA1]
      turn: black
      last-moved: wG1
    goal: free bM

  - id: p4e6342b308
    theme: use-the-pillbug
    difficulty: 1090
    position:
      game: Base+MLP
      board: |
        bL
          wP  wM  bG1
        bM      wA1 wA3
                  bQ  wA2 wB1 bA1
                bP  wB2
                  bB1
      stacks: [bM on wS1, wM on bB2 on wQ]
      turn: black
      last-moved: wA3
    goal: pin wA3

  - id: p201cae46aa
    theme: use-the-pillbug
    difficulty: 1130
    position:
      game: Base+MLP
      board: |
        .   .   .   wG1 wA1 wB2
                  wM      wB1
            bB2         bG1
          wA2 bS1 bL  wL
                bM  bP
          bS2 bB1 wP
                bA1 wQ
      stacks: [bB1 on wA3, wB1 on bQ]
      turn: white
    goal: pin bM

  - id: p1468d0eb02
    theme: use-the-pillbug
    difficulty: 1130
    position:
      game: Base+MLP
      board: |
        .   .   wA2
                  bB1
                bS1 bG3 wQ  bG1
          bB2 bA1     wP  bA3
            bP  bL  wS1 bA2 wA1 wA3
                              wB1
                    bG2 wM  bQ
      turn: white
      last-moved: bG3
    goal: pin bA2

  - id: p17293a3453
    theme: use-the-pillbug
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   .   .   wM
                  bL
            wL  wB1     bQ
              bP          wS1
            bA1 bA2 bG1 bM  bG2 bG3 wA2
          wA1         bA3 bB2
                        wP  wQ
      stacks: [wB1 on bB1]
      turn: white
      last-moved: bA3
    goal: pin bM

  - id: pe4a0604886
    theme: use-the-pillbug
    difficulty: 1150
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wL
                      bA2 wB2         bM
                wA2 wP      bL  wG1 wQ
          wA3 wB1 wA1 bA1 bB2 bB1
                wM          bG1
                  bA3
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bA1
    goal: pin bA1

  - id: pe5e9c2f8f4
    theme: use-the-pillbug
    difficulty: 1160
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1
          wL  bA3 bG1 bA1
        wM  bP          bS2 bG2 bB2
              bS1 bQ  bM  bA2 bB1
        bL  wP              wA2
          wQ  wS1
      turn: white
      last-moved: bQ
    goal: pin bQ

  - id: pce3155d2c0
    theme: use-the-pillbug
    difficulty: 1160
    position:
      game: Base+MLP
      board: |
        .   .   wP  bA3 bB1 bG3 bP
          wB2     bL      bG1
            wB1     bA1 bM
              wQ  bG2     wL
                bB2         wM
                  wA1         bS1
                bS2             wA2
      stacks: [wB1 on bQ, wB2 on bA2]
      turn: white
      last-moved: bA3
    goal: pin bB1

  - id: p95756e2046
    theme: use-the-pillbug
    difficulty: 1170
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bM          wQ  wP
                          wA3         wL  wB1
                        bB2     bB1 bG1
          wA2 bA2 bA1 bS1 bP  bQ
                    wS2     wA1 wB2
                          wS1 wM  bL
                                    bA3
      turn: black
      last-moved: wA2
    goal: pin wB2

  - id: pf81339f9a6
    theme: use-the-pillbug
    difficulty: 1170
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   bP
                              bL  bQ
                            wG1
          bA3 wA2 bA1     wB1 bB1 wQ
                    wA3 wG3         wB2
                      bM  wL  wS1 wG2 wM  bA2
                wS2 wP
      stacks: [bB1 on wA1]
      turn: black
      last-moved: wS2
    goal: pin wB1

  - id: p5d72941543
    theme: use-the-pillbug
    difficulty: 1180
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bA3 bA1
                  bQ      wQ      bB2
            bB1 bP      bG1 bL  wA2
          wA1 wS1 bM  wG1 wP  wG2
        bG2 wM                  wS2
                              bA2
      stacks: [bB1 on wA3, bB2 on wG3]
      turn: black
      last-moved: wM
    goal: pin wA1

  - id: pcafb3505be
    theme: use-the-pillbug
    difficulty: 1200
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wQ
              wA2 bB2 bA1 wL
                    bB1 bG1 bP
                          bM
                bQ  wG1 wA3 wA1 bA2
          bA3 wM      wB1     wB2
                        wS1 wP  wG2
      stacks: [wB1 on bG2]
      turn: black
      last-moved: wA2
    goal: pin wB2

  - id: pa3cd1b7c4c
    theme: use-the-pillbug
    difficulty: 1210
    position:
      game: Base+MLP
      board: |
        .   wA1             wA3 bB2 bP
          wA2 bQ                  bL
                bG1     bB1 wM  wS2
              bA2 wS1 wP  wG1
                wQ  bM
              bA3 wB2
                wB1
      stacks: [bB1 on wL, wB2 on bA1]
      turn: white
      last-moved: bM
    goal: pin bM

  - id: p921548a099
    theme: use-the-pillbug
    difficulty: 1230
    position:
      game: Base+MLP
      board: |
        .   wA1
              bA2 bS2 wB1         wA3
        wA2 bB2     wM      wS2 bG2
              bM      bG1 wP  wQ
                wB2 wS1 bL
                      bP  bA1
      stacks: [wB1 on bB1, wB2 on bQ, wM on bS1]
      turn: white
      last-moved: bL
    goal: pin bM

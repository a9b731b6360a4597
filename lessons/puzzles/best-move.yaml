format: 3
puzzles:
  - id: p2d67eb919e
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

  - id: pf24970e2da
    theme: best-move
    difficulty: 1250
    position:
      game: Base
      board: |
        .   bA3                 wB2 bS2
              wA3 bB2 bS1 bQ  bA2
            bA1 wB1 bG2         wS2
          wG3 bG1
            wG2 wG1 wA2
              wS1
      stacks: [wB1 on bB1 on wQ, wB2 on wA1]
      turn: black
      last-moved: wS1
    best-move: win-in-two

  - id: p367cb208de
    theme: best-move
    difficulty: 1050
    position:
      game: Base
      board: |
        bG3
          bA3         bG2     wA1 bS2
            wA3 bB2 bS1 bQ  wB2
          bA1 wB1             wS2
        wG3 bG1
          wG2 wG1 wA2 wS1
      stacks: [wB1 on bB1 on wQ, wB2 on bA2]
      turn: black
      last-moved: wB2
    best-move: win-in-two

  - id: p8c257ce28e
    theme: best-move
    difficulty: 1140
    position:
      game: Base
      board: |
        .   .   bG2 bG1
                  bA1
                    wQ
          bB2     wS1
            bS1 bB1 wB2
          bS2     wB1
                wS2 wA1
      stacks: [wB1 on bQ]
      turn: black
      last-moved: wB2
    best-move: only-defence

  - id: p95c3969b45
    theme: best-move
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bA1
              wA1 bP  wA3
            wA2 wB2     wL  bM  bG2
          wB1 wG2 wM  bL
        bA3             bS2         bA2 bG1
                      bS1     wP  wQ
                        bB2 wG1
      stacks: [wB2 on bQ, wM on bB1]
      turn: black
      last-moved: wA1
    best-move: only-defence

  - id: pdba9acb63d
    theme: best-move
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1 bA1
              wB2 bP  wA3
            wA2 bQ      wL  bM
          wB1 wS1 wM  bL          bG2
        bA3             bS2         bA2 bG1
                      bS1     wP  wQ
                        bB2 wG1
      stacks: [wM on bB1]
      turn: black
      last-moved: wB2
    best-move: only-defence

  - id: p8d01aa6b1c
    theme: best-move
    difficulty: 950
    position:
      game: Base+MLP
      board: |
        .   wS1     wA1 bA1
              wA3 bP
            wA2 wB2 wM  wL
          wB1     bB1 bL  bM      bG2
        bA3             bS2         bA2 bG1
                      bS1     wP  wQ
                        bB2 wG1
      stacks: [wB2 on bQ]
      turn: black
      last-moved: wM
    best-move: only-defence

  - id: p07386ef5f2
    theme: best-move
    difficulty: 1150
    position:
      game: Base+MLP
      board: |
        .   wS1 bA1 wA1
              wA3     bP
            wA2 wB2     wL  bM
          wB1 wS2 wM  bL          bG2
        bA3             bS2         bA2 bG1
                      bS1     wP  wQ
                        bB2 wG1
      stacks: [wB2 on bQ, wM on bB1]
      turn: white
      last-moved: bP
    best-move: win-in-two

  - id: p824b86c0c1
    theme: best-move
    difficulty: 970
    position:
      game: Base
      board: |
        .   .   .   wB2
                      wA1
            wA2 bA2 wB1 wA3
          bA3     bB1
                    bB2 wS1 wQ  bG1
      stacks: [bB2 on bA1, wB1 on bQ]
      turn: white
      last-moved: bG1
    best-move: win-in-two

  - id: pd3fb8086fc
    theme: best-move
    difficulty: 890
    position:
      game: Base
      board: |
        .   .   wB2 wA1
          wA2 bA2 wB1
        bA3     bB1
              bG1 bA1 bB2 wQ
      stacks: [bB2 on wS1, wB1 on bQ]
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: p4a5b48da2b
    theme: best-move
    difficulty: 1050
    position:
      game: Base
      board: |
        .   .   bA2
          wG1 wB1 wA2
            wG2     wA1         bB2
                      bB1 bA1 wQ  bA3
                        bS1 wS1
                              wB2
      stacks: [bB2 on wA3, wB1 on bQ]
      turn: black
    best-move: win-in-two

  - id: p21e3610ddf
    theme: best-move
    difficulty: 1120
    position:
      game: Base
      board: |
        .   wS2
              bA2
        wG1 bQ  wA2 wG2
          wB1     wA1     bG1 bB2
                    bB1 bA1 wQ  bS1
                          wS1
                            wB2
      stacks: [bB2 on wA3, wB1 on bA3]
      turn: black
    best-move: win-in-two

  - id: p6d2aaa6109
    theme: best-move
    difficulty: 1080
    position:
      game: Base
      board: |
        wG2
          wB1 wA2 wG1
        bA3     wA1         bB2
                  bB1 bA1 wQ  bA2
                    bS1 wS1
                          wB2
                        wS2
      stacks: [bB2 on wA3, wB1 on bQ]
      turn: black
    best-move: win-in-two

  - id: pd9cb548493
    theme: best-move
    difficulty: 960
    position:
      game: Base
      board: |
        .   .   wG2
          wG1 wB1 wA2
            bA3     wA1     bA2 bB2
              wS2     bB1 bA1 wQ  bS1
                            wS1
                              wB2
      stacks: [bB2 on wA3, wB1 on bQ]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: p9ed50a1d47
    theme: best-move
    difficulty: 870
    position:
      game: Base+MLP
      board: |
        .   bB2 bS1 bA2
          wL  bA1 bB1
                bM  wM
                  wP
                bL  wB1
                  wG1 wA1
                bQ  wA2
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bM
    best-move: only-defence

  - id: pc5ceb0675a
    theme: best-move
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   bB2 bS1 bP
              bA1 bB1
            wL      wM
                  wP
            bM  bL  wB1
          bA2     wG1 wA1
                bQ  wA2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG1
    best-move: win-in-two

  - id: p5e5359dbe1
    theme: best-move
    difficulty: 1080
    position:
      game: Base
      board: |
        bB2 bS2 wA2
          wQ      bB1
            wB1 bS1 wA3
                  bQ  wB2
                bA1
          bA3 wA1
      stacks: [bB2 on bA2, wB1 on wS1]
      turn: white
      last-moved: bS2
    best-move: win-in-two

  - id: pb20ba3f503
    theme: best-move
    difficulty: 640
    position:
      game: Base
      board: |
        bB2     wA2
          wQ      bB1
            wS1 bS1 bS2
              wB1 bQ
                bA1 bA3
              wA1     wA3
      stacks: [bB2 on bA2]
      turn: black
      last-moved: wB1
    best-move: only-defence

  - id: p933e11a8e4
    theme: best-move
    difficulty: 1190
    position:
      game: Base
      board: |
        wA1 bS2 bA2     wA2
                  bB2     bB1
                    wS1 bS1 wA3
                      wB1 bQ  wB2
                        bA1
                          bA3 bG1
      stacks: [bB2 on wQ]
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: pd1ee2fb67d
    theme: best-move
    difficulty: 1340
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wA1
                          bB1
                        bB2 bA2
              wG2 wM  wL  wQ  wB2 bQ
        wA3 wP  wS1 wA2     wB1 bL
                  bA3     wG1     bP
      stacks: [bB2 on bA1, wB2 on bM]
      turn: black
      last-moved: wA1
    best-move: win-in-two

  - id: pfef14fe8b1
    theme: best-move
    difficulty: 1270
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bA2
                          bB2 bB1     wA1
                wG2 wM  wL  wQ  bM  bQ
          wA3 wP  wS1 wA2     wB1 wB2
                    bA3     wG1     bP
      stacks: [bB2 on bA1, wB2 on bL]
      turn: black
      last-moved: wB2
    best-move: win-in-two

  - id: pb1d78e1512
    theme: best-move
    difficulty: 660
    position:
      game: Base
      board: |
        .   .   bB2 bB1
          wS2 wB2 bS2 wS1
            wB1 wA2     wQ
                      bA1 bS1
                    bG1     bA2 wA1
      stacks: [wB1 on bA3, wB2 on bQ]
      turn: black
      last-moved: wA2
    best-move: only-defence

  - id: p459d257ac7
    theme: best-move
    difficulty: 960
    position:
      game: Base
      board: |
        wA3
          wA2
        wS2 bB2 bS2 bB1
          wB1         wQ
                    bA1 bS1
                          bA2 wA1
      stacks: [bB1 on wS1, bB2 on wB2 on bQ, wB1 on bA3]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: p191d825069
    theme: best-move
    difficulty: 1090
    position:
      game: Base
      board: |
        bA1 wA2
              bB2 bB1
        wS2 bQ  bS2 wS1
          wB1 wB2     wQ
                        bS1
                          bA2 wA1
      stacks: [wB1 on bA3]
      turn: white
      last-moved: bA1
    best-move: win-in-two

  - id: p77a290efa2
    theme: best-move
    difficulty: 1060
    position:
      game: Base+MLP
      board: |
        .   .   .   wP  wA1
              wM      wB1 wB2
            bA1 wL  bL
          bB1 wQ
            bM  bP
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: pba161309f3
    theme: best-move
    difficulty: 980
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wA2
          bA1     wP  wA1
            wM      wB1 wB2
              wL  bL
            bM
              bP
            bB1
      stacks: [bM on wQ, wB1 on bQ]
      turn: white
      last-moved: bM
    best-move: win-in-two

  - id: p4378adb5b4
    theme: best-move
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   bA1     wP  wA1
              wM      wB1 wB2
        bL  wQ  wL      wA2
                  bB1 bS1
            bM  bP
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bL
    best-move: win-in-two

  - id: pefbd47239c
    theme: best-move
    difficulty: 830
    position:
      game: Base
      board: |
        .   bA3
          wS2     bQ
        wB2 bA1 bS1 wG3     bB1 bG1
                      wB1 wQ  bS2
                    wG2 bB2 wA2
                      wA3 wA1
                            bA2
      stacks: [bB1 on wS1, wB2 on wG1]
      turn: white
      last-moved: bB2
    best-move: only-defence

  - id: p31bca9fce9
    theme: best-move
    difficulty: 1060
    position:
      game: Base
      board: |
        .   .   .   wS2
                  bQ
        wB2 bA1 bS1 wG3     bB1
                      wB1 bB2 bS2
                    wG2     wA2 bA3
                      wA3 wA1
                            bA2
      stacks: [bB1 on wS1, bB2 on wQ, wB2 on wG1]
      turn: black
      last-moved: wS2
    best-move: win-in-two

  - id: p57222aeb1a
    theme: best-move
    difficulty: 1080
    position:
      game: Base
      board: |
        .   bA3     wA1
          wS2     bQ
        wB2 bA1 bS1 wG3 bA2 bB1
                      wB1 bB2 bS2
                    wG2         wA2
                      wA3
      stacks: [bB1 on wS1, bB2 on wQ, wB2 on wG1]
      turn: black
      last-moved: wA1
    best-move: win-in-two

  - id: p13e80a0963
    theme: best-move
    difficulty: 1030
    position:
      game: Base
      board: |
        .   bA3     wA3
          wB2     bQ
        wG1 bA1 bS1 wG3     bB1 bG1
                      wB1 bB2 bS2
                    wG2     wA2
                          wA1
                        bA2
      stacks: [bB1 on wS1, bB2 on wQ, wB2 on wS2]
      turn: black
      last-moved: wB2
    best-move: win-in-two

  - id: pb584db4582
    theme: best-move
    difficulty: 1240
    position:
      game: Base+MLP
      board: |
        .   bA1 bS1         bA2
              bB2     bB1 wA1 wB2 wG2
                wL  bL  wM  bM  wA2
          wP  wS1     bP      wA3
                                wG1
                                  bA3
      stacks: [bB2 on wQ, bM on wB1 on bQ]
      turn: black
      last-moved: wM
    best-move: only-defence

  - id: pc4d5622ba3
    theme: best-move
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        wS2 bA2 bS1
          bB2 wQ              wB2 wG2 bA1
            wP  bB1 bL  wM  bM  wA2
          bS2 wS1 bP      wA1 wA3 wG3
                                wG1
                                  bA3
      stacks: [bB1 on wL, bM on wB1 on bQ]
      turn: white
      last-moved: bB2
    best-move: only-defence

  - id: p0f0e8f522e
    theme: best-move
    difficulty: 950
    position:
      game: Base+MLP
      board: |
        .   bA1 bS1         bA2
              bB2     wG2 wA1 wB2
        wS2     wL  bB1 wM  bM  wA2
          wP  wS1 bP          wA3
                                wG1
                                  bA3
      stacks: [bB1 on bL, bB2 on wQ, bM on wB1 on bQ]
      turn: black
      last-moved: wG2
    best-move: only-defence

  - id: p645750029e
    theme: best-move
    difficulty: 1160
    position:
      game: Base+MLP
      board: |
        .   bA2 bS1
          bS2 bB2     wS2     wB2 wG2 bA1
                bB1 bL  wM  bM  wA2
          wP  wS1 bP      wA1 wA3 wG3
                                wG1
                                  bA3
      stacks: [bB1 on wL, bB2 on wQ, bM on wB1 on bQ]
      turn: black
      last-moved: wS2
    best-move: win-in-two

  - id: p9902f24a7f
    theme: best-move
    difficulty: 990
    position:
      game: Base
      board: |
        .   wQ  wS1
          wA3     bB1 bB2 wA1 bA1
                    bQ          bS1
                  wA2 wB1 bA2
      stacks: [wB1 on bA3]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: p1101eab165
    theme: best-move
    difficulty: 1000
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1
                  bA1
                bG1 bP
                  bL  wB1 wB2 bA3
        bA2     bM      wM
          wQ  wL
            wP
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA3
    best-move: win-in-two

  - id: p8b8f782f92
    theme: best-move
    difficulty: 900
    position:
      game: Base
      board: |
        .   wA3
          wS2 wB1     bB2
        wG1 bQ      wQ  bA1
          wS1 wB2 bA2 bB1
                bA3     bS1
      stacks: [bB1 on wA2, wB1 on wA1]
      turn: black
      last-moved: wB1
    best-move: only-defence

  - id: p34b04238cc
    theme: best-move
    difficulty: 1270
    position:
      game: Base
      board: |
        wA2     bA1
          bA2 wG3
        wA3     wS2 wG2
          bB1 wA1 bQ  bS1
            wB2 wG1     bG1 wQ  bS2 wS1
          bB2     bA3
      stacks: [bB1 on wB1]
      turn: white
      last-moved: bA1
    best-move: win-in-two

  - id: pe1c90561d4
    theme: best-move
    difficulty: 1100
    position:
      game: Base
      board: |
        .   bA1
              wG3         bA3
        bG2     wS2 wG2 wA3
          bB1 wA1 bQ  bS1
        bB2 wB2 wG1     bG1 wQ  bS2 wS1
                      bA2
      stacks: [bB1 on wB1, bB2 on wA2]
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: pac0e69bd17
    theme: best-move
    difficulty: 1230
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wA1
                  bB1 bA1
                bA2 bP
          wP  wB1 bM
            wM      wL  wQ
              bL
      stacks: [wB1 on bQ]
      turn: white
    best-move: win-in-three

  - id: p968846e73b
    theme: best-move
    difficulty: 1100
    position:
      game: Base+MLP
      board: |
        .   .   .   bB1
              wA1     bP  bA2
        wB2 wP  wB1 bM
              wM      wL  wQ
                bL          bA1
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA1
    best-move: win-in-two

  - id: p3e6e0a103d
    theme: best-move
    difficulty: 1450
    position:
      game: Base
      board: |
        .   wQ      wS2
          bA3     wG1 wB2 bA2 bG2
            wS1     wB1     bS1
          bS2 bA1 bQ  wA2
        bG1 bB1 wA3
      stacks: [wB1 on bB2 on wA1]
      turn: white
    best-move: win-in-three

  - id: p3492f3e0a1
    theme: best-move
    difficulty: 820
    position:
      game: Base
      board: |
        .   wQ      wS2
          bA3         wB2 bA2
            wS1     wB1
          bS2 bA1 bQ  wG1
        bG1     bB1 bS1
          wA2
      stacks: [bB1 on wA3, wB1 on bB2 on wA1]
      turn: black
      last-moved: wG1
    best-move: only-defence

  - id: p2d0175bfa0
    theme: best-move
    difficulty: 970
    position:
      game: Base
      board: |
        .   .   .   .   bS1
              wQ      wB2 bA2
            wS1     wB1
              bA1 bQ
        bG1 bB1 wA3 wA2
                  wS2 bA3
      stacks: [wB1 on bB2 on wA1]
      turn: white
      last-moved: bS1
    best-move: win-in-two

  - id: p702140bcee
    theme: best-move
    difficulty: 1250
    position:
      game: Base
      board: |
        .   wQ      wS2
          bA3     bB2 wB2 bA2 bG2 bG3
            wS1 wB1 wA1     bS1
          bS2 bA1 bQ
        bG1 bB1 wA3 wA2
      stacks: [bB2 on wG1]
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: pc3779b7576
    theme: best-move
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        wG2 wM  wB2 wB1 wS1
          wA2 bQ  wA3
        bA1 bB1
          bA2 bL  wL  wP
        wA1         bB2 bM
                  bA3 bS1
      stacks: [bB2 on wQ, wB2 on wG1, wM on bP]
      turn: white
      last-moved: bM
    best-move: only-defence

  - id: p5290c42eed
    theme: best-move
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   .   wB2
          wG2 wM  wG1
            wA2 bQ  wB1
          bA1
            bA2 bB1 wL  wP
          wA1         bB2
        bM          bA3
      stacks: [bB1 on bL, bB2 on wQ, wB1 on wA3, wM on bP]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: pc603c243da
    theme: best-move
    difficulty: 1240
    position:
      game: Base+MLP
      board: |
        bA1
          wG2 bB1 wB2
            wA2 bQ  wA3
                  wB1
            bA2 bL  wL  wP
          wA1         bB2
        bM          bA3
      stacks: [bB1 on wM on bP, bB2 on wQ, wB2 on wG1]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: p2e024c438a
    theme: best-move
    difficulty: 1230
    position:
      game: Base+MLP
      board: |
        .   .   wM  wB2
              wA2 bQ  bB1
            bA1 wG2
              bA2 bL  wL  wP
            wA1         bB2
          bM          bA3
                        bS1
      stacks: [bB1 on wB1 on wA3, bB2 on wQ, wB2 on wG1, wM on bP]
      turn: white
    best-move: win-in-two

  - id: p4c05bf9aa7
    theme: best-move
    difficulty: 990
    position:
      game: Base
      board: |
        .   .   wA2
          wA1 wB2         bB1
        wS2 wB1     bA2 bS1
              bA1 wS1 wQ
                        bA3
                      bS2
      stacks: [wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p82962eec44
    theme: best-move
    difficulty: 970
    position:
      game: Base
      board: |
        .   .   wA1 wB2
          wA3 wA2 wB1     bA2 bS1
                    bA1 wS1 wQ  bG1
                              bA3
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bG1
    best-move: win-in-two

  - id: paa40ffe5e2
    theme: best-move
    difficulty: 1160
    position:
      game: Base+MLP
      board: |
        .   .   wB1 wA2
          wA1 bA1 bQ  wB2 bM  bB2
                    bL      bB1 bS1
                  bP  wL  wM
      stacks: [bB1 on wQ, bM on wP]
      turn: black
      last-moved: wB2
    best-move: win-in-two

  - id: p6834528a68
    theme: best-move
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   wB1 wA2
          bA1 wB2     bM  bB2
            wA1     bL  bB1 bA2
              bP  wL  wM
      stacks: [bB1 on wQ, bM on wP, wB2 on bQ]
      turn: white
      last-moved: bL
    best-move: only-defence

  - id: p622f7ee651
    theme: best-move
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   .   wA3
              wB1 wA2
        wA1 bA1 wB2     bM  bB2
          bP      bL      bB1 bA2
                    wL  wM
      stacks: [bB1 on wQ, bM on wP, wB2 on bQ]
      turn: black
    best-move: win-in-two

  - id: p024178ffef
    theme: best-move
    difficulty: 800
    position:
      game: Base
      board: |
        .   wS1
          wG2 wA2 bQ
                    wB1
                  wA1
                wG1 bB2 bA2 bA3
                  bA1 bB1
                    wA3
      stacks: [bB2 on wQ, wB1 on bS1]
      turn: white
      last-moved: bA1
    best-move: only-defence

  - id: p658810958d
    theme: best-move
    difficulty: 1150
    position:
      game: Base
      board: |
        .   wS1
          wG2 wA2 bQ
                    wB1 wS2
              bA3 wA1 bB2
                wG1 wQ  bA2
              bA1     bB1
                wA3
      stacks: [wB1 on bS1]
      turn: black
      last-moved: wA3
    best-move: win-in-two

  - id: p1e3c5ea168
    theme: best-move
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   .   wA2 bQ  bM      bA2 wA1
          bS1 bP  bL              wG1
                    wB1 wA3     bB1 bA1
                  wL      wP  wB2 bA3 bB2 wM
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA1
    best-move: win-in-two

  - id: pf4920d8964
    theme: best-move
    difficulty: 1150
    position:
      game: Base+MLP
      board: |
        .   .   .   bM
              bQ      wA2 bA2
        bP  bL          wA1
              wB1 wA3     bB1 bA1
            wL      wP  wB2 bA3 bB2 wM
              wG2     wG1
      stacks: [bB1 on wQ]
      turn: black
    best-move: win-in-two

  - id: p59afa11567
    theme: best-move
    difficulty: 1060
    position:
      game: Base
      board: |
        .   .   .   wA2 wA1 wS2
                      wB1 wB2
                    bS1
                  wS1
        bA2 bA1 bB1
              bB2 bS2
      stacks: [bB1 on wQ, wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p7ac3c4c264
    theme: best-move
    difficulty: 960
    position:
      game: Base
      board: |
        .   wA2 wG1 wA1
                  wB1 wB2
                bS1
          bB1 wS1
        bA1 wQ
          bB2 bS2
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: p9b8fd96fdf
    theme: best-move
    difficulty: 890
    position:
      game: Base
      board: |
        .   .   .   wS2
              wA1 wB1 wB2
                bS1
              wS1
        bA1 bB1 bB2
              bS2
      stacks: [bB1 on wQ, wB1 on bQ]
      turn: black
      last-moved: wA1
    best-move: win-in-two

  - id: p4b2a16e398
    theme: best-move
    difficulty: 950
    position:
      game: Base
      board: |
        .   .   wS2 wG1
                  wB1 wB2
                bS1
              wS1
        bA1 bB1 bB2 bA2
              bS2
            wA1
      stacks: [bB1 on wQ, wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p1895b68563
    theme: best-move
    difficulty: 960
    position:
      game: Base
      board: |
        .   wG1
              wS2
            wB2 wB1 bS1 wS1
          wA3 wA1         bB1 bA3
        bA1     wA2     bB2
              bA2
      stacks: [bB1 on wQ, wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p3e910925fb
    theme: best-move
    difficulty: 920
    position:
      game: Base
      board: |
        .   .   wS2
              wB2 wB1     wS1 bS1
            wA3 wA1 wG1 bB2 bB1
          bA1     wA2
                bA2
      stacks: [bB1 on wQ, wB1 on bQ]
      turn: white
      last-moved: bS1
    best-move: win-in-two

  - id: pe2db013d5e
    theme: best-move
    difficulty: 1200
    position:
      game: Base+MLP
      board: |
        .   bM  bA2
          wM  wQ  bA3
        wL      bA1
                  wA1
            bL  wB1 wP
          bB1     wS1
                    wB2
      stacks: [wB1 on bQ]
      turn: black
    best-move: win-in-two

  - id: p1b8aa469d2
    theme: best-move
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   .   bB2
                  bA2
                wQ  bL
          wL      bA1 bA3
            bM  wM  wA1
          bG1     wB1 wP
            bB1     wS1
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bL
    best-move: win-in-two

  - id: p612932705a
    theme: best-move
    difficulty: 950
    position:
      game: Base
      board: |
        .   .   wS1
              bA2 bB1
            bA3 wQ
          bB2     wB2
                    bS1
          wA3 wA2 wB1
        wG1 wG2
      stacks: [bB1 on bA1, wB1 on bQ, wB2 on wA1]
      turn: black
    best-move: win-in-two

  - id: p47aa3fe97a
    theme: best-move
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wL
                  bG3 bA1 bG2 bB2 wA3
            bM  bL      wQ  bG1
          bP          wM  bB1
            wB2     wA1 wA2
          wS1 bA3 wB1
      stacks: [bB1 on wP, wB1 on bA2, wB2 on bQ]
      turn: white
    best-move: only-defence

  - id: pd10c39d0b9
    theme: best-move
    difficulty: 1250
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   .   .   wA2
                  wL          bB2 wA3 bA1
            bM  bL  bG3 wQ  bG1         bS1
          bP          bG2 bB1
            wB2 wS2 wA1
          wS1 wM  wB1
      stacks: [bB1 on wP, wB1 on bA2, wB2 on bQ, wM on bA3]
      turn: white
      last-moved: bG2
    best-move: win-in-two

  - id: p6ef1f4337b
    theme: best-move
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   .   .   wA2
              bP          bG2 bB2 wA3 bA1
            bM  bL  bG3 wQ              bS1
              wL          bB1
        wG1 wB2 wS2 wA1 bG1
          wS1 wM  wB1
      stacks: [bB1 on wP, wB1 on bA2, wB2 on bQ, wM on bA3]
      turn: black
    best-move: only-defence

  - id: p0f471c6cde
    theme: best-move
    difficulty: 1100
    position:
      game: Base+MLP
      board: |
        .   .   bP          bG2 bB2 wA3 bA1
          wL  bM  bL  bG3 wQ              bS1
                wB2         bB1
          wA2 bQ  wS2 wA1 bG1
            wS1 wM  wB1
      stacks: [bB1 on wP, wB1 on bA2, wM on bA3]
      turn: black
      last-moved: wB2
    best-move: only-defence

  - id: pbd324fdb16
    theme: best-move
    difficulty: 1140
    position:
      game: Base
      board: |
        .   wQ      wS1 bA3
          bG3             wA2
        bB1         bG2 bA1
          bA2 wB1 wA3
            wA1     wB2
          bG1
        bB2
      stacks: [wB1 on bQ]
      turn: white
    best-move: win-in-three

  - id: pb30c08e760
    theme: best-move
    difficulty: 1270
    position:
      game: Base
      board: |
        bS1 wG1 wA2 wS1
              bA1 bQ  wB2
                    wA1
              bS2 bB2 wB1
                bB1
                  wS2
                bA2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA2
    best-move: win-in-three

  - id: p6a10d40be9
    theme: best-move
    difficulty: 990
    position:
      game: Base
      board: |
        bS1 wG1     wS1
              bA1 bQ  wB2
                    wA1
              bS2 wB1
            bB1 wQ
                  wS2
            wA2 bA2
      stacks: [bB1 on bA3, wB1 on bB2]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: pbaa686fb0c
    theme: best-move
    difficulty: 980
    position:
      game: Base
      board: |
        bS1 wG1 wA2 wS1
                      wB2
                bQ  wA1 wA3
              bS2 wB1
                bB1 bA1
                  wS2
                bA2
      stacks: [bB1 on wQ, wB1 on bB2]
      turn: black
    best-move: win-in-two

  - id: p8b456ebbf9
    theme: best-move
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   wA3
                  bA1 bB2
                bL  wQ
                  bB1 wA2 bM
        bP      wA1 wS1
          bQ      wM
            wB1 wL
      stacks: [bB1 on wP]
      turn: white
      last-moved: bL
    best-move: only-defence

  - id: p8371aa3654
    theme: best-move
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bA1 bB2
                      bM  bB1 bS1
                        wP
          wA2 bP  bL  wA1 wA3
                bQ      wM
                      wB1
      stacks: [bB1 on wQ, wB1 on wL]
      turn: white
    best-move: only-defence

  - id: p74ee3a4d7a
    theme: best-move
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1 bA2
                      bB1
            bA3     wP  wA2 bM
          bP  bL  wA1 wB2
            bQ      wM
                  wB1 wA3
      stacks: [bB1 on wQ, wB1 on wL]
      turn: black
    best-move: win-in-two

  - id: p1c845f751d
    theme: best-move
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1 bB2
              bA2 bL  wQ      wA3
                    bB1 wA2 bM
              bP  wA1 wS1
            bQ      wM
          wL  wB1
            wG1
      stacks: [bB1 on wP]
      turn: black
      last-moved: wL
    best-move: win-in-two

  - id: p5be94ded3f
    theme: best-move
    difficulty: 1160
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bG2
          bL              bA1
            bB1 bG1         wA2
                  bQ  wB2 wB1 wG2
                wA1 wM  wG1         wQ
                  wA3 wP  wL  bM  bB2
                bA3
      stacks: [wB1 on bA2, wM on bP]
      turn: white
    best-move: win-in-two

  - id: pae59c95635
    theme: best-move
    difficulty: 1230
    position:
      game: Base+MLP
      board: |
        .   bA3
          bL  bB2
            bB1 bG1 wB2     wA2 bA1
                  bQ  wB1 bA2
                wA1 wM      wQ
                          wL  bM
      stacks: [wM on bP]
      turn: white
    best-move: win-in-two

  - id: pb13ae7ebcc
    theme: best-move
    difficulty: 1260
    position:
      game: Base+MLP
      board: |
        bL
          bB1 bG1 wG1     wA2 bA1
        bG2     bQ  wB2 wB1
              wA1 wM          wQ
                wA3 wP  wL  bM  bB2
              bA3
      stacks: [wB1 on bA2, wM on bP]
      turn: white
    best-move: win-in-two

  - id: pea6edcde4e
    theme: best-move
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   bB2 wQ
          bA1 wL
        bP      bA3 bB1
          wB2     bL
            bQ  bA2 wA1
          wM  wB1
      stacks: [wB2 on bM]
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: ped853c1762
    theme: best-move
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          bA1 bA3 bB1
        bP          bB2
          wB2     bL
        wL  bQ  bA2 wA1
          wB1
      stacks: [wB1 on wM, wB2 on bM]
      turn: white
      last-moved: bA3
    best-move: win-in-two

  - id: pebbb57e16f
    theme: best-move
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        .   .   wQ
              bL  bB1
        bP  bA1 bA3
          wB2
            bQ  bA2 wA1
          wB1 wL
      stacks: [wB1 on wM, wB2 on bM]
      turn: white
      last-moved: bL
    best-move: win-in-two

  - id: pc5cc2cd001
    theme: best-move
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   bM  wA3
                  wP  wS1 wA1
                            wB2
              bB2         wL  wG1
            wM          bP  wB1 wG2
          bA1 wQ  bA2 wA2     wS2
            bL
      stacks: [bB2 on bB1, wB1 on bQ]
      turn: black
    best-move: only-defence

  - id: pf045dc28c5
    theme: best-move
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   bM  wA3
                  wP  wS1 wA1
                        wG2 wB2
              bB1     wL      wG1
            bB2         bP  bQ  wG3
          bA1 wQ  bA2 wA2 wB1 wS2
                bL
      stacks: [bB2 on wM]
      turn: black
      last-moved: wB1
    best-move: only-defence

  - id: p5ae92d1870
    theme: best-move
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   bM  wA3
                  wP  wS1
                        wG2 wB2
          bL  bB1             wG1
            bB2     wL  bP  wB1 wA1
          bA1 wQ  bA2 wA2     wS2
      stacks: [bB2 on wM, wB1 on bQ]
      turn: white
      last-moved: wL
    best-move: win-in-two

  - id: pf22d5aaa28
    theme: best-move
    difficulty: 1080
    position:
      game: Base
      board: |
        .   .   bB2 bS2 bA3
              bB1         wA3
            bS1 wG1     wA2
          wQ  wS1 bA1 wB2 wS2
                        wA1
                          wB1
                            bA2
      stacks: [wB2 on bQ]
      turn: white
    best-move: win-in-two

  - id: p89fa32ecc4
    theme: best-move
    difficulty: 1040
    position:
      game: Base
      board: |
        .   .   .   bS1         wA2
          bB1 bA3 wQ  wS1 bA1 wB2 wS2
                                wA1 wG1
                                  wB1
                                    bA2
      stacks: [wB2 on bQ]
      turn: white
    best-move: win-in-two

  - id: pb8daaf4497
    theme: best-move
    difficulty: 1010
    position:
      game: Base
      board: |
        .   .   .   .   bA3
              bB1         wA3
            bS1         wA2 wG1
          wQ  wS1 bA1 wB2 wS2
                        wA1
                          wB1 bA2
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: pd90699ea91
    theme: best-move
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   bS2
                          bL
                wB1 wA3 wA1
          bB1     wM  bA1
            bA2 bP      bM
          wA2             wL
                        bS1 wQ  bA3
      stacks: [wM on bQ]
      turn: white
      last-moved: bS1
    best-move: win-in-two

  - id: p6ffffdf32c
    theme: best-move
    difficulty: 1220
    position:
      game: Base+MLP
      board: |
        .   .   .   wB1     bL
                  wP  wA3 wA1
        bS2 bB1     wM  bA1
              bA2 bP      bM
            wA2     bS1     wL
                              wQ  bA3 bB2
      stacks: [wM on bQ]
      turn: white
    best-move: win-in-two

  - id: p7af5c1d2b4
    theme: best-move
    difficulty: 1060
    position:
      game: Base+MLP
      board: |
        .   .   wB1     bL
              wB2 wA3 wA1
                wM  bA1
          bB1 bP      bM
        wA2     bS1     wL      bG1
                          wQ  bA3
      stacks: [bB1 on bA2, wM on bQ]
      turn: white
    best-move: win-in-two

  - id: pa6f8f29e97
    theme: best-move
    difficulty: 910
    position:
      game: Base
      board: |
        .   .   .   .   wA2
          wA1 wB2     bA3
            wS1 wB1 bS1 bS2
          bA1 wQ      bB1 bQ  wA3
            bA2 bB2
      turn: white
      last-moved: bA1
    best-move: only-defence

  - id: pb0152e1a6e
    theme: best-move
    difficulty: 1190
    position:
      game: Base
      board: |
        wA3 bA1
              wA1 wB2
                wS1 wB1 bS1 bG1
              bA3 wQ      bB1 bQ
                bA2 bB2 wA2
      turn: black
      last-moved: wA2
    best-move: win-in-two

  - id: p90a31c21f1
    theme: best-move
    difficulty: 810
    position:
      game: Base
      board: |
        .   .   .   wA2
              wB2     bA3
            wS1 wB1 bS1 bG1
          bA1 wQ          bQ  wA3
            bA2 bB2 bB1
      stacks: [bB1 on wA1]
      turn: white
      last-moved: bB1
    best-move: only-defence

  - id: p1ebd5e22b3
    theme: best-move
    difficulty: 1250
    position:
      game: Base+MLP
      board: |
        .   bA2 bA1
          bM  bB1
                wM  wB2 bL
              wL  wA2 wA1
                    wB1 wP
                  bP
      stacks: [bB1 on wQ, wB1 on bQ]
      turn: white
      last-moved: bB1
    best-move: win-in-three

  - id: pd0794cb1e6
    theme: best-move
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        .   bA2 bB1
          bM  wQ
                wM  wB2 bL  bB2
                  wA2 wA1
                    wB1 wP
                      wL
                    bP
      stacks: [bB1 on bA1, wB1 on bQ]
      turn: white
      last-moved: bP
    best-move: win-in-two

  - id: pe5f2059c92
    theme: best-move
    difficulty: 1160
    position:
      game: Base
      board: |
        .   .   .   bS1
                  wA2
                bA3
              wB2 bQ  wA3
                wA1 wB1 wS1 bA1
          bA2 wG1 wG2 bB2 wQ
                            bB1
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: p66743c2624
    theme: best-move
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   .   bS1
                  wA2
                bA3
              wB2 wB1 wA3
                wA1     wS1 bA1
          bA2 wG1 wS2     bB2 bS2
                            bB1
      stacks: [bB2 on wQ, wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p7e64a14b23
    theme: best-move
    difficulty: 890
    position:
      game: Base
      board: |
        .   .   wA1
              bS2         wB2 bQ  wA2
                bB1 wG3 wS2
          wG1 wQ  bB2 bS1
        bA2 bA3 bG1 wG2 bA1 wB1
                          wS1
      stacks: [bB1 on wA3]
      turn: white
      last-moved: bA3
    best-move: only-defence

  - id: p61cb01d033
    theme: best-move
    difficulty: 740
    position:
      game: Base+MLP
      board: |
        .   .   .   wP  wM
                  wA1 wB1
        bL  bP      bM  bG1
              wQ  wL
                bS1
                  bA1
      stacks: [wB1 on bQ]
      turn: black
      last-moved: wA1
    best-move: only-defence

  - id: p8c2f670a9d
    theme: best-move
    difficulty: 740
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wG1
                      wP  wM
                        bQ  wB1
          bL  bP      bM  bG1 wA1
            bB1 wQ  wL
                  bS1
      turn: black
      last-moved: wB1
    best-move: only-defence

  - id: p3d6fb44a1d
    theme: best-move
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wP  wM
              bB1         wB1
        bG2 bL  bP      bM  bG1 wA1
          bS1     wQ  wL
      stacks: [wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p92b7d81f82
    theme: best-move
    difficulty: 990
    position:
      game: Base+MLP
      board: |
        .   .   .   wB2
                      wP  wM  bG1
                        wB1 wA1
          bL  bP      bM
            bB1 wQ  wL
                  bS1
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: pe0277c333d
    theme: best-move
    difficulty: 1330
    position:
      game: Base
      board: |
        .   .   .   bS2
          wB2     bB1 bA3
        wA1     wB1 bB2
          bA1 bS1     wA2
            bQ  wA3     bA2
          wG1 wG3 wG2
      stacks: [bB2 on wQ]
      turn: white
      last-moved: bB2
    best-move: win-in-three

  - id: paba216998f
    theme: best-move
    difficulty: 980
    position:
      game: Base
      board: |
        .   .   .   .   .   bB2
                      bB1 bA3
            wA1     wB1 wQ
              bA1 bS1     wA2
                bQ  wA3     bA2 bG1
          wB2 wG1     wG2
      turn: white
    best-move: win-in-two

  - id: p0846c49118
    theme: best-move
    difficulty: 1110
    position:
      game: Base
      board: |
        .   .   .   bB1 bB2
          wA1     wB1 wQ
            bA1 bS1     wA2
          wB2 bQ  wA3
            wG1     wG2
                  bA2
      stacks: [bB2 on bA3]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: pb9666d4d6f
    theme: best-move
    difficulty: 1040
    position:
      game: Base
      board: |
        .   .   wA3     wG1
              bQ      wB2
        wA1 bA1 bS1 wS1     bA2 wA2
                      wQ  bB1
                    bB2 bA3
                      bG1
      stacks: [bB1 on wB1]
      turn: black
      last-moved: wA3
    best-move: win-in-two

  - id: p94a0ad0e70
    theme: best-move
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wM
                          bP  wA1
        bB2     wQ  bM  wB1
          bA1 bL      wL  wB2
        bA2 bB1 wP
                  wA2
      stacks: [wB1 on bQ]
      turn: white
      last-moved: wM
    best-move: win-in-two

  - id: p0ca44e11b4
    theme: best-move
    difficulty: 1210
    position:
      game: Base
      board: |
        .   .   .   bA2
                      wG1
                    wS2 wS1
          bS2 wA1     bQ  wB1 wG2 bA1
                bB1 bS1 wB2
                  wA3 bB2
                    wA2 wQ  bG1
      stacks: [bB2 on wG3]
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: p1c1c6e0b8e
    theme: best-move
    difficulty: 940
    position:
      game: Base
      board: |
        .   .   .   .   wG1
                      wS2 wS1
        bA3 bS2 wA1     wB1
                  bB1 bS1 wB2 bA1
                    wA3
                      wA2 bB2
                            bA2
      stacks: [bB2 on wQ, wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p77fd3a4c70
    theme: best-move
    difficulty: 1320
    position:
      game: Base+MLP
      board: |
        .   .   bM  wA1     bB1
              wA3     wL  wQ
        wA2 bQ  bP  bL  bG1 bA2
          bA3 wB2         bB2
            wB1 wM  wS2     wS1
          bA1
      stacks: [bB1 on wP]
      turn: black
      last-moved: wA3
    best-move: win-in-two

  - id: p42750ad99e
    theme: best-move
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1     wP
                      wL  bB1 bM
        wA2     bP  bL  bB2 bA2
          bA3     wB2
            wB1 wM
          bA1     wS1 wG1
            wA3
      stacks: [bB1 on wQ, wB2 on bQ]
      turn: white
      last-moved: bM
    best-move: only-defence

  - id: pa9c772e7f1
    theme: best-move
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   bA3 wQ
                  wS1
                    bB1
              wA3 bG1 bA1
            wS2 wB2 wA1
          wB1 wA2
        bA2
      stacks: [wB2 on bQ]
      turn: black
      last-moved: wA3
    best-move: only-defence

  - id: p5958cc76b2
    theme: best-move
    difficulty: 1190
    position:
      game: Base
      board: |
        .   bB2
              bA3 wQ
                wS1
              bA1 bB1 wA3
                bG1 bA2
              wB2 wA1
        wB1 wA2 wS2
      stacks: [wB2 on bQ]
      turn: white
    best-move: win-in-three

  - id: p450a005571
    theme: best-move
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   .   .   wQ
          bM  wL  wP
            bB1 bQ  bA1
              wM      wA1
            wA2         bS1
                      bS2
      stacks: [bB1 on wB1 on bP]
      turn: black
    best-move: only-defence

  - id: p64fb131a32
    theme: best-move
    difficulty: 1170
    position:
      game: Base+MLP
      board: |
        .   wA3 bA2 wQ  bM
              wL          wS1
        bS2 bB1 wB2 bA1 wP
              wM      wA1
                        bS1 wA2
                      bB2
      stacks: [bB1 on wB1 on bP, wB2 on bQ]
      turn: white
      last-moved: bM
    best-move: win-in-two

  - id: pcdb0ec0312
    theme: best-move
    difficulty: 690
    position:
      game: Base+MLP
      board: |
        .   .   wM  wQ
          bM  wL  wP
            bB1 bQ  bA1
              bS1     wA1
      stacks: [bB1 on wB1 on bP]
      turn: black
      last-moved: wP
    best-move: only-defence

  - id: p3ce647f275
    theme: best-move
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          wL      bM  wP
        bB1 bQ  bA1
          wM  wA2 wA1
                    bS1
      stacks: [bB1 on wB1 on bP]
      turn: black
      last-moved: wA2
    best-move: only-defence

  - id: p1f3bc569eb
    theme: best-move
    difficulty: 970
    position:
      game: Base
      board: |
        bS1 bB2 bA3
          wS1
            bA1     wA1
              bB1 wB1 wS2
            bA2     wB2
          wA2
      stacks: [bB2 on wQ, wB1 on bQ]
      turn: white
      last-moved: bB2
    best-move: win-in-two

  - id: p2f6467deca
    theme: best-move
    difficulty: 1200
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wL
                          bA1
                wB2     bS1 bM
          wB1 wA1 bQ  wM      bB2 bA3
                    wP  bB1 bL  bA2
                              wQ
      stacks: [wM on bP]
      turn: white
    best-move: win-in-two

  - id: p20a2209043
    theme: best-move
    difficulty: 980
    position:
      game: Base+MLP
      board: |
        .   .   .   wS1 bQ  wG2     bA2
                          bP  wA1 wA3
            wB2 wL  bL  bM  wM  wP
          wG3     bB2 wQ  bA3 wG1
                    wB1
              wA2 bG1
                wS2
      stacks: [wB1 on bB1 on bA1]
      turn: white
      last-moved: bA3
    best-move: only-defence

  - id: p740891a5de
    theme: best-move
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   .   wS1 bQ  wG2     bA2
                          bM      wA3
            wB2 wL  bL  wA1 wM  wP
          wG3     bB2 wQ      wG1
                    wB1 bP
          bA3 wA2 bG1     bG2
                wS2
      stacks: [wB1 on bB1 on bA1]
      turn: white
    best-move: only-defence

  - id: p08db996489
    theme: best-move
    difficulty: 1460
    position:
      game: Base+MLP
      board: |
        .   .   wG2 wS1 bQ          bA2
              wG3         bM      wA3
            wB2 wL  bL  wA1 wM  wP
                  bB2 wQ      wG1
                bB1 bA1 wB1
          bA3 wA2 bG1
                wS2
      stacks: [wB1 on bP]
      turn: black
      last-moved: wG3
    best-move: win-in-two

  - id: pa353831532
    theme: best-move
    difficulty: 980
    position:
      game: Base+MLP
      board: |
        .   .   .   wS1 bQ  wG2     bA2
                          bM  wA1 wA3
            wB2 wL  bL  wG1 wM  wP
          wG3     bB2 wQ  bP
                    wB1
          bA3 wA2 bG1
                wS2
      stacks: [wB1 on bB1 on bA1]
      turn: white
      last-moved: wG1
    best-move: only-defence

  - id: p281fc82699
    theme: best-move
    difficulty: 1040
    position:
      game: Base
      board: |
        .   bB1
              bA1
                wQ
          bS1 wA1 wS1 bS2
        bG1             wB1 wB2
          bA2         wS2 wA2
                    wG1
      stacks: [wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: pf681288401
    theme: best-move
    difficulty: 990
    position:
      game: Base
      board: |
        .   .   bA2
                  bA1
                    wQ
          bB1 bS1 wA1 wS1 bS2
            bG1             wB1 wB2
                          wS2 wG1
                                wA2
      stacks: [wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: pd4675e6435
    theme: best-move
    difficulty: 1000
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bL
                          wA3 bM
                    wS1 wP  wQ
                  wA2 wL  bB1 wM  bB2
            bA2     bQ  wB2
              wA1 bA1 wB1
        bA3 wG1
      stacks: [wB1 on bP, wB2 on wG2]
      turn: white
      last-moved: bB1
    best-move: only-defence

  - id: p73cbcd7a60
    theme: best-move
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bL
                          wA3
                    wS1 wP  wQ
              bM  wA2 wL      bB1 bB2
            bA2     wB2 wG2
              wA1     wB1
        bA3 wG1 bA1
      stacks: [bB1 on wM, wB1 on bP, wB2 on bQ]
      turn: white
      last-moved: bA1
    best-move: win-in-two

  - id: p23ed3e057f
    theme: best-move
    difficulty: 1090
    position:
      game: Base+MLP
      board: |
        .   .   .   bL
              bA2 wQ  wA3 bM
                wG2 wP      bB2
              wA2 wL      bB1
                bQ
          wA1 bA1 wB1 wB2
        wG1
      stacks: [bB1 on wM, wB1 on bP]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: pb07dc4f3dc
    theme: best-move
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   .   .   bL
                      wA3 bM  bA3
                wQ  wP      bA1
              wA2 wL      bB1 bB2
            wG1 bQ
          wA1     wB1 wB2
                        bA2
      stacks: [bB1 on wM, wB1 on bP]
      turn: white
    best-move: win-in-two

  - id: pe01f7650b1
    theme: best-move
    difficulty: 1140
    position:
      game: Base
      board: |
        .   .   .   wA1 bA1 wA3
                  bS2     bB2
            bA2 wB2 bS1 bB1
          bA3     bQ  wB1
                wA2 wS2
      stacks: [bB1 on wS1, bB2 on wQ]
      turn: white
      last-moved: bA1
    best-move: win-in-two

  - id: p1f63762547
    theme: best-move
    difficulty: 1010
    position:
      game: Base
      board: |
        .   .   .   .   bA1
              wA1     wA3
            bS2     bB2
              bS1 bB1
        wB2 wB1     bA2
          wA2 wG1
      stacks: [bB1 on wS1, bB2 on wQ, wB1 on bQ]
      turn: white
    best-move: win-in-two

  - id: p214be3edd6
    theme: best-move
    difficulty: 1010
    position:
      game: Base
      board: |
        .   .   wA1
              bS2     bB2
        bA2 wB2 bS1 bB1
              wB1     bA1 wA3
            wA2 wS2         bA3
      stacks: [bB1 on wS1, bB2 on wQ, wB1 on bQ]
      turn: white
      last-moved: bA3
    best-move: win-in-two

  - id: pfe8da4d5d7
    theme: best-move
    difficulty: 940
    position:
      game: Base
      board: |
        .   .   .   .   .   bA2
                  wA1     wA3
                bS2     bB2
              wB2 bS1 bB1
        bA3 wA2 wB1     bA1
                  wS2
      stacks: [bB1 on wS1, bB2 on wQ, wB1 on bQ]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: p2297e653dd
    theme: best-move
    difficulty: 1500
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   wA3
                  wP  wG1     bG2
            wA2 wB1     wL  bL  bA3     wS1
              bA2             wQ  wA1 bA1
        bB2 bG1 bP  bM  wM  bQ  wB2
              bB1     bS2
      stacks: [wB2 on bS1]
      turn: black
      last-moved: wM
    best-move: win-in-two

  - id: pb12dac7470
    theme: best-move
    difficulty: 1510
    position:
      game: Base+MLP
      board: |
        .   .   wP          wA3
                  wG1     bG2
        wA2         wB1 bL  bA3     wS1
          bA2     wM      wQ  wA1 bA1
            bP  bM  bG1 bQ  wB2
          bB2     bS2
      stacks: [bB2 on bB1, wB1 on wL, wB2 on bS1]
      turn: black
      last-moved: wP
    best-move: win-in-two

  - id: p7b1cbc3519
    theme: best-move
    difficulty: 1500
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wA3
              wP  wG1     bG2
        wA2     wB1 wL  bL  bA3     wS1
          bA2     wM      wQ  wA1 bA1
        bB2 bP  bM  wG2 wB2 bS1
          bB1 bG3 bS2
      stacks: [bB2 on bG1, wB2 on bQ]
      turn: black
      last-moved: wG2
    best-move: win-in-two

  - id: p3a51a39a85
    theme: best-move
    difficulty: 1310
    position:
      game: Base
      board: |
        .   wA1
          bA2
        wB1 bA1 wS1
          bQ      bB1 bG1
        wS2 wB2     bB2
      stacks: [bB1 on wQ, wB1 on bA3]
      turn: white
    best-move: win-in-three

  - id: p8a58e0b2f6
    theme: best-move
    difficulty: 1120
    position:
      game: Base
      board: |
        .   wB1 bA1 wS1     bS1
          wA1 bQ      bB1 bG1
            wS2 wB2     bB2
              wG1
                bA2
      stacks: [bB1 on wQ, wB1 on bA3]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: p2504c4988d
    theme: best-move
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   .   bA2 bA3 bB1
                  wL  wQ  bL
            wM  bA1
          wB2 bQ  wA2 wP
                wA1
                  wB1
                bM
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: p96461acd1f
    theme: best-move
    difficulty: 1190
    position:
      game: Base+MLP
      board: |
        .   .   .   bA3     bB1
                  wL  wQ  bL
            wM  bA1
          wB2 bQ
        wS1 wA2 wA1 wP  bA2
                  wB1
                bM
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: pde2b5e13f2
    theme: best-move
    difficulty: 1200
    position:
      game: Base
      board: |
        .   .   bB2
                  bA3
            bA2 wQ  wA1
          wS1 bA1     bS1 wB2
                bB1     bQ  wS2 wB1
                          wG1
      turn: black
      last-moved: wB2
    best-move: win-in-three

  - id: p765a4805ce
    theme: best-move
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        bA2     bG1 bB2     bS2
          wB1 wB2 bL  bP  bB1
        wA2 wA1 bQ  wM
              wS1     bA1
                        wL
                  wP  wQ
                        bA3 bS1
      stacks: [wM on bM]
      turn: black
      last-moved: wB2
    best-move: only-defence

  - id: pe32a5559c3
    theme: best-move
    difficulty: 1000
    position:
      game: Base+MLP
      board: |
        bA2     bG1         bB2
          wB1     bL  bP  bB1
            wA1 wB2 wM
                  wA2 bA1
                        wL
                  wP  wQ
                    bS1 bA3
      stacks: [wB2 on bQ, wM on bM]
      turn: white
      last-moved: bS1
    best-move: win-in-two

  - id: pf70003e421
    theme: best-move
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        bA2     bG1 bS2     bB2
          wB1         bP  bB1
            wA1 wB2 wM
              wS1 wA2 bA1
                    bL  wL
                  wP  wQ
                        bA3 bS1
      stacks: [wB2 on bQ, wM on bM]
      turn: white
      last-moved: bL
    best-move: win-in-two

  - id: p12cb908a8f
    theme: best-move
    difficulty: 1140
    position:
      game: Base
      board: |
        bB1     bB2 bA1
          bG2 bG1 bG3
                bA3 wS1
              wA3 bQ  wA2 wB1
                bA2
              wA1
            bS1
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bB1
    best-move: win-in-two

  - id: pf692836751
    theme: best-move
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        .   .   .   wA3 bA1
                  bP  bB1 bB2
        wA2 bQ  wP  bM
          wG1 bL  wM  wA1 wL
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bM
    best-move: only-defence

  - id: pd71d9e09b6
    theme: best-move
    difficulty: 1230
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bS1 bA1
                  bM  bP  wQ  bB2
        wG3 wA2 bQ          bB1
          wG2 wG1     wM  wA1 wL
                    wP  wA3     wS1
                      bL
                    bA2
      turn: black
    best-move: win-in-two

  - id: p828b955169
    theme: best-move
    difficulty: 1130
    position:
      game: Base
      board: |
        wB1     bB2
          bB1 wQ  bA3
            bA2 wA1
                  bS1
            wS1 bQ  bA1 wA2
              wB2 wG1
      turn: black
      last-moved: wB2
    best-move: win-in-two

  - id: p4777d518cb
    theme: best-move
    difficulty: 1140
    position:
      game: Base
      board: |
        .   bB2
          wB1 wQ  bA3 bS2
            bA2 wA1
                  bS1
            wS1 bQ  bA1 wA2
              wB2 wG1
                    wA3
      stacks: [wB1 on bB1]
      turn: white
    best-move: win-in-two

  - id: pcaebfd1e65
    theme: best-move
    difficulty: 770
    position:
      game: Base+MLP
      board: |
        .   .   .   wA2
          wA1 wL  wB1     wP
            bQ      bM  bB1 bL
          bP          bA1 bB2
      stacks: [bB1 on wQ, bB2 on wB2, wB1 on wM]
      turn: white
      last-moved: bL
    best-move: only-defence

  - id: p66150f870a
    theme: best-move
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   bA2
                  wM      bA3 wP
                wL  bL  bB1
          bP  bM  wB1 bA1 bB2
                bQ
                  wA1
      stacks: [bB1 on wQ, bB2 on wB2]
      turn: black
      last-moved: bA2
    best-move: win-in-two

  - id: p199b6dfa9e
    theme: best-move
    difficulty: 980
    position:
      game: Base+MLP
      board: |
        .   .   wM          wP
                  bL  bB1 bA2
        bP  bM  wB1 bA1 bB2 bA3
          bQ      wL
        wA1
      stacks: [bB1 on wQ, bB2 on wB2]
      turn: black
      last-moved: wA1
    best-move: win-in-two

  - id: p6a9fd7f5d7
    theme: best-move
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wS1
                  wM  bP  wB1 wP
        bB1 bA1 wQ  wL  bG1 wA1
                      bL  bM  wB2
      stacks: [wB1 on bQ]
      turn: black
    best-move: only-defence

  - id: p1d7c701cb8
    theme: best-move
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        .   .   .   bL  wL  wP
          bM      wM  bP  wB1 wB2
        bB1 bA1 wQ          wA1 bG1
      stacks: [wB1 on bQ]
      turn: black
      last-moved: wB2
    best-move: only-defence

  - id: p1ddce8a244
    theme: best-move
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wL      wS1
              bM      wM  bP  wB1 wP
        bG1 bB1 bA1 wQ  bL      wA1
                                  wB2
      stacks: [wB1 on bQ]
      turn: white
      last-moved: wL
    best-move: win-in-two

  - id: p7148556dc1
    theme: best-move
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   bA2
              wG2 bA1     wG3
                bB2 wQ  bB1 wS2
                  bG1 bA3 wS1
        wB2 wA1 bQ          bS1
              wB1 wG1
      turn: white
      last-moved: bB1
    best-move: only-defence

  - id: p355afb35dc
    theme: best-move
    difficulty: 1070
    position:
      game: Base
      board: |
        .   .   .   bA1     wG3
                  bB2 bB1     wS2
        bA2         bG1 bA3 wS1
          wB2 wA1 bQ          bS1
                wB1 wG1
              wG2 wA2
      stacks: [bB1 on wQ]
      turn: black
    best-move: win-in-two

  - id: pce149be228
    theme: best-move
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   .   .   .   bS2
                          wS2
                wG1 wA1 wA3
          bG2 bG1 wB2 wA2 wG2
            bA1 bB2
          bA2     wS1     bG3
                    wQ  bA3
      stacks: [bB2 on wB1 on bB1 on bS1, wB2 on bQ]
      turn: black
      last-moved: wA1
    best-move: only-defence

  - id: p439b13ef16
    theme: best-move
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   .   wB1         wA2 wA1 wB2 bM
          bP      wP  wM  bL              bQ
            bA1 bB2         wL
              bB1 bS1         bA2 wS1
                                wA3 wG1
                                  wG2 wS2
                                        bA3
      stacks: [bB2 on wQ]
      turn: black
    best-move: win-in-two

  - id: pf0cb940fa5
    theme: best-move
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   .   .   bP
          bL  bB1 bM
        bB2         wB2 wM  wP
          bA3     bA1 wB1
        wQ      wL
          bA2 wA1
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bA2
    best-move: win-in-two

  - id: p8b7ea2c256
    theme: best-move
    difficulty: 1220
    position:
      game: Base
      board: |
        .   .   bA3
              wA2
        bS2     bA2 wA1 bG1 bG2
          wB2 wB1
        wA3 wS2 wS1 wQ  bS1 bB2
                          bB1
      stacks: [wB1 on bA1, wB2 on bQ]
      turn: white
    best-move: win-in-three

  - id: p8e58d835eb
    theme: best-move
    difficulty: 890
    position:
      game: Base
      board: |
        .   .   .   bA3
                  wA2
                wB1 bA2 wA1 bG1 bG2
              wB2 bA1
            wA3 wS2 wS1 wQ  bS1
          bS2             bB1
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bS2
    best-move: win-in-two

  - id: pffd0245f21
    theme: best-move
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   wQ
          bS1 wL  wA1 bL
            bM  bA1
          bP      wB1
            wM  bQ  wS1
              wB2 wP
      turn: black
      last-moved: wM
    best-move: only-defence

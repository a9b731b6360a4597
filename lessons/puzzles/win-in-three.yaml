format: 1
puzzles:
  - id: paeffe62098
    theme: win-in-three
    difficulty: 1060
    position:
      game: Base
      board: |
        wQ  bS2
          wB1 wS1
            bB1 wB2 bA1
              wA1
      stacks: [bB1 on bS1, wB1 on bQ]
      turn: white
      last-moved: bA1
    win-in: 3

  - id: p6040f71833
    theme: win-in-three
    difficulty: 1070
    position:
      game: Base
      board: |
        .   wA2 bB1 bS2
          wA1 wS1 bB2
        wB1         bS1
      stacks: [bB2 on wQ, wB1 on bQ]
      turn: black
      last-moved: wA2
    win-in: 3

  - id: pc1d2a7b1f0
    theme: win-in-three
    difficulty: 1070
    position:
      game: Base
      board: |
        bB2 bG1
              bB1     wB1 wB2
        bQ  bS1 wG1 wG2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wB2
    win-in: 3

  - id: p0740b72ef8
    theme: win-in-three
    difficulty: 1070
    position:
      game: Base
      board: |
        .   wG1 bB2 wG2
          wS1     bB1 bG1 wS2
            bQ      bA1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG2
    win-in: 3

  - id: p940e19dc83
    theme: win-in-three
    difficulty: 1070
    position:
      game: Base
      board: |
        bS1
          wQ
            bS2
              wB1
                wA2 wG1
              bG1 wB2 wA1
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bG1
    win-in: 3

  - id: p916a175126
    theme: win-in-three
    difficulty: 1070
    position:
      game: Base
      board: |
        wQ          wB1
          bA1 wG1 wA1 wB2
                        wA2 bS2
                          bS1
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bS1
    win-in: 3

  - id: p6d434717cd
    theme: win-in-three
    difficulty: 1080
    position:
      game: Base
      board: |
        .   .   wQ
          wS2 wS1
            wB1 bG1
              bG2     wA1
                wG1 bA1
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bG1
    win-in: 3

  - id: pb42d235cdd
    theme: win-in-three
    difficulty: 1170
    position:
      game: Base
      board: |
        .   .   wA1
              bG1
            wG1 wA2
          wB1 bQ
                bS1
          wQ  bA1 bS2
      turn: white
      last-moved: bS2
    win-in: 3

  - id: p7a27527cf4
    theme: win-in-three
    difficulty: 1170
    position:
      game: Base
      board: |
        .   .   bG2
          wB1     bG1 wG1 wQ
            wA1 bQ
              bS1 bA1
            bS2     wA2
          bA2
      turn: white
    win-in: 3

  - id: pb9691435eb
    theme: win-in-three
    difficulty: 1250
    position:
      game: Base
      board: |
        .   .   .   wG3 wA3 bA1 bB2
              wB1 wG2         bG1
                    wG1 wQ
              bS2 bS1
            bB1     bQ  wA2
          wS2     wB2 wA1 wS1
      turn: white
      last-moved: bB2
    win-in: 3

  - id: p00939c7c4d
    theme: win-in-three
    difficulty: 1270
    position:
      game: Base
      board: |
        .   .   .   .   wB2
                      wB1 wS1
                    wG2
          wA2 bA1 wQ  wG1
            bG2 bA2     bG1 bB1
          bA3 bB2     bQ
                    wA1
      turn: black
      last-moved: wA2
    win-in: 3

  - id: p6caaf830db
    theme: win-in-three
    difficulty: 1270
    position:
      game: Base
      board: |
        bA1         bA2 wA2
          wA3     bB1
            bS2 bA3
              bG3 bG2         bS1
                    bG1 wB1 wG1
              wA1 bQ  wS1 wS2 wB2
            wG2     wQ
      turn: white
      last-moved: bS1
    win-in: 3

  - id: p412c26ab75
    theme: win-in-three
    difficulty: 1280
    position:
      game: Base
      board: |
        .   .   .   .   .   bG1
          wA3 bA1 wA2 wB1 wG2
        bA2         wG3 wA1
                  wG1 bQ  bB1
                        wB2
              wQ  wS1 bA3
      stacks: [bB1 on wS2]
      turn: white
      last-moved: bB1
    win-in: 3

  - id: p445220b89e
    theme: win-in-three
    difficulty: 1280
    position:
      game: Base
      board: |
        .   .   wB1 wS2
                      wS1 wQ
                bG3 bG1 bQ
              bB2 bB1     wA1 wB2
            bA2 bG2 wA3     wG1
          wA2
        bA1
      stacks: [wB1 on bA3]
      turn: white
      last-moved: bA1
    win-in: 3

  - id: p39b2a4cdbb
    theme: win-in-three
    difficulty: 1280
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1
          bM  wB1     wA3
                bA2 bB2 bG1
              bL  wS1 bB1     wG3
            wA2 bP  wL      bA3
          bQ      wB2 wG1 wG2
                    wM
      stacks: [bB1 on wQ, bM on wA1]
      turn: black
      last-moved: wB2
    win-in: 3

  - id: p150a14775f
    theme: win-in-three
    difficulty: 1300
    position:
      game: Base
      board: |
        .   .   wA2     bS1
          bG1 wA1 bQ  wB1
                wB2     bG2
              wQ
      stacks: [wB2 on wG1]
      turn: white
      last-moved: bS1
    win-in: 3

  - id: p5b5790dc7f
    theme: win-in-three
    difficulty: 1300
    position:
      game: Base
      board: |
        .   .   bG2 bA3 bS2
          bS1 wQ  bA2 bB2 bG3
            wG1         wA3
              bG1 bB1
            bQ  bA1     wB2 wA1
          wG3     wG2 wS1 wB1
                wA2
      turn: black
      last-moved: wA2
    win-in: 3

  - id: p331e2d3f32
    theme: win-in-three
    difficulty: 1300
    position:
      game: Base+MLP
      board: |
        .   .   wS1 wL
          wQ  wG2 wG3
            bQ  wG1 wA1 wA2
              bS1
            bA1 bP  bB1
          bL
      turn: white
    win-in: 3

  - id: p0f54aa9887
    theme: win-in-three
    difficulty: 1310
    position:
      game: Base
      board: |
        .   .   .   bG1
          bS2         wG2
            wA2 bA1 wA1 wQ
          bS1     bA3     wG1
            wA3 bA2     bB2
          wB1 wG3         wS2 bQ  wS1
      stacks: [bB2 on bB1]
      turn: black
      last-moved: wG3
    win-in: 3

  - id: pf0a71c7a1c
    theme: win-in-three
    difficulty: 1310
    position:
      game: Base
      board: |
        .   .   .   .   .   bQ
                          wG1     bA3
                    bB1 bG1 bG2     bG3 bB2
          wG2             wQ  wS1 wA1
            wA3 bA2         wB1
          wB2     bS1 wA2 bA1
            wS2
      turn: black
    win-in: 3

  - id: p3ba2207348
    theme: win-in-three
    difficulty: 1320
    position:
      game: Base
      board: |
        bA2     bQ  bB2 wS2
          wA2             bA1 bB1
            bG2 bG1     wQ  bA3 bG3
                  wS1 wA1
            wG2 wB1
                  wG1
                wB2
      stacks: [bB2 on wA3]
      turn: black
    win-in: 3

  - id: p3d06be6e44
    theme: win-in-three
    difficulty: 1330
    position:
      game: Base
      board: |
        .   .   .   wG1     bA3
          wA3     bA2     wB1
        wA2 wG2 wA1     wS1 wQ
                  bA1 bS1
                bS2 wB2
                      bB1
                bG2 bB2 bG1
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bA3
    win-in: 3

  - id: pc1f51e9424
    theme: win-in-three
    difficulty: 1340
    position:
      game: Base
      board: |
        wB2             bQ  wG1
          wB1             bS1
            wA2 bA1 wA1     bB2
                      wS2 bB1 wS1
                        bG1
      stacks: [bB1 on wQ, bB2 on wG2]
      turn: black
      last-moved: wG1
    win-in: 3

  - id: pc8ead528cf
    theme: win-in-three
    difficulty: 1340
    position:
      game: Base+MLP
      board: |
        .   .   bM      wB1
          bS2 bG1     wA1
                bB1 bQ  wB2
                  bS1
            wQ  wL
              bL  wM
      turn: white
      last-moved: bL
    win-in: 3

  - id: p3878b6fe15
    theme: win-in-three
    difficulty: 1340
    position:
      game: Base
      board: |
        bS1
          wA2
            bB1 bS2     bB2 bG2
              wA3 wB1     bA1 bA2
                wA1 wS1 wB2 bA3
              wQ      wS2 wG2
                        wG1
      stacks: [bB2 on bG1, wB1 on bQ]
      turn: white
      last-moved: bA3
    win-in: 3

  - id: p5d46d08e59
    theme: win-in-three
    difficulty: 1350
    position:
      game: Base
      board: |
        .   .   wS1
                  wG3 wB2 wB1
                            wA1
              bG1 bA1 bB2 wG1
        wA2 bG2 bB1 bA3 bA2 bS1
              bG3     bS2     bQ
                                wG2 wS2
      stacks: [bB2 on wQ]
      turn: black
      last-moved: wA2
    win-in: 3

  - id: pe904662e5e
    theme: win-in-three
    difficulty: 1350
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wG1 bQ
                      bP
                bS2 bS1 bL          bA3
                      wP  bB2 bA1 wL
                    bM      wB2
                  bB1         wB1 wM
        wA2 bA2 wA1                 wS1
      stacks: [bB2 on wQ, wB1 on wG2]
      turn: black
      last-moved: wA2
    win-in: 3

  - id: pd0dcf8b300
    theme: win-in-three
    difficulty: 1350
    position:
      game: Base
      board: |
        .   bG2 bG1 bG3
                  wG1 wG2
                wB1 wA2
          bA1 wB2 wS1 bS1
                    bS2 bQ  wA1
                  wQ      wA3 wS2
      turn: white
      last-moved: bG3
    win-in: 3

  - id: p3ab54e3de1
    theme: win-in-three
    difficulty: 1360
    position:
      game: Base
      board: |
        .   .   .   wB2             bS2
                      wA1 wG2     wS2
                bB1 bB2 bA3         bG1
          bS1 wG3 bA2 wQ  wS1 wG1 bG2
                    bA1
                      bG3     bQ
                    wB1 wA3 wA2
      turn: black
      last-moved: wG2
    win-in: 3

  - id: p194fe9a8b7
    theme: win-in-three
    difficulty: 1370
    position:
      game: Base
      board: |
        .   .   bS1
                  wA3 wB1 wG2
                        wS1 wB2
                  bG2 wQ  bA1
        wA1         bG1 bA2 bB1 bA3 bG3
          bQ  wG1 wS2     bS2 bB2
                wA2
      turn: black
      last-moved: wA2
    win-in: 3

  - id: pe598e35a7a
    theme: win-in-three
    difficulty: 1370
    position:
      game: Base
      board: |
        .   bA3 wA2 bA2
          bG3         wB2 wG2 wG3     wS2
                        wA1 wA3     bG2
                      wG1 bQ  bB1 bG1
                        bS1     bB2 bS2
                  wQ  wS1
                        wB1 bA1
      turn: white
    win-in: 3

  - id: p0d9b2703f7
    theme: win-in-three
    difficulty: 1370
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wL
                      bS2 bB2 bA2
                        wQ  bL  bB1 wA3 bM
                      wS2     bS1 bP      wM
            wS1 bA1 wA2         bQ
          wG1     bA3         wB1
                    wB2
      stacks: [wB1 on wA1]
      turn: black
      last-moved: wB1
    win-in: 3

  - id: p0d7a8adf5c
    theme: win-in-three
    difficulty: 1370
    position:
      game: Base+MLP
      board: |
        wP      bL  bB2 bB1
          wA2         bM      wB2 bA3 wS2
            bA2     wB1 wG1 wG2
              bP  bG1     wM
                bQ      bA1
                      wA1
      stacks: [bM on wQ, wB1 on wS1]
      turn: black
      last-moved: wB1
    win-in: 3

  - id: pbf3529ce23
    theme: win-in-three
    difficulty: 1400
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   bL
                              bA1 bP  bB2
            wB2     wG1 wA1 wM
              wA3 wS1 wP  wB1 wG2
            bQ  bS1     wQ  wS2
          wA2     bS2 bM
                    bB1
      stacks: [wB2 on bA2]
      turn: white
      last-moved: bB2
    win-in: 3

  - id: pfce2894f11
    theme: win-in-three
    difficulty: 1440
    position:
      game: Base
      board: |
        wS1
          bS1         bB2 wG1 bS2
            wB2     bA2 wB1
          wG2 bA3 wQ  bG2 wG3
                bB1 bG3
              bA1     wA3
            wA1         bQ  wA2
      stacks: [wB1 on bG1]
      turn: black
      last-moved: wB1
    win-in: 3

  - id: p2f80aa0adf
    theme: win-in-three
    difficulty: 1620
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1 bP
                  wQ  bL
                        bG1 bG2 wG2
                      wB2 bS1 bQ  wA1
                    wP      wA2     bS2
          wB1 wL  wG3 wG1 wA3 bA2
            wM
      stacks: [wB1 on bA3]
      turn: white
      last-moved: bA1
    win-in: 3

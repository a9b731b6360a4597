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

  - id: pd0d522e93a
    theme: win-in-two
    difficulty: 1170
    position:
      game: Base+MLP
      board: |
        bM
          wB2     bA2 wB1     bL
            wA2     wA1 wP  wQ  bB1
          wL  bQ  bA1 wG1     bA3 bB2
            wA3 wG2             bG1
          wM
            bP
      turn: white
      last-moved: bA2
    win-in: 2

  - id: p1013c26d0a
    theme: win-in-two
    difficulty: 1170
    position:
      game: Base
      board: |
        .   bB1
              wA1 wG2
        bB2 wQ  wA3
          bA2     bQ
            bA3     wG1
                      wS1
      stacks: [bB1 on wB1 on wA2, bB2 on wB2 on bA1]
      turn: black
    win-in: 2

  - id: p3a200ad676
    theme: win-in-two
    difficulty: 1190
    position:
      game: Base
      board: |
        .   .   .   wS1
                  wA3
            bG1 bA3
              bA2 bB2 bA1 bQ  wB2
                bB1 wA1
          wG1 wA2     wB1
      stacks: [bB1 on wQ]
      turn: black
    win-in: 2

  - id: pa341cfc652
    theme: win-in-two
    difficulty: 1190
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bA3
              bM  wA1 wQ  wL
                        bQ  wA3 wB2
          wA2 bB1 bA1 bA2 wG1 wB1 wM
                bB2 bL          wG2
                  bG2
                bG3 bG1 bS1
      stacks: [bM on wP]
      turn: white
      last-moved: bA3
    win-in: 2

  - id: p184c362333
    theme: win-in-two
    difficulty: 1190
    position:
      game: Base
      board: |
        .   .   .   bG3
                  wA2
                bA2
          wG2     bB1 bB2 bG2 bS1
        wG3 bQ  bA1 bG1 bA3
          wA3     wA1     wQ
        wB2     wB1 wG1
      turn: white
    win-in: 2

  - id: pd0d8eaca73
    theme: win-in-two
    difficulty: 1190
    position:
      game: Base
      board: |
        .   bB2
          bB1 bA2 wQ
            bA3     wA1
                      bA1
                        wB1 wA2
                      wA3 wB2
                    wG1
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA3
    win-in: 2

  - id: p264b924061
    theme: win-in-two
    difficulty: 1200
    position:
      game: Base+MLP
      board: |
        bA1         wA3     bM
          wB2     bB2     wQ  bA2
        wL  wA2 wM  bP  wA1
          wB1 wG1     bB1
                        bG1
                      bA3
      stacks: [wM on bQ]
      turn: white
      last-moved: bA2
    win-in: 2

  - id: p330ffb3a53
    theme: win-in-two
    difficulty: 1200
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bL  bM
                          bB2 bA3
            wB1 wM  wA3     bB1 bA2
          wB2 wA2 bQ  bA1 wA1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    win-in: 2

  - id: p946b64f0e7
    theme: win-in-two
    difficulty: 1200
    position:
      game: Base
      board: |
        .   .   bB1     wA3 wG1
          bG1 wA1 bA1 bQ  wB1 wG2 wS1
        bA2 wQ          wA2 wB2 wG3
          bB2 bA3
      turn: black
    win-in: 2

  - id: pf6eb03c931
    theme: win-in-two
    difficulty: 1200
    position:
      game: Base
      board: |
        wB2 wS1
          wA2
        wB1 bQ  bA1 wA1 bS1
          wG1         bB1 bA2
                        bB2 bA3
                      wA3
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG1
    win-in: 2

  - id: p6605b8ae56
    theme: win-in-two
    difficulty: 1210
    position:
      game: Base
      board: |
        .   bG1 bA2
          bB2 bB1         wA3
        bA3     wA1 bA1 bQ  wA2 wB2
                          wB1 wG1
      stacks: [bB1 on wQ]
      turn: black
    win-in: 2

  - id: pa77659c7b6
    theme: win-in-two
    difficulty: 1210
    position:
      game: Base
      board: |
        .   .   .   wQ
          bG1 bB2 wA1 wB2
                bA1 wB1 wG1
          wA2 bA2 bQ  wG2
                    bA3
          bS1 bB1 wA3
        bG2
      turn: white
    win-in: 2

  - id: pf9ae3f9aa3
    theme: win-in-two
    difficulty: 1210
    position:
      game: Base+MLP
      board: |
        .   bA3             wA2
              bA1         bB2
        bA2 wQ  wP  bB1 bQ
                      wB2 wB1
                        wA1 wM
                              bS1
      stacks: [wB1 on wL]
      turn: white
    win-in: 2

  - id: pbc03e6031b
    theme: win-in-two
    difficulty: 1210
    position:
      game: Base
      board: |
        .   wG2
          wG1     bA1     bG1
            wB2 wQ  bB1     bA2
              bA3 wA1     bB2
                    wB1 bQ  wS2
                  wA3
                    wS1
      stacks: [bB2 on wA2]
      turn: black
      last-moved: wS2
    win-in: 2

  - id: p579831d453
    theme: win-in-two
    difficulty: 1220
    position:
      game: Base
      board: |
        .   .   .   bG2
              wA3 bG1
        wB2 bQ  bA1
          wA2 wB1 wA1
                    wQ  bB1
                      bA2 bB2
                        bA3
      turn: white
    win-in: 2

  - id: pbf727aaa7e
    theme: win-in-two
    difficulty: 1220
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bM
                  wA1 wQ
        bB2 bA2 bA1
          bB1 bP  bQ  wM
            bA3 wA3 wB1
          wA2
      turn: white
      last-moved: bM
    win-in: 2

  - id: p4e62623bd1
    theme: win-in-two
    difficulty: 1220
    position:
      game: Base
      board: |
        .   bG2 bA2 bB2 wS1 wB2 wB1
          bG3 bB1         wG2 wA2
                wA1 bS1 bS2 bQ  wS2
              wG3             wG1
                            bA3
                      bA1 wA3
      stacks: [bB1 on wQ, bB2 on bG1]
      turn: black
      last-moved: wB1
    win-in: 2

  - id: p1057acac7a
    theme: win-in-two
    difficulty: 1220
    position:
      game: Base
      board: |
        .   .   .   .   bA1
              bS2 bB2 bB1
        bG1 bA3 wQ      wB1 wG1
                      wA2 wA3 bS1
                            wB2
                              wG2
      stacks: [bB2 on wA1, wB1 on bQ, wB2 on bA2]
      turn: white
      last-moved: bS2
    win-in: 2

  - id: p293b40ad9d
    theme: win-in-two
    difficulty: 1220
    position:
      game: Base+MLP
      board: |
        .   .   .   bA3
                      wB1
                wG1 wA2 bG3 bL  bS2
          wL  wA3 wB2     bA2 bM  bG2
        wM      bA1     bB1
          wP  wA1 bS1 bB2 bG1
        wQ
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bG3
    win-in: 2

  - id: padeee0634a
    theme: win-in-two
    difficulty: 1220
    position:
      game: Base
      board: |
        .   .   bB1 bS1         wG1
              bG1         wB1 bA2
            wA1 bA1 bA3 bQ  wA2
          wQ      bB2     wB2 wG2
        bG2         wA3     wG3
      stacks: [bB1 on bG3]
      turn: white
      last-moved: bB1
    win-in: 2

  - id: p55f5a064e3
    theme: win-in-two
    difficulty: 1230
    position:
      game: Base+MLP
      board: |
        .   wS1     bM      bA3
              wG3     wA2 wA3
            wM  wB2 bG3 wP
          wG2 bQ      wQ  bG1 bA1
            wG1 wA1 bG2 bB1 bA2
                          bB2 bL
      stacks: [bM on wB1, wB2 on wL]
      turn: white
      last-moved: bM
    win-in: 2

  - id: p16d57b38de
    theme: win-in-two
    difficulty: 1240
    position:
      game: Base+MLP
      board: |
        .   .   wA2
              bM
        bL  bA3 bA2
          bB2 bB1
                wM  bA1 bQ  wA3
                          wA1 wB1
                        wL  wB2
      stacks: [bB1 on wQ]
      turn: black
    win-in: 2

  - id: p6216c71806
    theme: win-in-two
    difficulty: 1240
    position:
      game: Base
      board: |
        .   .   .   .   bA3 wB1
              wA3 bB1     wS1
                bG1 bA1 bQ  wG3
          wG1     wA1 wB2 wG2
            wS2 wQ  bB2     bG3 wA2
                  bA2     bG2
                    bS1 bS2
      turn: white
      last-moved: bA3
    win-in: 2

  - id: p7c4359fa53
    theme: win-in-two
    difficulty: 1250
    position:
      game: Base+MLP
      board: |
        bS1     wB2 wP
          bB1         wQ  bM
        wA1 bQ  wB1 bG1     bB2
          wM  wA2 bA1         bL
            wL      bA2
          bA3     wA3
      turn: white
      last-moved: bA3
    win-in: 2

  - id: pd21a30faa4
    theme: win-in-two
    difficulty: 1250
    position:
      game: Base
      board: |
        .   .   wB2 wS1
          wG3 wB1 wG1
                wA2     bB1
          bA3 wQ  wA1 bA1
        wG2 wA3 bB2     bQ
              bA2
      turn: black
    win-in: 2

  - id: p8093ad6213
    theme: win-in-two
    difficulty: 1250
    position:
      game: Base
      board: |
        .   .   wB2         wS1
          wS2     wG2         bQ  wA3
            wB1 wA1 bA1 wG1 bS2
          bA2 wQ  bB1 bB2     bG3
            bS1             bA3
          wG3                 wA2 bG2
      stacks: [wB1 on bG1]
      turn: black
      last-moved: wS1
    win-in: 2

  - id: pad2fc7239f
    theme: win-in-two
    difficulty: 1250
    position:
      game: Base
      board: |
        wG2 wS1 bB1     wB1
          wS2 bQ      wA1 wB2
            wG1 wG3 bB2
                  bA1 wQ  bG1
                    bA3 bA2 bG3 wA2
                      bS1 bG2
      stacks: [bB1 on wA3]
      turn: black
      last-moved: wS2
    win-in: 2

  - id: pd1eeeff142
    theme: win-in-two
    difficulty: 1260
    position:
      game: Base
      board: |
        .   .   .   wG2
              bS2 bA3
        bG3 wQ  bA1 bB2 bB1 bS1
          bG2 bG1     wG3
                    wS1 bQ  wA1 wA3 bA2 wS2
                      wG1 wA2 wB2
      stacks: [bB1 on wB1]
      turn: white
      last-moved: bG2
    win-in: 2

  - id: pc95e8f5916
    theme: win-in-two
    difficulty: 1260
    position:
      game: Base
      board: |
        .   wG2 wB1 bG2 bG1
                  wA1 wQ  bB2
                bB1     bA2
          wB2 wS1 bA1
                    wA2 wA3 bA3
                  wG1 wS2
      stacks: [wB2 on bQ]
      turn: black
      last-moved: wB2
    win-in: 2

  - id: p75f4d0fca2
    theme: win-in-two
    difficulty: 1260
    position:
      game: Base+MLP
      board: |
        .   wG2 wB2 wA3 bA3 wG1
                  bP
            wL  wB1
          wM      bA1 bB1 wA2
            wS1 wA1
              bG1 wQ  bL
                bA2 bS1
      stacks: [wB1 on bQ, wB2 on bM, wM on bB2]
      turn: black
    win-in: 2

  - id: pe69c29bbe6
    theme: win-in-two
    difficulty: 1270
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wG1     bM
                      wP  wB2 wA3
                    wM  bQ  wA2
          wS1 bG1 bA3 bA1
            bG2 bP  bB1 wA1 wB1
              bB2 bL          bA2
      stacks: [bB2 on wQ]
      turn: white
    win-in: 2

  - id: pfa63f3b95d
    theme: win-in-two
    difficulty: 1270
    position:
      game: Base
      board: |
        .   .   .   wA3
          wG2 wB2 bQ      bS1
            wG1 wB1 wG3 bG2
          bG3 wA1 bA1 bB2 bG1
        wQ  bA3     bA2 bS2
              bB1     wA2
      turn: white
      last-moved: bG3
    win-in: 2

  - id: p3db689b0f6
    theme: win-in-two
    difficulty: 1280
    position:
      game: Base+MLP
      board: |
        wQ
          bA1 wA1     wB2
        bS1     bM  wB1 wA3
          bG1 bA2     wA2
            bA3 bP
      stacks: [wB1 on bQ]
      turn: white
    win-in: 2

  - id: pb5a8430962
    theme: win-in-two
    difficulty: 1290
    position:
      game: Base+MLP
      board: |
        .   .   wM  wB2 wP
              wL  bQ  wA3 wB1
        bA3 wA1 bG1
          wQ      bL  bS1 bA2
                bB1 bS2 bA1 bM  wA2
                  bB2     bG2
      turn: white
      last-moved: bA3
    win-in: 2

  - id: p391805ec97
    theme: win-in-two
    difficulty: 1290
    position:
      game: Base+MLP
      board: |
        bL          wS1         wA3
          wQ          bS1 bB1 bM
            bA2 wS2 bA1
              wB1 wM  bQ  wA2 wB2
        bB2 bA3     wL  wA1
          bG1 bP  bG2     wG1
                bS2 bG3
      turn: white
    win-in: 2

  - id: p5db9d0d4bc
    theme: win-in-two
    difficulty: 1290
    position:
      game: Base
      board: |
        .   .   .   wG1
          wG3 wG2     bG2         wQ
                bA2 wS2             bS2
                  wA3 wA2     wA1 bA3
                    wB2 bQ  wB1
                      wS1     bA1 bG1
                        bS1     bG3
      stacks: [wB1 on bB2 on bB1]
      turn: white
      last-moved: bS1
    win-in: 2

  - id: p749400df07
    theme: win-in-two
    difficulty: 1310
    position:
      game: Base+MLP
      board: |
        .   .   .   bM
              bA2 bB1 bP  wA1
        bA3 wQ  bB2 bA1 bQ  wS2
          bG1 bL  wS1     wM  wB2
                    wG1
                  wB1 wL
                    wA2
      turn: black
      last-moved: wA1
    win-in: 2

  - id: p5315de0e17
    theme: win-in-two
    difficulty: 1320
    position:
      game: Base+MLP
      board: |
        .   .   bA2
                  wQ  bL
        wG1 wA1 bB2 bM
              bB1 bG2 bG1
                bP          wL
          wA2 wM  bQ  wA3 wB2 wP  wS1
        bA3
      stacks: [bB1 on wB1 on bA1]
      turn: black
    win-in: 2

  - id: pb063f2d0bb
    theme: win-in-two
    difficulty: 1340
    position:
      game: Base+MLP
      board: |
        .   .   wL  wG1
          wA2 bQ  wB1 wM  wA1 bA2     bS2
                wS2 wA3 wS1         bB2 bG1
                          wQ  bM  bB1 bA3
                    wB2 wP  bL  bA1
                              bG3 bG2 bS1
                                bP
      turn: white
      last-moved: bL
    win-in: 2

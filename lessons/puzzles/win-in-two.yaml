format: 1
puzzles:
  - id: p9bd36a3662
    theme: win-in-two
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   bA1
          bG3 bB1 bG1 bQ  wG1
        wG2     bG2
                  wS1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG2
    win-in: 2

  - id: p181ec701e8
    theme: win-in-two
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   wA1
          bA2 bG1 wB2 wG1
        wQ  bB1     wB1
              bA1
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bA1
    win-in: 2

  - id: p402547c695
    theme: win-in-two
    difficulty: 980
    position:
      game: Base
      board: |
        .   .   .   .   .   bS1     wS2
                  bA1 bA2 wA2     bA3
            bG3 bB1 wQ          wS1
          bG2 bS2 bG1         bB2
                    wB2 bQ  wA3
                  wG1 wA1 wG2
                    wB1     wG3
      turn: black
      last-moved: wG3
    win-in: 2

  - id: p5dd04f13fc
    theme: win-in-two
    difficulty: 990
    position:
      game: Base+MLP
      board: |
        .   .   wL
          wQ  wG1     bG3 bM
            bQ  bG1 bG2 bB1
              wA1
            wG2
              wS1
      turn: white
    win-in: 2

  - id: p18b5e3959a
    theme: win-in-two
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   wL  wB2 bG3
                  bQ  wA1
        wQ  bG2 bL  wB1
                  bG1
      turn: white
      last-moved: bG3
    win-in: 2

  - id: pdd41f7dad1
    theme: win-in-two
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   wB2
                  wL  bL  bQ
                wA1 wQ
          wP  wS1     bB1 bS1
            wB1     bP  bA1
          wS2     bA2
      turn: black
    win-in: 2

  - id: p2eb58664b0
    theme: win-in-two
    difficulty: 1030
    position:
      game: Base
      board: |
        .   wQ      bS2     bG1
          wA1 bQ  wB1 bA1 bS1
            wG1 wB2
      turn: white
      last-moved: bS2
    win-in: 2

  - id: pcf847b7571
    theme: win-in-two
    difficulty: 1040
    position:
      game: Base
      board: |
        .   .   .   bQ
                  wG2
            wB1 wG1
          bA1 wQ
            bG1 wS1 wB2
      stacks: [wB1 on bA2]
      turn: black
      last-moved: wB1
    win-in: 2

  - id: pff6b1a13b7
    theme: win-in-two
    difficulty: 1040
    position:
      game: Base
      board: |
        .   .   wQ  wB2 bB1
          bS1     bQ  wB1
            bG1 bB2 wA1
      stacks: [bB2 on wS1]
      turn: white
      last-moved: bB2
    win-in: 2

  - id: p2171a692a7
    theme: win-in-two
    difficulty: 1040
    position:
      game: Base
      board: |
        bS2     wG2
          wB2 wS2     bQ
            wG3 bG2 bG1     wB1
                  bG3 wS1 wG1
            wA2 bA2 bB2     wA3
                  bA1         bS1 wA1 bA3
                bB1
      stacks: [bB2 on wQ]
      turn: black
      last-moved: wA2
    win-in: 2

  - id: p07428d032c
    theme: win-in-two
    difficulty: 1050
    position:
      game: Base
      board: |
        .   wG2 wG1
          bQ  wS1
            bS1 wB1 bG1
              bA1 bA2
      stacks: [wB1 on wQ]
      turn: black
      last-moved: wB1
    win-in: 2

  - id: p1cac4f1f40
    theme: win-in-two
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   .   wG1
                      bB1 bS1 bQ
        bA2         bL
          wA1     bB2 bM      wP
            wG3 wG2 bA1 wB2 wL
                  wB1 wM      wS1
                    bA3     wA2 wS2
      stacks: [bM on wQ]
      turn: black
      last-moved: wB1
    win-in: 2

  - id: p9c42fa27cb
    theme: win-in-two
    difficulty: 1060
    position:
      game: Base+MLP
      board: |
        .   .   bQ
                  bL
        wA2     wG1
          wA1 wQ  bM
            bA1 wL
                  wA3
      turn: black
    win-in: 2

  - id: p873e4ebee2
    theme: win-in-two
    difficulty: 1070
    position:
      game: Base
      board: |
        .   .   bB1
                  bG1 bS2
        wG2             bS1 bQ  wA2 wB2
          bA2 wA3 wG3 wG1             bA3
            wB1     wS1 wQ  bA1 bB2
              wA1         bG2 bG3
                wS2
      turn: black
      last-moved: wS1
    win-in: 2

  - id: pb6be0e32b3
    theme: win-in-two
    difficulty: 1080
    position:
      game: Base
      board: |
        bG1     wA2     wQ
          bS2 bQ  bS1 wS1
            wA3 wA1
              bG2
      turn: white
      last-moved: bG2
    win-in: 2

  - id: p2d0f75e254
    theme: win-in-two
    difficulty: 1100
    position:
      game: Base+MLP
      board: |
        .   .   .   bQ
                  bL          wM
            wL      wS1 wQ  bM
              wS2 wA1 bA3 bA1
        wB1 wP              bB1 bB2 wA3
                          wA2
                        bA2
      turn: black
      last-moved: wM
    win-in: 2

  - id: peffc90ac29
    theme: win-in-two
    difficulty: 1130
    position:
      game: Base
      board: |
        .   .   .   bS1
                  wQ
                wG1 bA1
          wA3 wB1         bB2
            wB2 bQ  wA1 bG1
              wA2 bG2
                    bS2 bB1
      turn: white
      last-moved: bA1
    win-in: 2

  - id: p7d8cff983f
    theme: win-in-two
    difficulty: 1140
    position:
      game: Base
      board: |
        .   .   .   .   bB2
                  bG2 bS2 wG1
        bA2 wA2 bB1 bS1 bQ  wQ
                      wS1
                    wA1 wB1 bA1
              wG2 wA3 wB2
                    wS2 wG3
      stacks: [bB2 on bG1]
      turn: white
      last-moved: bA1
    win-in: 2

  - id: pf77ad5d1ea
    theme: win-in-two
    difficulty: 1170
    position:
      game: Base+MLP
      board: |
        wA1 wB2     bA1
          bQ  wM  wA3
        wQ  wS1 wB1 wP  wL
              wG1
            bG2 bL  bB2
              bM
                bP
      stacks: [bB2 on bG1, wM on bB1 on wA2]
      turn: white
      last-moved: bG2
    win-in: 2

  - id: p001c9d846a
    theme: win-in-two
    difficulty: 1180
    position:
      game: Base+MLP
      board: |
        .   .   wL      wB2
              wS1 bQ      bS2
            bL  wA1 bG1 bM  bA3
          bB1 bA1 bB2         wA2
                    wP          bS1
                  wG1 wB1     bP
      stacks: [bB2 on wQ, wB1 on wS2, wB2 on bA2]
      turn: black
      last-moved: wS1
    win-in: 2

  - id: pc5eaf2c461
    theme: win-in-two
    difficulty: 1190
    position:
      game: Base
      board: |
        wG2 wB2
          wG3 wG1
                bQ
                  bG1             bA2
                    wS1 wB1 bB1 wA1
          wS2             wQ  bB2
            bA3 bG2 wA2 bA1 bS1
      turn: black
      last-moved: wS2
    win-in: 2

  - id: pf74308c6d9
    theme: win-in-two
    difficulty: 1200
    position:
      game: Base
      board: |
        .   .   .   .   .   wB1
                  bA3 wG1 wG2
        bB1 bA1 wA1 wQ
                  bA2 wS2 wG3
                    wS1
                  wA2 bG1 bQ
            bG2 bB2
      stacks: [bB2 on wA3]
      turn: black
    win-in: 2

  - id: p027f762fce
    theme: win-in-two
    difficulty: 1210
    position:
      game: Base
      board: |
        .   .   wB1 wS1             bS2
          wG2 wG3     bG2 bA2     bS1
        wB2         bA1 wQ  bA3 wA3
          wS2 wA2     bB1
                bG1 wA1
              bQ      bB2
                        wG1
      stacks: [wB1 on bG3]
      turn: black
      last-moved: wA2
    win-in: 2

  - id: peb53f53b02
    theme: win-in-two
    difficulty: 1250
    position:
      game: Base
      board: |
        .   .   .   bQ  bG1
          wG1 wB2     wQ  bB1 wS1 wG3
            wA3 wA1 wB1 bA1 bB2
          bA3 wG2 wS2     bS1
                wA2     bG2
              bA2
      turn: black
      last-moved: wG2
    win-in: 2

  - id: p913efd419f
    theme: win-in-two
    difficulty: 1260
    position:
      game: Base+MLP
      board: |
        .   .   .   wB2 bA3
                  bA1     bG1 bS2
            bA2 wG1 wA1     bS1 bM
          wA3     wP  wB1 bB1     bB2
                    wG2     wM
                      wQ  wL
      stacks: [bB2 on wA2, wB1 on bQ, wM on bL]
      turn: white
      last-moved: bA1
    win-in: 2

  - id: pdc6b01a853
    theme: win-in-two
    difficulty: 1260
    position:
      game: Base+MLP
      board: |
        .   .   wB2     bA2
                  wS1     wA1
            wA3 wB1 bM  wG1 wS2
          wG2     wQ  bB2     wA2
            wL  bG1 bB1     wM
                      bA1 bS1
                bQ  bP
      stacks: [wB1 on bL]
      turn: black
      last-moved: wA2
    win-in: 2

  - id: p8e3d95c8c1
    theme: win-in-two
    difficulty: 1260
    position:
      game: Base
      board: |
        .   .   .   .   wA2
          bA3 wB1 wS1     wS2
                    wG2 wG3 wB2 bS1
              bA1 wQ  bG2         wA1
            bB1 bA2 bG3 bG1
          bS2 bB2         wG1
                        bQ
      turn: black
    win-in: 2

  - id: p85a09e65d1
    theme: win-in-two
    difficulty: 1270
    position:
      game: Base+MLP
      board: |
        .   .   .   wS1
          bB1 bL  bA1     bA3 bG2
        bG1 wB1 wL  bA2 wQ
          wA2 bQ  wM
        wG1     wA1
          bP      bB2 wB2
            bS1
      stacks: [bB2 on wA3, wB2 on bM]
      turn: white
    win-in: 2

  - id: p937782bece
    theme: win-in-two
    difficulty: 1270
    position:
      game: Base+MLP
      board: |
        .   wB1         bG1
              bB1 bA1 wQ                  wA3
            wM      bL  bM  wP      wA2 bA2
          wG2 wG3         wL  bB2 wA1
            wB2         bP          bA3
                          bQ
      stacks: [wM on wG1]
      turn: black
      last-moved: wA3
    win-in: 2

  - id: p4c324737e2
    theme: win-in-two
    difficulty: 1270
    position:
      game: Base+MLP
      board: |
        bA2         bA3     bM
          wA1     wG3 wL  wA3
            bA1 wB1     wG1 wG2
                      bB1 bQ  wM
                    bB2     wB2 wP  bG1
                          bL  wA2 bS1
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bA3
    win-in: 2

  - id: p1431ae0320
    theme: win-in-two
    difficulty: 1270
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   bP
                          bG1 bB1
            wA1 wB1 bA1     bM
          wL  wB2 wG1 bL  bQ  wA2
                wQ      wM  bS1
                              bB2 wA3
      turn: white
    win-in: 2

  - id: p4af32b6309
    theme: win-in-two
    difficulty: 1280
    position:
      game: Base+MLP
      board: |
        wP  wA3 wS1
          wB1 wA2 wG1
        bL  wA1 wB2
          wL  bQ  bB2 bB1 bG1 bS2
            wM      bA1
          wQ      bM
                bG3 bG2
      stacks: [bB2 on bS1]
      turn: white
    win-in: 2

  - id: p1a61d748c2
    theme: win-in-two
    difficulty: 1280
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   bB1
          wB2 wG1     bG3 bS2 bG2 bA3 wA2
        wG2 bQ  bL  wQ      bG1 bM
          wL                      wA1
            wB1 bA1                 bS1
              bA2
                wM
      stacks: [bB1 on wA3]
      turn: white
      last-moved: bA1
    win-in: 2

  - id: pbbc6bb3b30
    theme: win-in-two
    difficulty: 1300
    position:
      game: Base+MLP
      board: |
        .   wG1     wA3 wQ
              bL  bG1 bQ  wG2
                bP      wL  wS1
              bM      bA1 wA2 wB1
            bG2             wB2 wP
          wM  bA2
                bA3 wA1
      stacks: [wM on bB1]
      turn: white
      last-moved: bA1
    win-in: 2

  - id: p6b9992b161
    theme: win-in-two
    difficulty: 1390
    position:
      game: Base
      board: |
        .   .   .   .   bS2 bB2
                      wB1     bA2 bG3 wA2
                wB2 wS1         bB1
                  wS2 wG1 bS1 bQ  wG2
                bG2         wG3 wA1
              bG1 bA1 wQ
        wA3 bA3
      turn: white
      last-moved: bB2
    win-in: 2

  - id: p259a21bd49
    theme: win-in-two
    difficulty: 1470
    position:
      game: Base+MLP
      board: |
        .   .   wB2             bS2
              wA2 wA1         wQ
            wG1 bM  wG2 bS1 wL  bA1
          wS1     wM  bL
            bP          bA2
                  wA3 bG1 bB2
                    bB1
      stacks: [bM on wB1 on bQ]
      turn: white
      last-moved: bB1
    win-in: 2

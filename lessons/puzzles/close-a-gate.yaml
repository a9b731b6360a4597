format: 1
puzzles:
  - id: pea6200ad22
    theme: close-a-gate
    difficulty: 910
    position:
      game: Base
      board: |
        .   .   .   .   wA3
          wA2         bA3
            bA2 wB2 wB1
          bB1 bB2     bG1 wQ
            bQ  X
              wA1
      stacks: [bB2 on bA1]
      turn: black
      last-moved: wA1
    goal: gate wA3 to x

  - id: pec350bc1b8
    theme: close-a-gate
    difficulty: 960
    position:
      game: Base+MLP
      board: |
        wB1 X
          wQ  bA3 bA2
            wP  bA1
          wG1     wS1 bQ
      turn: white
      last-moved: bQ
    goal: gate bA3 to x

  - id: p352bd1d04c
    theme: close-a-gate
    difficulty: 960
    position:
      game: Base
      board: |
        .   .   .   wG2
                  wB1 wB2
                wG1 wA3         wA1
          wQ  bB2 bS1     bG1 bA2
                bB1 bA1 bQ  X
              wA2     bG2
            bS2
      turn: black
    goal: gate wA3 to x

  - id: p1d20e58dbc
    theme: close-a-gate
    difficulty: 980
    position:
      game: Base
      board: |
        .   .   bA1     wA2
          wB2     bB1 bQ
            wA3 wA1 X
          wB1     wQ
                bA2 bB2
                  bA3
      turn: white
    goal: gate bA1 to x

  - id: p8c48367fbc
    theme: close-a-gate
    difficulty: 980
    position:
      game: Base
      board: |
        .   .   .   .   .   .   .   bS1
                  bB1 wQ          wA3
                bA1             bA3
                  wG3 wB1 bG1 bQ  X
                wA2 wB2         bG2 bB2
          wG1 bA2 wA1         bS2 bG3
        wG2
      turn: black
      last-moved: wA1
    goal: gate wA2 to x

  - id: p169d76fc89
    theme: close-a-gate
    difficulty: 980
    position:
      game: Base+MLP
      board: |
        .   .   .   bB2
              X   bA2 bA3
        wS1 wM  wQ  bB1
                      bA1 bQ  wG1 wB1 bM
                            wB2
      stacks: [bB1 on wP]
      turn: white
    goal: gate bA2 to x

  - id: p42cbf03ebc
    theme: close-a-gate
    difficulty: 1000
    position:
      game: Base
      board: |
        .   wA2
              bA2
            bS1 bQ  X   wQ
          bG3     bA1 wA1 wB2
            bB2 bB1     wB1 wG1
          bG2 bG1 bA3     wG2 wG3
                    wA3
      turn: black
    goal: gate wA2 to x

  - id: pd4390aa1a3
    theme: close-a-gate
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   wB1
          wL  wA2 wB2 X       bM
            wP  wA1 bA1 bQ  bP
          bB2         wQ      bA2 bG1
            bA3             wA3
          bG2 bB1             bL
                wM
      turn: black
      last-moved: wQ
    goal: gate wA1 to x

  - id: p2544603a32
    theme: close-a-gate
    difficulty: 1020
    position:
      game: Base
      board: |
        wA3 X   bA2
          bB2 bB1
        bA3     wA1 bA1 bQ  wA2 wB2
                          wB1
      stacks: [bB1 on wQ]
      turn: white
    goal: gate bA3 to x

  - id: p595497d899
    theme: close-a-gate
    difficulty: 1030
    position:
      game: Base+MLP
      board: |
        .   .   wA1 wQ  bM
          bA2 bA1
        bB1 bP  bQ  wM  wA3
          bA3 X   wB1
        wA2
      turn: black
      last-moved: wB1
    goal: gate wA3 to x

  - id: p3fad8c932e
    theme: close-a-gate
    difficulty: 1030
    position:
      game: Base
      board: |
        .   .   wA3 bG1
          wB2 bQ  bA1
            wA2     wA1 X
              wB1     wQ  bB1
                        bA2 bB2
                          bA3
      turn: white
    goal: gate bA2 to x

  - id: p474e839e3b
    theme: close-a-gate
    difficulty: 1030
    position:
      game: Base
      board: |
        .   .   .   .   .   .   wS1
          bG2 bA2 bG1     wB2 wB1
        X   bB1     bB2 wG2 wA2
              wA1 bS1 bS2 bQ  wS2
            wG3     bA1     wG1
                      wA3 bA3
      stacks: [bB1 on wQ]
      turn: white
    goal: gate bA2 to x

  - id: p3a951a0314
    theme: close-a-gate
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        bA3 bB1     X   wM
          bA2 bA1 wA1 wQ
            bB2         bQ
                      wB1 wA2
      turn: white
    goal: gate bA2 to x

  - id: p79b3b3cc1b
    theme: close-a-gate
    difficulty: 1040
    position:
      game: Base
      board: |
        .   .   .   wA2
          bB2 bB1 wA1
            bA2 X   bA1
                  wG1 wB1 wB2
                    bQ
      stacks: [bB1 on wQ]
      turn: white
    goal: gate bA2 to x

  - id: pddc8290942
    theme: close-a-gate
    difficulty: 1040
    position:
      game: Base
      board: |
        .   bA2 bB2 bA1 bQ  wB2
              bB1 wA1 X   wA3
        wG1 wA2     wB1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wB2
    goal: gate wA3 to x

  - id: pce6d1cba77
    theme: close-a-gate
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   .   .   wM
          wG1     wQ  bL  X   bG1
            bB2         bM  bQ
              wB1     wA1 bA1
            wB2 wG3 wP      bS1 bA2 wA2 bS2
          wG2 wL  wS2     bA3 bP
            wS1         wA3
      stacks: [wM on bB1]
      turn: black
      last-moved: wQ
    goal: gate wA3 to x

  - id: p987369040a
    theme: close-a-gate
    difficulty: 1050
    position:
      game: Base
      board: |
        .   .   .   bA2
                  wQ
            bG1 bB2     X
                  bB1 bQ  bA1 wA2 bA3
            wB1 wB2 wA1             wA3
          wG1 wG2 wG3
        wS2 wS1
      turn: black
    goal: gate wA1 to x

  - id: ped0c5eea4d
    theme: close-a-gate
    difficulty: 1060
    position:
      game: Base
      board: |
        .   bG2 bQ
          bG1 bA1 X   bA3
            bB2 bB1 wQ  bA2
          wA2 wB1
        wS2 wA3 wG2
          wS1 wG3
      stacks: [bB1 on wB2 on wA1, bB2 on wG1]
      turn: white
    goal: gate bA3 to x

  - id: p0e8336545e
    theme: close-a-gate
    difficulty: 1060
    position:
      game: Base
      board: |
        .   .   bB2 bS1 wG2
          bS2     wQ      wG3
        bA3     X   wA1 wB1 wS1
          bG2     bA1 wA2 wB2
            bG1 bB1     wG1 wS2
          wA3
        bA2
      stacks: [bB1 on bQ]
      turn: white
      last-moved: bB2
    goal: gate bS2 to x

  - id: p6c3f959796
    theme: close-a-gate
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wA1
                  wB2 wP
            bB1         wQ  bM
          X   bQ  wB1 bG1     bB2
            wM  wA2 bA1         bL
                      bA2 bA3
                    wA3
      turn: black
      last-moved: wM
    goal: gate wA2 to x

  - id: pe127b8078e
    theme: close-a-gate
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   wP  bL
              wQ  X       bB1
        bB2 bA3 wG1 wM  bA1
                  bM      bQ
                        wA3 wA1 wS1
                      wA2 wB2
                    bA2
      stacks: [bM on wB1]
      turn: white
      last-moved: bL
    goal: gate bA2 to x

  - id: p95706be281
    theme: close-a-gate
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   bA3 bA2
          bB2 bB1
                wM  bA1 bQ  wA3
                      X   wA1 wB1
                            wB2 wA2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    goal: gate wA1 to x

  - id: p9a93bc0c67
    theme: close-a-gate
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   .   .   bM
                  wB1     bA3
            wG2 wG1 wA2 wA3
          wM      wB2 wP  X
            bQ          wQ  bA1
              wA1     bB1 bA2
                        bB2 bL
      turn: white
    goal: gate bA3 to x

  - id: pa2557ff457
    theme: close-a-gate
    difficulty: 1090
    position:
      game: Base
      board: |
        .   .   bB1 bA3 wA3 bG2
          bB2 bG1 bA2
            bA1 wQ  X
                  wA1
                wB1 wA2
                  bQ
            wG1 wS1 wB2
      turn: white
      last-moved: bG2
    goal: gate bA2 to x

  - id: pa4d4b06c23
    theme: close-a-gate
    difficulty: 1090
    position:
      game: Base
      board: |
        .   wG1             bB2
          wB2 wA2     X   bA2 bG2
                bB1     wQ  bG1
                  bA1 wA1
            wA3 bQ  wB1 wG2
                      wG3
      stacks: [wB1 on bA3]
      turn: white
    goal: gate bA2 to x

  - id: p1e750d72b2
    theme: close-a-gate
    difficulty: 1090
    position:
      game: Base
      board: |
        .   .   .   .   .   wG1
              bB1 bS1 bB2 wA2 wB2 bG1
            bA3 wQ  bA2     wG2
          wB1 wA1
            X   bA1
          wA3 bQ
            wS1 wG3
      turn: black
      last-moved: wA3
    goal: gate wA3 to x

  - id: pae12fc5134
    theme: close-a-gate
    difficulty: 1100
    position:
      game: Base
      board: |
        .   .   .   bB2 wA1
              bA2     X   bB1 bG1
                wG2 wA3 bQ  wG3
          bA1 bA3 wB2 wA2 wS1
            wG1     wB1
      stacks: [bB2 on wQ]
      turn: black
      last-moved: wG3
    goal: gate wA3 to x

  - id: p55fa435ff0
    theme: close-a-gate
    difficulty: 1100
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bQ
          bB1     bA3 bP  wA1
        bL  bM  X   bA1 wB2
          bB2 wQ  wL
                    wB1
                  wG1
      stacks: [wB2 on bA2]
      turn: white
    goal: gate bA3 to x

  - id: p83bc6693e6
    theme: close-a-gate
    difficulty: 1100
    position:
      game: Base+MLP
      board: |
        .   bL  bM  bS2 wP
                      wA1
                bB2 bA1
              X   bB1 bP  bS1
            wA2 bQ      bA2
          wL  wB1 wM
            wG1 wB2 wG2 bA3 wA3
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    goal: gate wA3 to x

  - id: pf28d2a54ce
    theme: close-a-gate
    difficulty: 1110
    position:
      game: Base+MLP
      board: |
        .   .   bA3
                  wB2         wA3
        bM  wB1 wA2     wS1 wP      bB1
              X   bQ  bA1 bL  wQ  bA2 bB2
                wA1 wG1 bP
                  wM
      turn: black
      last-moved: wA1
    goal: gate wA3 to x

  - id: pb755c139a8
    theme: close-a-gate
    difficulty: 1120
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wB2
          bA2 bB1 bA1     wA2 wM
            bB2 bG1 wQ  X   bQ  wB1
                      wA1 bL
                    wA3     bM
      turn: black
      last-moved: wM
    goal: gate wA2 to x

  - id: p35a2b94313
    theme: close-a-gate
    difficulty: 1120
    position:
      game: Base+MLP
      board: |
        .   .   .   wG1     bA3
          bB1 wQ  wM      wA3
        bL  bA2 X   bA1 wB1 wB2
          bB2         bQ  wA1 wL
        wA2         bM
      turn: white
    goal: gate bA2 to x

  - id: pf1b8b42357
    theme: close-a-gate
    difficulty: 1120
    position:
      game: Base
      board: |
        .   .   .   .   .   wG1
                  bG1 bB1 wB1 wB2 bQ
        bA2 wA2     bB2 bA3
              wG3 wG2 wQ
            wA3 wA1 X   wS1
                          bA1
                            wS2
      turn: white
    goal: gate bA2 to x

  - id: p8ff083978b
    theme: close-a-gate
    difficulty: 1130
    position:
      game: Base+MLP
      board: |
        .   bL
              bM          bA2
        bS2 bB2 bP      bS1     wB2 bA3
              bQ  bG1 bB1 wA1 wP      wM
            wA2 X   bA1         wQ
                  wA3
      stacks: [bB1 on wB1]
      turn: black
      last-moved: wA2
    goal: gate wA2 to x

  - id: p904a8f8e30
    theme: close-a-gate
    difficulty: 1140
    position:
      game: Base
      board: |
        .   .   .   .   wA2
          bA3         bG1
        wQ      X   bQ  bB2 bG2
          wG2 wA1 bS1     bA2 bG3
        wS1 wB1     bB1 bA1
                          wA3 wG3
                        wG1 wB2
      turn: black
    goal: gate wA2 to x

  - id: pc58834c078
    theme: close-a-gate
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wS2
                  wG3 wA3 wB2 wS1
                wG1 wP          wL
                      wB1 wA1 bM  bG3 bB2 bS1
            wA2 wG2 bA1 X   bL          bB1
          bA3                 bQ  bP  bG2 bG1
            wM  bA2                     bS2
      stacks: [wB1 on wQ]
      turn: white
      last-moved: bA2
    goal: gate bA2 to x

  - id: pac0336f9ac
    theme: close-a-gate
    difficulty: 1140
    position:
      game: Base+MLP
      board: |
        .   .   wA2
              bQ
                bP  bB2
          wA3 bA2 bB1 X   bA3
                    wA1 wQ
                  wB1 wB2
                wG1 wM  wL
      stacks: [bB1 on bA1]
      turn: white
    goal: gate bA3 to x

  - id: p5d4192c5d4
    theme: close-a-gate
    difficulty: 1180
    position:
      game: Base+MLP
      board: |
        .   .   wM  wB2 wP
              wL  bQ  wA3 wB1 bA3
            wA1 bG1 X
          wQ      bL  bS1 bA2
                bB1 bS2 bA1 bM  wA2
                  bB2     bG2
      turn: black
    goal: gate wA3 to x

  - id: pb3fd7cc886
    theme: close-a-gate
    difficulty: 1180
    position:
      game: Base
      board: |
        .   .   .   .   wB2 wS2
          wS1         wA2 wG1
        bQ          wA1 wG2 wB1
          wA3 bB2 bB1 bA1     bA3
                bG3 wQ  X       wG3
                  bA2 bG2
                bG1
      turn: white
      last-moved: bG3
    goal: gate bA1 to x

  - id: pc404f12af9
    theme: close-a-gate
    difficulty: 1200
    position:
      game: Base+MLP
      board: |
        .   .   .   wA3
                  bQ
                bP
          wM  bM  bA1 bG1 bB1 wA1
        wB2 wA2 bA3 bG2
          wL      X   wP
                bA2 wQ  wB1
      turn: white
      last-moved: bA2
    goal: gate bA3 to x

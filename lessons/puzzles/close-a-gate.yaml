format: 1
puzzles:
  - id: pfccf96d526
    theme: close-a-gate
    difficulty: 680
    position:
      game: Base
      board: |
        .   wQ  bA2     bG3
          wG1 X       wA1
            bG1 wB1 bA1
          bQ
      stacks: [wB1 on bG2]
      turn: white
      last-moved: bA2
    goal: gate bA2 to x

  - id: pf2fbda3e09
    theme: close-a-gate
    difficulty: 700
    position:
      game: Base
      board: |
        .   bB1
          wG1 X   wA2
            bG1 bQ
          wB1
            bB2
              wA1
      stacks: [bB1 on wQ, wB1 on bG2]
      turn: black
      last-moved: wA1
    goal: gate wA2 to x

  - id: p52fe586196
    theme: close-a-gate
    difficulty: 710
    position:
      game: Base
      board: |
        .   wA2     bQ
          wG1     wB1
            wA1 wG2 bA1
                  wQ  bS1
                bG1 X
      turn: white
      last-moved: bQ
    goal: gate bA1 to x

  - id: p6028e4ebae
    theme: close-a-gate
    difficulty: 710
    position:
      game: Base
      board: |
        .   bQ  X   bG2     wA2
              bB1 bG1         bA2 wA3
            bB2     wG1     wA1
          wS1         wQ  bA1
                            bA3
                          bG3
      turn: black
      last-moved: wA3
    goal: gate wA2 to x

  - id: pfaf922bfbf
    theme: close-a-gate
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   bS1
                  wB1
                    bQ  wA1
                  X   bB2
        bA1 wQ  wG1 bB1
      stacks: [bB2 on wG2]
      turn: black
      last-moved: wA1
    goal: gate wA1 to x

  - id: p698bcee980
    theme: close-a-gate
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   .   .   bB2
          X   wA1     bB1 bG1
        wB1 wQ  wG1 bS1 bA1
              wG2     bQ
                wG3
      turn: white
    goal: gate bA1 to x

  - id: p568abf4165
    theme: close-a-gate
    difficulty: 740
    position:
      game: Base
      board: |
        .   .   .   wQ  bA1
                  wB1 X   bA2
                wS1 wB2
          bQ  bS1     wA1
      turn: white
    goal: gate bA2 to x

  - id: p535af64c3a
    theme: close-a-gate
    difficulty: 750
    position:
      game: Base
      board: |
        .   wA2         bB2 bA1
          wB1 wA1 bQ  bS2 bB1
            wB2     X   bS1
                      wG1
                        wQ
      turn: black
    goal: gate wA2 to x

  - id: p66c494fe35
    theme: close-a-gate
    difficulty: 760
    position:
      game: Base
      board: |
        .   .   .   bG2
          wG2         bB2
            wQ  X   bS2 bS1
          wG3 wS1 bG1 bB1
            wB2     bQ      wA2 bA3
          bA2         wS2 wG1
      stacks: [bB1 on wB1 on bA1, bB2 on wA1]
      turn: white
      last-moved: bA3
    goal: gate bA3 to x

  - id: p5d4b2d1430
    theme: close-a-gate
    difficulty: 770
    position:
      game: Base
      board: |
        .   .   .   .   .   bS2
                          wQ
        wA1 bA1 bB1 bS1 wG1
              bG1 bQ  X   wG2
            bA2 bG2
          wA2     wA3
      turn: black
    goal: gate wA1 to x

  - id: pf1105b3558
    theme: close-a-gate
    difficulty: 780
    position:
      game: Base
      board: |
        .   .   wQ
              wS1
            wB1     bA1
          wA2 bQ  bA2
            X   wA1
          bG1 bG2
      turn: black
      last-moved: wA2
    goal: gate wA2 to x

  - id: p384f344553
    theme: close-a-gate
    difficulty: 780
    position:
      game: Base
      board: |
        .   .   .   .   .   wA3 wA1
                      wG2 X   bQ
                bA2 wQ  wG1 bS1
          wA2 bB1 bA1         bA3
      turn: black
      last-moved: wA3
    goal: gate wA3 to x

  - id: p50bfa39937
    theme: close-a-gate
    difficulty: 790
    position:
      game: Base
      board: |
        .   .   .   bA2
                  wB2
            wB1 wS1
          wA1 bQ  wQ
        bS1 wA2 X   bA1
      turn: white
      last-moved: bA2
    goal: gate bS1 to x

  - id: pf4367f40d4
    theme: close-a-gate
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1
          wQ  wL  bS1 bL  bQ
                    bM  X   wM
                          wA1
      turn: black
    goal: gate wA1 to x

  - id: p94d15443ab
    theme: close-a-gate
    difficulty: 800
    position:
      game: Base
      board: |
        .   bQ
          bG1     bA1 wA3
            wG1 wA2 X
          wB1 wA1 wQ  bA2
      turn: white
      last-moved: bA2
    goal: gate bA2 to x

  - id: p4e282a7b3d
    theme: close-a-gate
    difficulty: 820
    position:
      game: Base
      board: |
        .   bA3
          bA1 bA2
            wQ  X   bB1 wA1
              wB2 bG1
            wG2     bB2
      stacks: [bB2 on wB1 on bQ, wB2 on wG1]
      turn: white
    goal: gate bA2 to x

  - id: p639c6d006d
    theme: close-a-gate
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   .   .   wP
                      bL          bB1
                    wS1 wQ  bS1 wL  bS2
              wM  bG1     X           bG2
            bM      wB1 wB2
          wA1
            bA1
      stacks: [wB1 on bQ]
      turn: white
    goal: gate bA1 to x

  - id: p041d0f1255
    theme: close-a-gate
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   .   .   bL  wA1
                          bP
                bA1     bB1 bQ
                  wL      wG1
                    wG2 wQ  X
          wA3 bM  wA2     wM  wB1 bS1
      turn: white
      last-moved: bB1
    goal: gate bA1 to x

  - id: pca273f011e
    theme: close-a-gate
    difficulty: 840
    position:
      game: Base
      board: |
        bA3     bA1
          wA2 X   wB1 bQ
            wB2 wS1 bB1
          wA1 wA3     bG2 bB2
                    bA2
      stacks: [bB1 on bG1, wB1 on wQ]
      turn: white
      last-moved: bA3
    goal: gate bA1 to x

  - id: pdda3f984c7
    theme: close-a-gate
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        bM  bG1
          bP          bA1     wM  wG3
            bQ  bB1     wA1 wP  wG2 wL
                  bL  wG1 wQ
                bG2     X   wS1
                          wS2
      turn: white
    goal: gate bA1 to x

  - id: p8eebb2adeb
    theme: close-a-gate
    difficulty: 850
    position:
      game: Base
      board: |
        wQ  bS2 bG2 wA3
          X           bQ
        bA2 wG1 bG1 bS1 bB1
                  bA1     wA2
                wA1
                  wB1
      turn: white
      last-moved: bA2
    goal: gate bA2 to x

  - id: p152ed98d6a
    theme: close-a-gate
    difficulty: 860
    position:
      game: Base
      board: |
        .   .   .   .   bQ  wG2
          bB2 bG3     wG1 X
                wB1 bG1 bB1
          wB2 wS1 bG2     wQ
        wS2     wG3         bA1
          wA2             wA3
            wA1 bA2
      turn: black
      last-moved: wA3
    goal: gate wA3 to x

  - id: pc3234cd16d
    theme: close-a-gate
    difficulty: 870
    position:
      game: Base
      board: |
        .   .   .   bB1
          wB1 bG1 wG1 bS1 bB2
                wS1     wA1
              X   wQ  wB2
            bG2 bA1
          bS2 bA2
      stacks: [wB1 on bQ, wB2 on bA3]
      turn: white
      last-moved: bB1
    goal: gate bS2 to x

  - id: p203e8a217b
    theme: close-a-gate
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   .   .   bQ          bA3
          wA1     bL      X   bA1
            bB1     wG1 wB1 wQ  bA2
              wB2 wS1         bM
                wS2 wL
      stacks: [bB1 on wM]
      turn: white
      last-moved: bB1
    goal: gate bA3 to x

  - id: p30f7c1f7de
    theme: close-a-gate
    difficulty: 880
    position:
      game: Base
      board: |
        .   .   wQ      bA3
          wB1 wG1     bG2
                bG1 bQ  wA1     wA2
              bA2 X       wB2 bA1
                        wA3
      turn: black
    goal: gate wA2 to x

  - id: pbb07b002c4
    theme: close-a-gate
    difficulty: 900
    position:
      game: Base
      board: |
        .   .   wA3     bA1
              wG1 wB2 wA1
        wQ  wB1
          X   bG1 bB1 bA2
                bB2 bG2 bA3
          bQ  wA2
                wG2
      stacks: [wB1 on wS1]
      turn: white
    goal: gate bA1 to x

  - id: p7a9023b477
    theme: close-a-gate
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   wB2 wA3     bG2
          wA2 wA1 bQ  bG1 X   bA3
            wB1         wL  wQ
                          bA1
                        bP  bA2
                      bB2     wM
      stacks: [wM on bB1]
      turn: white
      last-moved: bA3
    goal: gate bA3 to x

  - id: p286b024b01
    theme: close-a-gate
    difficulty: 920
    position:
      game: Base+MLP
      board: |
        .   .   bA3 wB2 wG2
                  X   wG1 wB1
            bA1 wQ  wL  bS1
          bA2 bB1         bG1
            bM  bB2
          wA1
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA3
    goal: gate bA3 to x

  - id: p11ba7ae70f
    theme: close-a-gate
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   .   bG1
                      bB1
                    bB2 bS1 bA1 wG1
                  wG2     bQ  wA3
                    bA3 X   wA1 wB1
                      wB2     wG3
        bA2 wA2 wS2 wS1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA1
    goal: gate wA1 to x

  - id: p24b38dbbd5
    theme: close-a-gate
    difficulty: 940
    position:
      game: Base+MLP
      board: |
        .   .   bA1     bB2
              wQ  X       bP  bM
        wA3 wP  wG1 bG1 bQ  bB1 bS1 wA2
          wB1 wG2
            wM  wB2
                  bA2
      stacks: [bB1 on wA1]
      turn: white
      last-moved: bA1
    goal: gate bA1 to x

  - id: p3d629bd1db
    theme: close-a-gate
    difficulty: 940
    position:
      game: Base
      board: |
        .   wA3 wA1 bS2 bB2 wG1 wG2
          bA1         bA2 wQ      wB1
                    wS2 bB1 bG3     wB2
                          bS1 bA3 wS1 wG3
                    bG2 bG1 X   wA2
                          bQ
      turn: black
      last-moved: wG3
    goal: gate wA2 to x

  - id: p6ec7a17edb
    theme: close-a-gate
    difficulty: 950
    position:
      game: Base
      board: |
        .   .   .   .   bA2 wA3 bA1 wA2
                      wB1
                    bG1
                  bS1 wS1     wG2
                    wQ  wB2 wS2
          wG3 bB1 bG3 X   bG2
        bS2 wA1     bA3
      stacks: [wB1 on bQ, wB2 on bB2 on wG1]
      turn: white
    goal: gate bA3 to x

  - id: p0dd024303c
    theme: close-a-gate
    difficulty: 950
    position:
      game: Base
      board: |
        .   .   .   .   wA3 bA1
                      wB1
            bQ  X       bB1
              wG1 bS2 bS1
            wS1     bB2 bA2
          bG1 wS2 wA1     wA2
                wG2 wB2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA2
    goal: gate wA2 to x

  - id: pdde9c65313
    theme: close-a-gate
    difficulty: 960
    position:
      game: Base+MLP
      board: |
        .   .   .   wG1
              wB1 wL      bM
                    bQ  bB1 bB2 bS1
                  bL  X   bA2 bP
        wM      wS1     wA2
          wP  wQ  bA3
            bA1
      stacks: [bB1 on wA1]
      turn: black
    goal: gate wA2 to x

  - id: p6fa671791a
    theme: close-a-gate
    difficulty: 970
    position:
      game: Base+MLP
      board: |
        bS1
          bM  wA1 bA1 wQ
        wA2         wL  wP
              bG1 wG1
        bB1 bQ  X   wA3
          bL  bA2
      turn: black
    goal: gate wA3 to x

  - id: p5b2a7819b8
    theme: close-a-gate
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   .   wB1
              wG2 wP
                wG1 wM
          bM      wL  bG2 bS1 bB2
            bG1 wS1     bB1 bA1 bA2
          bQ      wA1 bA3         wA2 bS2
        X   wS2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA1
    goal: gate wA1 to x

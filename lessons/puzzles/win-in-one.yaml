format: 1
puzzles:
  - id: pcb818c2b04
    theme: win-in-one
    difficulty: 650
    position:
      game: Base
      board: |
        .   wG2 bB2 bS1
                      wA1
                wQ      wB1         wS1
          bG2     bA1 wA2         bA3
            bG1 bQ  wB2 wG1 wS2 bA2
          wA3 bG3 bB1
        bS2     wG3
      turn: white
      last-moved: bG3
    win-in: 1

  - id: pdd133420af
    theme: win-in-one
    difficulty: 670
    position:
      game: Base
      board: |
        .   .   .   wQ
          bG1 bB2 wA1 wB2
                bA1 wB1 wG1
          wA2 bA2 bQ  wG2
            bG2     bA3
          bS1 bB1 wA3
                    wG3
      turn: white
      last-moved: bG2
    win-in: 1

  - id: p977273827d
    theme: win-in-one
    difficulty: 670
    position:
      game: Base+MLP
      board: |
        .   .   .   wA2
          bM  bS1 wA1
            bG1 bQ  bA1
              bP      wM  wQ
                    wB1
      turn: white
    win-in: 1

  - id: p74ae2d7da6
    theme: win-in-one
    difficulty: 690
    position:
      game: Base
      board: |
        .   wB1
          bB1 wA1 wG2
        bB2 wQ  wA3 wS1
          bA2     bQ
            bA3     wG1
      stacks: [bB2 on wB2 on bA1, wB1 on wA2]
      turn: black
      last-moved: wS1
    win-in: 1

  - id: p5ee92afb15
    theme: win-in-one
    difficulty: 710
    position:
      game: Base
      board: |
        .   .   .   bA1 bS2
                  bG3 bB2 bB1
        wS2 bS1 bA2 bG2         bG1
                  wG2 wA3 bQ  wG3
                bA3 wB2 wA2 wS1
              wG1         wB1
      stacks: [bB1 on wA1, bB2 on wQ]
      turn: black
      last-moved: wB1
    win-in: 1

  - id: p44ea56cd8c
    theme: win-in-one
    difficulty: 720
    position:
      game: Base
      board: |
        .   .   .   .   wA3
              wS1     bA3
        wG1 bA2     wB1
          wB2 bA1 bB1 bG1 wQ
        wA1 bQ  wG3
          bB2     bS2
        bG2 bS1 bG3
      stacks: [bB1 on wA2, bB2 on wG2]
      turn: white
      last-moved: bG2
    win-in: 1

  - id: pf0af5deed7
    theme: win-in-one
    difficulty: 720
    position:
      game: Base
      board: |
        .   wG1 wS1         bB2
          wB2 wA2     bG2 bA2 bS1
                bB1 bG3 wQ  bG1
                  bA1 wA1
            bQ      bA3 wG2
          wA3 wS2 wB1 wG3
      turn: black
      last-moved: wA3
    win-in: 1

  - id: p3a957b1014
    theme: win-in-one
    difficulty: 720
    position:
      game: Base
      board: |
        .   .   .   wG2
              bS2 bA3 bB1
        bG3 wQ  bA1 bB2 wB1 bS1
          bG2 bG1     wG3
                    wS1 bQ  wB2 wA3 bA2 wS2
                      wG1 wA2
      stacks: [wB2 on wA1]
      turn: white
      last-moved: bB1
    win-in: 1

  - id: pd5f4e9baa7
    theme: win-in-one
    difficulty: 720
    position:
      game: Base+MLP
      board: |
        .   bA3 wQ
          bB2 bA2         wB1
        bL  bA1 bQ  bB1 wA3
          bM  wM  wA1
        wA2     wL  wB2
      turn: white
      last-moved: bA3
    win-in: 1

  - id: p9827d6dc1a
    theme: win-in-one
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   bG1 bA2
                  wQ
            bG2 bB2     bS1
                  bB1 wB2 bA1 wA2 bA3
            wB1     wA1 wA3
          wG1 wG2 wG3
        wS2 wS1
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bS1
    win-in: 1

  - id: p01eefb4a7b
    theme: win-in-one
    difficulty: 740
    position:
      game: Base
      board: |
        .   .   .   wS1
                  wA3
                bA3
              bA2 bB2 bA1 bQ  wB2
                bB1 wA1
          wG1 wA2 bG1 wB1
            wS2
      stacks: [bB1 on wQ]
      turn: black
    win-in: 1

  - id: p2401e8dc10
    theme: win-in-one
    difficulty: 740
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bL  bM
                          bB2 bA3
            wB1 wL  wA3     bB1 bS1
          wB2 wA2 wM  bA1 wA1 bA2
      stacks: [bB1 on wQ, wM on bQ]
      turn: black
    win-in: 1

  - id: p17ccdb5a6b
    theme: win-in-one
    difficulty: 740
    position:
      game: Base
      board: |
        .   bB2 bG1
              bS1
                wQ  bA2
              wA1 bA3
        bB1 bA1
          wG1 wB1 wA3
            wB2 wA2
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA2
    win-in: 1

  - id: p22740cfa0f
    theme: win-in-one
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        bA1     bA3 wA3     bM
          wB2 wL  bB2     wQ  bA2
            wA2 wM  bP  wA1
          wB1 wG1     bB1
                        bG1
      stacks: [wM on bQ]
      turn: white
      last-moved: bA3
    win-in: 1

  - id: p5c12a5b1d7
    theme: win-in-one
    difficulty: 750
    position:
      game: Base
      board: |
        .   .   .   bA1
          bS2 bB2 bB1
        bA3 bG1 wQ  wB1 wG1
                  wA2 wA3 bS1
                        wB2
                          wG2
      stacks: [bB2 on wA1, wB1 on bQ, wB2 on bA2]
      turn: white
      last-moved: bG1
    win-in: 1

  - id: pf9c8e32f60
    theme: win-in-one
    difficulty: 750
    position:
      game: Base
      board: |
        .   wS2 wB2 wS1
          wG3 wB1 wG1
                wA2     bB1
          bA3 wQ  wA1 bA1
        wG2 wA3 bB2     bQ
              bA2 bG1
      turn: black
    win-in: 1

  - id: p41c663ba75
    theme: win-in-one
    difficulty: 760
    position:
      game: Base
      board: |
        .   bG1 bA2
          bB2 bB1         wA3
            bA3 wA1 bA1 bQ  wA2 wB2
                      wG1 wB1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG1
    win-in: 1

  - id: pf94be02bc6
    theme: win-in-one
    difficulty: 760
    position:
      game: Base
      board: |
        .   .   .   .   .   wS1
          wS2 wB2 wG2         bQ  wA3
            wB1 wA1 bA1 wG1 bS2
          bA2 wQ  bB2         bG3
            bS1             bA3
          wG3                 wA2 bG2
      stacks: [bB2 on bB1, wB1 on bG1]
      turn: black
      last-moved: wB2
    win-in: 1

  - id: p54ed2ae285
    theme: win-in-one
    difficulty: 760
    position:
      game: Base
      board: |
        .   bG2
          bG1     wB1     bA2 bG3
        wG2 bQ  wG1 wA1 wQ  bB2
          wA3 wB2 bA1     bS1
                    bB1
                      wA2
      turn: white
    win-in: 1

  - id: p12534680e2
    theme: win-in-one
    difficulty: 770
    position:
      game: Base
      board: |
        .   wA2
              bA2 wA3
            bS1 bQ      wQ  bA3
          bG3 bS2 bA1 wA1 wB2
            bB2 bB1     wB1 wG1
          bG2 bG1         wG2 wG3
      turn: white
      last-moved: bA3
    win-in: 1

  - id: p7b7f779165
    theme: win-in-one
    difficulty: 770
    position:
      game: Base+MLP
      board: |
        .   .   wA2
              bM
            bA3 bA2
          bB2 bB1     wL
            bL  wM  bA1 bQ  wA3
                          wA1 wB1
                            wB2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wL
    win-in: 1

  - id: pe16e538571
    theme: win-in-one
    difficulty: 770
    position:
      game: Base
      board: |
        .   .   .   bG2
              wA3 bG1
        wB2 bQ  bA1
          wA2 wB1 wA1
                wG1 wQ  bB1
                      bA2 bB2 bG3
                        bA3
      turn: white
    win-in: 1

  - id: p73792a8a6c
    theme: win-in-one
    difficulty: 770
    position:
      game: Base
      board: |
        .   .   .   .   .   wG1
          bG3 wA1 bG1 bB1 wB1 wB2 bQ
        bA2 wA2     bB2 bA3         wA3
              wG3 wG2 wQ  bG2
                        wS1
                          bA1
                            wS2
      turn: black
      last-moved: wA1
    win-in: 1

  - id: p3e0f748a5b
    theme: win-in-one
    difficulty: 770
    position:
      game: Base
      board: |
        .   .   .   wG3
          bG2 bA2 bG1 wS1 wB2 wB1
        bG3 bB1 bB2     wG2 wA2
              wA1 bS1 bS2 bQ  wS2
                            wG1
                          bA3
                    bA1 wA3
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG3
    win-in: 1

  - id: p86d5622c01
    theme: win-in-one
    difficulty: 780
    position:
      game: Base
      board: |
        .   wG2
          wB2 wG1 bB1 bQ
        wS1 wA3 wA1
          wB1 wS2 wQ  bA1 bG2 wG3
            wA2 bA3 bB2 bG1
          bA2         bS1
      turn: black
      last-moved: wG3
    win-in: 1

  - id: pcccef21bb0
    theme: win-in-one
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        wM          wB1
          bA3         wA1 wQ
            wA2     bA1
          bA2 bL  bS1 bQ  wA3 wG1
            bB1 bM  bP  wB2 wL
      turn: white
    win-in: 1

  - id: pe61d203a88
    theme: win-in-one
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1
                      wA2
                wB1     wG1 wA3
              bB1 wQ  bA3
            bG1 bP  bM          wA1
          bA2 bL      wP  wS1 bQ
            wS2         wB2
      stacks: [wB1 on bB2]
      turn: black
    win-in: 1

  - id: p50efe64f5d
    theme: win-in-one
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bM
          bG1     wA1 wQ
        bB2 bA2 bA1 wM
          bB1 bP  bQ
            bA3 wA3 wB1
          wA2
      turn: white
    win-in: 1

  - id: p5e6ed387b5
    theme: win-in-one
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        bM
          wB2     bA2 wB1     bL
            wA2 wL  wA1 wP  wQ  bB1
              bQ  bA1 wG1     bA3 bB2
            wA3 wG2             bG1
          wM                  bS1
            bP
      turn: white
    win-in: 1

  - id: pe02d0f1838
    theme: win-in-one
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        .   .   .   bA3
          bB2     wB1
            bA2 bG1 wM  wA3
          bL  wQ  wL  bQ
                wA1 bA1 wA2
              wB2     bB1
            bM      wG1
      turn: black
      last-moved: wL
    win-in: 1

  - id: p64b510a855
    theme: win-in-one
    difficulty: 800
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   wQ
          bA2     bG2     wL  wP
            bG3 bB1     wB1 wM
              bB2 bL  wB2 bA1 bG1
                    wA1 bP
                      bA3 wA3
                    wA2
      stacks: [bB1 on bM, wB2 on bQ]
      turn: white
      last-moved: bA2
    win-in: 1

  - id: p408dc4ae0a
    theme: win-in-one
    difficulty: 810
    position:
      game: Base+MLP
      board: |
        .   .   wM  wB2 wP
              wL  bQ  wB1
            wA1 bG1     bA3
          wQ      bL  bS1 bA2
                bB1 bS2 bA1 bM  wA2
                  bB2     bG2
      stacks: [wB1 on wA3]
      turn: white
      last-moved: bA3
    win-in: 1

  - id: p5d518ad133
    theme: win-in-one
    difficulty: 810
    position:
      game: Base+MLP
      board: |
        .   wG1 wG2 wQ
          wB2 wA3 bQ          bB1
                bA1 wS1 wM  bA2 bB2 bG1
              bA3 bL  wL  wA1 bM  bP  bG2
            wA2         wB1         bG3 bS1
      turn: white
    win-in: 1

  - id: p1abec13f02
    theme: win-in-one
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   wS1     bM      bA3
              wG3     wA2 wA3
            wM  wB2 bG3 wP  wQ  bL
          wG2 bQ          bG1 bA1
            wG1 wA1 bG2 bB1 bA2
                          bB2
      stacks: [bM on wB1, wB2 on wL]
      turn: white
      last-moved: bL
    win-in: 1

  - id: p60b4451136
    theme: win-in-one
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   .   .   wL
              wA3     wA2     bL  bS1
                wA1 wM          wQ  bB2
          wG2 wG1     bA1 wS1 wS2 bM
                    bQ      wB1     bG1
                              bA2
      stacks: [bM on wB2 on bA3, wM on bB1]
      turn: black
    win-in: 1

  - id: p8cea582d0c
    theme: win-in-one
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   .   wS1 wA2 wL  wG2
                      bQ  wA1 wA3 bA3
            bP  bB2 bA1     wB1
          bB1 wQ  wG1     wB2
            bA2     wM      bM
      turn: black
    win-in: 1

  - id: p5fd0dfb837
    theme: win-in-one
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bA3
              bM  wA1 wQ
                    wL  bQ  wA3 wB2
          wA2 bB1 bA1 bA2 wG1 wB1 wM
                bB2 bL          wG2
                  bG2 bP
                bG3 bG1 bS1
      stacks: [bM on wP]
      turn: white
    win-in: 1

  - id: pc0904aa845
    theme: win-in-one
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wB2
          bS1         wP
            bB1         wQ  bM
          wA1 bQ  wB1 bG1 bL  bB2
            wM  wA2 bA1
              wL      bA2
            bA3     wA3
      turn: white
      last-moved: bL
    win-in: 1

  - id: pcacc694a51
    theme: win-in-one
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        bS1 bG3 bB1     bM  bA3
          bP  bL  bA1 wA1 wQ  wM
        bS2 bG1 bB2         bQ
              bG2     wG1 wB1 wA2 wB2 wG3
                    wG2     wA3 wS1 wP  wL
                  wS2     bA2
      turn: black
      last-moved: wM
    win-in: 1

  - id: pf525f382c4
    theme: win-in-one
    difficulty: 870
    position:
      game: Base+MLP
      board: |
        bL          wS1         wA3
          wQ          bS1 bB1 bM
            bA2 wS2 bA1
              wB1 wM  bQ  wA2 wB2
        bB2 bA3     wL  wA1 wG2
          bG1 bP  bG2     wG1
            bG3 bS2
      turn: white
      last-moved: bG3
    win-in: 1

format: 1
puzzles:
  - id: p82f000533c
    theme: free-your-piece
    difficulty: 610
    position:
      game: Base
      board: |
        .   wB1
              wA2
            bQ          bA1
              bG1 wS1 wQ
            bG2
          wA1
            bB1
      turn: white
      last-moved: bB1
    goal: free wA2

  - id: p21bb5119da
    theme: free-your-piece
    difficulty: 610
    position:
      game: Base
      board: |
        .   .   bA1
              wQ
                wB1
          bB1 wS1 wB2
            bG1     bA2
              bQ
      stacks: [wB1 on wS2]
      turn: white
      last-moved: bB1
    goal: free wQ

  - id: p96abc2f9de
    theme: free-your-piece
    difficulty: 610
    position:
      game: Base
      board: |
        .   .   .   wA2
          wG2     bQ
            wQ  wG1
              bB1 wB1
            bB2
      stacks: [bB2 on wA1, wB1 on bS1]
      turn: black
      last-moved: wB1
    goal: free bB1

  - id: p272eac3004
    theme: free-your-piece
    difficulty: 620
    position:
      game: Base
      board: |
        .   .   wQ  bG1
              wG1 wA2
            bB1
          bB2 bG2 bQ
        wA3         wA1
      turn: black
      last-moved: wA2
    goal: free bB1

  - id: pc608ef2022
    theme: free-your-piece
    difficulty: 640
    position:
      game: Base
      board: |
        .   .   wS1 wA1
              bQ
                bG1 bB1
          bB2 bG2
                wG1
                  wB1 wQ
      turn: black
      last-moved: wQ
    goal: free bQ

  - id: pc47fa64bd9
    theme: free-your-piece
    difficulty: 660
    position:
      game: Base
      board: |
        .   wA2
              bQ
            bS1 bA1 bB2
          wS1 bB1
        wQ      wA1
      stacks: [bB2 on bG1]
      turn: black
      last-moved: wA1
    goal: free bB1

  - id: p2bbe6987a8
    theme: free-your-piece
    difficulty: 670
    position:
      game: Base+MLP
      board: |
        .   .   bG1
              bA1
        wG1     wQ
          wS2 wS1
        wL      bL  bM
              bQ  wA1
      turn: black
      last-moved: wA1
    goal: free bA1

  - id: p50cb4c857a
    theme: free-your-piece
    difficulty: 690
    position:
      game: Base
      board: |
        .   wA1
          wG2 bB2 bS1
        wS2 wS1 bB1
                  bQ
                wG1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA1
    goal: free bQ

  - id: p45010a0d7b
    theme: free-your-piece
    difficulty: 710
    position:
      game: Base+MLP
      board: |
        bA1     wB2
          wM      wA3     wQ
            wG3 bQ      wS1 wG1 wB1
                  wL  wA2     wP  wG2
                    bL  bP
                  wA1     bA2
                bM
      turn: white
    goal: free wA3

  - id: p46e481801a
    theme: free-your-piece
    difficulty: 720
    position:
      game: Base
      board: |
        .   .   bQ
                  wQ
        wG1 bB1 bG1 wS1 wS2
              bG2     bA1
            wA1
      turn: white
      last-moved: bA1
    goal: free wQ

  - id: p15a4758a0e
    theme: free-your-piece
    difficulty: 720
    position:
      game: Base
      board: |
        bS1     wB2
          wS1 wA2
        wQ
          bB2
            wA1
      stacks: [wB2 on bB1 on wB1 on bQ]
      turn: white
      last-moved: bS1
    goal: free wA2

  - id: p7453024648
    theme: free-your-piece
    difficulty: 720
    position:
      game: Base
      board: |
        .   wA2
              bA2
        wA1 bB1 wQ  wG2
          bB2 bA1 bA3 wG1 bS1 bQ
                    wS1         wA3
                              wB1
      turn: white
      last-moved: bB2
    goal: free wA3

  - id: p98e6d37d5d
    theme: free-your-piece
    difficulty: 730
    position:
      game: Base
      board: |
        .   bB1     bA2
          wS2 bQ  bS1
        wB1 wG2 wG1
                  wQ
                    bA1
                  wS1
      turn: black
      last-moved: wS1
    goal: free bA1

  - id: pb4a66fe6c6
    theme: free-your-piece
    difficulty: 740
    position:
      game: Base
      board: |
        .   .   .   wA2 bA2
              wB2 wG1
        bB1     wB1 wG2
          bG1 wS1
        bQ      wQ  bA1 bB2
                      bA3
      stacks: [wB1 on wA1]
      turn: white
    goal: free wQ

  - id: p35edbca0e6
    theme: free-your-piece
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        .   .   wM
          bM      wG1     bA2
            bG1 wL  wQ  bA1
          bQ      wB1     wA1
      turn: black
    goal: free bA1

  - id: pf66894f91d
    theme: free-your-piece
    difficulty: 770
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   bA1
                              wA3
                                bM
                                  wA2
                        bA3 wM  wG1 wG2 bB1
          bA2     wB2         bB2 wP
            wL  wG3 wA1 bQ  bP
      stacks: [bB1 on wQ, bB2 on wB1 on bL]
      turn: white
      last-moved: bB2
    goal: free wM

  - id: p131f14f81d
    theme: free-your-piece
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   .   .   wB2
              wG1 wA1 wA2
                wP  wB1
          bA2 wQ
                bQ  bS1
                  bP  bA1
      turn: black
      last-moved: wG1
    goal: free bQ

  - id: pf8c095fef5
    theme: free-your-piece
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wL
                  bB1     wP
                    bL  wG1 bA2 bP
          wA1 bQ  wS1     wQ
                wG3         bA3
                  wB1 wB2
                bA1     bM
      stacks: [bM on wG2]
      turn: white
      last-moved: bA3
    goal: free wQ

  - id: pe53df988a4
    theme: free-your-piece
    difficulty: 800
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1
                      wA1 wQ
                    wS1     wB1
          wS2         wB2 wM
            bQ  bP  bB1     bL
                              wG1
                            wL
      turn: black
    goal: free bQ

  - id: p346c1e662a
    theme: free-your-piece
    difficulty: 810
    position:
      game: Base+MLP
      board: |
        .   .   bM  bA3             wA1
          wA3 bG2     wA2         bA1
                        bA2 bB1 bL  bP  bQ
                      bS1 bB2         wG1
                                wM  wP
                                      bG1
                                    wQ
      turn: black
      last-moved: wA1
    goal: free bA1

  - id: p2dc92fe8d8
    theme: free-your-piece
    difficulty: 810
    position:
      game: Base+MLP
      board: |
        .   wB1
              wP
        wA1 wM      bA2 bB2
              bQ  bB1 bS1 bS2
                bM      wQ
                  bL
                wL
      stacks: [wB1 on bA1]
      turn: white
    goal: free wM

  - id: pc0c548492d
    theme: free-your-piece
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   .   .   .   bA1
              bS2 bS1 bG3     wQ
                    bQ  bG1 wG1
          bA3 wG3 wA1 wA3     wB1
            wS1 wB2 wA2
              wS2 wG2 bG2
                        bA2
      turn: white
    goal: free wQ

  - id: p246f0f7839
    theme: free-your-piece
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   bG2 wB2 bG1 bB2
          bS1 bG3             bS2 wQ  bA2
        wA1     bA1 wS1
              wG1
                bA3
              wA2
      stacks: [wB2 on bB1 on wB1 on bQ]
      turn: black
      last-moved: wA1
    goal: free bB2

  - id: p7bd0463fa6
    theme: free-your-piece
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   wG2 wS2
              wA1         wB1
        wG1 bQ      wA2     bB2
          wG3 bG2 bB1 wA3 wB2 bS1
            bA3 bG1         bG3 bS2
          wQ  wS1
      stacks: [wB1 on bA1, wB2 on bA2]
      turn: black
      last-moved: wG3
    goal: free bB2

  - id: pbdf4a64e23
    theme: free-your-piece
    difficulty: 830
    position:
      game: Base
      board: |
        .   .   wG3     wQ
              wG2 wB2 wG1     wA1
            wS1 wA3 wB1 bS1 bQ  bG1
          bA3                 bG2
                    bS2 bB1 bA1
                  bB2     bA2
                        wA2
      turn: black
    goal: free bB1

  - id: p22021d96f2
    theme: free-your-piece
    difficulty: 840
    position:
      game: Base
      board: |
        .   .   .   bA1
          wB2     wQ  bB2
        wG1 wB1 wA1             wA3
                  wS1 wS2 wA2 bA2
            bB1 bS1
                  bQ
      turn: black
    goal: free bA2

  - id: p7e1e690ccd
    theme: free-your-piece
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   .   bA1
                      bB2
                        bG1
          wA2 bQ  wB1 wG2 wB2
                wG1     wA1
                  wA3 bA2     wG3
                        bB1 bA3
      stacks: [bB2 on wQ]
      turn: black
      last-moved: wA3
    goal: free bQ

  - id: pa9f1a280f3
    theme: free-your-piece
    difficulty: 860
    position:
      game: Base
      board: |
        bS2 bG3
          bG1     wQ  bA2 wG3
            bB1 bQ  wG1 wB1 bA3
              bB2             bG2 wA2
                wS1         wA1 wB2
                      bS1 bA1
                    wG2
      stacks: [bB2 on wA3, wB2 on wS2]
      turn: white
      last-moved: bA2
    goal: free wA1

  - id: pd1bb7bdb6d
    theme: free-your-piece
    difficulty: 870
    position:
      game: Base
      board: |
        .   .   .   .   .   .   wG1
                          bS2 bG2     bS1
            bQ              bB1 bG3 wA2
              wG2 bG1 wS1 wB2         wS2
                bB2     wQ
          wG3 wA1
                bA1 wA3 bA3
      stacks: [bB1 on wB1 on bA2]
      turn: black
    goal: free bB2

  - id: p8c50322f20
    theme: free-your-piece
    difficulty: 890
    position:
      game: Base
      board: |
        .   .   wB1 wQ  bS1
              bG1
            bS2 bG2 bA1     bG3 bB1 wA3
              bQ      wA1 wB2         bA3
            wS1         wG2         wA2
          wG3
      stacks: [wB1 on wG1, wB2 on bB2 on bA2]
      turn: white
      last-moved: bS1
    goal: free wQ

  - id: pe4ae7cfa54
    theme: free-your-piece
    difficulty: 900
    position:
      game: Base
      board: |
        bG1 wA1 bA3
              bB1 wS1
                    wQ  bA1 wG2
          bS1 wG1 wS2
        bB2     wA2 wB2
                  bS2 bG2
                        bA2 wA3 bG3
      stacks: [bB2 on wB1 on bQ]
      turn: white
      last-moved: bB1
    goal: free wA1

  - id: p026ca16b0c
    theme: free-your-piece
    difficulty: 920
    position:
      game: Base
      board: |
        .   .   .   .   bB2 wA2 bG1
          wG3         bB1 bG3     wA1
            bA1         bS1 bQ
              wQ  wB1 wG1
            bA3 bA2 wG2 wB2
              bS2     wS1 wS2
        wA3 bG2
      turn: white
      last-moved: bB2
    goal: free wA2

  - id: p8bf909e257
    theme: free-your-piece
    difficulty: 920
    position:
      game: Base+MLP
      board: |
        wA3
          bS2                         wA1
            wM  bQ  bB1 bB2 bG2 wG1 bA3
                  bG1         bM
                wS2         bL
                      wP  wS1
                bP  wQ  bA1 bA2 wA2 bS1
      turn: black
      last-moved: wA3
    goal: free bQ

  - id: p4d0d9b53ad
    theme: free-your-piece
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   .   .   wG3
              wA3 bA3     wB1 wG2
        wS1         bG2 wB2 wG1
          bQ          bG1
            wA1 bA2 bS2 bB1 bG3 wQ
                  bA1
                    wA2
      stacks: [wB1 on wS2, wB2 on bB2 on bS1]
      turn: white
    goal: free wA1

  - id: pc1c28e39eb
    theme: free-your-piece
    difficulty: 940
    position:
      game: Base+MLP
      board: |
        bA1     bB2
          wQ      bS1
            wG1 bG1
          bM          bB1 bP
        wA2     wM  wL
          bL  wA1 wG2 wA3
            wP  wB1 wB2 bA2 bG2
      stacks: [wM on bQ]
      turn: white
      last-moved: bB2
    goal: free wQ

  - id: p400a32be91
    theme: free-your-piece
    difficulty: 940
    position:
      game: Base+MLP
      board: |
        bS1 wA2 bL  wA3 bA1 wS2 bA2
                  wA1 wB1
                    bB1
                      wS1 wL      bA3
                    bP          wM
                      bQ  bB2 wP  wG1
                            wG2 wB2
      stacks: [bB2 on wQ]
      turn: black
      last-moved: wG2
    goal: free bA1

format: 1
puzzles:
  - id: pd9a63c2a5f
    theme: free-your-piece
    difficulty: 720
    position:
      game: Base
      board: |
        .   wA2
              bA2
                bQ      wQ
                  bA1 wA1 wB2
            bB2 bB1     wB1 wG1
          bG2 bG1 bA3
                    wA3
      turn: black
    goal: free bA3

  - id: pbceb26083e
    theme: free-your-piece
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   .   bG1
              bQ  bA1
        wB2 wA2     wA1
              wB1     wQ
                        bA2 bB1
      turn: white
    goal: free wA1

  - id: pa1f0f21556
    theme: free-your-piece
    difficulty: 740
    position:
      game: Base
      board: |
        .   .   bB2 wA1 bA1
          bA2         bB1 bG1
            wG2 wA3 bQ  wG3
          bA3 wB2 wA2 wS1
        wG1     wB1
      stacks: [bB2 on wQ]
      turn: white
      last-moved: bA1
    goal: free wA1

  - id: pc0de85ed19
    theme: free-your-piece
    difficulty: 760
    position:
      game: Base
      board: |
        bA3 bA2
              wA3
        wB2 wA2
              bB1     wQ
                bA1 wA1
              bQ      wB1
      turn: white
    goal: free wA3

  - id: p82963297e7
    theme: free-your-piece
    difficulty: 790
    position:
      game: Base
      board: |
        .   .   .   .   .   .   wG1
                      bG1 bB1 wB1 wB2 bQ
            bA2 wA2     bB2 bA3 wA1     wA3
          bG3     wG3 wG2 wQ  bG2
                            wS1
                              bA1
                                wS2
      turn: black
      last-moved: wA3
    goal: free bA2

  - id: p2613e644b5
    theme: free-your-piece
    difficulty: 800
    position:
      game: Base
      board: |
        .   bA2 bB2 bA1 bQ
              bB1 wA1     wA3 wB2
        wG1 wA2     wB1
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bB2
    goal: free wA3

  - id: p815e6305ad
    theme: free-your-piece
    difficulty: 810
    position:
      game: Base
      board: |
        .   .   .   .   .   wA3
                          bA3
            wG1 wB2     wB1
          wG2     bA1 bB1 bG1 wQ
            wA1 bQ
                  bB2
                bS1
      stacks: [bB1 on wA2, wB2 on bA2]
      turn: black
    goal: free bB2

  - id: p931ba45be4
    theme: free-your-piece
    difficulty: 810
    position:
      game: Base
      board: |
        .   .   wQ
                  wA1
        bG2     bA1
          bG1 bB1
        wA3     wA2
      stacks: [bB1 on bQ]
      turn: white
      last-moved: bB1
    goal: free wA1

  - id: pc00f4521c0
    theme: free-your-piece
    difficulty: 820
    position:
      game: Base
      board: |
        .   wQ
              bB2 bA2
        wA3 wA1 bB1 bQ  bA1 wA2
          wB1
      turn: black
    goal: free bB2

  - id: pc5da93a937
    theme: free-your-piece
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   .   .   wB2
          bA1     wA2 wB1
        bG1 wQ      bQ
              wA1 bL
            wA3     bM
      turn: black
    goal: free bQ

  - id: p5871f0f2f1
    theme: free-your-piece
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1
              wB2 wP
        bB1         wQ  bM
          bQ  wB1 bG1     bB2
            wA2 bA1 bL
                  bA2 bA3 wM
                wA3
      turn: black
      last-moved: wA2
    goal: free bQ

  - id: pd1f79f0788
    theme: free-your-piece
    difficulty: 830
    position:
      game: Base
      board: |
        .   bA3
          bB2 bB1 wA1
            bA2     bA1
                  wG1 wB1 wB2
                    bQ
                      wA2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA2
    goal: free bA1

  - id: pc990c80ad6
    theme: free-your-piece
    difficulty: 830
    position:
      game: Base
      board: |
        bB2 bB1
              wA1 bA1 bQ  wA2 wB2
            wA3             wB1
      stacks: [bB1 on wQ]
      turn: white
    goal: free wA1

  - id: pb3149b3bfb
    theme: free-your-piece
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   .   wB1
                  wA2
                    bQ
                  bA1
                wA1
          bA2 wQ  wP
            bB1
      turn: white
      last-moved: bB1
    goal: free wA2

  - id: p73ea0e1378
    theme: free-your-piece
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          bG1 wA1
        bP  bA1
          bQ
            wL  wB1
      turn: black
    goal: free bQ

  - id: p2d4e035ea8
    theme: free-your-piece
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        .   .   wA1 wQ
          bA2 bA1
        bB1 bP  bQ  wM  wA3
          bA3 bM      wB1
        wA2
      turn: black
    goal: free bA1

  - id: p892fa85eaf
    theme: free-your-piece
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        wA2         wP
          bQ  bA1 wA1 wQ  bA2
            bP
      turn: white
      last-moved: bA2
    goal: free wA1

  - id: p6847207185
    theme: free-your-piece
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   bA2
              wQ
                wA1
          bA1 wB1 bG1
                bQ
              wS1
                wB2
      turn: black
    goal: free bQ

  - id: pbb62c52137
    theme: free-your-piece
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   wB1 wA1 wQ
              bB1 bA1
        wA3 bA3 bS1
                  bQ
                    wA2
                  wB2
      stacks: [wB1 on bA2]
      turn: black
      last-moved: wB1
    goal: free bA3

  - id: p5bc7da9e1a
    theme: free-your-piece
    difficulty: 860
    position:
      game: Base
      board: |
        .   bA1     wA2
              bB1 bQ
        wA3 wA1
              wQ
            bA2
      turn: black
    goal: free bB1

  - id: p3b9361c40f
    theme: free-your-piece
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        .   bB2     wG1
          bB1 bM  bA3
            bP      bA1
                  wP  wS1 bQ
                    wB2     wA1
                      bA2
      stacks: [bM on wB1 on wQ]
      turn: white
    goal: free wB2

  - id: pcb23da962a
    theme: free-your-piece
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        .   .   wA2
              bQ  bA3
                bP
          wA3 bA2 bB1
                    wA1 wQ
                  wB1 wB2
                    wM  wL
      stacks: [bB1 on bA1]
      turn: black
    goal: free bA2

  - id: p5ff5e4d89b
    theme: free-your-piece
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        .   .   .   bB2
                  bA2
        wS1 wM  wQ  wP  bB1
                      bA1 bQ  wG1 wB1 bM
                                wB2
      turn: black
      last-moved: bA1
    goal: free bA2

  - id: p8332a92100
    theme: free-your-piece
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        wA2     bQ  wA3 wB1
          wA1 bG1
        wQ      bL  bS1
              bB1 bS2
      turn: white
    goal: free wA3

  - id: pb869d46e32
    theme: free-your-piece
    difficulty: 870
    position:
      game: Base+MLP
      board: |
        .   .   wG1         bL
              wB2 wB1     bA3 bG1
            wL  wA3 wP  wQ
                  wA1
        bM  wA2     bA1 bQ  wM
              bA2 bB1
                    bB2
      turn: white
    goal: free wQ

  - id: pcd1dbafd82
    theme: free-your-piece
    difficulty: 880
    position:
      game: Base
      board: |
        .   .   .   .   wG2
          bA2         wB2 wB1
        bB1     bB2     wA2 wG1
          wA1 bS1 bS2 bQ
        wG3     bA1
                  wA3
      stacks: [bB1 on wQ]
      turn: black
    goal: free bQ

  - id: pafd078b854
    theme: free-your-piece
    difficulty: 890
    position:
      game: Base
      board: |
        .   .   .   .   .   .   .   wS2
                                  bS2
                        wA3         wG2
          bG3 wS1         bQ      wG3
                bS1 bG1 bA1     bA3
                      wG1 bB1 wQ  bA2
                    bB2     bG2
      stacks: [bB1 on wB2 on wA1, bB2 on wB1 on wA2]
      turn: black
      last-moved: wS2
    goal: free bQ

  - id: padcbc7a6e8
    theme: free-your-piece
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   wP
              wQ          bB1
        bB2 bA3 wG1 wM  bA1
                  bM      bQ
                            wA1 wS1
                      wA2 wB2
                    bA2     wA3
      stacks: [bM on wB1]
      turn: white
      last-moved: bM
    goal: free wQ

  - id: p3fcefadc14
    theme: free-your-piece
    difficulty: 900
    position:
      game: Base
      board: |
        .   bA2 bB1
          wQ
        wB2 wA3
          wB1 wA2
            wA1
              bA1 bA3
                bQ
      turn: white
    goal: free wQ

  - id: p2166a8dfbb
    theme: free-your-piece
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   bB1     bM  bA3
          bL  bA1 wA1 wQ
        bG1 bB2         bQ  wM
                  wG1 wB1 wA2
                wG2     wA3 wS1
                      bA2
      turn: white
    goal: free wA1

  - id: pe4d5d7aa6b
    theme: free-your-piece
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   .   .   bS2
                      wA1
                bB2 bA1
                  bB1 bP  bS1
            wA2 bQ      bA2
          wL  wB1 wM      wA3
                wB2
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bS2
    goal: free wA1

  - id: p17f6e49501
    theme: free-your-piece
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   wB1 wG1
                  wA2 wB2 wL  wG2 bM
                wP  wA1 bA1 bQ  bP
              bB2     bA3 wQ      bA2 bG1
            bG3         bS1     wA3
          bS2 bG2 wM              bL
      stacks: [wM on bB1]
      turn: black
      last-moved: wG2
    goal: free bB2

  - id: peaa947b7df
    theme: free-your-piece
    difficulty: 910
    position:
      game: Base
      board: |
        .   bB1                 wA3
              bA1 wQ          bA3
                    wB1 bG1 bQ
              wA2 wB2         bG2
        wG1 bA2 wA1             bG3 bS1
      turn: white
    goal: free wQ

  - id: p83c6cebe08
    theme: free-your-piece
    difficulty: 910
    position:
      game: Base
      board: |
        .   .   wA3         wG1
                  bS1 bB2 wA2 wB2
            bA3 bB1 bA2
          wB1 wA1
                bA1
              bQ
            wS1
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bA3
    goal: free wA2

  - id: p0b2150ad8c
    theme: free-your-piece
    difficulty: 920
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bQ
                      wA2     wS2
        bG3 bB1     bG1 bP  wA1
              bM  bL  bA1 wB2
        wL  bB2 wQ  bG2     wA3
              bA3     wB1 wS1
                wP  wG1
      stacks: [wB2 on bA2]
      turn: black
    goal: free bB1

  - id: p6cddcb5243
    theme: free-your-piece
    difficulty: 920
    position:
      game: Base+MLP
      board: |
        .   .   bA2
          bB2 bB1
                wM  bA1 bQ
                          wA1 wB1 wA3
                            wB2 wA2
      stacks: [bB1 on wQ]
      turn: black
    goal: free bQ

  - id: p18a8a0d843
    theme: free-your-piece
    difficulty: 930
    position:
      game: Base
      board: |
        bA3 wQ          bQ  bB2 bG2 bS2
              wG2 wA1 bS1     bA2 bG3
            wS1 wB1     bB1 bA1
                              wA3 wG3
                        wA2 wG1 wB2 wS2
                          bG1
      turn: white
      last-moved: bA3
    goal: free wQ

  - id: pc21d9dfe4b
    theme: free-your-piece
    difficulty: 960
    position:
      game: Base+MLP
      board: |
        .   .   .   bA3 wG1 wS1
              bB1 wQ      wM  wA3
                bA2 bL  bA1 wB1 wB2
              bB2     bM      wL
        wG2 wA2     wA1 bP      wP
                      bQ
      turn: white
      last-moved: bQ
    goal: free wA2

  - id: pd82e59eecb
    theme: free-your-piece
    difficulty: 970
    position:
      game: Base+MLP
      board: |
        .   .   .   wA3
                  bQ
        wG2 wA2 bP      bB2
          wG1 wM  bA1 bG1 bB1 wA1
        wB2 wL  bA3 bG2
                      wP  wB1
                bA2 wQ  bL
      stacks: [wM on bM]
      turn: black
    goal: free bQ

  - id: p20cc77f39f
    theme: free-your-piece
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wS2
                      wA3 wB2 wS1
                wG1 wP          wL
              wG3     wB1 wA1 bM  bG3 bB2 bS1
            wA2 wG2 bA1     bL          bB1
          bA3                 bQ  bP  bG2 bG1
            wM  bA2                     bS2
      stacks: [wB1 on wQ]
      turn: black
      last-moved: wG3
    goal: free bA3

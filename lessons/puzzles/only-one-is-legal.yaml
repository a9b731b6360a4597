format: 1
puzzles:
  - id: p5c3bbc7cbb
    theme: only-one-is-legal
    difficulty: 520
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   X
          bM              bG1
            wQ  wM  wL  bL  Z
                  wG1 Y   bQ
                    bA1 wA1
      turn: black
      last-moved: wA1
    choose: [bA1 to x, bL to y, bG1 to z]

  - id: p2a8a5ad69c
    theme: only-one-is-legal
    difficulty: 540
    position:
      game: Base+MLP
      board: |
        .   .   .   wA1
              bQ  bB1
            Y   bS1
          X   bS2 wL  wQ
            bG1     wB1 wP
          Z           wM
      turn: black
    choose: [bG1 to x, bQ to y, bS2 to z]

  - id: p540d41a022
    theme: only-one-is-legal
    difficulty: 550
    position:
      game: Base
      board: |
        .   .   X   Z       bS1
          Y   wB1 bB1     wA1
            wQ      bA1 bB2
              wG1 bG1
                    bQ
                      wA2
      stacks: [bB1 on wA3]
      turn: white
      last-moved: bB1
    choose: [wA1 to x, wB1 to y, wG1 to z]

  - id: p1d49c3528b
    theme: only-one-is-legal
    difficulty: 570
    position:
      game: Base
      board: |
        .   .   .   wS1 Z
                  wG1 bB1
            X       wQ
          bS1 wB1 wA1 bA1
                        wS2 Y
                          bQ
      turn: black
      last-moved: wS1
    choose: [bS1 to x, bA1 to y, bB1 to z]

  - id: pee488e8dc1
    theme: only-one-is-legal
    difficulty: 570
    position:
      game: Base+MLP
      board: |
        .   .   .   wB1
                      wL
            Z   bS1 X   bG1
          Y   bL  wA2 bQ  bM  wQ
                        wA1
      turn: black
      last-moved: wQ
    choose: [bS1 to x, bM to y, bL to z]

  - id: pfd49819585
    theme: only-one-is-legal
    difficulty: 570
    position:
      game: Base
      board: |
        .   .   .   X
              Y   bS2
            bS1 wS1 wQ  wA1 wG1
          bQ      bA1     wS2 wB1
        Z
      turn: black
      last-moved: wB1
    choose: [bA1 to x, bS2 to y, bS1 to z]

  - id: p20156b8c5e
    theme: only-one-is-legal
    difficulty: 570
    position:
      game: Base+MLP
      board: |
        Y   bP  bA1 bG2
          X   bS1     Z
            wB1 bQ  wP
              wA1 wA2 wL  wQ  bG1
            bL
      turn: black
      last-moved: wA2
    choose: [bP to x, bL to y, bA1 to z]

  - id: pc5ca324198
    theme: only-one-is-legal
    difficulty: 570
    position:
      game: Base
      board: |
        .   .   .   .   .   X
                      wA1 wG2
                        bQ  wG3
          Z       wB1 bG1
        bG2 bA1 wB2 wG1
          bB2     bB1 Y
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG3
    choose: [bG1 to x, bB1 to y, bG2 to z]

  - id: p0ca4b925f9
    theme: only-one-is-legal
    difficulty: 590
    position:
      game: Base
      board: |
        bQ  X
          bB1 Z   bA1
            bS1 wS1
          wA2 Y   wQ  wB1
                wA3 wA1
      turn: black
      last-moved: wA1
    choose: [bQ to x, bA1 to y, bB1 to z]

  - id: pe0c9fcef15
    theme: only-one-is-legal
    difficulty: 590
    position:
      game: Base
      board: |
        .   .   .   .   X
          bQ  bG1 wS1 wB1
                Y   wQ  wA2
              wG1 bB1 bB2
                    wA1
                  Z
      turn: white
      last-moved: bB2
    choose: [wA2 to x, wA1 to y, wG1 to z]

  - id: pcb069b2b32
    theme: only-one-is-legal
    difficulty: 590
    position:
      game: Base
      board: |
        bA1
          bB1     wG1 Y
            bG1 bQ  bG2
          wA1 X   wQ
            wB1 wB2 Z
      turn: white
    choose: [wB2 to x, wG1 to y, wQ to z]

  - id: p2d31d61d3b
    theme: only-one-is-legal
    difficulty: 600
    position:
      game: Base
      board: |
        .   wA2
          bA1
        wA1
          bA2 bG2
        bQ  bB1 bA3
          bB2 bG1 wQ  X
            Z   wS1 Y
      turn: white
    choose: [wS1 to x, wQ to y, wA1 to z]

  - id: p46e19ffb09
    theme: only-one-is-legal
    difficulty: 630
    position:
      game: Base
      board: |
        .   .   .   .   X
              wQ  Y   bB2
            wB2 wB1 bG1 bS2 bA2
                      bS1     wA1
            bA3 bB1 bQ  bA1     bG2
          wA3             wA2
        Z
      stacks: [wB1 on wS1]
      turn: black
    choose: [bG2 to x, bB2 to y, bA2 to z]

  - id: p67557ec936
    theme: only-one-is-legal
    difficulty: 630
    position:
      game: Base
      board: |
        .   .   .   bA2             Z
                      wA1     bA3 bG2
                    wB1 wS2 wQ  X
          wB2         wG1     bA1
            wS1 bB1 bG1
              bB2     bQ  wA2
            wA3 Y
      turn: black
      last-moved: wA3
    choose: [bG2 to x, bB2 to y, bA1 to z]

  - id: p92bcb73243
    theme: only-one-is-legal
    difficulty: 640
    position:
      game: Base+MLP
      board: |
        .   .   .   bG1     wQ
                  wA2 wG1 bM  Z
                    Y       bA2 wM
          X   wA3 bB1 bL  bA1
                            bQ
                          wA1
      turn: white
      last-moved: bG1
    choose: [wA2 to x, wA3 to y, wG1 to z]

  - id: p8f6b08cedb
    theme: only-one-is-legal
    difficulty: 650
    position:
      game: Base
      board: |
        .   .   Z
                  bB2
            bQ  bS1
          Y       wS1
            wB1 wQ  wA3
                  wA1
            X   bB1
      stacks: [bB1 on wA2]
      turn: white
      last-moved: bB1
    choose: [wA1 to x, wB1 to y, wA3 to z]

  - id: pf146683c12
    theme: only-one-is-legal
    difficulty: 650
    position:
      game: Base+MLP
      board: |
        .   .   .   .   X
              bA2 bS2 Y   wB1 wS2
            bQ  bM  bS1 wS1
          bP      Z       bL  wM
                            wQ  wP
                              wL
      stacks: [wB1 on bA1]
      turn: white
    choose: [wS2 to x, wB1 to y, wL to z]

  - id: p62cce9a7b7
    theme: only-one-is-legal
    difficulty: 650
    position:
      game: Base
      board: |
        .   .   wA1     wA3
                  bA1 bA3 X
                        wB1
          bA2 wA2     wG1 wQ  bS2
                bB1 bG1
              Z   bB2 bS1
                    bQ  Y
      turn: black
      last-moved: wA1
    choose: [bG1 to x, bS1 to y, bB2 to z]

  - id: p9428a2e7fe
    theme: only-one-is-legal
    difficulty: 690
    position:
      game: Base+MLP
      board: |
        .   bA3 bA1
          bA2 bM  bG1
                    wQ
                      wS1 Y
                wB2 X   bL
              wL  wA1 bQ  bB1
            wA2 wB1 wM      Z
      turn: black
    choose: [bM to x, bA3 to y, bG1 to z]

  - id: p3f3402eb6c
    theme: only-one-is-legal
    difficulty: 700
    position:
      game: Base
      board: |
        .   wA3     wB2
              bB2 Z   wG1 wQ
        bS1     bQ  bG1     wB1 bS2
          bG2 bA2 X   bB1
        Y       wA1     bA1
                      bA3
                        wA2
      turn: white
      last-moved: bS2
    choose: [wG1 to x, wA2 to y, wA3 to z]

  - id: p13405863a6
    theme: only-one-is-legal
    difficulty: 710
    position:
      game: Base
      board: |
        .   wB2 wS1 bQ  wA1 Z
          bA3                 bG3
            wG1 bG1         Y   wS2 bG2 wA3
          bA2     bA1                 bS2
            bB2 bB1 wG3 wG2 wB1 bS1 wA2
          wQ      X
      turn: black
      last-moved: wA1
    choose: [bB1 to x, bG2 to y, bG3 to z]

  - id: p67583a7ea7
    theme: only-one-is-legal
    difficulty: 710
    position:
      game: Base
      board: |
        .   .   Y   wB2 wS1 wS2
          bG3 wA3 bA2     wG3 wB1
                    bG2
                  wG2 wQ
                bS2 Z   wG1
                          bG1
                    wA1 bA1 bQ  bB1 wA2 bS1
                              X
      stacks: [wB1 on bA3, wB2 on bB2]
      turn: white
      last-moved: bS2
    choose: [wG1 to x, wB2 to y, wG3 to z]

  - id: pf61194a9c6
    theme: only-one-is-legal
    difficulty: 720
    position:
      game: Base
      board: |
        .   .   wB2
              wQ  wS1 wB1
            wA1 Y   bS1 bQ
          bA1 Z   bB1 X
            bA2
      turn: black
      last-moved: wB1
    choose: [bQ to x, bA2 to y, bB1 to z]

  - id: pf274600a49
    theme: only-one-is-legal
    difficulty: 720
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wA1
          Y   wB1         bG1 X
        wS1     wL      bQ  wA2 wS2 wG1
          wP  wQ  bL  bA1     Z
            bA2 bA3 bB2
          bB1 bG2
      turn: black
    choose: [bA2 to x, bL to y, bG1 to z]

  - id: p3ff6749a03
    theme: only-one-is-legal
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   wB2 wA2 wG1 wG3
                  wA1 wB1 wG2
                    wS1 X
          Z   wQ  bB1     bB2 bS1
            bQ      bG2 bA1 bG3
          Y   bA2         wA3
                            bG1
      turn: white
    choose: [wB1 to x, wA2 to y, wQ to z]

  - id: pe40f141b7f
    theme: only-one-is-legal
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wP  bB1 Z
                  bS2     wB2 wL
            bB2 bM          wM      bG1
          Y       wQ  wG1 bP  wA1 bA1
                        bS1
                          wA3 wA2
                        wG2     bL
                          X
      stacks: [bB1 on wB1, wM on bQ]
      turn: black
      last-moved: wM
    choose: [bL to x, bS2 to y, bB1 to z]

  - id: pf67cba84b9
    theme: only-one-is-legal
    difficulty: 760
    position:
      game: Base+MLP
      board: |
        .   .   bA3     bA1
              Y   wB2 bG1 wQ  wG1 wA2 bA2
            Z   bS1 wS1         wS2
              bM      wL  wP  wB1 wM
            bB1 bP  bQ
          bL  bB2     wA1
                    X
      turn: black
      last-moved: wP
    choose: [bL to x, bS1 to y, bP to z]

  - id: p2ed07b6057
    theme: only-one-is-legal
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        wG2 wG3 wA1                 Z
          bA1 bB1             bA2 wA2
            bG1 bM          wG1     wA3 bA3
          bP      wL  wP  wQ
            bB2 bL  X
          bS1 Y   bQ
            wB1 wS1
      turn: white
      last-moved: bS1
    choose: [wS1 to x, wB1 to y, wG3 to z]

  - id: p7848b01e95
    theme: only-one-is-legal
    difficulty: 780
    position:
      game: Base
      board: |
        .   .   .   .   .   .   .   .   .   wS2
                              bG1 bA3 bG3 bS2
                    wG3         bA2 bG2
              bA1 wA3 wA1 wB2 wA2
            bB2 Y   bB1 wG2 wS1 Z
          X   wG1 bS1
                    wB1
      stacks: [bB2 on wQ, wB1 on bQ]
      turn: black
      last-moved: wS1
    choose: [bB2 to x, bB1 to y, bG2 to z]

  - id: p9cc3e9eec0
    theme: only-one-is-legal
    difficulty: 780
    position:
      game: Base
      board: |
        .   .   .   bA1
                  bS1
                    bG2 X   wA1 bB2 bG3 bA2
                      bG1 bQ  wA3
                    wS1 wG1 bB1
          bA3 wQ  wB1     Z   wG3 wG2
                Y   wB2         wS2
      stacks: [bB1 on wA2, bB2 on bS2]
      turn: black
      last-moved: wS2
    choose: [bQ to x, bG1 to y, bB1 to z]

  - id: pf11eb9fc1b
    theme: only-one-is-legal
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   .   wS1 wA3
                              wG2 bG2 X   bA2
                            wA1 bM      wM
                          bQ      wA2     Y
                    bG1 bL          bA1
          bG3 wL  bB1 bB2 wG1 wQ  Z   wS2 wB1
                                bA3
      turn: white
      last-moved: bB2
    choose: [wG2 to x, wA2 to y, wM to z]

  - id: p9e83ba88c2
    theme: only-one-is-legal
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   bL
          X   wS2     wB1 bA1 wG1 bA2
            bP          wP  Z       wA2 bM  wM
          Y   bG2     wS1 wQ  bS1
                wL  bG1         bB1
                  bQ              wA3
                    wA1             bA3
      turn: black
      last-moved: wB1
    choose: [bG2 to x, bL to y, bA3 to z]

  - id: p20256bc680
    theme: only-one-is-legal
    difficulty: 790
    position:
      game: Base
      board: |
        .   .   .   bB2
          Z   X   bA2     bB1
            wQ      wB2 bQ  bS2
              bG1 wS1 wA1     bG2
                wB1 wS2
              bS1     wA3 bA1
            bG3     wG1
                      Y
      stacks: [bB1 on wA2]
      turn: white
      last-moved: bB1
    choose: [wQ to x, wA1 to y, wG1 to z]

  - id: p8e84fb4db5
    theme: only-one-is-legal
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   .   bS2         bA1
                      wG1         wG2 wS1
                wG3 wA1 wA2 bA2 wA3
              Z   wB1 wB2         wS2
                bG1 X   bA3
          bS1 bG3 bG2
            bB1
              Y
      stacks: [bB1 on wQ, wB1 on bQ]
      turn: black
      last-moved: wG3
    choose: [bA1 to x, bB1 to y, bS1 to z]

  - id: p7a77b95484
    theme: only-one-is-legal
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   bM  wG2
                  wB1 X   bA2
                    wS1 wA1     wB2 wS2
              bS1 wG1 wM      wP
        Z   bG2 bA1 bQ  bG1 wL  wQ  bA3
              bB1     wA2
            bP  Y
      turn: black
    choose: [bA3 to x, bG2 to y, bS1 to z]

  - id: p018ffa26b7
    theme: only-one-is-legal
    difficulty: 830
    position:
      game: Base
      board: |
        .   .   .   wA2 wG1
          bA2         bQ
            wA3 wB1 bG1
              wB2 wG2 bB1 bB2
            Z   wQ  X   bA1 bS1 bA3
                  Y   wA1
                    bS2
      turn: white
    choose: [wA2 to x, wQ to y, wB2 to z]

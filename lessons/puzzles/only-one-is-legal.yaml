format: 1
puzzles:
  - id: p493bfb0573
    theme: only-one-is-legal
    difficulty: 630
    position:
      game: Base
      board: |
        .   .   .   wQ
                  Y   wA1
            bG2 bB1 bA1
          X   bG1 bQ
            wA3     wA2
              Z
      turn: black
      last-moved: wA2
    choose: [bG2 to x, bB1 to y, bA1 to z]

  - id: p2106e9cc68
    theme: only-one-is-legal
    difficulty: 700
    position:
      game: Base+MLP
      board: |
        .   .   wG1         wL
              bA2 wM  wB1 wA1
            wA2         Y   bA1     bM  X
          bA3             Z   bQ  bP  bL
      stacks: [wB1 on wQ]
      turn: black
      last-moved: wB1
    choose: [bM to x, bL to y, bQ to z]

  - id: p63ef8bce4f
    theme: only-one-is-legal
    difficulty: 730
    position:
      game: Base
      board: |
        X   Y   bB1 bA3 wA3
          bB2 bG1 bA2     Z
            bA1 wQ
                  wA1
                wB1 wA2
                  bQ
                wS1 wB2
      turn: black
      last-moved: wA3
    choose: [bA2 to x, bA3 to y, bG1 to z]

  - id: p3082ee4214
    theme: only-one-is-legal
    difficulty: 740
    position:
      game: Base+MLP
      board: |
        .   bA1 Z   wA2 wB1 X
          bG1 wQ  Y   bQ
                wA1 bL
              wA3     bM
      turn: white
      last-moved: bG1
    choose: [wA2 to x, wA3 to y, wQ to z]

  - id: p0e9295545f
    theme: only-one-is-legal
    difficulty: 740
    position:
      game: Base+MLP
      board: |
        .   .   .   bB2
                  bA2
        wS1 wM  wQ  wP  bB1     Y
              X   bA1     bQ  wG1 wB1 bM
                                wB2 Z
      turn: white
      last-moved: bM
    choose: [wS1 to x, wB1 to y, wB2 to z]

  - id: p5bc7cba62f
    theme: only-one-is-legal
    difficulty: 750
    position:
      game: Base
      board: |
        .   Y
          bB2 bA2
            wQ  bB1
          wB2
        wG2 wB1
          wG1 wA1     bG1
            wA2 bA1 bA3
              X       bQ  wA3
                        Z
      turn: black
      last-moved: wA2
    choose: [bA2 to x, bG1 to y, bQ to z]

  - id: p2b20868a52
    theme: only-one-is-legal
    difficulty: 760
    position:
      game: Base+MLP
      board: |
        .   bB2 bB1 Z   wQ
              bA3 bG1 wA1
                bP      bA2
          wS2 wL  bQ  wS1
                    Y   wB1
                      X   bA1
      turn: white
      last-moved: bA2
    choose: [wS2 to x, wB1 to y, wQ to z]

  - id: pbe7932d563
    theme: only-one-is-legal
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   .   .   .   Z
                      wA2
                    bA2
          wA3 bQ  bA1 bG1 bB1
                bA3 Y   X
                  wQ  wP  wA1
                        wB1
      turn: white
    choose: [wP to x, wA3 to y, wA1 to z]

  - id: pdc40f76511
    theme: only-one-is-legal
    difficulty: 800
    position:
      game: Base
      board: |
        .   .   .   .   wA3
          wA2     X   bA3
            bA2 wB2 wB1
          bB1 bA1 wA1 bG1 wQ
            bB2     Z
              Y
      stacks: [bB2 on bQ]
      turn: black
      last-moved: wA3
    choose: [bG1 to x, bB2 to y, bA1 to z]

  - id: p63c212a99c
    theme: only-one-is-legal
    difficulty: 800
    position:
      game: Base
      board: |
        .   .   wA3
              bA3 X       Z
            bA2 bB2 bA1 bQ  wB2
          Y   bB1 wA1
        wG1 wA2     wB1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    choose: [bB2 to x, bB1 to y, bQ to z]

  - id: p3a1e107ba8
    theme: only-one-is-legal
    difficulty: 830
    position:
      game: Base
      board: |
        .   .   .   X   wB2 wB1
          wQ      bB2     wA2 wG1
            bB1 bS1 bS2 bQ
          Y       bA1 Z
                    wA3
      stacks: [bB1 on wA1]
      turn: black
    choose: [bB2 to x, bB1 to y, bQ to z]

  - id: p2e1814a57a
    theme: only-one-is-legal
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   wP
              wQ          bB1
        bB2 bA3 wG1 wM  bA1 wA3
          bL      bM      bQ
                X           wA1 wS1
                      wA2 wB2 Y
                    bA2 Z
      stacks: [bM on wB1]
      turn: white
    choose: [wA3 to x, wS1 to y, wB2 to z]

  - id: p272d66bc62
    theme: only-one-is-legal
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        .   .   wA2
              bQ
                bP
          wA3 bA2 bB1     bA3
            Z       wA1 wQ
                  wB1 wB2 X
                    wM  wL
                          Y
      stacks: [bB1 on bA1]
      turn: white
      last-moved: bA3
    choose: [wB2 to x, wM to y, wL to z]

  - id: pe1cd28c25a
    theme: only-one-is-legal
    difficulty: 860
    position:
      game: Base
      board: |
        .   .   .   .   wG3
                      wG2 wB2
                    wS1 wA2 wG1
          bQ  Z       wA1 Y   wB1
            wA3 bB2 bB1 bA1 X   bA3
                      wQ
                    bA2
      turn: black
    choose: [bA1 to x, bA3 to y, bB2 to z]

  - id: p1d3b48a298
    theme: only-one-is-legal
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   Z
          bB2     wG1
        bB1 bM  bA3 Y
                  bA1
            X   wP  wS1 bQ
                  wB2 wA1
                    bA2
      stacks: [bM on wB1 on wQ]
      turn: white
    choose: [wG1 to x, wS1 to y, wA1 to z]

  - id: pa50862d4aa
    theme: only-one-is-legal
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   .   wA2
              bM
            bA3 bA2 Y
          bB2 bB1     X
            bL  wM  bA1 bQ  wA3
                  Z       wA1 wB1
                        wL  wB2
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bL
    choose: [wA1 to x, wL to y, wA3 to z]

  - id: pb1c45b27b3
    theme: only-one-is-legal
    difficulty: 900
    position:
      game: Base
      board: |
        .   .   .   bG2
              wA3 bG1
        wB2 bQ  bA1
          wA2 wB1 wA1 Z
                wG1 wQ  bB1
                      bA2 bB2 Y
                        bA3
                      X
      turn: black
    choose: [bA1 to x, bG2 to y, bA2 to z]

  - id: p571c5fd11e
    theme: only-one-is-legal
    difficulty: 930
    position:
      game: Base+MLP
      board: |
        bS1     wB2 wP
          bB1 Z       wQ  bM
        wA1 bQ  wB1 bG1     bB2 X
          wM  wA2 bA1 Y       bL
                    bA2 bA3
                  wA3
      turn: black
      last-moved: wA1
    choose: [bL to x, bA3 to y, bS1 to z]

  - id: p6d41909e07
    theme: only-one-is-legal
    difficulty: 960
    position:
      game: Base+MLP
      board: |
        .   .   wA1 wQ
          bA2 bA1 X   Z
        bB1 bP  bQ  wM  wA3
          bA3 bM
        wA2     Y
      turn: white
    choose: [wA3 to x, wA2 to y, wQ to z]

  - id: pde53a9c3ae
    theme: only-one-is-legal
    difficulty: 960
    position:
      game: Base
      board: |
        .   .   wA3         wG1
          bG1 bB1 bS1 bB2 wA2 wB2
            bA3 wQ  bA2     wG2 Y
          wB1 wA1 Z
            X   bA1
              bQ
        wG3 wS1
      turn: white
    choose: [wG3 to x, wB2 to y, wQ to z]

  - id: p1eda6fba4e
    theme: only-one-is-legal
    difficulty: 970
    position:
      game: Base
      board: |
        .   .   .   bB2 wA1
              bA2         bB1 bG1
                wG2 wA3 bQ  X
          bA1 bA3 wB2 wA2 wS1
            wG1 Z   wB1 wG3
                          Y
      stacks: [bB2 on wQ]
      turn: white
      last-moved: bA1
    choose: [wG3 to x, wS1 to y, wB2 to z]

  - id: p323d4c62df
    theme: only-one-is-legal
    difficulty: 990
    position:
      game: Base+MLP
      board: |
        .   .   .   bA3 wG1 wS1
              bB1 wQ  X   wM  wA3
            Z   bA2 bL  bA1 wB1 wB2
              bB2     bM      wL
        wG2 wA2     wA1 bP  bQ  wP
                              Y
      turn: black
    choose: [bA1 to x, bL to y, bM to z]

  - id: p2b2d7bda37
    theme: only-one-is-legal
    difficulty: 1000
    position:
      game: Base
      board: |
        .   wA2
              bA2
                bQ      wQ  Y
                  bA1 wA1 wB2
            bB2 bB1 Z   wB1
          bG2 bG1 bA3 X
                    wA3
      turn: white
    choose: [wB1 to x, wB2 to y, wA3 to z]

  - id: p487eba07f9
    theme: only-one-is-legal
    difficulty: 1000
    position:
      game: Base
      board: |
        .   .   bA3
          wG1 wB2     bB1 bQ
            wS1 wA3 wA1 Z   X
              wB1     wQ  bA1
                wA2 bA2 bB2 Y
      turn: black
    choose: [bQ to x, bA2 to y, bA3 to z]

  - id: p9420c25ed1
    theme: only-one-is-legal
    difficulty: 1000
    position:
      game: Base
      board: |
        .   .   bA2 bA1     bQ
          Y       bB2 bB1 wB1
            wA2 Z   X   wG1 wB2
              wG3 wG2 wQ
                wA1
              bA3
      turn: black
    choose: [bA2 to x, bA1 to y, bB2 to z]

  - id: p8eed0d6351
    theme: only-one-is-legal
    difficulty: 1000
    position:
      game: Base
      board: |
        .   wG1 wS1         bB2
          wB2 wA2     bG2 bA2
        X       bB1 bG3 wQ  bG1
                  bA1 wA1 Z
            wA3 bQ  bA3 wG2
          Y   wS2 wB1 wG3
      turn: black
      last-moved: wS2
    choose: [bG1 to x, bA1 to y, bG2 to z]

  - id: ped126d830f
    theme: only-one-is-legal
    difficulty: 1000
    position:
      game: Base+MLP
      board: |
        .   wG2 wG1         bL
              wB2 wB1     bA3 bG1
            wL  wA3 wP  wQ
              X   wA1 Z
        bM  wA2     bA1 bQ  wM
              bA2 bB1
                    bB2
                  Y
      turn: black
    choose: [bM to x, bG1 to y, bL to z]

  - id: pb31ac3a0b4
    theme: only-one-is-legal
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        .   .   .   Y
              wM  wB2
            wL  bQ  wA3 wB1 bA3
          wA1 bG1 X   Z
        wQ      bL  bS1 bA2
              bB1 bS2 bA1 bM
            wA2     bB2
      turn: black
      last-moved: wL
    choose: [bQ to x, bA2 to y, bS1 to z]

  - id: pc917b60baf
    theme: only-one-is-legal
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   bB1     bM  bA3
          Z   bA1 wA1 wQ
            bB2     X   bQ  wM
              Y   wG1 wB1 wA2
                        wA3 wS1
                      bA2
      turn: black
      last-moved: wM
    choose: [bA2 to x, bB2 to y, bM to z]

  - id: pa950e155c1
    theme: only-one-is-legal
    difficulty: 1020
    position:
      game: Base
      board: |
        .   bA3
          bB2 bB1 bS1
            bA2 bG1 bA1
                  wG1 wB1 wB2
                wA1 bQ  X   Z
              Y       wA2 wA3
      stacks: [bB1 on wQ]
      turn: white
    choose: [wA1 to x, wG1 to y, wB2 to z]

  - id: p33bc34a66c
    theme: only-one-is-legal
    difficulty: 1070
    position:
      game: Base
      board: |
        .   .   X           bS2
                  wA3         wG2
        wS1 bG3     bQ      wG3
          bS1 bG1 bA1 Y   bA3
                wG1 bB1 wQ  bA2
              bB2 Z   bG2     wS2
      stacks: [bB1 on wB2 on wA1, bB2 on wB1 on wA2]
      turn: white
      last-moved: bG3
    choose: [wS1 to x, wA3 to y, wS2 to z]

  - id: pccb13bdbfe
    theme: only-one-is-legal
    difficulty: 1070
    position:
      game: Base+MLP
      board: |
        .   bL  bM  bS2 wP
              bA3     wA1
                bB2 bA1
          X       bB1 bP  bS1
            wA2 bQ  Z   bA2 Y
          wL  wB1 wM      wA3
            wG1 wB2 wG2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wP
    choose: [bA1 to x, bS1 to y, bB1 to z]

  - id: p6f03307077
    theme: only-one-is-legal
    difficulty: 1070
    position:
      game: Base
      board: |
        .   .   .   wG3 wB2     Y   wS1
                  wS2 wB1 Z       bA3
                    wG2 wA3     bG2
                  bB2 bS1     bG1 bA2 wA1
        bS2 wQ  bG3     bA1 bQ
                  bB1     wG1 wA2 X
      turn: white
      last-moved: bB1
    choose: [wA3 to x, wS1 to y, wB1 to z]

  - id: p743e0b8f96
    theme: only-one-is-legal
    difficulty: 1080
    position:
      game: Base
      board: |
        .   .   bG1 bA2
                  wQ
                bB2 Y
              Z   wB2 bQ  bA1 wA2 bA3
            wB1 X   wA1             wA3
          wG1 wG2 wG3
        wS2 wS1
      stacks: [wB2 on bB1]
      turn: white
      last-moved: bG1
    choose: [wA3 to x, wB2 to y, wB1 to z]

  - id: pc760cc8989
    theme: only-one-is-legal
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   .   X
              wB1 wG1 Y
                wA2 wB2 wL      bM
              wP  wA1 bA1 bQ  bP
            bB2         wQ      bA2 bG1
          bG3 bA3 Z   bS1     wA3
        bS2 bG2 wM              bL
      stacks: [wM on bB1]
      turn: white
    choose: [wG1 to x, wB2 to y, wM to z]

  - id: peff7853411
    theme: only-one-is-legal
    difficulty: 1090
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bQ
              bB1     wA2     wS2
                bG3 bG1 bP  wA1
              bM  bL  bA1 wB2
        wL  bB2 wQ  bG2
              bA3 Z   wB1 wS1
                wP  wG1 X
              Y
      stacks: [bB1 on wA3, wB2 on bA2]
      turn: white
      last-moved: bB1
    choose: [wS1 to x, bA3 to y, wP to z]

  - id: p91635b224a
    theme: only-one-is-legal
    difficulty: 1090
    position:
      game: Base+MLP
      board: |
        .   .   .   .   X
                      bA3
                wM  wB2     bG1         bG3
          bM  wB1 wA2 Y   wS1 wP  bL  bB1 bG2
                wA1 bQ          wQ  bA2 bB2
                      wG1 bP  bA1 Z       wA3
                                        wS2
      turn: white
      last-moved: bL
    choose: [wA1 to x, wM to y, wS2 to z]

  - id: p491722b6b1
    theme: only-one-is-legal
    difficulty: 1120
    position:
      game: Base+MLP
      board: |
        .   bL
              bM  wA2     bA2
        bS2 bB2 bP  Y   bS1     wB2 bA3
              bQ  bG1 bB1 wA1 wP      wM  Z
                    bA1         wQ  X
                  wA3
      stacks: [bB1 on wB1]
      turn: white
      last-moved: bQ
    choose: [wQ to x, wA3 to y, wA2 to z]

  - id: pb7a319893d
    theme: only-one-is-legal
    difficulty: 1160
    position:
      game: Base
      board: |
        .   .   .   bB1 wQ  X       wA3
              wS2 bA1 bG3 Y   bS1 bA3
                    wG3 wB1 bG1 bQ  Z
                      wB2 wA1     bG2 bB2 wS1
                bA2 wG1 wA2
          wG2 bS2
      turn: white
      last-moved: bG3
    choose: [wQ to x, wA1 to y, wG3 to z]

  - id: p5013df812a
    theme: only-one-is-legal
    difficulty: 1160
    position:
      game: Base
      board: |
        .   bA3 X   bQ
          bA2 wQ  Z   wA2 bG2 bB2
                wG2 wA1 bS1 bG3
              wS2     bB1     wB2
                        Y       wA3 wG3 bS2
                              wG1
                            bG1
      stacks: [bB1 on wB1 on wS1, wB2 on bA1]
      turn: black
      last-moved: wS2
    choose: [bQ to x, bB1 to y, bA3 to z]

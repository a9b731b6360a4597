format: 1
puzzles:
  - id: paa57724a4c
    theme: pin-that-piece
    difficulty: 640
    position:
      game: Base+MLP
      board: |
        .   .   bA2
          wM  wQ  wP  bB1
        bA1         wG1 bQ
      turn: white
      last-moved: bA2
    goal: pin bA2

  - id: p819d314e2d
    theme: pin-that-piece
    difficulty: 660
    position:
      game: Base
      board: |
        bA3
          wB2 wG1 bB1 bQ
        wS1 wA3 wA1
          wB1     wQ  bA1
            wA2     bB2
          bA2
      turn: white
      last-moved: bA3
    goal: pin bA3

  - id: p14fd9c229a
    theme: pin-that-piece
    difficulty: 720
    position:
      game: Base+MLP
      board: |
        .   .   wA1 wQ
          bA2 bA1
        bB1 bP  bQ  wM  wA3
          bA3
        wA2
      turn: black
    goal: pin wQ

  - id: pf2079aeb7c
    theme: pin-that-piece
    difficulty: 730
    position:
      game: Base
      board: |
        .   wA2
              bA2
            bS1 bQ      wQ
                  bA1 wA1 wB2
            bB2 bB1     wB1 wG1
          bG2 bG1 bA3     wG2
                    wA3
      turn: black
    goal: pin wA2

  - id: p79d3369bdb
    theme: pin-that-piece
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   wQ
                  bB2
        bA2 wA3 wA1 bB1 bQ  bA1 wA2
              wB1
      turn: white
      last-moved: bA2
    goal: pin bA2

  - id: p44cde63f22
    theme: pin-that-piece
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   .   bB2
                      bA1 bQ
                bB1 wA1
          wG1 wA2     wB1
                wA3
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bB1
    goal: pin bB2

  - id: pe4a4a795cf
    theme: pin-that-piece
    difficulty: 730
    position:
      game: Base+MLP
      board: |
        .   bB1     wQ
              bG1 wA1 wS1
        bA2 bP
              bQ
                wL  wB1
              wS2     bA1
      turn: white
    goal: pin bA2

  - id: p65b1a968cd
    theme: pin-that-piece
    difficulty: 730
    position:
      game: Base+MLP
      board: |
        wQ          bB1 bA2
          wG1 wM  bA1
        wA1         bQ
      turn: white
    goal: pin bA2

  - id: pcc00e693f5
    theme: pin-that-piece
    difficulty: 740
    position:
      game: Base
      board: |
        wA3     bA2
          bB2 bB1
                wA1 bA1 bQ  wA2 wB2
                          wB1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    goal: pin wA3

  - id: p041a8cc391
    theme: pin-that-piece
    difficulty: 740
    position:
      game: Base
      board: |
        .   .   wB1 wA1 wQ
              bB1
        wA3 bA3 bS1
                  bQ
                    wA2
                  wB2
                bA1
      stacks: [wB1 on bA2]
      turn: white
      last-moved: bA1
    goal: pin bA1

  - id: p69b0e497af
    theme: pin-that-piece
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        .   .   wA2
          wQ  wM
        bA2     bA1     wB1
                  bQ  wA1
                bM
      turn: white
      last-moved: bA2
    goal: pin bA2

  - id: pfa478aca92
    theme: pin-that-piece
    difficulty: 760
    position:
      game: Base+MLP
      board: |
        .   .   wA2
              wB2 wP
                wA1 wQ  bM
          bQ  wB1
                bA1 bL
                  bA2
      turn: white
    goal: pin bM

  - id: p8057b285cd
    theme: pin-that-piece
    difficulty: 760
    position:
      game: Base
      board: |
        .   bA3
          bB2 bB1 wA1
            bA2     bA1
          wA2     wG1 wB1 wB2
                    bQ
      stacks: [bB1 on wQ]
      turn: white
    goal: pin bA3

  - id: p1b32edaec3
    theme: pin-that-piece
    difficulty: 760
    position:
      game: Base
      board: |
        .   .   .   bG1
          wB2 bQ  bA1
            wA2     wA1
          wA3 wB1     wQ  bB1
                        bA2
      turn: black
      last-moved: wB2
    goal: pin wB2

  - id: pd0fbcd7550
    theme: pin-that-piece
    difficulty: 770
    position:
      game: Base
      board: |
        .   .   .   .   wA2
          bA3         bG1
        wQ          bQ  bB2 bG2
          wG2 wA1 bS1     bA2
            wB1     bB1 bA1
                          wA3
                        wG1 wB2
      turn: white
      last-moved: bA3
    goal: pin bA3

  - id: pf40e05dae2
    theme: pin-that-piece
    difficulty: 780
    position:
      game: Base
      board: |
        .   wS2     bS2
              bG3 bB2 bB1 bA1
        bS1 bA2 bG2         bG1
              wG2 wA3 bQ  wG3
            bA3 wB2 wA2 wS1
          wG1     wB1
      stacks: [bB1 on wA1, bB2 on wQ]
      turn: white
      last-moved: bG2
    goal: pin bA1

  - id: p488d4f13c9
    theme: pin-that-piece
    difficulty: 780
    position:
      game: Base
      board: |
        .   .   wA3         wG1
          bG1 bB1 bS1 bB2 wA2 wB2
            bA3 wQ  bA2     wG2
          wB1 wA1
                bA1
              bQ
            wS1 wG3
      turn: black
      last-moved: wG3
    goal: pin wA3

  - id: p8daeba2fc4
    theme: pin-that-piece
    difficulty: 800
    position:
      game: Base
      board: |
        .   .   wA2     wB2
                  bA2     wB1
                    bA1 wA1 bG1
          wA3 bB1 bQ          wQ
                    bB2 bA3
      turn: white
    goal: pin bA3

  - id: p2631e77309
    theme: pin-that-piece
    difficulty: 800
    position:
      game: Base+MLP
      board: |
        .   .   bB1 bQ
          wA2 bA2 bA1
                    wA1 wQ
                  wB1
      turn: white
    goal: pin bB1

  - id: p35310b0ba7
    theme: pin-that-piece
    difficulty: 800
    position:
      game: Base
      board: |
        .   .   .   .   wG2
          bA2         wB2 wB1
        bB1     bB2     wA2 wG1
          wA1 bS1 bS2 bQ
                bA1
                  wA3
      stacks: [bB1 on wQ]
      turn: white
    goal: pin bA2

  - id: p9012987950
    theme: pin-that-piece
    difficulty: 810
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bQ
          bB1     bA3 bP  wA1
        bB2 bM      bA1 wB2
              wQ  wL
                    wB1
      stacks: [wB2 on bA2]
      turn: black
      last-moved: wA1
    goal: pin wA1

  - id: p1d01090293
    theme: pin-that-piece
    difficulty: 810
    position:
      game: Base
      board: |
        .   bB1
          bG1 bA2
        bA1 wQ
              wA1
            wB1 wA2
              bQ
            wS1 wB2
      turn: black
      last-moved: wB2
    goal: pin wB1

  - id: p490dc3130a
    theme: pin-that-piece
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   bB2     wG1
          bB1 bM  bA3
                    bA1
                  wP  wS1 bQ
                    wB2     wA1
                      bA2
      stacks: [bM on wB1 on wQ]
      turn: black
      last-moved: wA1
    goal: pin wA1

  - id: p5f7642b317
    theme: pin-that-piece
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   .   .   wS1
                  wG1
        wA2         wP      bB1
          bQ  bA1 wA1 wQ  bA2 bB2
            bP
      turn: white
    goal: pin bB1

  - id: p303937efe9
    theme: pin-that-piece
    difficulty: 820
    position:
      game: Base
      board: |
        .   wG1 wS1     bG3 bB2
          wB2 wA2     bG2 bA2
                bB1     wQ  bG1
                  bA1 wA1
            wA3 bQ  wB1 wG2
                      wG3
                        wS2
      stacks: [wB1 on bA3]
      turn: white
    goal: pin bB2

  - id: p48c7e39ab2
    theme: pin-that-piece
    difficulty: 830
    position:
      game: Base
      board: |
        .   .   .   .   .   bS2
                  wA3         wG2
        wS1 bG3     bQ      wG3
          bS1 bG1 bA1     bA3
                wG1 bB1 wQ  bA2
              bB2     bG2
                    wS2
      stacks: [bB1 on wB2 on wA1, bB2 on wB1 on wA2]
      turn: black
      last-moved: wS2
    goal: pin wA3

  - id: p5d9eb4a61f
    theme: pin-that-piece
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   .   wB2
                  wA2 wB1
                    bQ
                  bA1
                wA1 wP
          bA2 wQ
        bB2 bB1 bA3
      turn: white
      last-moved: bA3
    goal: pin bA2

  - id: p50348f6705
    theme: pin-that-piece
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        wA3 wB1
          wL  wA2
                wA1 bA1 bQ  bP  bL
              wQ              bA2 bA3
      turn: black
    goal: pin wB1

  - id: p879b9bc3db
    theme: pin-that-piece
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   bM
          bA3 bA2
        bB2 bB1
              wM  bA1 bQ  wA3
                        wA1 wB1
                          wB2 wA2
      stacks: [bB1 on wQ]
      turn: white
    goal: pin bA2

  - id: pc9d347cbf1
    theme: pin-that-piece
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   .   wG1
              wB2 wB1     bA3 bG1
            wL  wA3 wP  wQ
                  wA1
        bM  wA2     bA1 bQ  wM
              bA2 bB1
                    bB2
      turn: black
    goal: pin wM

  - id: p83b253ddfe
    theme: pin-that-piece
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   .   .   .   wG1
                  bG1 bB1 wB1 wB2 bQ
        bA2 wA2     bB2 bA3 wA3
              wG3 wG2 wQ
                wA1     wS1
                          bA1
                            wS2
      turn: black
      last-moved: wA3
    goal: pin wA3

  - id: p7afaa06f36
    theme: pin-that-piece
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        .   .   .   wB2
                  bQ  wA3 wB1
            wA1 bG1
          wQ      bL  bS1 bA2
                bB1 bS2 bA1
              wA2     bA3
      turn: white
    goal: pin bA2

  - id: pd9ee42139b
    theme: pin-that-piece
    difficulty: 880
    position:
      game: Base
      board: |
        .   bB2 bA2 bG2
              wQ  bB1
            wB2
          wG2 wB1
            wG1 wA1     bG1
              wA2 bA1 bA3
                        bQ  wA3
      turn: white
    goal: pin bB1

  - id: p2fd4b798bb
    theme: pin-that-piece
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   .   bM  bS2
              bA3     wA1 wP
                bB2 bA1
                  bB1 bP  bS1
            wA2 bQ      bA2
          wL  wB1 wM      wA3
            wG1 wB2
      stacks: [bB1 on wQ]
      turn: white
    goal: pin bM

  - id: p70c32d6a7f
    theme: pin-that-piece
    difficulty: 880
    position:
      game: Base
      board: |
        .   .   .   bS1 wG2
                  wQ      wG3
        bA3 bB2     wA1 wB1
          bG2     bA1 wA2 wB2
            bG1 bB1     wG1
          wA3
        bA2
      stacks: [bB1 on bQ]
      turn: black
      last-moved: wG2
    goal: pin wB1

  - id: pf29c231665
    theme: pin-that-piece
    difficulty: 900
    position:
      game: Base
      board: |
        .   .   .   .   .   .   .   bS1
                  bB1 wQ          wA3
                bA1             bA3
                  wG3 wB1 bG1 bQ
        wS2     wA2 wB2         bG2 bB2
          wG1 bA2 wA1 wS1         bG3 bS2
        wG2
      turn: white
      last-moved: bB2
    goal: pin bB2

  - id: p274db0e703
    theme: pin-that-piece
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        bG3 bB1     bM  bA3
          bL  bA1 wA1 wQ
        bG1 bB2         bQ  wM
          bG2     wG1 wB1 wA2 wB2 wG3
                wG2     wA3 wS1
              wS2     bA2
      turn: black
    goal: pin wM

  - id: p2d38448e96
    theme: pin-that-piece
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wL
              bA3     wP  wB2
            bB1         wA2 wM
          bB2 bG1 wQ      bQ  wB1
                bA1 wA1 bL
                  wA3     bM
                bA2
      turn: white
      last-moved: bA1
    goal: pin bA1

  - id: p418d058427
    theme: pin-that-piece
    difficulty: 960
    position:
      game: Base+MLP
      board: |
        .   .   .   wA3 wB2 wS1
              wG1 wP      wL
            bA2     wB1 wA1 bM  bG3 bB2
          wA2             bA1         bB1
        bA3                 bQ  bP  bL  bG1
          wM                      bG2
        wG2
      stacks: [wB1 on wQ]
      turn: black
    goal: pin wA3

  - id: p13dbe5dd96
    theme: pin-that-piece
    difficulty: 990
    position:
      game: Base+MLP
      board: |
        .   .   .   wA3
                  bQ
                bP  bA2
          wM  bM  bA1 bG1 bB1 wA1
        wB2 wA2 bA3 bG2
                      wP
                    wQ  wB1
      turn: white
      last-moved: bM
    goal: pin bA3

format: 1
puzzles:
  - id: p4a68562297
    theme: cover
    difficulty: 520
    position:
      game: Base
      board: |
        .   wB1
              wG1 bA1 wQ
            wA2 wS1
          bQ  bB1
        wA1
      stacks: [bB1 on bS1]
      turn: black
      last-moved: wA2
    goal: stop wA2

  - id: p50d3a84dd6
    theme: cover
    difficulty: 540
    position:
      game: Base
      board: |
        .   .   wA1 bA1
          wG2         wQ
            bQ  bS1 wG1
                  bB1
                wB1
      stacks: [bB1 on wB2]
      turn: black
      last-moved: wG2
    goal: stop wB1

  - id: p57807acb38
    theme: cover
    difficulty: 570
    position:
      game: Base
      board: |
        .   .   wG2     bA3
              bA2 wB1 bA1
                wB2
          bB1 bS1
                bQ
      stacks: [wB1 on wQ, wB2 on wG1]
      turn: white
      last-moved: bA2
    goal: stop bA2

  - id: p80c0fe9d58
    theme: cover
    difficulty: 590
    position:
      game: Base
      board: |
        .   .   wB2
              bB1     wA2
        wA1     wG1 wB1
          bB2 bG1
                bQ
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA1
    goal: stop wB2

  - id: p8bd7dbe203
    theme: cover
    difficulty: 590
    position:
      game: Base
      board: |
        .   .   wQ
          wB1 bA1         wA1
                wG1 bB1 bB2
              bG1
            bQ
      stacks: [bB2 on wB2]
      turn: black
      last-moved: wA1
    goal: stop wA1

  - id: p093506a8f4
    theme: cover
    difficulty: 600
    position:
      game: Base
      board: |
        .   wG1
          wS2 wB1 bB1
        wQ  wS1 bG1 bQ  bG2
                      bB2
      turn: white
      last-moved: bB1
    goal: stop bB1

  - id: pa9367417ad
    theme: cover
    difficulty: 610
    position:
      game: Base
      board: |
        .   wS1 wQ
          bS1
            bG1 wG1
          bQ      bG2
        bB1 wB1
      stacks: [bB1 on wA1]
      turn: black
      last-moved: wB1
    goal: stop wB1

  - id: p23c6b70d70
    theme: cover
    difficulty: 620
    position:
      game: Base
      board: |
        wQ      wG1 bB2
          bQ  wS1     wB1
        bB1 wG2     bA1
      stacks: [wB1 on bS1]
      turn: white
      last-moved: bA1
    goal: stop bA1

  - id: p1cf9825d09
    theme: cover
    difficulty: 620
    position:
      game: Base
      board: |
        .   wB1 bB1
          bA1 bQ  bS1 wG1 wQ
            wA1
              wG2
      stacks: [wB1 on bS2]
      turn: white
      last-moved: bA1
    goal: stop bB1

  - id: pb448bde48d
    theme: cover
    difficulty: 620
    position:
      game: Base
      board: |
        .   .   bB1     wB1
          wS1 wQ  wG2 bB2
        bG1     wG1
          bQ
      stacks: [bB2 on wG3]
      turn: black
      last-moved: wB1
    goal: stop wB1

  - id: p268ed7cf1d
    theme: cover
    difficulty: 630
    position:
      game: Base+MLP
      board: |
        .   wB1 wA1
          wP  wL  bB1 bQ  bP  bB2
        wQ      bM
                  wM
      stacks: [bB1 on bL]
      turn: black
      last-moved: wA1
    goal: stop wA1

  - id: p66e7d61a54
    theme: cover
    difficulty: 650
    position:
      game: Base
      board: |
        .   .   .   bB2
          wQ      bG3     bA3 wA2
            wB1 bG1 bG2 bB1
          wB2     bA1     wA1
                    bQ
      stacks: [bB1 on bA2, wB1 on wG1]
      turn: black
      last-moved: wB1
    goal: stop wA1

  - id: p9ab2068314
    theme: cover
    difficulty: 650
    position:
      game: Base+MLP
      board: |
        .   .   bA1
          wB2 wA2
        wL  wA1
          bQ  wB1 bA2
            bM  bG1
              wQ
      turn: white
      last-moved: bG1
    goal: stop bA2

  - id: pb8119758e9
    theme: cover
    difficulty: 680
    position:
      game: Base
      board: |
        .   .   .   .   .   .   .   bB2
                              bB1 bS1
        bA3                     wB1
          wA2     wA1 bQ  bG1 wS1
            bA1 wB2             wA3 bA2
                              wG1
                            wG2
      stacks: [wB1 on wQ]
      turn: white
      last-moved: bB1
    goal: stop bB1

  - id: p7de851ad71
    theme: cover
    difficulty: 680
    position:
      game: Base
      board: |
        .   .   .   bB2
                  bB1 bG1
                wB2 bG2 wB1
          wS1 wG1
                wQ
      stacks: [bB2 on wG2, wB2 on bQ]
      turn: white
      last-moved: bG2
    goal: stop bB1

  - id: pa533f3ec5d
    theme: cover
    difficulty: 690
    position:
      game: Base
      board: |
        .   .   .   .   bS2
                      wA1     bB1 wA3
                        bG1 bQ
          wB2             bS1
            bG2 bA1 wG2 bB2
          wG3     wB1 wA2 wG1
                            wQ
      stacks: [bB2 on wS1, wB1 on bA2, wB2 on bA3]
      turn: black
      last-moved: wA2
    goal: stop wA2

  - id: p3cd4f2e5f1
    theme: cover
    difficulty: 690
    position:
      game: Base
      board: |
        .   bQ  bB1
              wA1     wB2 wB1 bA1
                bG1 wG1
          bS1 bG2 wG3 wG2 wQ
            wA2     bA2
              wS1
      stacks: [wB1 on wA3]
      turn: white
      last-moved: bS1
    goal: stop bA1

  - id: p8063b9c17d
    theme: cover
    difficulty: 700
    position:
      game: Base
      board: |
        .   bS1 wQ          bG2
              wG2             wS1
        bA2     wS2 bS2     bG3 bB2
          wB1         wG1 bG1     bB1
            wG3 bA1 wB2
                      wA3 wA2 bQ
      stacks: [bB1 on wA1, wB1 on bA3]
      turn: white
      last-moved: bA2
    goal: stop bA2

  - id: p7b3eabb7f4
    theme: cover
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        wA1
          bA1
            wB1         bM  wA2
          wS1 wG1 bQ  wL
        wM  wB2         wQ
                          bL
                            bG1
      stacks: [bM on bB1]
      turn: black
      last-moved: wM
    goal: stop wA2

  - id: p92318ec0d0
    theme: cover
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   .   .   wQ      bA3
                  wP      wA3     bA2
            wB1     wS1 wG2 wS2 wM
          bQ  bB1             wG3
            bP  bM      wA1 wL
              bB2 wG1 wA2
                        bA1
      stacks: [wB1 on bL]
      turn: white
      last-moved: bB1
    goal: stop bB1

  - id: p3dc5673547
    theme: cover
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   wS2 wS1
              wG1 wA1
                wB1 bQ
              bA1     bG1 bG2
            bA2         bS2
              wA2 bB1 bB2 bA3 wQ
        wA3 wB2         bG3     bS1
      turn: white
      last-moved: bA2
    goal: stop bA1

  - id: pd4c16115cf
    theme: cover
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   .   bB1
          wM      bA1 bG2 bS2
            wS1 bS1     bP  bL
          wQ  wG1 bQ  bM
                wA1 wB1
              wA2 wB2 wA3
            bG1
      turn: white
    goal: stop bM

  - id: p9c6c9468c3
    theme: cover
    difficulty: 820
    position:
      game: Base+MLP
      board: |
        .   bB2
          bA3 bB1 wA1 wG2
            bA1     wM
          bA2 bM      wP
                wG1 wB1
              wB2 bG1
            bQ
      stacks: [bM on wQ]
      turn: black
      last-moved: wA1
    goal: stop wA1

  - id: pd7c9a7a6c0
    theme: cover
    difficulty: 830
    position:
      game: Base
      board: |
        .   .   wB2     wA3
                  wA2 bA3
                bB2     bA2
          wQ      wB1 bA1 wA1
            bG1 bS1
          bG3 wS1
            bG2 bS2
      stacks: [wB1 on bB1 on bQ]
      turn: white
      last-moved: bA2
    goal: stop bB2

  - id: p7121d83aea
    theme: cover
    difficulty: 840
    position:
      game: Base
      board: |
        .   .   .   .   .   bQ
                  wA3     wA1
            bA3 wA2 wB2 wB1 wG2 bA2
          bG2     bA1 wS1 wG1
        wS2 bG3         bB1
              bB2 bG1 wQ
                        wG3 bS1
      turn: white
      last-moved: bA2
    goal: stop bA1

  - id: p8c83f832bd
    theme: cover
    difficulty: 840
    position:
      game: Base
      board: |
        .   .   .   .   .   bG2
                          bA1 bB1 wQ
                        bQ  bS1 wB1
                      wA3 wA2     bS2
        bG3 wS2 bB2 bA3 wA1 wG3     wG1
                      bG1     bA2
                            wG2 wB2
      stacks: [wB1 on wS1]
      turn: white
      last-moved: bB1
    goal: stop bB1

  - id: pf4310dfca9
    theme: cover
    difficulty: 870
    position:
      game: Base+MLP
      board: |
        wM  bB2             bB1
          bM  bP  bS2 bS1 bQ  wA2
                        bG1         wA3
                          wS1     bA3
                        wB1 bG2 wQ  bA2
                      wL
                        wB2
      stacks: [bB1 on wA1, wB1 on wP, wM on bA1]
      turn: black
      last-moved: wA3
    goal: stop wA2

  - id: p5f6b4d3156
    theme: cover
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bB1
              wL          bP
                bQ  bL  bG2     wB1
                  wB2     bG1 wP  wM
                bA3     wQ  wG1 wS1
          bA2     bA1 bM  wA2
            wA1 bB2         wG2
      turn: white
      last-moved: bG1
    goal: stop bA3

  - id: p301ebf7954
    theme: cover
    difficulty: 890
    position:
      game: Base
      board: |
        wA1
          bA2 wG2
            wA2 bA1 bG1 wS1
          wB1     bS2             wA3
                    bB1         bA3
                  bB2 bS1 wG1 wQ
                wB2 bG2
      stacks: [wB2 on bQ]
      turn: white
      last-moved: bG2
    goal: stop bB2

  - id: p568a282602
    theme: cover
    difficulty: 900
    position:
      game: Base
      board: |
        bG2 bS1             wA2
          bB2 bS2         bQ
                bG3 wQ      wB1 wA1 wG2
                      wS1 bG1 bA3 wG3
                    wA3     bA1 bB1
                  bA2         wB2
                                wG1
      stacks: [wB2 on wS2]
      turn: white
      last-moved: bB1
    goal: stop bB1

  - id: pf6702779f0
    theme: cover
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   .   bS1
              wM  bB2 bB1 bP
                bA2     bG1     bQ
          wG1     wS2 wS1     wA3
            wG2 wB2     wL  wA1 wA2
          wB1     wP  wQ          bM
        bA1
      turn: white
      last-moved: bA2
    goal: stop bB2

  - id: pb4ea0e7763
    theme: cover
    difficulty: 920
    position:
      game: Base
      board: |
        .   .   .   .   .   bA1 wQ  bS2
                      bB1         bS1 bB2
                bQ  wA2 wB1 wG1 bG1 bG2 bA3
              wA3         wB2         bG3
                wA1 wS1 wS2
          wG3 wG2
            bA2
      turn: black
      last-moved: wA2
    goal: stop wA2

  - id: p85381f74cd
    theme: cover
    difficulty: 950
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   wA1 bM
                      bL  wG3 bA1
                bB1 wP  wS2 wM
          bA2 wG1     wA2 wS1
                bB2 wB1     wG2
                          wA3 bQ  bP
                                wL
      stacks: [bB1 on wQ, bB2 on wB2]
      turn: black
      last-moved: wG3
    goal: stop wB1

  - id: pce9a40f547
    theme: cover
    difficulty: 950
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bG1
          bA2             bB1 bL
        wL      wS1 wP  wG1 wS2
          wA3 wA2     bB2 wB2 wA1
        wM              wG3     wB1
          bA1         bQ
      stacks: [bB1 on wQ, bB2 on wG2, wB1 on bM]
      turn: black
      last-moved: wG1
    goal: stop wB2

  - id: p065bf74dc9
    theme: cover
    difficulty: 990
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wS1 wA3
              wL  bG1 wB1 wB2
                bP      wM
          wQ  bA1 bM  bB1
        bA3     bG2 bB2 bL
              wA1     bS1 bA2 wA2
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bP
    goal: stop bB1

  - id: p6d88fc5467
    theme: cover
    difficulty: 1010
    position:
      game: Base+MLP
      board: |
        .   .   .   bG1
                      wM  wS1
                bM      bQ
          wL  wB1 wQ      bP  wA1
        wA2     wP  bL  bB1 bA1
          wA3 wG1 wS2 bB2 bA2
        bA3             bS1
      turn: black
      last-moved: wS2
    goal: stop wB1

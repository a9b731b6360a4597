format: 1
puzzles:
  - id: pdfd34830fb
    theme: hand-over-a-pin
    difficulty: 770
    position:
      game: Base
      board: |
        .   .   wG2
          bB1 bA1 wQ  wG3
                bB2 wG1
                  bS1
            wA1 bQ
      turn: white
      last-moved: bB2
    goal: relieve wA1

  - id: pc4cc619e7f
    theme: hand-over-a-pin
    difficulty: 800
    position:
      game: Base
      board: |
        .   bA1
              wB1
            bG1 wS2 wB2
          wQ  wS1 bQ
                    bG2
                  wA1
      turn: black
      last-moved: wA1
    goal: relieve bA1

  - id: pe77838396f
    theme: hand-over-a-pin
    difficulty: 800
    position:
      game: Base+MLP
      board: |
        bA1
          wB1 bB1 wG1 wQ
            bM  bS1
          wA1 bQ
                wM
      turn: black
      last-moved: wM
    goal: relieve bA1

  - id: p430ee06918
    theme: hand-over-a-pin
    difficulty: 810
    position:
      game: Base
      board: |
        .   .   bA2
          bA1 wQ  bB1
            wB2 wS1 bG1 bQ  wA1
      stacks: [wB2 on wB1]
      turn: white
      last-moved: bA1
    goal: relieve wA1

  - id: pc52386b5cb
    theme: hand-over-a-pin
    difficulty: 810
    position:
      game: Base
      board: |
        .   wB2 bG2 bG3
          wA1 bQ  bG1 wS1 wQ
                wB1         bA1
      turn: black
      last-moved: wA1
    goal: relieve bA1

  - id: p0a054a48b0
    theme: hand-over-a-pin
    difficulty: 810
    position:
      game: Base
      board: |
        .   .   bG1
              wA2 wG1 wQ  bA1
            wA1 wB1 bG2
          bQ  wB2
      turn: black
      last-moved: wA2
    goal: relieve bA1

  - id: p7d6b276082
    theme: hand-over-a-pin
    difficulty: 810
    position:
      game: Base+MLP
      board: |
        bA1     wB2
          wQ  wL  wB1
                bG1 bQ
          bB2 bL      wA1
                bB1
      turn: white
      last-moved: bA1
    goal: relieve wA1

  - id: pce79b1d932
    theme: hand-over-a-pin
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   bG1
              wQ
            bQ
          bS1 wG1 wA1
                wB1 wB2
                  wA2
                    bA1
      turn: black
      last-moved: wA1
    goal: relieve bA1

  - id: pb459c9ad69
    theme: hand-over-a-pin
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        bQ
          bP  bL
            wS1 wG1 wQ  bA1
              wB1
                wB2
              wM
      turn: black
      last-moved: wM
    goal: relieve bA1

  - id: pddae2cdc6e
    theme: hand-over-a-pin
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   bB2
              bB1 bS1 bQ
        bA1 wQ  wS1
              wS2 wB1
                wA1 wB2
                  wG1 wG2
      turn: black
    goal: relieve bA1

  - id: pe887632326
    theme: hand-over-a-pin
    difficulty: 860
    position:
      game: Base
      board: |
        wG1
          bA2                     bS1
            wA3 wS2 bQ  wS1 wQ  wA1
                                  wA2
                                bA1
      turn: black
      last-moved: wG1
    goal: relieve bA1

  - id: p40744cd79f
    theme: hand-over-a-pin
    difficulty: 870
    position:
      game: Base+MLP
      board: |
        .   bQ  wB1 wP
              bS1 wL  wQ
            bA1         bA2 bG1
          wA1             bA3
      turn: white
    goal: relieve wA1

  - id: p1babdf36cc
    theme: hand-over-a-pin
    difficulty: 880
    position:
      game: Base
      board: |
        .   bA1
              wQ  bB2     bS1
        wB1 wA1 wS1 bG1 bQ  bB1
          wG1 wS2     wA2
        wB2             wG2
      turn: black
    goal: relieve bA1

  - id: p26bc897987
    theme: hand-over-a-pin
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   wA1
              bA2
                wQ
          wG1 bA1 wS1
                bL  wB1
              wG2
            bQ
      turn: white
      last-moved: bQ
    goal: relieve wA1

  - id: p34f9bc30ac
    theme: hand-over-a-pin
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   wQ
          wP  wM
            wB1 wS1
          bG1     bL
            bM  bP  bQ
                      wA1
      turn: white
      last-moved: bG1
    goal: relieve wA1

  - id: p0df309a54b
    theme: hand-over-a-pin
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wA2
                  wB2 bA1
        bB2 bL  wL  wB1
          bB1     wA1
        wM          bQ  bP
                  wG1
        bS1 wQ  bM  wP  bG1
      turn: white
      last-moved: bS1
    goal: relieve wA2

  - id: p777f6444ce
    theme: hand-over-a-pin
    difficulty: 910
    position:
      game: Base
      board: |
        .   .   .   .   .   .   bB1
                      bB2     bA1
                        wB1     wA1
          wA3     wG1 wS1 wQ      wG2
            bA3 wB2 wG3     bQ  bG1 wA2 bA2
      stacks: [bB2 on wS2]
      turn: white
      last-moved: bB2
    goal: relieve wA3

  - id: p6affc88b39
    theme: hand-over-a-pin
    difficulty: 910
    position:
      game: Base
      board: |
        .   .   .   .   bA1
          wG2 bB2 bB1 wA1
                bS1
              wG1 wB1 bG1
        bG2 bS2 wQ
          bA2
            wA2
      stacks: [bB2 on wB2 on bQ]
      turn: white
    goal: relieve wA2

  - id: p13a76dc670
    theme: hand-over-a-pin
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        bA1
          wB1 bB1
        wA3 wL  bL  bA2
          wQ      bM
                bQ
              wM  wA1 wB2
                wA2
      turn: black
    goal: relieve bA1

  - id: p07dcb4c270
    theme: hand-over-a-pin
    difficulty: 920
    position:
      game: Base
      board: |
        .   .   .   .   wS2
              wA3 bA3     bG3
                    wA1     bB1
                  bG2 bB2 wG2 wS1 bA2
                bA1     wG3 wA2 wB2
          bS2 bS1         wG1
                        wQ
      stacks: [bB1 on bG1, bB2 on wB1 on bQ]
      turn: white
      last-moved: bA2
    goal: relieve wA3

  - id: p6aeb270799
    theme: hand-over-a-pin
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   .   wG2
                  wS2     wA2
                    wB2     bA3
                      wA1 wB1         bG1
                wA3 bA1 wG3 wS1 bB2 bS2 bQ
          bG2 bA2     wG1     bB1
      stacks: [bB1 on wQ, bB2 on bS1]
      turn: white
      last-moved: bQ
    goal: relieve wA2

  - id: p546101298d
    theme: hand-over-a-pin
    difficulty: 950
    position:
      game: Base
      board: |
        .   .   .   .   .   bG2
                          bB1
                wB2 wB1 bA1 bG1
          bA3 wA3 wA1 bQ
        bS2         bS1 wA2 wG1 wG2
                      wS1
                        wQ  bA2
      turn: black
    goal: relieve bA2

  - id: p4cfff91ae8
    theme: hand-over-a-pin
    difficulty: 980
    position:
      game: Base
      board: |
        .   bB2 bB1         bG2 bG3
          bA1     bG1 wG1 wQ      bS1
            wG2 bQ
              wB1 wA1
                    wS1
                      wS2 wB2         wA3
                        wG3 bA3 wA2 bA2
      turn: white
    goal: relieve wA3

  - id: p83bc02284b
    theme: hand-over-a-pin
    difficulty: 980
    position:
      game: Base+MLP
      board: |
        .   .   .   bS1     bM
                  bB1 bB2 bP      wB1
        bA1 wQ      bG1 bG2 bQ  wA1
              wP  wL      wA2
                wA3 wM
      turn: black
      last-moved: wA2
    goal: relieve bA1

  - id: p90fac33004
    theme: hand-over-a-pin
    difficulty: 990
    position:
      game: Base
      board: |
        bA3     bQ
          wB1     bS1 bG3 bB1
        bB2 wQ  wG1
          bA2     wG2 wA2     bS2
                wB2             wA3
                  wS1 wG3 bA1 bG1
                    wS2     bG2
      stacks: [bB1 on wA1]
      turn: black
      last-moved: wA2
    goal: relieve bA3

  - id: pe4f10537df
    theme: hand-over-a-pin
    difficulty: 990
    position:
      game: Base
      board: |
        .   .   wG2 bQ  wA1
              wS2 wG1
        wG3 bB1 wB2
              wS1
                wQ  bA1 wB1
                  bA3     bS2 bG3 wA3 bS1
                bG2 bB2 bG1
      stacks: [bB2 on wA2, wB1 on bA2]
      turn: white
      last-moved: bS1
    goal: relieve wA1

  - id: p83af099cd0
    theme: hand-over-a-pin
    difficulty: 990
    position:
      game: Base
      board: |
        .   bS2 bB1 bS1 bG1
                  bG2 bG3 wS1
                bQ          wA3
                  wG1         bA3
        wG2 bA1 wG3 wB1         wA1
                  wQ  wS2     bA2
                        wB2
      stacks: [bB1 on wA2]
      turn: black
      last-moved: wB1
    goal: relieve bA2

  - id: p1a63a5f94c
    theme: hand-over-a-pin
    difficulty: 1000
    position:
      game: Base
      board: |
        .   .   .   .   .   .   .   .   wA3
                          wS1         bA2
                wQ          bB1 wG1 bG1
                  bA1 bG3     bQ  wA1 wB1
        wG2 bA3 bS1 bG2 bB2 wG3 wB2
              bS2
      stacks: [bB1 on wA2]
      turn: white
      last-moved: bB1
    goal: relieve wA3

  - id: p6cd2638ae3
    theme: hand-over-a-pin
    difficulty: 1010
    position:
      game: Base
      board: |
        .   .   bG1
                  wS2
                    bB2         bA3
              bG3 bG2     wS1 wQ
                    bQ  wG3
              bB1 wB1 wG2 wB2     wA3 bS1
        wA1 bA2             wG1 bA1 wA2
      turn: black
      last-moved: wA3
    goal: relieve bA3

  - id: p522456db22
    theme: hand-over-a-pin
    difficulty: 1020
    position:
      game: Base
      board: |
        .   .   bA3 bG2 wS1
                  bB2             wA3
            bA1 bG1             bA2
          wG1 bG3 bQ  wA1 wB2 wG2
        bS2 wA2 bS1     wG3 wS2
          wB1     bB1
                    wQ
      turn: white
      last-moved: bA3
    goal: relieve wA3

  - id: p93ee124ea0
    theme: hand-over-a-pin
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   bA3 bG3
              bA1 wQ      wB2
                bG1 wB1 wG1 wA3 bG2
                  wS1
                    bL  bM
          bA2     bB1     wM  bQ
            wA1 bB2 bP  wL      wA2
      turn: white
      last-moved: bA2
    goal: relieve wA2

  - id: p915851158d
    theme: hand-over-a-pin
    difficulty: 1020
    position:
      game: Base
      board: |
        bS2     wA2 bA2 bB2     bQ
          bG3 bS1     bG2 bB1 wA1
        wA3             bA1 bG1
          bA3         wS1 wG1
                        wG3 wQ
                              wB2 wS2
                            wG2
      stacks: [wB2 on wB1]
      turn: black
      last-moved: wG3
    goal: relieve bA3

  - id: p9bd5874a58
    theme: hand-over-a-pin
    difficulty: 1040
    position:
      game: Base+MLP
      board: |
        .   .   wQ  wG1     bP  bB1 wL
          bA2 wB1     wA2 bQ          bL
                wA1     wG2
                  bG1 bM
                        bA3 wS2 wG3
                  wP  wS1
                        wM  bA1
      stacks: [bM on wB2]
      turn: black
      last-moved: wA1
    goal: relieve bA2

  - id: p4469b6ef2d
    theme: hand-over-a-pin
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   .   .   bA2
                              wA2     wA1
        wB2 bA1                 bM  bA3
              wP  wQ          bG1 bS2
            wB1 wG1 bS1 bQ  bP  bL
          wL  wM      bB1
            wS1         wA3
      turn: black
      last-moved: wS1
    goal: relieve bA2

  - id: pc4c444dc4a
    theme: hand-over-a-pin
    difficulty: 1050
    position:
      game: Base
      board: |
        .   wG3 wB1     wG2
          bA1     bG2 wG1 wS1 wB2 bA2 wA1
            bB2 bB1 bG1
          wA2     bS1
                    wQ
                      bS2 bG3
                            bA3 wA3
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA1
    goal: relieve wA2

  - id: p587e58a389
    theme: hand-over-a-pin
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   bM      bQ      wG1
              bG3     wA2 wA3
        bA2     bG1 bP      bA1
          wQ  wL      bG2
        bL      wA1
          wB1 wM  wP
            wS1 wB2
      turn: black
      last-moved: wB1
    goal: relieve bA2

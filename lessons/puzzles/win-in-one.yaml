format: 1
puzzles:
  - id: ped566b418f
    theme: win-in-one
    difficulty: 660
    position:
      game: Base
      board: |
        .   .   wQ
                  wG2
        bG1 wB1 bQ  wA1
          bB1 bA1 wG1
            bG2
      turn: white
      last-moved: bG1
    win-in: 1

  - id: pd04af19da2
    theme: win-in-one
    difficulty: 660
    position:
      game: Base+MLP
      board: |
        .   .   wP
              wQ  bQ  wL  bS1
                bM  wM
          wA1 bG2     bG1
      turn: white
      last-moved: bG1
    win-in: 1

  - id: p4632e3c488
    theme: win-in-one
    difficulty: 660
    position:
      game: Base
      board: |
        .   .   wB2
          wQ  bQ  wA1
            wB1 wS1 bS2
              bS1
      stacks: [wB2 on bB1 on wA2]
      turn: white
      last-moved: bS1
    win-in: 1

  - id: p9911e5c546
    theme: win-in-one
    difficulty: 660
    position:
      game: Base
      board: |
        .   bQ
          wA1
            wS1
              wS2 bB2
                bB1 bA1
              bS1 wG1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wG1
    win-in: 1

  - id: padfd7b7d7c
    theme: win-in-one
    difficulty: 670
    position:
      game: Base
      board: |
        .   wA1
              bB1 wQ
            bG1 bQ
              wB1 wS1
        wG1 bB2 bA1
      turn: white
      last-moved: bG1
    win-in: 1

  - id: p0665054f45
    theme: win-in-one
    difficulty: 690
    position:
      game: Base
      board: |
        .   .   wA1 wG1
          wG2     wS2 bG2
            wB2 wB1 bB1 bB2
                  wS1
                    bG1
                      bQ
      stacks: [bB1 on wQ]
      turn: black
    win-in: 1

  - id: p5cd18a8fa6
    theme: win-in-one
    difficulty: 700
    position:
      game: Base
      board: |
        .   .   bS2
                  bA1 bB2
            bB1 bS1
          wQ  bQ  wB1
                wA1 wA2
      stacks: [bB1 on wG1]
      turn: white
      last-moved: bB1
    win-in: 1

  - id: pdf7889939b
    theme: win-in-one
    difficulty: 700
    position:
      game: Base
      board: |
        bA3 wA2 wS1     wA1
              wS2 wB1 bA2 bS2
                wB2 bS1
                      wQ
                        bA1
                      bG1 bB1
                        bB2
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bS2
    win-in: 1

  - id: pf2803c90da
    theme: win-in-one
    difficulty: 740
    position:
      game: Base
      board: |
        .   .   .   bA3
              bA1 wA1 wS2 bB1 bB2 bG2
        bA2 bG1 wA2 bQ      bS1
              wA3 wB1 wB2
                        wQ
      stacks: [wB2 on wS1]
      turn: white
      last-moved: bA2
    win-in: 1

  - id: pb07d3dff0b
    theme: win-in-one
    difficulty: 750
    position:
      game: Base
      board: |
        .   .   wG2
                  wS1     wB1
            wA1 bB2 bB1 wA2 wB2
          wA3 bG1 bA1 bA2     bA3
            bQ
          wG1
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    win-in: 1

  - id: pb520f5181e
    theme: win-in-one
    difficulty: 760
    position:
      game: Base+MLP
      board: |
        .   .   bA1
              wL      bB1 bB2
                wM  wG1
          bL  wB2 bQ  wA2
                    wA1 wG2 bM
                  bS1
                wA3
      stacks: [bB1 on wB1 on wQ]
      turn: white
      last-moved: bA1
    win-in: 1

  - id: p1367e49e9f
    theme: win-in-one
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   .   .   wB2                 wP
                      wA3         bB1 wL
                    wA2 bQ      bS2 bM
                      bP      bL  bS1
        wM  bA3 wA1 bB2 bA2 wQ  bG2
                          bG1 wB1
      stacks: [wB1 on bA1]
      turn: black
      last-moved: wA2
    win-in: 1

  - id: pfcfcd13556
    theme: win-in-one
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        .   .   bA1 wA1
                      bA2
            wG1 wP  wB1 wQ
          bS1 wA3 wG2 wG3 wB2 bG1
                    wM  wS1     bM
                          bL      bP
                            wA2
      stacks: [wB1 on bQ]
      turn: white
    win-in: 1

  - id: p86188e8610
    theme: win-in-one
    difficulty: 790
    position:
      game: Base
      board: |
        .   .   .   .   .   .   bA2
                          bA1 bG3
                    wS1 wA3
          wQ      wA2 wA1
            wG1 bS1 wB2 bG2 bS2
                  wB1     bB1 bG1 bB2
      stacks: [wB2 on bQ]
      turn: white
    win-in: 1

  - id: p3f594cfa8a
    theme: win-in-one
    difficulty: 800
    position:
      game: Base
      board: |
        wG1 bA2 bG2 wA3 wG2
                  wB2 wA2
                    wS2 wA1 bA3
          wQ  wS1 bG1 wB1     bB1
                    bB2 wG3 bG3 bA1
                  bS2     bS1
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA1
    win-in: 1

  - id: p316e994d43
    theme: win-in-one
    difficulty: 800
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wG1
                          wA2
                bB1         bA2
          bP      bL      wG2 bM  bA3
            bA1 wQ  wM  wL      bG3 wA3
              bB2 bG1         bQ      bG2
                            wS1         wA1
      stacks: [bB1 on wP]
      turn: black
      last-moved: wA1
    win-in: 1

  - id: p6bead567dd
    theme: win-in-one
    difficulty: 810
    position:
      game: Base
      board: |
        wG2 wB2 wS2
          wA2
            bB1 wB1 bB2
              bA1 wQ  wA1 wG1
            bS1     wS1
          bA3 bA2     bG1 bG3 wA3
                    bQ      bS2
      stacks: [wB1 on bG2]
      turn: black
    win-in: 1

  - id: p223dacbb6a
    theme: win-in-one
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   wA1 wG2 wA2
                      wG1 wA3
            wM  wS1     bG1
          bA3     bA1 bB2 bP  wS2
                    bA2 wL
                          bL
                        bQ
      stacks: [bB2 on wB1 on bM on wB2 on bB1 on wQ]
      turn: black
      last-moved: wA1
    win-in: 1

  - id: pe4ec0e5fff
    theme: win-in-one
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   .   wA3         bB1
          wB1     wS1 bB2 bA1
            wG2 wG1     wQ  bA3 bG1 wM
              bL      bA2 bM
                bQ
          wS2 wA2
                wB2
      stacks: [bB1 on wA1, bB2 on wP]
      turn: black
      last-moved: wA3
    win-in: 1

  - id: p70c5d85593
    theme: win-in-one
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   .   bL  bB1     bG2
              bS1 bG3 bA2 bS2
        wL  bA1 wQ          bP
              bB2 bM      wP
                    bG1
              wB2 wB1
                wG1
      stacks: [wB1 on bQ]
      turn: black
    win-in: 1

  - id: p5c875faea7
    theme: win-in-one
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        bA2
          wQ  wP
            wL
              bG1 bB1
        wG1 wB2 bP  bA1 bA3
          wA1 wS1     bS1 bB2 bL
      stacks: [bB1 on wB1 on bM on wM on bG2, wB2 on bQ]
      turn: white
      last-moved: bL
    win-in: 1

  - id: p06264dd968
    theme: win-in-one
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        .   .   wP  wB2 wA3
              wA2 wA1
            wM  bQ      wB1
              wL  bS2 bM  bA1
        wQ  bS1 bP  bG1
              bB1 bL
      stacks: [wB1 on bB2]
      turn: white
      last-moved: bG1
    win-in: 1

  - id: p641aa6a77f
    theme: win-in-one
    difficulty: 860
    position:
      game: Base
      board: |
        .   .   .   .   bG3
                      wG2
        bA1 wA2 bQ  wA3 wA1 bA2
                  bG1 bB2 wQ  wB1 wB2
                bG2     bA3     wG3
                  bB1             wS2
      stacks: [bB2 on wS1, wB2 on wG1]
      turn: black
      last-moved: wS2
    win-in: 1

  - id: p705b0970a0
    theme: win-in-one
    difficulty: 860
    position:
      game: Base
      board: |
        .   .   .   .   bG2
                  bS2 wA2
                bB2 bG3         wB2
              bB1 bA1         wS1
        bQ      wQ  bA2     wA1 wG3
          bS1 wG1 bA3 wA3 wG2     wS2
                            wB1
      stacks: [wB2 on bG1]
      turn: black
      last-moved: wB1
    win-in: 1

  - id: pc42375a5db
    theme: win-in-one
    difficulty: 870
    position:
      game: Base+MLP
      board: |
        .   bS2 wQ
              wS1     wA3
        wG1 bS1     bA2     bM
          bQ  wL  bA1 bB1 bB2 bL
        wA1 wM  wB2     bA3
          wA2 wB1         wS2
            wG2
      turn: white
      last-moved: bM
    win-in: 1

  - id: p6194d49cf8
    theme: win-in-one
    difficulty: 880
    position:
      game: Base
      board: |
        .   .   .   bG2     wG2 wA3
          wA2 wG3 wB2 wB1 wS2 wS1
        bA2                 wG1
          bS1             wA1
                        bA1 bB1 bA3
                      bB2 bG1 bG3
                        bQ
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    win-in: 1

  - id: pf05712ed2a
    theme: win-in-one
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   .   wG2
                  wS1
                wP          bQ      bG2 wA1
                  wL      wG1 bP  bG1
                    wB2     bB2
              bB1 wB1 wQ  bL
        bA3 wA2     bM  bA2
      stacks: [bB2 on wM, wB1 on bA1]
      turn: black
      last-moved: wB1
    win-in: 1

  - id: p71a26d6671
    theme: win-in-one
    difficulty: 900
    position:
      game: Base
      board: |
        .   .   .   .   .   .   .   wG2 wG3
                                      wB1
                        bA3 bA2     wS2
                          wQ  wA1 wG1 wB2
                    bS1 bA1 bB1 wA3
          wA2 wS1 bQ      bG1
                    bG2 bB2 bS2
      turn: black
    win-in: 1

  - id: pfb339842a8
    theme: win-in-one
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        bB2
          bA3                 bA2 bG1
            wQ      wS1 wA1 wG2
              wM  bL  wG1 bQ  wA2
            wA3 wL          bA1
          wP          bS2 bP
        bM          bB1 bS1
      turn: white
      last-moved: bM
    win-in: 1

  - id: pc687534fad
    theme: win-in-one
    difficulty: 950
    position:
      game: Base+MLP
      board: |
        bS1 wA2 wA3         bB2 bG1
                  bP      bA3 bB1 bG2
                    bA2 wQ  bA1
                      wS1 bM  wM
        wG2 wS2 wA1 bL          wG1 wL
                      bQ
      turn: black
      last-moved: wL
    win-in: 1

  - id: p95bf536825
    theme: win-in-one
    difficulty: 970
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bA1     wA1
                          wB2     wP      bA3
                wL  wG1 wB1 wQ  wS1 wG2 wA2
          bA2 wG3         wS2 bB1 bS1 bL
                        bM      bB2 bP
                                      bQ
      turn: black
      last-moved: wG2
    win-in: 1

  - id: p587b34fc5b
    theme: win-in-one
    difficulty: 970
    position:
      game: Base+MLP
      board: |
        .   wL  wB2 wM
          wB1 wA1 bQ  wA3
                wP      wG1 bA3     bG2 bS2
                      wQ      bA1 bP  bS1
                        bG1         bA2 wA2
                              bB1 bB2
      stacks: [bB1 on bM]
      turn: white
      last-moved: bB1
    win-in: 1

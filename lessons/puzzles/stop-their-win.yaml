format: 1
puzzles:
  - id: p3aa896d7c3
    theme: stop-their-win
    difficulty: 540
    position:
      game: Base
      board: |
        .   bA1 wG1
          wB2 wQ  wS2 bB1
                wS1
              bQ  bS1
      stacks: [wB2 on wB1]
      turn: white
      last-moved: bA1
    goal: survive

  - id: pc5b4dd0ee0
    theme: stop-their-win
    difficulty: 550
    position:
      game: Base
      board: |
        .   wS1     bB1
          wB1 wG1 bG1
                bQ  wA1
              wQ  bG2
      stacks: [bB1 on bG3]
      turn: black
      last-moved: wB1
    goal: survive

  - id: p7b503188bc
    theme: stop-their-win
    difficulty: 570
    position:
      game: Base
      board: |
        wB2
          wG1
            wB1 bA1
          wS1 wQ  wS2
        bS1     bA2
          bQ
      turn: white
      last-moved: bA1
    goal: survive

  - id: pee6ab4bed5
    theme: stop-their-win
    difficulty: 570
    position:
      game: Base
      board: |
        .   .   wB1 wG3
          wG2 bA1
        bA2 wQ  bG1
              wA1
            bQ
      stacks: [wB1 on wG1]
      turn: white
      last-moved: bQ
    goal: survive

  - id: p4bc2424769
    theme: stop-their-win
    difficulty: 610
    position:
      game: Base
      board: |
        .   .   .   bB1
          bG2 wA1 bS1
            bG1 bQ  wS1 wB2
                  wB1
                wQ
      turn: black
      last-moved: wA1
    goal: survive

  - id: p293bc0b820
    theme: stop-their-win
    difficulty: 630
    position:
      game: Base
      board: |
        .   .   bB1
                  bA1
                bS2
          wQ  bQ  bS1
            wB2 wS1
                  wB1 wA1
      turn: black
    goal: survive

  - id: pbb81f1dc35
    theme: stop-their-win
    difficulty: 650
    position:
      game: Base
      board: |
        .   wA3 wQ
          wB1 wA2 bQ  wA1 bB1 bB2
                wG1 bS1
              bS2
      turn: black
    goal: survive

  - id: p3b72e8678f
    theme: stop-their-win
    difficulty: 700
    position:
      game: Base+MLP
      board: |
        .   .   .   wB1
              bA1 wA1
        bM  bB1 wQ  wG2
          bL  wG1     wA2
        bQ          wG3
      turn: white
      last-moved: bA1
    goal: survive

  - id: p7287ff01ba
    theme: stop-their-win
    difficulty: 700
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          wB1 wG1     wA3
                bG1 wB2 wA2 bA1
          bS2 bS1 bQ  wA1
        bP      bB1
      turn: black
    goal: survive

  - id: pc705f1378c
    theme: stop-their-win
    difficulty: 710
    position:
      game: Base
      board: |
        .   bA1
              bS1 bG2
        bB1 bS2 bQ
              wA2 bG1
                    wG1
              wQ  wG2 wB1
                wA1 wB2
      turn: black
      last-moved: wA2
    goal: survive

  - id: pc5d21fdcb7
    theme: stop-their-win
    difficulty: 710
    position:
      game: Base
      board: |
        bB1
          bG1     bA1
            bS1 wS1 wQ
          bS2 bQ
            wA2 wA1
              wB2 wB1
                wA3
      turn: black
      last-moved: wA2
    goal: survive

  - id: pa2ad95a7ad
    theme: stop-their-win
    difficulty: 720
    position:
      game: Base
      board: |
        .   .   .   wB1
              bG1 wS1
        wA3 wA2 bQ  wQ
          wB2 wA1
        bG2 bA1
              bA2
                bS1 bB1
      turn: black
    goal: survive

  - id: p0ce97bd07d
    theme: stop-their-win
    difficulty: 740
    position:
      game: Base+MLP
      board: |
        .   bB2 bA1
          bS1 bB1
            wP  wL  bL  bQ
              wB1         wA1
            wB2 wS1
      stacks: [bB1 on wM on bM on wQ, wB1 on wG1]
      turn: white
      last-moved: bS1
    goal: survive

  - id: p7639e2dd82
    theme: stop-their-win
    difficulty: 770
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wM
          wB2     wG3     wB1
            wL      wP  wG1
          wG2 wS2 wQ  bA3
                bM  wS1
          bA2 bB1 bL
        bG1 bB2 bA1 bQ
      turn: white
      last-moved: bA3
    goal: survive

  - id: pd6cc7dcb25
    theme: stop-their-win
    difficulty: 770
    position:
      game: Base
      board: |
        bA2         bG2
          wA1 wG2 bA1 bB2
            wB1     wQ  bA3
                  wG1 wB2
            bQ  bG1     wG3 wS1
                  bB1     wS2
                        wA2
      turn: white
    goal: survive

  - id: p9b61faf7d3
    theme: stop-their-win
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        .   .   wB1 wA1 wA3
                  wA2     wM
                bA1 bQ
          bA2 bL  wQ
                bM  bP
                  wS1
                    wB2
      turn: white
    goal: survive

  - id: p1fa77e2b2b
    theme: stop-their-win
    difficulty: 790
    position:
      game: Base
      board: |
        .   bB1 bG2
          bG1 bS1
            wQ  bA3
          bA1     wG3 wA1
                wA2 bB2
                  wB2 wG2
                bA2 wG1
      stacks: [bB2 on wB1 on bQ]
      turn: black
      last-moved: wG1
    goal: survive

  - id: p50029a9e93
    theme: stop-their-win
    difficulty: 800
    position:
      game: Base+MLP
      board: |
        .   wA3
              wA2 bG1
                bQ  bL  wA1 bA2
              wQ  wL
        bS1 bA1     wS1 wB1
          bP      wB2 wP
        bB1
      turn: black
    goal: survive

  - id: p8e086264c7
    theme: stop-their-win
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   .   .   wG3 bA2 wB1 wB2
          bA3 wG1             wA1 bQ  wS1
                wA2 bA1 bG1 bG2     wA3 wG2
                      bS1 bG3 bB2
                            bB1 wS2
                      wQ  bS2
      turn: black
      last-moved: wG2
    goal: survive

  - id: ped918d74d3
    theme: stop-their-win
    difficulty: 850
    position:
      game: Base
      board: |
        .   .   .   bA1         bB2
          bS1 bG1 wQ  bB1 wA3     bA2 bG3 wS2
                        wB2 bQ  wA2
                      wG1 wA1 wB1 wG2
                            bG2
                          bA3
                            wG3
      stacks: [bB1 on wS1]
      turn: black
      last-moved: wG2
    goal: survive

  - id: pdf6375f11f
    theme: stop-their-win
    difficulty: 850
    position:
      game: Base+MLP
      board: |
        bB2 bM
              wG1 wG2         wA3
            bA1 wQ      wG3 bA2
              bL  wB1 wP
            bG2 bG1 wS1 wS2
              wA2     bB1
                    bQ
      stacks: [bB1 on wA1, bM on bP, wB1 on wM]
      turn: white
      last-moved: bG1
    goal: survive

  - id: p22a9ad362e
    theme: stop-their-win
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   .   bB2
                  bS1 bG2     bA2
                wQ          wA2
          bA1     wS1 bB1 bQ  wA3 wB2
            wB1 wS2     wA1 wM  wL
              wG1
      stacks: [bB1 on bG1]
      turn: black
    goal: survive

  - id: p06dc0bd6c0
    theme: stop-their-win
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wA1
              wL  wB1 bM  bB1
                    wQ  bA1 bB2 bG1
          wS2 wB2 wG2 bL  bA3 bA2
            wS1 wP          bP
                          bQ
                            wG1
      turn: white
    goal: survive

  - id: pf3c0b24338
    theme: stop-their-win
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   bL  wS1
          bA2 bB1     wQ
                bS1     wP  bG2
          bG1 bG3     wB1 wB2
            bA1     wG1 wA1
          wA3 bQ  wM  bP
            wA2 bS2     bM
      turn: black
      last-moved: wG1
    goal: survive

  - id: p362904e6cc
    theme: stop-their-win
    difficulty: 880
    position:
      game: Base
      board: |
        .   .   .   wQ
          bA2 wA3     wG1
            wS1 bG3     bG1     bG2
                  bS1 bB1 bQ  bA1 bB2
                        wA2 wA1
                  bA3 wG3     wG2 wB1
                                wB2 wS2 bS2
      turn: black
      last-moved: wS1
    goal: survive

  - id: p8a518288df
    theme: stop-their-win
    difficulty: 880
    position:
      game: Base
      board: |
        .   .   .   bG3
          wA1 bB1 bS2 bB2
                    wQ  bG2 wS1
                  bG1 bS1
                wS2     wB1
      stacks: [wB1 on bQ]
      turn: white
    goal: survive

  - id: pa3c389e963
    theme: stop-their-win
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   .   .   wL
                  wA1 wA3
                bM  bA2
          bL  wS1 bG1 bA1
        bB2 wQ          bQ  wA2 wB1
          bB1 wM  bA3     wG2 wG3 wB2
            wG1
      turn: white
      last-moved: bB1
    goal: survive

  - id: p6734a901db
    theme: stop-their-win
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   bA3         wB2 wS2
          bG1 wA3 bA2         wL  wB1 wQ
            wG1     bA1     bS1 wG2
                      bM  bQ  wA1 wS1
                bS2 bB1 wM  bB2
      stacks: [bB2 on wA2]
      turn: black
      last-moved: wM
    goal: survive

  - id: p2bfda7b3f3
    theme: stop-their-win
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   .   wP
          wB1 bA2 wS2
            bM  wQ  wM
              wS1     wB2
        bQ  bS1         wG1 wL
          bP  bB1
            bA1 bA3
      turn: white
      last-moved: bM
    goal: survive

  - id: pabb7f82392
    theme: stop-their-win
    difficulty: 920
    position:
      game: Base
      board: |
        .   .   .   .   .   bS2 wG1
                          bG2 bA3
                            bG1
          wA3 wG2 wA2     bB1 wQ  bQ
                    wS2 wS1 bA1 bA2
                              bB2 bS1
                            wA1     bG3
      turn: white
      last-moved: bS2
    goal: survive

  - id: p532b1077b5
    theme: stop-their-win
    difficulty: 920
    position:
      game: Base+MLP
      board: |
        .   .   .   wA3 bQ  wS1 wA2
              bG1 bP          wA1 wB1
            bS2 wL  bB2 bM      wB2 wM
              wQ  bA2     bB1     wS2
        wG1 bS1 bA1
      stacks: [bB2 on bL]
      turn: white
      last-moved: wL
    goal: survive

  - id: p2f021929a0
    theme: stop-their-win
    difficulty: 970
    position:
      game: Base+MLP
      board: |
        wG1             wA2
          wP  wS2 bA2 bL
                wQ  bA3
              wS1 bA1 bM  wA1 wM
        bG1 bS1 bG2 bB2
          bB1 bP
        bQ      wA3
      stacks: [bB1 on wL]
      turn: white
      last-moved: bG2
    goal: survive

  - id: pbae6877c7d
    theme: stop-their-win
    difficulty: 1070
    position:
      game: Base
      board: |
        .   bS1
              wB2         bG1 wA3
                wB1 bA3 bA2 wG1 bQ
                  wA1 wQ  wS1
        bA1     wG2     bG2 bB1
          wA2 wG3             bG3 bS2
            wS2                 bB2
      turn: white
      last-moved: bG2
    goal: survive

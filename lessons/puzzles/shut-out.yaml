format: 1
puzzles:
  - id: pd38df8e62d
    theme: shut-out
    difficulty: 700
    position:
      game: Base
      board: |
        .   .   wS1
                  wB2 wA1
                bB1 bQ  wB1
          wQ  bS2 bG1
      stacks: [bB1 on bS1]
      turn: white
      last-moved: bB1
    goal: shut out

  - id: p2c4535a9d0
    theme: shut-out
    difficulty: 730
    position:
      game: Base
      board: |
        .   .   .   wG1 bS1
                  wB1
                bS2
          bA1 wQ
            bA2
      stacks: [wB1 on bB1 on wB2 on bQ]
      turn: black
      last-moved: wB1
    goal: shut out

  - id: p38cbb7b313
    theme: shut-out
    difficulty: 740
    position:
      game: Base
      board: |
        .   wB1
              wS1
        bG3 bG1 bG2
          bQ      wQ
        wA2 wA1
      stacks: [wB1 on bA1]
      turn: white
      last-moved: bG3
    goal: shut out

  - id: p7eace49c17
    theme: shut-out
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        wA1 bA1
          bB1 bP
            bM
              wM
            wQ  wS1 bQ
          bL
      turn: black
      last-moved: wA1
    goal: shut out

  - id: p35b2e3c487
    theme: shut-out
    difficulty: 750
    position:
      game: Base
      board: |
        .   .   wG1 bG1
              bS1 bB2
        wA2 bB1     wQ
          wA1 wG2
      stacks: [bB1 on bQ]
      turn: white
      last-moved: bB1
    goal: shut out

  - id: p54c560aad5
    theme: shut-out
    difficulty: 750
    position:
      game: Base
      board: |
        .   wG1
              wS1 bS1
                bG2 bA1
              bG1 bQ
            wQ      wS2
          wA1
      turn: white
      last-moved: bA1
    goal: shut out

  - id: pf048fefb32
    theme: shut-out
    difficulty: 760
    position:
      game: Base
      board: |
        .   .   wG1 wA1
          wS1 bG3 bQ  wB1
                bG1
              bG2
            wQ  bA1
      turn: white
      last-moved: bA1
    goal: shut out

  - id: p5744946e26
    theme: shut-out
    difficulty: 790
    position:
      game: Base+MLP
      board: |
        .   .   .   wA2
                      bQ
        wQ  bS1 wG1 bL  wA1
                          wB1
                            bA2
      stacks: [wB1 on bA1]
      turn: white
      last-moved: bA2
    goal: shut out

  - id: p78b69084be
    theme: shut-out
    difficulty: 790
    position:
      game: Base
      board: |
        .   wB2 wG3
              wA1 wG2
                wB1     bQ
          wQ  bB2 bG1 wG1
                bA1
              wA2
      stacks: [wB1 on bB1]
      turn: white
      last-moved: bQ
    goal: shut out

  - id: p289c156f58
    theme: shut-out
    difficulty: 800
    position:
      game: Base+MLP
      board: |
        wS2 bL  wM
              wQ  bA1
            bQ  bA2 wS1
                  wL
      stacks: [wM on wB1]
      turn: white
      last-moved: bQ
    goal: shut out

  - id: p0e68e0f0c7
    theme: shut-out
    difficulty: 820
    position:
      game: Base
      board: |
        .   .   .   wA1
                  bQ
            bG1 bS1
          bB2 bB1 wS1 wB1
        wQ          wA2 wB2
      turn: white
    goal: shut out

  - id: p65dfdc1a04
    theme: shut-out
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   wQ
          wA2 wG1 bG2
                bG1 bS2
              bP  bS1
            wM  bQ
                  wA1
      turn: white
      last-moved: bG2
    goal: shut out

  - id: pad0a0b5671
    theme: shut-out
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   bS1
                          wM
        wA2 bA1         bM
              wL  wP  bL
            wA1     wQ
          bP      bQ
                bA2 bG1
      turn: black
      last-moved: wA2
    goal: shut out

  - id: p22f39c084e
    theme: shut-out
    difficulty: 840
    position:
      game: Base
      board: |
        bA1 wA2 bA2 wB2 wG1 wG2
                      wA1 wG3 bQ
                        bG2     wS2
                      wB1
                        bG1
                          wA3 bA3 wS1
      stacks: [wB1 on bB1 on wQ]
      turn: white
      last-moved: bA1
    goal: shut out

  - id: pacbbed2240
    theme: shut-out
    difficulty: 870
    position:
      game: Base+MLP
      board: |
        .   wA2     wS1
          wQ          bQ
            bL  bB1 bP  wL
          bM  bB2 bA1 bA2
                    wA1
      turn: white
    goal: shut out

  - id: p59d01f8652
    theme: shut-out
    difficulty: 880
    position:
      game: Base
      board: |
        .   wB1 bA1
              wA2
        wA1 bQ
          bB1 bG1
        wA3 bG2 wS1 wG1
              bA2 wS2 wG2
                wQ
      turn: white
      last-moved: bA1
    goal: shut out

  - id: p7cf9dfd0b5
    theme: shut-out
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   .   .   bA1
                  wM
                bQ  wA2
              wA3     wB2 bM
            bP  wS1 wB1 wA1
          wQ          bL
                    bA2
      turn: black
      last-moved: wQ
    goal: shut out

  - id: p3e90b6dad4
    theme: shut-out
    difficulty: 890
    position:
      game: Base
      board: |
        bB1
          bA2 wS1
            wQ  wA3 wG2 wA2 bG1
              wG1 wB1 wA1
        bQ  bS1     bA1
              bA3
      turn: black
    goal: shut out

  - id: p67ff9d0a22
    theme: shut-out
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        .   .   wP  wQ  wA3
              wS2         wA1
            wG1 wB2 bP
          wA2     bM      bA2
                wB1 wS1 bA1 wL
              bG2             bG1
            wM
      stacks: [bM on bQ]
      turn: white
      last-moved: bG1
    goal: shut out

  - id: p62e980ea14
    theme: shut-out
    difficulty: 920
    position:
      game: Base
      board: |
        .   bQ      bA2 wS1
          wG2 bG1 bG2 bA3
        wA2 wG1 bB1 bB2
          wB1         wG3 wS2
        wQ  wB2     wA3
              bA1
                wA1
      turn: white
    goal: shut out

  - id: p807568f03e
    theme: shut-out
    difficulty: 920
    position:
      game: Base+MLP
      board: |
        .   .   bA1
                  wA2 wQ
                    wP
          wA1 bS1 bG1
                bA2     wB1
                  wM  bA3 bL
                wA3         wL
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bA1
    goal: shut out

  - id: p930ffaac5a
    theme: shut-out
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   .   bB2
                  bA3 wG3
            wA3 wG2
          wQ  wG1     wB2
                bS1 bB1
                  bA2 bQ
                wA1     wA2
      stacks: [bB1 on wB1 on bG1, wB2 on bA1]
      turn: white
      last-moved: bB2
    goal: shut out

  - id: p4970a8088f
    theme: shut-out
    difficulty: 930
    position:
      game: Base
      board: |
        .   .   .   wB2
                      wS1
            bQ  bS1 bA1 bA3 wA1
          wQ  wG1             bS2
                wS2 wG2     bB1 wG3
                  wB1 bA2 wA2
      turn: white
      last-moved: bQ
    goal: shut out

  - id: pcb9a10284e
    theme: shut-out
    difficulty: 940
    position:
      game: Base
      board: |
        .   .   .   bA1
                      wG2
                    wG1 wA2 bG1 wA1
          bG2 bB1 wS2 wB1
            bB2     wS1 wB2
                  bQ      bS1
                            bA2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA1
    goal: shut out

  - id: pee66956cd7
    theme: shut-out
    difficulty: 960
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wG1 wA2
                              wS2
        bA2         wB1     bQ      wB2
          wA1 bA1 wM  wS1 bL  bA3 bS1
                        bB1 bP  bB2
                      wQ          wL
      stacks: [wB2 on bM]
      turn: white
    goal: shut out

  - id: p8c257c3889
    theme: shut-out
    difficulty: 970
    position:
      game: Base
      board: |
        .   .   bA3 bB1 wB2 bG2 wG1
          wB1 wG3         wA1     wG2
            bA2 wS1 bG1 bQ
          wQ          bG3
                        wA3
                          bA1
                            wA2
      turn: white
      last-moved: bA3
    goal: shut out

  - id: p704981013d
    theme: shut-out
    difficulty: 970
    position:
      game: Base+MLP
      board: |
        .   .   wL  wQ
          wM  bS1
        wA3     bP  bS2 bB1 wA1
          bG1 bQ  wB1
            wA2     bM
      turn: white
      last-moved: bQ
    goal: shut out

  - id: p0cc65f2ee7
    theme: shut-out
    difficulty: 970
    position:
      game: Base
      board: |
        .   .   .   .   wA3 bA2 wA2
                      bA3
                wQ  wB1
                      bG1 wG1
            wB2 wS1 bQ
          bA1 wG3 wG2
        wA1     bS1
      stacks: [wB1 on bB1]
      turn: white
      last-moved: bS1
    goal: shut out

  - id: pab3a068a4b
    theme: shut-out
    difficulty: 980
    position:
      game: Base
      board: |
        .   .   wQ  bG2     bB2 bG1 wA3
                      bS1 bQ  wG2
            wB1 wS1 bB1     wG3
          wB2     bA1 bA2
        wS2     wA2     wG1
                  bA3
                wA1
      turn: white
      last-moved: bB2
    goal: shut out

  - id: pe433e8ad59
    theme: shut-out
    difficulty: 1020
    position:
      game: Base+MLP
      board: |
        .   .   wG1 wB1             wA3
                      wL          bQ
            bA1 bP  wG3     bA2 wA1
              wB2 wM  bG1 bB1
            bM  bS1 bA3
          wA2     bB2 bL  wQ
                    wG2
      turn: white
      last-moved: wM
    goal: shut out

  - id: p8b41ae2e54
    theme: shut-out
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   wA1
                  bM
            wG2     bQ  wA2
          wB2 wP  bB1 bP
                bG1 wG1 bS1
                  wQ  bB2 bS2
        wA3 bL  wB1     wM
      stacks: [wM on bA1]
      turn: white
      last-moved: bB2
    goal: shut out

  - id: p4a95a9ad5e
    theme: shut-out
    difficulty: 1050
    position:
      game: Base+MLP
      board: |
        .   .   bS1 bQ      bA1
                  bP  wB2 wM
        bG1 wB1 wL      wA2
          wS1 wP  wA1 wA3 bM
        bS2 wG1
              bG2 wQ
                bL
      turn: black
      last-moved: wS1
    goal: shut out

  - id: pe554f4e7e3
    theme: shut-out
    difficulty: 1080
    position:
      game: Base+MLP
      board: |
        .   .   .   bA2
                  wS2 wA3
            bG1 bA3 wB1 wA1 bB1
                      wS1     bP
                    bS1 bB2 wP
          bM  wA2 bA1 bL  wM  wL
                                wQ  bQ
      turn: black
      last-moved: wS2
    goal: shut out

  - id: pcfd0464660
    theme: shut-out
    difficulty: 1120
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   .   bA1
                          wS1 wG2 wL
        wQ  bL  wB2     bQ      wA1 bA2 wM
          wP              bP
            bM      bS1 wA2
              bA3 wS2     wB1
            wA3
      stacks: [wB2 on bB1 on wG1]
      turn: white
      last-moved: bA1
    goal: shut out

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

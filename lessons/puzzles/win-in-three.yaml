format: 1
puzzles:
  - id: p269b1d0b80
    theme: win-in-three
    difficulty: 1520
    position:
      game: Base+MLP
      board: |
        .   .   .   wG2 wB2 wA1 bA3
              wM  wP
            bM      wQ      wB1 wS1
                  bA2 bG1 bA1 bQ  wA3 wS2
                wG3     bB1 wL
          bS2 bS1 bB2         wG1 bL
        bG2 bP  bG3
      stacks: [bB2 on wA2]
      turn: white
      last-moved: bA3
    win-in: 3

  - id: p094b9773d7
    theme: win-in-three
    difficulty: 1530
    position:
      game: Base
      board: |
        .   .   .   .   wB2 wS2
          wS1 wA1     wA2 wG1
        bQ              wG2 wB1
          wA3 bB2 bB1 bA1     bA3
                bG3 wQ          wG3
                  bA2 bG2
                bG1
      turn: black
      last-moved: wA1
    win-in: 3

  - id: pc622b15c46
    theme: win-in-three
    difficulty: 1540
    position:
      game: Base
      board: |
        .   .   wB2 wS1
              wB1 wG1
                wA2     bB1
          bA3 wQ  wA1 bA1
        wG2 wA3         bQ
              bA2 bB2
      turn: black
    win-in: 3

  - id: pe4cd554d4f
    theme: win-in-three
    difficulty: 1560
    position:
      game: Base
      board: |
        .   wA1     bG2 bB2     wA3
              bQ      wQ  bA2 bG1
                bA1 wS1 bG3 bB1
              bA3         bS1
            wA2
          wB1 wS2
        wG2 wB2 wG1
      turn: black
    win-in: 3

  - id: pe3798bbab7
    theme: win-in-three
    difficulty: 1570
    position:
      game: Base+MLP
      board: |
        bM          bA2
          wB2 wL      wB1     bL
            wA2     wA1 wP  wQ  bB1
              bQ  bA1 wG1     bA3 bB2
            wA3 wG2             bG1
          wM
            bP
      turn: white
    win-in: 3

  - id: p014c6ffbc2
    theme: win-in-three
    difficulty: 1570
    position:
      game: Base
      board: |
        .   wB2 wA2 bQ  wG2
          wG1 wA3     wB1 bG1 bB1
            wG3         bG2 wQ  bA2 bB2 wA1
                          bA3
      stacks: [wB1 on bA1]
      turn: black
      last-moved: wG2
    win-in: 3

  - id: pc622c3510e
    theme: win-in-three
    difficulty: 1580
    position:
      game: Base+MLP
      board: |
        .   wB1 wG1
              wA2 wB2 wL      bM
            wP  wA1 bA1 bQ  bP
          bB2         wQ      bA2 bG1
        bG3 bA3     bS1     wA3
          bG2 wM              bL
      stacks: [wM on bB1]
      turn: black
      last-moved: wM
    win-in: 3

  - id: pd2032582ce
    theme: win-in-three
    difficulty: 1580
    position:
      game: Base
      board: |
        .   .   .   wG2
              bS2 bA3
        bG3 wQ  bA1 bB2 bB1 bS1
              bG1 bG2
                    wS1 bQ  wA1 wA3 bA2 wS2
                      wG1 wA2 wB2
                            wG3
      stacks: [bB1 on wB1]
      turn: white
      last-moved: bS2
    win-in: 3

  - id: pe4b3e76880
    theme: win-in-three
    difficulty: 1590
    position:
      game: Base
      board: |
        .   .   wS2     bS2
                  bG3 bB2 bB1 bA1
        bG2 bS1 bA2             bG1
                  wG2 wA3 bQ  wG3
                bA3 wB2 wA2 wS1
              wG1     wB1
      stacks: [bB1 on wA1, bB2 on wQ]
      turn: black
      last-moved: wS2
    win-in: 3

  - id: p6b4061b794
    theme: win-in-three
    difficulty: 1590
    position:
      game: Base+MLP
      board: |
        wA2 bG1 bA1 bA3 wG1 wS1
              bB1 wQ      wM  wA3 wS2
            bG2 bA2 bL      wB1 wB2
          bS1 bB2     bM      wL  wG3
                wG2     bP      wP
                      bQ
                        wA1
      turn: black
      last-moved: wA2
    win-in: 3

  - id: p6c6ab98a1e
    theme: win-in-three
    difficulty: 1590
    position:
      game: Base
      board: |
        .   .   .   wG2
                  wA2 wG1
                wS1 bQ  wA3
          bS1     wB1
            bG3 wA1 bA1
              wB2     bB1 bB2
            bA3 bA2     bG1 bG2
      stacks: [wB2 on wQ]
      turn: white
    win-in: 3

  - id: p33cd90b0c5
    theme: win-in-three
    difficulty: 1610
    position:
      game: Base
      board: |
        .   .   .   .   wA3
          wS1 bG3 bS1 bQ      wG3 bS2
                bG1 bA1     bA3
                  wG1 bB1 wQ  bA2
                bB2     bG2
              wS2     wG2
      stacks: [bB1 on wB2 on wA1, bB2 on wB1 on wA2]
      turn: black
      last-moved: wS1
    win-in: 3

  - id: pe564b7ca25
    theme: win-in-three
    difficulty: 1610
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wA2 bQ
              bB1     bG1 bP  wA1
                bM  bL  bA1 wB2
          wL  bB2 wQ  bG2     wA3
                bA3     wB1 wS1
                      wG1
                    wP
      stacks: [wB2 on bA2]
      turn: black
      last-moved: wA2
    win-in: 3

  - id: pc3218a4411
    theme: win-in-three
    difficulty: 1610
    position:
      game: Base
      board: |
        .   bA3
          bB2 bB1 wA1
        bG1 bA2     bA1
                  wG1 wB1 wB2
                    bQ
                      wA2 wA3
      stacks: [bB1 on wQ]
      turn: black
    win-in: 3

  - id: pc8bebe8624
    theme: win-in-three
    difficulty: 1610
    position:
      game: Base
      board: |
        .   wS1 wA3     wB1
          wA2 bQ  bB1 wA1 wB2 bA1
            wG1     bB2
                      wQ  bG1
                        bA2 bA3
                          bG2
      turn: white
      last-moved: bG1
    win-in: 3

  - id: p0e7899f1bd
    theme: win-in-three
    difficulty: 1610
    position:
      game: Base
      board: |
        .   wS1 bG1 wS2     bA3
              bB2 wG2 wB1 wG3
            bG3 bA2 bQ  wA2 wB2
              bB1     wA3 wG1
                wA1         bS2
          bA1 wQ  bG2
                    bS1
      turn: white
      last-moved: bG1
    win-in: 3

  - id: pbb59a23f0a
    theme: win-in-three
    difficulty: 1620
    position:
      game: Base
      board: |
        .   bG2
          bG1     wB1     bA2
            bQ  wG1 wA1 wQ
          wA3 wB2 bA1     bS1 bB2
                    bB1
                      wA2
      turn: white
    win-in: 3

  - id: p000015a119
    theme: win-in-three
    difficulty: 1620
    position:
      game: Base
      board: |
        .   .   bG2
          bQ      wQ  bA1
            bB2 bG1 bA2
          wG3 bA3 wA2 bG3 wA1 bS1
        wB2 wA3 bS2
          wG2 wG1
            wS2 wS1
      stacks: [bB2 on wB1 on bB1]
      turn: black
      last-moved: wS1
    win-in: 3

  - id: pa7f6b5d866
    theme: win-in-three
    difficulty: 1620
    position:
      game: Base
      board: |
        .   wG2
          wS2 bA3 wB2 wS1     bG1 wA2
                wG1 wB1 wA1 wQ      bQ  wA3
                          bA1 bB2 wG3
                        bB1 bG2
                      bS2 bA2
                    bG3 bS1
      turn: black
      last-moved: wS2
    win-in: 3

  - id: pa2a6276fb4
    theme: win-in-three
    difficulty: 1620
    position:
      game: Base
      board: |
        wG1     bA1
          wB2 wQ  bB1     bA2
                wA1     bB2 bA3
                  wB1 bQ
                wA3
                  wS1 wS2
      stacks: [bB2 on wA2]
      turn: black
    win-in: 3

  - id: p0bb9b2915b
    theme: win-in-three
    difficulty: 1630
    position:
      game: Base+MLP
      board: |
        .   .   wA2
          bB2     wG1
        bB1 wB1 bA3
          bP  bM  bA1
                wP  wS1 bQ
              wS2 wB2     wA1
                    bA2
      stacks: [wB1 on wQ]
      turn: black
    win-in: 3

  - id: pc28596a8ef
    theme: win-in-three
    difficulty: 1630
    position:
      game: Base+MLP
      board: |
        .   .   .   bM
                  wB1     bA3
            wG3 wG1 wA2 wA3
          wM  wB2     wP  bG3
        wG2 bQ      wQ  bG1 bA1
              wA1 bG2 bB1 bA2
                        bB2 bL
      stacks: [wB2 on wL]
      turn: white
      last-moved: bG1
    win-in: 3

  - id: pd84e69dc6b
    theme: win-in-three
    difficulty: 1630
    position:
      game: Base
      board: |
        .   .   .   .   .   wS2
          wS1     wA2         bA1
        wG3 wG2 bQ  wG1 bA2 wQ  bG3
          wB2 wA1         bG1 bG2
        bS1 wB1 bB2 bB1 bA3
                          wA3
      turn: black
      last-moved: wA3
    win-in: 3

  - id: p6bb3fa007b
    theme: win-in-three
    difficulty: 1630
    position:
      game: Base
      board: |
        .   .   bG2
              wA2     wS1
            bA2     wB1 wB2
          bG3 wQ  wA1 wG2
            bA1 bB1 wA3
          bA3 bB2 wG3
        bS1 bG1     bQ
      stacks: [wB1 on wG1]
      turn: black
      last-moved: wB1
    win-in: 3

  - id: p053ab826f9
    theme: win-in-three
    difficulty: 1630
    position:
      game: Base
      board: |
        .   .   .   .   .   wB1
              wA3 bB1 wG2 wS1
                bG1 bA1 bQ  wG3
          wG1     wA1 wB2
            wS2 wQ  bB2     bG3 wA2
              bA3 bA2     bG2
                    bS1 bS2
      turn: white
      last-moved: bG1
    win-in: 3

  - id: p51ddda3b34
    theme: win-in-three
    difficulty: 1630
    position:
      game: Base
      board: |
        .   .   .   wA3
          wG2 wB2 bQ      bS1
        wG3 wG1 wB1     bG2
              wA1 bA1 bB2 bG1
        wQ  bA3     bA2 bS2
              bB1     wA2
                bG3
      turn: white
      last-moved: bS2
    win-in: 3

  - id: p4db7f135e8
    theme: win-in-three
    difficulty: 1640
    position:
      game: Base
      board: |
        .   .   .   .   wA3
                      bA3
        wG1 wB2     wB1
              bA1 bB1 bG1 wQ
        wA1 bQ  wG3 bG2
          bB2     bS2
            bS1 bG3
      stacks: [bB1 on wA2, bB2 on wG2, wB2 on bA2]
      turn: white
    win-in: 3

  - id: p8428ac3781
    theme: win-in-three
    difficulty: 1640
    position:
      game: Base
      board: |
        .   .   .   bG1
                  wQ      wS2 wG2 wG3
                wA1     wA2 wB2 wG1
              bB1 bA1 bQ  wB1 wA3
        bA3 bB2 bA2     wS1
          bG2 bS1
            bG3 bS2
      turn: white
      last-moved: bA3
    win-in: 3

  - id: p6f2ff5c960
    theme: win-in-three
    difficulty: 1640
    position:
      game: Base
      board: |
        .   wG2 wB1     bG1 bG2
                  wA1 wQ  bB2
            wB2 bB1     bA2
          bQ  wS1 bA1
                    wA2 wA3 bA3
                  wG1 wS2
      turn: black
      last-moved: wB2
    win-in: 3

  - id: p67bc035dbd
    theme: win-in-three
    difficulty: 1640
    position:
      game: Base
      board: |
        .   .   .   bA3 bG2 bG1
                      bB1 bS1 bB2
                    bA1
          bS2 wQ  wB2 bQ  wA3 wB1
                    wA2 wA1     bA2 bG3
                      wG1
      turn: white
      last-moved: bS2
    win-in: 3

  - id: p2baa0114c2
    theme: win-in-three
    difficulty: 1650
    position:
      game: Base
      board: |
        .   bA3 wG2
              wB2 wG1 bB1 bQ
            wS1 wA3 wA1
          wG3 wB1     wQ  bA1 bG2
                wA2     bB2 bG1
              bA2
      turn: black
    win-in: 3

  - id: pa2684951ce
    theme: win-in-three
    difficulty: 1650
    position:
      game: Base+MLP
      board: |
        .   .   bA2 wA2
          wP      bA1 bQ
            wB1 wA1         wM
                  wQ  bL  bM
                bB2 bA3 bB1
                          wA3
                            wB2
      turn: black
    win-in: 3

  - id: p24eaf2a7c4
    theme: win-in-three
    difficulty: 1650
    position:
      game: Base
      board: |
        .   .   bG3 bS1         wG1
              bG1 bB1     wB1 bA2
            wA1 bA1 bA3 bQ  wA2
          wQ      bB2     wB2 wG2
        bG2         wA3
      turn: white
    win-in: 3

  - id: pd97ee95e23
    theme: win-in-three
    difficulty: 1660
    position:
      game: Base
      board: |
        .   bG2 bA2 bG1 wS1 wB2 wB1
          bG3 bB1     bB2 wG2 wA2
                wA1 bS1 bS2 bQ  wS2
              wG3     bA1     wG1
                            bA3
                          wA3
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA3
    win-in: 3

  - id: pdb963c162c
    theme: win-in-three
    difficulty: 1660
    position:
      game: Base+MLP
      board: |
        .   .   wL
          wA3     wA2     bL
            wA1 wM          wQ  bB2
          wG1     bA1 wS1 wS2 bM  bS1
                bQ      wB1     bG1
                          bA2
      stacks: [bM on wB2 on bA3, wM on bB1]
      turn: black
    win-in: 3

  - id: p142948306f
    theme: win-in-three
    difficulty: 1660
    position:
      game: Base+MLP
      board: |
        .   .   bA2
                  wQ  bL
        wG1 wA1 bB2 bM
              bB1     bG1
                bP          wL
          wA2 wM  bQ  wA3 wB2 wP
        bA3
      stacks: [bB1 on wB1 on bA1]
      turn: black
    win-in: 3

  - id: p45cdc4a1f7
    theme: win-in-three
    difficulty: 1670
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wS1         wA3
              wQ          bS1 bB1 bM
                bA2     bA1
                  wB1 wM  bQ  wA2 wB2
            bB2 bA3         wA1 wL
          bL  bG1 bP  bG2     wG1
                        bG3
      turn: white
    win-in: 3

  - id: pdee8b38bcd
    theme: win-in-three
    difficulty: 1670
    position:
      game: Base+MLP
      board: |
        .   .   .   .   .   wL
          bS1     bG3     wB2 wP  bL
            wA2     wA3     bG2 bB1 wQ
              bA3 bA2 wB1 bA1
            bP  bM          bG1
                  wA1         wM
      stacks: [wB1 on bQ]
      turn: white
      last-moved: bB1
    win-in: 3

  - id: pbbf27c8518
    theme: win-in-three
    difficulty: 1680
    position:
      game: Base+MLP
      board: |
        .   .   .   bA3
          bB2     wB1
            bA2 bG1 wM  wA3
          bL  wQ      bQ  wL
                wA1 bA1 wA2
              wB2     bB1
            bM      wG1
      turn: white
      last-moved: bG1
    win-in: 3

  - id: pb6290379c0
    theme: win-in-three
    difficulty: 1730
    position:
      game: Base+MLP
      board: |
        .   .   .   .   wS2     wQ
                      bQ          bA1
                wG3 wB2 wA2     wP
              wS1 wA1 wG2 bB1 wM      bA2
            bM  wB1 wL      bP  bB2 bA3 bG1
          wG1                     bS1 bG3 bG2
                                    bL  bS2
      stacks: [bB1 on wA3]
      turn: white
      last-moved: bL
    win-in: 3

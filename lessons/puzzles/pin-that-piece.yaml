format: 1
puzzles:
  - id: p0d2c322cfe
    theme: pin-that-piece
    difficulty: 560
    position:
      game: Base
      board: |
        wB2
          bG2
            wA2
              wB1     bA1
                wS1 wQ
                  bQ  bG1
                wA1
      turn: black
      last-moved: wA1
    goal: pin wB2

  - id: p55e9fb9646
    theme: pin-that-piece
    difficulty: 570
    position:
      game: Base+MLP
      board: |
        wQ
          wA1 wL
        wB1 bQ  bS1
              bG1
      turn: black
      last-moved: wB1
    goal: pin wQ

  - id: p83ca50316d
    theme: pin-that-piece
    difficulty: 570
    position:
      game: Base
      board: |
        .   .   .   bA1
          wQ  bS1 wB1 bQ  wA1
                    bA2
                  bG1 wG1 bS2
      turn: white
      last-moved: bS2
    goal: pin bA1

  - id: p7333b3efde
    theme: pin-that-piece
    difficulty: 590
    position:
      game: Base+MLP
      board: |
        bQ  bG2
          bS1 wG1
        wA1     wQ  bM  wS1 bG1
                              wM
      turn: white
      last-moved: bG2
    goal: pin bQ

  - id: p895191eb2c
    theme: pin-that-piece
    difficulty: 590
    position:
      game: Base
      board: |
        .   .   .   wB1
              wA2 wQ  wS2
                wS1 bA1
              bG1
        wB2 wA1 bS1 bQ
      stacks: [wB2 on bA2]
      turn: white
      last-moved: bA1
    goal: pin bQ

  - id: p0c3a9b72e1
    theme: pin-that-piece
    difficulty: 610
    position:
      game: Base
      board: |
        .   wA1
          bA1
        bA2 bQ  bA3
              bS1
            wG1
          wQ
            wB1
      turn: white
    goal: pin bA2

  - id: p69c15169b8
    theme: pin-that-piece
    difficulty: 610
    position:
      game: Base
      board: |
        .   .   wG1 wB2
              bQ      bA1
        wQ  wB1 wG2
              bG1
            bB2 bB1
              bG2
            wS1
      turn: black
      last-moved: wG2
    goal: pin wQ

  - id: pc3281c6d0f
    theme: pin-that-piece
    difficulty: 630
    position:
      game: Base+MLP
      board: |
        .   bS1         wA1 bQ
          wG1 wG2     bB1 wL
                wG3 wQ  bA1
      turn: black
      last-moved: wL
    goal: pin wA1

  - id: pb0f870ed87
    theme: pin-that-piece
    difficulty: 630
    position:
      game: Base
      board: |
        .   .   .   bB2
          wA1 bA1     bB1
            bQ  bS1 wG1
          wA2         wS1 wG2
      stacks: [bB1 on wQ]
      turn: black
      last-moved: wA1
    goal: pin wA1

  - id: pa8b3c57cbe
    theme: pin-that-piece
    difficulty: 630
    position:
      game: Base
      board: |
        .   .   .   wB2 wA1
                  bB1 bQ
                    bG1 bG2
          bA1 wB1 wG1     bG3
                    wQ
      turn: white
      last-moved: bA1
    goal: pin bB1

  - id: paf2e117caa
    theme: pin-that-piece
    difficulty: 640
    position:
      game: Base+MLP
      board: |
        .   .   wQ
              wB1 wG1
                wL
          bQ  bL
            bA1 bA2
      turn: black
    goal: pin wB1

  - id: p5ab5366ca3
    theme: pin-that-piece
    difficulty: 640
    position:
      game: Base
      board: |
        .   .   .   .   bA3
                      bG1
                bQ  wG1 wQ  bA2
                      wS1
                        wA1
          wA2 wG2 wS2 bA1
                        bG2
      turn: white
    goal: pin bA3

  - id: p03867a8453
    theme: pin-that-piece
    difficulty: 660
    position:
      game: Base
      board: |
        .   .   .   wB1
          wB2 wA1 wS1
            wG1 bQ  bS1 bB2
          wA2         bB1
        bA1
      stacks: [wB1 on wQ]
      turn: white
      last-moved: bA1
    goal: pin bB2

  - id: p1043e8b15b
    theme: pin-that-piece
    difficulty: 670
    position:
      game: Base
      board: |
        .   .   wS1
          wG2 bS2 wG3     wQ
                    bB1 bQ
                  bB2 bS1 wG1
      turn: white
      last-moved: bB2
    goal: pin bB2

  - id: pdee2583952
    theme: pin-that-piece
    difficulty: 680
    position:
      game: Base
      board: |
        .   .   .   wB1
              bB2     wA1
            bB1 bG1 wS1 wQ  bA1
          bQ          bA2 wA2
            wA3
      turn: white
      last-moved: bA2
    goal: pin bB2

  - id: p29ac1bc41d
    theme: pin-that-piece
    difficulty: 690
    position:
      game: Base
      board: |
        .   wA2 bG1 wA1 bA2
          wA3 bA1 bB1     wB1
                bG2     bQ  wS1
              wQ
                bS1
      turn: white
      last-moved: bS1
    goal: pin bQ

  - id: pbf8df056cf
    theme: pin-that-piece
    difficulty: 700
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bB1
              bG1 wA3 bP
        wQ  wL      bQ  wG1 wB1 wM
          bL      wA1     wB2 wG2
                wA2         bA1
              bM
      turn: white
      last-moved: bA1
    goal: pin bA1

  - id: p2635758d98
    theme: pin-that-piece
    difficulty: 700
    position:
      game: Base+MLP
      board: |
        .   .   bB1
              bG1
        wB2 wM  bS1 bL  wG1 wQ
              bQ      bP
        wA2 wA1     bM  bA1
              wB1
      turn: white
    goal: pin bB1

  - id: p68643fdce7
    theme: pin-that-piece
    difficulty: 700
    position:
      game: Base
      board: |
        .   .   .   .   bQ
          bA3         wS1
            wA3 wB1 wG2
                  bS1
            wA2     wB2         bA1
              wS2 wG1 bB1 bG1     wG3
            bS2 bG2         bB2 wA1 bA2
      stacks: [bB1 on wQ]
      turn: white
      last-moved: bG2
    goal: pin bQ

  - id: pc7933ccadc
    theme: pin-that-piece
    difficulty: 710
    position:
      game: Base
      board: |
        .   .   wS1         wA3
          wS2 bB2 bG3     bB1
                    bA1 bG1 bG2
          wB2 wA1 bQ      wG1
        wG2     wG3     wQ
          wB1 wA2     bA2
                        bA3
      turn: black
      last-moved: wS2
    goal: pin wA3

  - id: p66fb5b9c5e
    theme: pin-that-piece
    difficulty: 740
    position:
      game: Base
      board: |
        .   .   .   bA2
                      wA1
                wG3 wS1 wA2
              wA3 wG2     bA3
            wQ  wB2
              wG1 wB1 bA1
        bQ  bS1
      turn: black
    goal: pin wQ

  - id: pdfe169502e
    theme: pin-that-piece
    difficulty: 750
    position:
      game: Base+MLP
      board: |
        .   .   .   wQ          wA3
                      bL  bB2 bM      wA2
            wM  wG1 bG2 bA3     bG3 bA1
          wB1 wL  bG1     bB1 bS2 bA2
            wB2     bS1             wA1
                      bQ
      turn: black
      last-moved: wA2
    goal: pin wA1

  - id: p5f43ef8643
    theme: pin-that-piece
    difficulty: 760
    position:
      game: Base
      board: |
        .   .   .   bS2 bA1 bA3
                          bB2 bA2
                        bB1 bQ  wG3
          wS1 bS1     bG1         wA2 wA3
                wB2 wG2 wG1 wQ      bG2
                  wS2 wA1
                        wB1
      turn: white
      last-moved: bA3
    goal: pin bA3

  - id: pd654699ba5
    theme: pin-that-piece
    difficulty: 760
    position:
      game: Base+MLP
      board: |
        .   .   bB1 bM
                  bP  bQ
        wQ          wG1
          wA1 wL  wM
            wB2 wB1
          wP      bL
        wA2 wA3     bA1
      turn: white
    goal: pin bM

  - id: p228b997a6e
    theme: pin-that-piece
    difficulty: 780
    position:
      game: Base+MLP
      board: |
        bA1 wA1 wB1
              wB2 wG1 wM  wG3
                wG2 wL  bQ  wQ  bM
                      bL
                    bS1
                  bA2 bS2
      turn: white
      last-moved: bA1
    goal: pin bM

  - id: pf480a825f1
    theme: pin-that-piece
    difficulty: 790
    position:
      game: Base
      board: |
        .   bG2         bQ
              bB1     bS1
        wA3 bA2 bA3 bG3
          wA2 bB2 bG1     wQ
        bA1     bS2 wS2 wG1 wS1
                      wB2 wB1
                        wG2
      stacks: [bB1 on wA1]
      turn: black
      last-moved: wQ
    goal: pin wA3

  - id: pc4047d9152
    theme: pin-that-piece
    difficulty: 830
    position:
      game: Base
      board: |
        .   wA2         bQ
          wA1 wS2 bB1 bG1
            wG1 wQ  wS1
                  bA1
      turn: white
      last-moved: bA1
    goal: pin bB1

  - id: pbe51458d3c
    theme: pin-that-piece
    difficulty: 830
    position:
      game: Base+MLP
      board: |
        wM
          wP
        wQ  wL  bG1 bG2 bB1 bB2
                  bL  bM  bA1 bG3
            wA3 bQ          bA2
              wB2 wA1 wB1
                bS1 wA2 wS1
      turn: white
    goal: pin bB2

  - id: p5e5c42f753
    theme: pin-that-piece
    difficulty: 840
    position:
      game: Base+MLP
      board: |
        .   .   .   bG2
          wA3 bS1 bG1 bS2
        bA2     bA3 bB2
          wP  wA1 wQ  bM
            wL  wB1
                  bL  bQ  wA2 wS2 wM  bA1
                bB1
      stacks: [wB1 on wS1]
      turn: black
      last-moved: wA3
    goal: pin wA3

  - id: p91370f4d27
    theme: pin-that-piece
    difficulty: 860
    position:
      game: Base
      board: |
        .   .   .   .   wA1
                  wS2 bG3
                    bS2 bB1
              bG2     wS1     wB1
            bG1 wA2 bQ          wG3 wB2
          bB2     bS1 wA3 wG1 wG2
                bA1 bA2     bA3 wQ
      turn: black
      last-moved: wA1
    goal: pin wB1

  - id: p1e8de1875a
    theme: pin-that-piece
    difficulty: 860
    position:
      game: Base+MLP
      board: |
        bG2 wL
              bB1         bQ          bA2
                bL  wQ  wP          wA1
              bB2     bG1 wG1 wM  bA1
                        wB1 wB2 bP
                      wS2 wS1
                    bM
      turn: white
      last-moved: bG2
    goal: pin bQ

  - id: p4a92ad3f1f
    theme: pin-that-piece
    difficulty: 880
    position:
      game: Base+MLP
      board: |
        .   bL          bG3 wA3 bQ
          wQ          bG1         wA1
            bA1 bG2     wA2
              bB2 bA2 wG1 wB2
            bA3     wL  wB1
          wG2 bM  bB1 wP
      stacks: [bB1 on wM]
      turn: black
      last-moved: wA1
    goal: pin wB2

  - id: p186f298433
    theme: pin-that-piece
    difficulty: 890
    position:
      game: Base+MLP
      board: |
        .   .   .   .   bP
              wG1     bG1 bB2
            wA2 wM      bA1 bM
          wA3 wB1 wA1     bB1
            wP      bQ  bS1 bS2
                  wQ  wS1
                        wB2
      turn: black
    goal: pin wA3

  - id: p416b64efc0
    theme: pin-that-piece
    difficulty: 900
    position:
      game: Base+MLP
      board: |
        .   .   .   bA3             bA2
                      wA2 wP  wG1 wA1
                        wB1 wM      wA3
              bQ  bL  wS1     wS2 wG2
            bB2     bB1         wL
          bG1 bP  bM          bA1
                                wQ
      turn: black
      last-moved: wA3
    goal: pin wA3

  - id: pb0c7932b29
    theme: pin-that-piece
    difficulty: 910
    position:
      game: Base+MLP
      board: |
        wA1 bM  wB2 wG1 wP  wQ
          bS2     wL  wM  wB1 bA2
            bG2     bS1         bB1
          bB2     bA1         wA2
            bG3 bQ
          bP  bG1
                bL
      turn: white
      last-moved: bS2
    goal: pin bM

  - id: p6ab50599ff
    theme: pin-that-piece
    difficulty: 940
    position:
      game: Base
      board: |
        .   .   bG1 bB1 bQ  bB2     bS1
                      wQ  wG1     wA3
                        wG2 wS1 wB2
                      wA1
            bA2 wB1 bA1
          wS2
        bA3
      stacks: [bB1 on wG3, bB2 on wA2]
      turn: black
      last-moved: wQ
    goal: pin wQ

format: 1
id: placing-in-holes-never-on-top
title: Into holes, never on top
chapter: Stacks
teaches: [place-on-piece, placing-by-stacks, placing]
pages:
  - id: beetle-from-hand
    say: >
      A Beetle climbs once it is on the table. Can it start on top? Try placing White's Beetle from the hand onto
      White's Spider.
    position:
      board: |
        wQ  wS1 bG1
                  bQ
    try: wB1 on wS1
    expect: place-on-piece
    then: Every new piece needs an empty hex, even a Beetle. It may climb on a later turn.

  - id: behind-a-gate
    say: >
      A new piece does not slide into place. It comes down from above. X lies behind a gate, with only white pieces
      round it.
    position:
      board: |
        .   wG1 wQ      bA1
              X   wS1 bG1 bQ
            wB1 wG2     bS1
    try: wA1 to x
    expect: legal
    then: Gates do not matter to a placement, and a closed hole would do as well. Getting out again is another matter.

  - id: judge-closed-hole
    say: >
      X has a piece on all six sides. One is Black's Beetle, on top of White's Spider. Black would like to place a
      Grasshopper on X.
    position:
      board: |
        .   bQ  bS1     wA1
          bA1 X   bB1 wQ
            bG1 bS2     wG1
      stacks: [bB1 on wS1]
      turn: black
    judge: bG2 to x
    expect: legal
    hint: Is X empty, and which colours show round it?
    then: X is empty and every top piece round it is black. A Grasshopper is a good choice, as it can jump out later.

  - id: judge-from-the-hand
    say: Black's Beetle 2 is still in hand. Black would like to place it on top of Black's Queen.
    judge: bB2 on bQ
    expect: place-on-piece
    hint: Is this a climb or a placement?
    then: Only a Beetle that is already on the table can go on top, whatever the colour below.

  - id: where-to-place
    say: White has an Ant in hand. White's Beetle is on Black's Spider, and Black's Beetle is on White's Grasshopper.
    position:
      board: |
        .   wQ  bB1
          wS1 bG1 bQ
            wB1
      stacks: [wB1 on bS1, bB1 on wG1]
    mark: landings of wA1
    hint: Look only at empty hexes, and at the top pieces round each.
    then: >
      Each of these hexes is empty and touches only white top pieces. What lies under a Beetle makes no difference.

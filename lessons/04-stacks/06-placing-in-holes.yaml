format: 1
id: placing-in-holes-never-on-top
title: Into holes, never on top
chapter: Stacks
teaches: [place-on-piece, placing-by-stacks, placing]
pages:
  - id: beetle-from-hand
    say: Every new piece needs an empty hex, even a Beetle.
    position:
      board: |
        wQ  wS1 bG1
                  bQ
    try: wB1 on wS1
    expect: place-on-piece
    then: Place it first. It can climb on a later turn.

  - id: behind-a-gate
    say: A new piece comes down from above, so gates cannot stop it. X lies behind one.
    position:
      board: |
        .   wG1 wQ      bA1
              X   wS1 bG1 bQ
            wB1 wG2     bS1
    try: wA1 to x
    expect: legal
    then: Getting out again is another matter.

  - id: judge-closed-hole
    say: X is a closed hole. Beside it, your Beetle covers their Spider.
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
    then: A Grasshopper suits a hole, because it can jump out.

  - id: judge-from-the-hand
    say: Your other Beetle is still in your hand.
    judge: bB2 on bQ
    expect: place-on-piece
    hint: Is this a climb or a placement?
    then: Only a Beetle already on the table can climb, even onto your own piece.

  - id: where-to-place
    say: Your Beetle is on their Spider. Their Beetle is on your Grasshopper.
    position:
      board: |
        .   wQ  bB1
          wS1 bG1 bQ
            wB1
      stacks: [wB1 on bS1, bB1 on wG1]
    mark: landings of wA1
    hint: Look only at empty hexes, and at the top pieces round each.
    then: What lies under a Beetle makes no difference.

format: 1
id: one-touch-makes-a-bridge
title: One touch makes a bridge
chapter: One Hive
teaches: [one-hive, one-touch-pins, self-pin]
pages:
  - id: pin-your-own
    say: A piece that touches only one other puts that neighbour on a bridge. X touches only your Ant.
    position:
      board: |
        X
          wA1     bA1
        wQ  wS1 bG1
                  bQ
    try: wG1 to x
    expect: legal
    then: Pinning your own piece is a self-pin. It is legal, but often costly.

  - id: black-pins
    say: Now use one touch against them. Ants roam far, so they are well worth pinning.
    position:
      board: |
        wA1
          wQ  wG1 bS1
                bA1 bQ
      turn: black
    goal: pin wA1
    hint: Find a hex that touches their Ant and nothing else.
    then: Your piece hangs on their Ant alone, so that Ant cannot leave.

  - id: place-with-care
    say: Before you place a piece, count what it would touch.
    position:
      board: |
        .   wA1
          wQ  wS1 bG1
                    bQ  bA1
    goal: [place, no self-pin]
    hint: Look for a hex that touches two of your pieces.
    then: Touching two pieces, or one already pinned, makes no new pin.

  - id: judge-self-pin
    say: Their Ant is pinned. Yours is free, for now.
    position:
      board: |
        .   bS1         X
              wA1     bA1
            wQ  wG1 bQ
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Does any piece get lifted?
    then: A placement never splits the hive. But this one pins your own Ant.

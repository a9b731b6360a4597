format: 1
id: one-touch-makes-a-bridge
title: One touch makes a bridge
chapter: One Hive
teaches: [one-hive, one-touch-pins, self-pin]
pages:
  - id: pin-their-ant
    say: Black's Ant is free to roam. X touches that Ant and nothing else. Walk White's Ant round to it.
    position:
      board: |
        .   wA1     bA1 X
          wQ  wS1 bG1
                    bQ
    try: wA1 to x
    expect: legal
    then: A piece that touches only one other makes that hex a bridge. Black's Ant is pinned, while White's is free to leave.

  - id: pin-your-own
    say: The same thing can happen to you by accident. Place a white Grasshopper on X, where it touches only White's Ant.
    position:
      board: |
        X
          wA1     bA1
        wQ  wS1 bG1
                  bQ
    try: wG1 to x
    expect: legal
    then: A turn that newly pins one of your own pieces is a self-pin. It is legal, but White's Ant is stuck.

  - id: black-pins
    say: An Ant can travel almost anywhere, so it is a fine piece to pin. Play Black, and take away that freedom.
    position:
      board: |
        wA1
          wQ  wG1 bS1
                bA1 bQ
      turn: black
    goal: pin wA1
    hint: Look for a hex that touches White's Ant and no other piece.
    then: The piece that you moved hangs on White's Ant alone, so that Ant cannot leave.

  - id: place-with-care
    say: Bring in a new white piece. It must touch White's pieces and none of Black's. Choose its hex with care.
    position:
      board: |
        .   wA1
          wQ  wS1 bG1
                    bQ  bA1
    goal: [place, no self-pin]
    hint: Count the pieces that each empty hex touches.
    then: A new piece makes no new pin if it touches two pieces, or just one that is already pinned.

  - id: judge-hanger
    say: Black's Spider has just arrived in the north. White's Ant would like to go south.
    position:
      board: |
        .   bS1
              wA1     bA1
            wQ  wG1 bQ
              X
      last-moved: bS1
    judge: wA1 to x
    expect: one-hive
    hint: How many pieces does the Spider touch?
    then: One touch was enough. Any insect can pin an Ant in this way.

  - id: judge-self-pin
    say: Now it is Black's turn in that hive. Black wants to place a Beetle beside its own Ant.
    position:
      board: |
        .   bS1         X
              wA1     bA1
            wQ  wG1 bQ
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Does any piece get lifted?
    then: A placement cannot split the hive. This one is a self-pin, though, and Black's Ant pays the price.

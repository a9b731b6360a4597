format: 1
id: ladybug-two-on-top
title: Two on top, one down
chapter: Ladybug
teaches: [ladybug-route, ladybug]
pages:
  - id: over-and-down
    say: >
      The Ladybug is another expansion piece. It takes exactly three steps: up onto a piece, across onto a second, then
      down to an empty hex.
    position:
      board: |
        .               bQ
          wL  wQ  wS1 bG1
                    X
    try: wL to x
    expect: legal
    then: Onto the Queen, across to the Spider, then down. It may turn as it goes, and cross pieces of either colour.

  - id: no-short-cut
    say: Here X is right beside White's Ladybug. A Queen could slide there.
    position:
      board: |
        .   X           bQ
          wL  wQ  wS1 bG1
    try: wL to x
    expect: ladybug-route
    then: >
      It never slides, and it cannot come down early. Its second step must be onto the Spider, which does not touch X.

  - id: judge-far
    say: Black's Ladybug has its eye on a hex beside White's Queen.
    position:
      board: |
        .           wA1
          bL  bQ  wG1 wQ
            bS1         X
      turn: black
    judge: bL to x
    expect: ladybug-route
    hint: Count the pieces that it would have to cross.
    then: That would take three steps on top. A Ladybug takes exactly two.

  - id: judge-near
    say: Now X is right beside Black's Ladybug.
    position:
      board: |
        .   X       wA1
          bL  bQ  wG1 wQ
            bS1
      turn: black
    judge: bL to x
    expect: legal
    hint: It touches two pieces, and may start on either.
    then: Onto the Spider, across to the Queen, then down. A near hex is fine if a full route ends there.

  - id: every-landing
    say: Work out every route for White's Ladybug.
    position:
      board: |
        wL
          wQ      bQ
            wG1 bA1
    mark: landings of wL
    hint: Find where it can stand after two steps, then look around that piece.
    then: Its second step must be onto the Grasshopper, so it lands on an empty hex beside that piece.

  - id: pin-the-ant
    say: Black's Ant is free to roam. White's Ladybug can put a stop to that.
    position:
      board: |
        .       bA1
          wL  wS1 bG1 bQ
            wQ
    goal: [move wL, pin bA1]
    hint: Come down on a hex that touches only the Ant.
    then: It crossed the Ant itself and came down on the far side. Now it hangs on the Ant alone.

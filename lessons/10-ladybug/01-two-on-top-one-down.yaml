format: 1
id: ladybug-two-on-top
title: Two on top, one down
chapter: Ladybug
teaches: [ladybug-route, ladybug]
pages:
  - id: over-and-down
    say: >
      The Ladybug takes exactly three steps: up onto a piece, across to another, down to an empty hex.
    position:
      board: |
        .               bQ
          wL  wQ  wS1 bG1
                    X
    try: wL to x
    expect: legal
    then: It may turn as it goes, and cross either colour.

  - id: no-short-cut
    say: A Ladybug never slides, and never comes down early. X is close, but is there a route?
    position:
      board: |
        .   X           bQ
          wL  wQ  wS1 bG1
    try: wL to x
    expect: ladybug-route
    then: Its second step must be onto your Spider, which does not touch X.

  - id: judge-near
    say: X is right beside your Ladybug, which touches two pieces.
    position:
      board: |
        .   X       wA1
          bL  bQ  wG1 wQ
            bS1
      turn: black
    judge: bL to x
    expect: legal
    hint: It may climb either piece first.
    then: A near hex is fine if a full route ends there.

  - id: judge-far
    say: Your Ladybug wants to land beside their Queen.
    position:
      board: |
        .           wA1
          bL  bQ  wG1 wQ
            bS1         X
      turn: black
    judge: bL to x
    expect: ladybug-route
    hint: Count the pieces it must cross.
    then: >
      That takes three steps on top: one too many.

  - id: every-landing
    say: Follow your Ladybug's two steps on top, then look for ways down.
    position:
      board: |
        wL
          wQ      bQ
            wG1 bA1
    mark: landings of wL
    hint: Which piece must its second step reach?
    then: Every landing touches your Grasshopper, its only second step.

  - id: pin-the-ant
    say: Their Ant is free to roam. Your Ladybug can stop that.
    position:
      board: |
        .       bA1
          wL  wS1 bG1 bQ
            wQ
    goal: [move wL, pin bA1]
    hint: Come down on a hex that touches only the Ant.
    then: Your Ladybug now hangs on their Ant alone, making it a bridge.

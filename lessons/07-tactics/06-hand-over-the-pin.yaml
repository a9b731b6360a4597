format: 2
id: tactic-hand-over-the-pin
title: Hand the pin to a cheaper piece
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: the-busy-ant
    say: A piece that holds a pin alone is tied to it. See what happens when your Ant chases their Beetle.
    position:
      board: |
        .   .   .   .   wA1
          wG1 wS1 bS1 bA1
            wQ      bQ
                  bB1
                X
    try: wA1 to x
    expect: legal
    then: You pinned a Beetle and let an Ant go.

  - id: grasshopper-takes-over
    say: Hand the pin to a cheaper piece, one with fewer places to go. Then your Ant can take new work.
    position:
      board: |
        .   .   .   .   wA1
          wG1 wS1 bS1 bA1
            wQ      bQ
                  bB1
    line:
      - goal: [move wG1, touch bA1, pin bA1]
        reply: bG1 se of bQ
      - goal: [move wA1, pin bB1, pin bA1]
    hint: Your Grasshopper must hang on their Ant alone after your Ant has gone.
    then: Your Grasshopper holds the old pin, and your Ant a new one.

  - id: a-good-trade
    say: Your Grasshopper and your Ant both hang on their Ant.
    position:
      board: |
        .   .   .   .   wA1
          .   wS1 bS1 bA1 wG1
            wQ      bQ
                  bB1
    ask: Why is it worth having the Grasshopper there too?
    quiz:
      - option: Their Ant is now pinned for good
        reply: No pin is for good. A new link round their Ant would still free it.
      - option: Your Ant can leave, and the pin stays
        reply: The Grasshopper has few places to go, and your Ant has many.
        right: true
      - option: It fills a hex beside their Queen
        reply: It does not touch their Queen.

  - id: which-can-leave
    say: Each of your Ants holds a pin, with a Grasshopper nearby. Only one Grasshopper has really taken over.
    position:
      board: |
        .   .   wG1 wA1
                  bA1
        wQ  wS1 bS1 bQ
              wG2 bA2
                    wA2
    goal: [touch bQ, pin bA1, pin bA2]
    hint: Which Grasshopper would hang on one of their Ants alone?
    then: Grasshopper 2 also touches both Spiders, so your Ant 2 had to stay.

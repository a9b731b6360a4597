format: 1
id: tactic-hand-over-the-pin
title: Hand the pin to a cheaper piece
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: the-busy-ant
    say: >
      White's Ant is pinning Black's Ant. It is not pinned itself, and it would like to go to X and pin Black's Beetle
      too.
    position:
      board: |
        .   .   .   .   wA1
          wG1 wS1 bS1 bA1
            wQ      bQ
                  bB1
                X
    try: wA1 to x
    expect: legal
    then: White pinned a Beetle and let an Ant go. While it holds a pin alone, your Ant has to stay with it.

  - id: grasshopper-takes-over
    say: >
      A cheaper piece is one that you will miss less, because it has fewer places to go. Let the Grasshopper take over,
      then give your Ant new work.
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
    hint: The Grasshopper must still hang on Black's Ant alone after your Ant has gone.
    then: The Grasshopper holds the old pin, and the Ant holds a new one.

  - id: spider-takes-over
    say: >
      Play Black. Hand your Ant's pin to the Spider, then bring the Ant to White's Queen. Take care not to undo the
      Spider's work.
    position:
      board: |
        bA1
          wA1 wG1 bG1
            wQ      bQ
              bS1
      turn: black
    line:
      - goal: [move bS1, touch wA1, pin wA1]
        reply: wB1 se of wQ
      - goal: [move bA1, touch wQ, pin wA1]
    hint: Nothing but White's Ant may link the Spider to the main hive.
    then: >
      White's Ant is still pinned. One hex further to the north-west, your Ant would have linked the Spider to the Queen
      and ended the pin.

  - id: which-can-leave
    say: >
      Each white Ant is pinning a black Ant, and each has a Grasshopper nearby. Only one of those Grasshoppers has
      really taken over.
    position:
      board: |
        .   .   wG1 wA1
                  bA1
        wQ  wS1 bS1 bQ
              wG2 bA2
                    wA2
    goal: [touch bQ, pin bA1, pin bA2]
    hint: Which Grasshopper would hang on a black Ant alone?
    then: >
      Grasshopper 1 holds its pin, so your Ant 1 could leave. Grasshopper 2 touches both Spiders too, so your Ant 2 had
      to stay.

format: 1
id: mosquito-borrowed-moves
title: Borrowed moves
chapter: Mosquito
teaches: [mosquito, mosquito-copies]
pages:
  - id: as-a-grasshopper
    say: >
      The Mosquito has no move of its own. It copies a piece it touches. Yours touches a Grasshopper.
    position:
      board: |
        .       wQ
          wM  wG1 bS1 X
                    bQ
    try: wM to x
    expect: legal
    then: Next turn it copies whatever it touches then.

  - id: either-colour
    say: It can copy either colour. Yours touches only their Ant.
    position:
      board: |
        .               wM
          wQ  wS1 bQ  bA1
            X
    try: wM to x
    expect: legal
    then: Their Ant was pinned, but a pinned piece can still be copied.

  - id: judge-beside-spider
    say: A copied move keeps its limits. Your Mosquito wants to get back to your Queen.
    position:
      board: |
        .   X           bM
          bQ  bG1 wQ  wS1
      turn: black
    judge: bM to x
    expect: legal
    hint: See what it touches, then count the slides.

  - id: judge-beside-beetle
    say: The same trip, with their Beetle in the Spider's place.
    position:
      board: |
        .   X           bM
          bQ  bG1 wQ  wB1
      turn: black
    judge: bM to x
    expect: one-step
    hint: How far can a Beetle go?

  - id: two-to-choose-from
    say: A Mosquito copies just one neighbour for the whole turn. Yours has two to choose from.
    position:
      board: |
        .   wM
          wG1 bQ  bA1
        wQ
    mark: landings of wM
    hint: Find its landings as a Queen, then as a Grasshopper.
    then: Two slides as a Queen, two jumps as a Grasshopper.

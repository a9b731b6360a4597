format: 1
id: mosquito-borrowed-moves
title: Borrowed moves
chapter: Mosquito
teaches: [mosquito, mosquito-copies]
pages:
  - id: as-a-grasshopper
    say: >
      The Mosquito is an expansion piece, placed like any other. It has no move of its own. It copies a piece that it
      touches, and White's touches a Grasshopper.
    position:
      board: |
        .       wQ
          wM  wG1 bS1 X
                    bQ
    try: wM to x
    expect: legal
    then: For this one turn it was a Grasshopper. Next turn it copies whatever it touches then.

  - id: either-colour
    say: Colour makes no difference. Here White's Mosquito touches only Black's Ant.
    position:
      board: |
        .               wM
          wQ  wS1 bQ  bA1
            X
    try: wM to x
    expect: legal
    then: It walked like an Ant. The Ant itself was pinned, but a pinned piece can still be copied.

  - id: judge-beside-spider
    say: Black has a Mosquito too. It would like to get back beside its own Queen.
    position:
      board: |
        .   X           bM
          bQ  bG1 wQ  wS1
      turn: black
    judge: bM to x
    expect: legal
    hint: See what it touches, then count the slides.
    then: It touches a Spider, and X is exactly three slides away.

  - id: judge-beside-beetle
    say: The same trip, with White's Beetle in the Spider's place.
    position:
      board: |
        .   X           bM
          bQ  bG1 wQ  wB1
      turn: black
    judge: bM to x
    expect: one-step
    hint: How far does the piece that it touches go?
    then: A borrowed move comes with its limits. As a Beetle, the Mosquito takes one step.

  - id: two-to-choose-from
    say: A Mosquito that touches several pieces chooses one of them for the whole turn. White's has two to choose from.
    position:
      board: |
        .   wM
          wG1 bQ  bA1
        wQ
    mark: landings of wM
    hint: Find its landings as one neighbour, then start again as the other.
    then: Two slides as a Queen and two jumps as a Grasshopper. It never mixes the two in one turn.

format: 1
id: a-spiders-routes
title: A Spider's routes
chapter: Gates and contact
teaches: [spider-three-steps, spider-routes]
pages:
  - id: either-wall
    say: >
      In an opening, a Spider touches two walls and may follow either. White's Spider can reach this opening in one
      slide. See where it can end.
    position:
      board: |
        .   wS1
          wQ      bA1
        wG1 X       bQ
          wA1 bG1 bS1
    try: wS1
    expect: legal
    then: Four landings. It may go west, cross to the far wall, or enter the hollow along either side.

  - id: long-way-round
    say: X is only two slides from the Spider. That does not settle it, because there is more than one route.
    try: wS1 to x
    expect: legal
    then: Along the far wall, X is three slides away. One route of exactly three is all that a Spider needs.

  - id: no-third-slide
    say: >
      Here White's Spider is in a hollow of three hexes. The gap to its north-west is a gate. Can it find three slides
      that end at X?
    position:
      board: |
        .       bG1 bQ
          wG1 wS1 X   bA1
            wQ      bS1
              wA1 wB1
    try: wS1 to x
    expect: spider-three-steps
    then: Every route runs out after two slides, so it has no move. It is not pinned, as the hive holds without it.

  - id: judge-near-hex
    say: Black's Spider would like to stop at X, beside White's Queen.
    position:
      board: |
        .   bG1 wG1 wA1
          bQ      X   wQ
            bA1     wS1
                  bS1
      turn: black
    judge: bS1 to x
    expect: legal
    hint: Look for every route, not only the shortest.
    then: The short way takes two slides. Following Black's Ant into the hollow takes three, so the move stands.

  - id: landings-by-an-opening
    say: Black's Spider starts one hex further east. Follow each route, and watch for a choice of walls.
    position:
      board: |
        .   bG1 wG1 wA1
          bQ          wQ
            bA1     wS1
                      bS1
      turn: black
    mark: landings of bS1
    hint: After two slides west and north-west, how many ways can it go on?
    then: One landing lies round the east side. The other three branch from the opening.

  - id: shut-the-spider-in
    say: Black's Spider can still walk out of this hollow. Take away all its moves without pinning it.
    position:
      board: |
        .   bG1 bQ
          bA1 bS1 bG2
        wG1         wQ
          wS1     wB1 wA1
    goal: [stop bS1, free bS1]
    hint: Leave it too little room for three slides.
    then: The hive would hold without the Spider, but it has no route of three slides.

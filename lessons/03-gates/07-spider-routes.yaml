format: 1
id: a-spiders-routes
title: A Spider's routes
chapter: Gates and contact
teaches: [spider-three-steps, spider-routes]
pages:
  - id: either-wall
    say: In an opening, a Spider touches two walls and may follow either. Yours is one slide from such an opening.
    position:
      board: |
        .   wS1
          wQ      bA1
        wG1         bQ
          wA1 bG1 bS1
    try: wS1
    expect: legal
    then: It can go west, follow the far wall out, or enter along either wall.

  - id: judge-near-hex
    say: A Spider needs just one route of exactly three slides. Shorter routes do not spoil it.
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
    then: The short way takes two slides. Following your Ant takes three.

  - id: landings-by-an-opening
    say: Your Spider starts one hex further east. Watch for a choice of walls.
    position:
      board: |
        .   bG1 wG1 wA1
          bQ          wQ
            bA1     wS1
                      bS1
      turn: black
    mark: landings of bS1
    hint: After sliding west, then north-west, how many ways can it go on?
    then: One landing lies round the east side. Three branch from the opening.

  - id: no-third-slide
    say: A Spider can run out of room. Yours is in a hollow of three hexes, shut in by a gate.
    position:
      board: |
        .       bG1 bQ
          wG1 wS1 X   bA1
            wQ      bS1
              wA1 wB1
    try: wS1 to x
    expect: spider-three-steps
    then: Every route ends after two slides. It is stuck, though not pinned.

  - id: shut-the-spider-in
    say: Their Spider can still walk out of this hollow.
    position:
      board: |
        .   bG1 bQ
          bA1 bS1 bG2
        wG1         wQ
          wS1     wB1 wA1
    goal: [stop bS1, free bS1]
    hint: Leave it too little room for three slides.
    then: The hive would hold without it, but it has no three-slide route.

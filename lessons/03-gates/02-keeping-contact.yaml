format: 1
id: a-slide-keeps-contact
title: Keeping contact
chapter: Gates and contact
teaches: [lost-contact, slide-contact, slide]
pages:
  - id: across-the-gap
    say: >
      A slide can have too little beside it, as well as too much. White's Queen touches the hive now, and would touch
      it at X. Watch the way between.
    position:
      board: |
        .   wQ  X
          wS1     bQ
            wA1 bG1
    try: wQ to x
    expect: lost-contact
    then: Halfway across she would touch nothing. A slide needs a piece that touches both its start and its landing.

  - id: a-wall-to-follow
    say: Black's Spider now fills the hollow. Try the same slide.
    position:
      board: |
        .   wQ  X
          wS1 bS1 bQ
            wA1 bG1
    try: wQ to x
    expect: legal
    then: She slides along Black's Spider. Of the two hexes beside a slide, exactly one must be occupied.

  - id: judge-beetle-in
    say: A Beetle that stays on the ground slides just as a Queen does. Black's Beetle heads south-west to Y.
    position:
      board: |
        .   bQ  bB1
          bG1 Y   X
            wS1 wQ
      turn: black
    judge: bB1 to y
    expect: legal
    hint: How many pieces touch both the Beetle and Y?
    then: Black's Queen touches both ends of the step, and the other side is open.

  - id: judge-beetle-across
    say: Now it considers X instead, beside White's Queen.
    judge: bB1 to x
    expect: lost-contact
    hint: Find the two hexes that touch both the Beetle and X.
    then: Leaving one piece and arriving at another is not enough. The same piece must touch both ends.

  - id: queen-landings
    say: White's Queen has five empty hexes beside her. Test the step to each one.
    position:
      board: |
        .   bS1 bQ  bA1
          wG1
            wA1 wQ
    mark: landings of wQ
    hint: Which piece can she slide along?
    then: >
      Both slides follow White's Ant. The hex to her north-east touches the hive, but she would lose contact on the
      way.

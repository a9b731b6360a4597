format: 1
id: a-slide-keeps-contact
title: Keeping contact
chapter: Gates and contact
teaches: [lost-contact, slide-contact, slide]
pages:
  - id: across-the-gap
    say: A slide must keep contact, so some piece must touch both its ends. Watch your Queen try to cross this gap.
    position:
      board: |
        .   wQ  X
          wS1     bQ
            wA1 bG1
    try: wQ to x
    expect: lost-contact
    then: Touching the hive before and after is not enough.

  - id: judge-beetle-in
    say: On the ground, a Beetle slides just as a Queen does.
    position:
      board: |
        .   bQ  bB1
          bG1 Y   X
            wS1 wQ
      turn: black
    judge: bB1 to y
    expect: legal
    hint: How many pieces touch both your Beetle and Y?
    then: Of the two hexes beside a slide, exactly one must be occupied.

  - id: judge-beetle-across
    say: Same Beetle, now heading for their Queen.
    judge: bB1 to x
    expect: lost-contact
    hint: Find the two hexes that touch both your Beetle and X.
    then: Leaving one piece and arriving at another is not keeping contact.

  - id: queen-landings
    say: Five empty hexes lie beside your Queen. Test the step to each.
    position:
      board: |
        .   bS1 bQ  bA1
          wG1
            wA1 wQ
    mark: landings of wQ
    hint: Which piece can she slide along?
    then: Both slides follow your Ant. Going north-east, she would lose contact.

format: 1
id: counting-a-spiders-slides
title: Counting a Spider's slides
chapter: Gates and contact
teaches: [spider-three-steps, spider-routes, spider]
pages:
  - id: stop-short
    say: >
      A Spider makes exactly three slides, and never visits a hex twice. Each slide must fit and keep contact. Try
      stopping White's Spider at X.
    position:
      board: |
        .       X   Y
          wS1 wQ  bG1 bQ
    try: wS1 to x
    expect: spider-three-steps
    then: X is two slides away. The Spider may not stop early, or go back and forth to use up a slide.

  - id: one-further
    say: Y is one hex further along the same wall.
    try: wS1 to y
    expect: legal
    then: One, two, three. Count the slides, and do not count the hex where the Spider starts.

  - id: judge-round-the-end
    say: Black's Spider sets off east, round Black's Queen.
    position:
      board: |
        .           bS1
          Y   wQ  wG1 bQ
                    X
      turn: black
    judge: bS1 to x
    expect: spider-three-steps
    hint: Count every hex on the way round, in each direction.
    then: That is four slides. Going round the end of a hive takes more steps than it seems to.

  - id: judge-other-way
    say: The same Spider sets off west instead, towards Y.
    judge: bS1 to y
    expect: legal
    hint: Follow the wall, and count each slide.
    then: Three slides along the wall end exactly at Y.

  - id: spider-landings
    say: White's Spider may set off in either direction.
    position:
      board: |
        .   wQ  bG1
          wS1 wA1 bQ
    mark: landings of wS1
    hint: Count three slides clockwise, then three anticlockwise.
    then: Round a plain hive like this, a Spider has two landings, one each way.

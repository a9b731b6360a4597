format: 1
id: counting-a-spiders-slides
title: Counting a Spider's slides
chapter: Gates and contact
teaches: [spider-three-steps, spider-routes, spider]
pages:
  - id: stop-short
    say: A Spider makes exactly three slides, and never visits a hex twice. Count the slides to X.
    position:
      board: |
        .       X
          wS1 wQ  bG1 bQ
    try: wS1 to x
    expect: spider-three-steps
    then: It cannot go back and forth to use up slides.

  - id: judge-round-the-end
    say: Your Spider sets off east, round your Queen.
    position:
      board: |
        .           bS1
          Y   wQ  wG1 bQ
                    X
      turn: black
    judge: bS1 to x
    expect: spider-three-steps
    hint: Count every slide on the way, in each direction.
    then: Rounding the end of a hive uses up slides. Always count.

  - id: judge-other-way
    say: Now your Spider sets off west.
    judge: bS1 to y
    expect: legal
    hint: Follow the edge of the hive, and count each slide.

  - id: spider-landings
    say: Your Spider may set off in either direction.
    position:
      board: |
        .   wQ  bG1
          wS1 wA1 bQ
    mark: landings of wS1
    hint: Count three slides clockwise, then three anticlockwise.
    then: A plain hive like this gives two landings, one each way.

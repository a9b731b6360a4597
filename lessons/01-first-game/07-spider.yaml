format: 1
id: first-spider-move
title: The Spider
chapter: First game
teaches: [spider-three-steps, spider]
brief: true
pages:
  - id: three-slides
    say: The Spider makes exactly three slides, and never doubles back. Count them along the north edge of the hive.
    position:
      board: |
        .       Y   X
          wS1 wG1 bG1 bQ
            wQ      bA1
    try: wS1 to x
    expect: legal
    then: One, two, three, and it stands beside Black's Queen. Each side has two Spiders.

  - id: stop-short
    say: Take the same path, but try stopping early.
    try: wS1 to y
    expect: spider-three-steps
    then: Two slides are too few. It is always three.

  - id: judge-black-spider
    say: Black's Spider has its eye on X. Walk it there in your head.
    position:
      board: |
        wQ      bS1
          wG1 bG1
        wA1     bQ
              X
      turn: black
    judge: bS1 to x
    expect: spider-three-steps
    hint: Count each empty hex on the way round Black's Queen, including X.
    then: Going round Black's Queen takes four slides. The Spider would have to stop one hex short.

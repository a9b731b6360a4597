format: 1
id: landing-cannot-mend
title: Landing cannot mend a split
chapter: One Hive
teaches: [one-hive, no-rejoining]
pages:
  - id: tempting-gap
    say: The hive must hold while a piece is in the air. Your Ant would rejoin it at X, but too late.
    position:
      board: |
        .   wQ  X   bQ
          wS1         bS1
            wG1 wA1 bG1
    try: wA1 to x
    expect: one-hive
    then: That is why step 1 ignores the destination.

  - id: send-another
    say: One of your pieces may fill the gap between the Queens. Which?
    position:
      board: |
        wA2
          wQ  X   bQ  bB1
        wS1         bS1
          wG1 wA1 bG1
    goal: reach x
    hint: Find a piece that the hive can spare, and that can travel far enough.
    then: X was never the problem. Your Ant 2 leaves without splitting anything.

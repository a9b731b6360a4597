format: 2
id: first-win
title: Win, pass or draw
chapter: First game
teaches: [goal]
brief: true
pages:
  - id: win-in-one
    say: Only one of your pieces can finish the job.
    position:
      board: |
        .       bS1 bG1
          wG1 bA1 bQ
            wQ  wS1 wA1
    goal: win
    hint: Which piece can cross the hive?
    then: A surrounded Queen loses, whoever filled the last gap.

  - id: must-pass
    say: If you can neither place nor move, you must pass. Otherwise you may not.
    position:
      board: |
        bQ  bS1 wQ  bA1
    try: pass
    expect: legal
    then: Your Queen is pinned, and every hex beside her touches Black.

  - id: both-queens
    ask: Fill the gap between the Queens
    say: Surrounding both Queens at once is a draw.
    position:
      board: |
        .   wA1 bA1 bG1
          wS1 wQ  bQ  bS1
        wG1 wA2     bB1
    goal: draw
    hint: Try a jump.
    then: The same position for the third time, with the same player to move, is also a draw.

format: 2
id: first-win
title: Your first win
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
    hint: A piece already beside her would leave a new gap. Which other can cross the hive?

  - id: coached-game
    say: Now a real game, already under way. Dots will count the pieces round each Queen. Get six round theirs before they get six round yours.
    position:
      board: |
        wA1     bG1 bS1
          wQ  wS1 bQ
        wA2 wB1
    play: true

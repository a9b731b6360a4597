format: 2
id: first-spider-move
title: The Spider
chapter: First game
teaches: [spider-three-steps, spider]
brief: true
pages:
  - id: three-steps
    say: The Spider takes exactly three steps round the outside, never doubling back.
    position:
      board: |
        .   .   .   *
          wS1 wQ  bG1 bQ
    star: 1
    hint: Count the steps along the top.

  - id: which-spider
    say: Count the steps. Only one Spider gets there.
    position:
      board: |
        .   wS1     bQ
          wQ  wG1 bS1 bA1
            wS2         *
    star: 1
    hint: Keep close to the hive.

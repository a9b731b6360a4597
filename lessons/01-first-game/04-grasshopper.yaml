format: 2
id: first-grasshopper-move
title: The Grasshopper
chapter: First game
teaches: [grasshopper-jump, grasshopper-line, grasshopper]
brief: true
pages:
  - id: jump-the-row
    say: The Grasshopper, or Hopper for short, jumps over pieces in a straight line.
    position:
      board: |
        .   wQ
          wG1 wS1 bS1 bQ  *
    star: 1
    hint: Jump along the row.
    then: It always stops at the first empty place.

  - id: two-jumps
    say: Each jump can go a different way.
    position:
      board: |
        wG1 wQ  bS1
                  bQ  bG1
                *
    star: 2
    hint: First jump along the top row.

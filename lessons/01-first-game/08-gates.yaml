format: 2
id: first-look-at-gates
title: A tight squeeze
chapter: First game
teaches: [gate, slide]
brief: true
pages:
  - id: squeeze-in
    say: Walking pieces slide along the table. Will your Ant fit?
    position:
      board: |
        .   wQ  wS1
          bG1 *
            bQ  bS1
                  wA1
    try: wA1 to star
    expect: gate
    then: Two pieces this close are a gate.

  - id: jump-in
    say: One of your pieces does not need to slide.
    position:
      board: |
        .   .   wQ  wS1
          wG1 bG1 *
                bQ  bS1
                      wA1
    star: 1
    hint: A jump goes over everything.

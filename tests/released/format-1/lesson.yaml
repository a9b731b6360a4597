format: 1
id: every-key
title: Every key of format 1
chapter: Fixtures
teaches: [one-hive, bridge]
brief: true
pages:
  - id: read
    say: A page with no task, on a game given as moves.
    position:
      game: Base+MLP
      queen-first: true
      moves: [wQ, bS1 wQ-, wA1 \wQ]

  - id: try
    say: A diagram with a stack and named hexes.
    position:
      format: 1
      board: |
        .   X   wA1 Y
          wS1 bB1 bQ
        wQ  Z
      stacks: [bB1 on bG1]
      turn: white
      last-moved: bB1
    try: wS1 to x
    expect: one-hive
    then: Said at the end.

  - {id: judge, say: Judge., judge: ant 1 to y, expect: legal, hint: An idea.}
  - {id: routine, say: Routine., routine: wS1 to z}
  - {id: pins, say: Pins., mark: pins}
  - {id: landings, say: Landings., mark: landings of wQ}
  - {id: group, say: Group., mark: group of bQ without wS1}
  - {id: goal, say: Goal., goal: [move wA1, free wS1, no self-pin, touch wQ, reach z]}
  - {id: choose, say: Choose., choose: [wS1 to x, wQ to z]}
  - id: line
    say: Line.
    line:
      - {goal: [move wA1, reach secret y], reply: bB1 on bQ}
      - goal: place beetle

  - id: gate
    say: Gate.
    position:
      board: |
        .   wQ  wG1
          wA1 X   bG1
            bS1 bQ
    mark: gate of wA1 to x

  - id: win
    say: Win.
    position:
      board: |
        .       bS1 bG1
          wG1 bA1 bQ
            wQ  wS1 wA1
    win-in: 1

format: 2
id: hold-their-queen
title: Hold their Queen first
chapter: Strategy
pages:
  - id: she-runs
    say: See what happens when you attack a Queen that can still move.
    position:
      board: |
        wS1         X
          wQ  wG1 bG1 bQ
            wA1     bS1
                  bB1
    line:
      - goal: [move wS1, reach x]
        reply: bQ e of bS1
      - goal: pin bQ
    hint: First your Spider goes to X. Then find a hex that touches their Queen and nothing else.
    then: She left your Spider behind. It usually pays to hold her first.

  - id: keep-the-hold
    say: Here you pinned her first. Now bring in the next piece.
    position:
      board: |
        wQ  wG1 bG1 bQ  wA1
          wA2     bS1
                bB1
    goal: [move wA2, touch bQ, stop bQ]
    hint: Do not link your first Ant to the rest of the hive.
    then: She has a third neighbour, and still cannot run.

  - id: no-room-to-slide
    say: A Queen needs two gaps side by side to slide out. So you can hold her without a pin.
    position:
      board: |
        .   wA1     bS1
          wQ  wG1 bG1 bQ
                wS1     bB1
                  bG2 bS2
    goal: [touch bQ, stop bQ]
    hint: Which two of her gaps touch each other?
    then: She is not pinned, but both her gaps are too narrow.

format: 1
id: only-beetles-climb
title: Who may climb
chapter: Stacks
teaches: [occupied, beetle-over-gate, stack]
pages:
  - id: ant-on-top
    say: Of the five insects, only the Beetle may end on top of another piece.
    position:
      board: |
        .   wA1
          wQ  bQ
            wB1 bG1
    try: wA1 on bQ
    expect: occupied
    then: Hive has no captures. Your Ant needs an empty hex.

  - id: judge-grasshopper-on-top
    say: Your Grasshopper has a straight line to their Queen.
    position:
      board: |
        bG1 bQ  wQ
              wS1
      turn: black
    judge: bG1 on wQ
    expect: occupied
    hint: Where does a jump end?
    then: A Grasshopper passes over pieces, but never stops on one.

  - id: judge-tall-climb
    say: Your Beetle is on the ground. The stack beside it is three high.
    position:
      board: |
        .   wQ
          bG1 wB2
            bB1
      stacks: [wB2 on wB1 on bQ]
      turn: black
    judge: bB1 on wB2
    expect: legal
    hint: Does the height of the landing limit a Beetle?
    then: A Beetle can climb or drop any height in one step.

  - id: beetle-landings
    say: Your Beetle is on the ground. Think of climbs as well as slides.
    position:
      board: |
        .   wB1
          wQ  bB1
                bQ
      stacks: [bB1 on wS1]
    mark: landings of wB1
    hint: It may climb onto a piece of either colour, or onto a stack.
    then: Two slides and two climbs.

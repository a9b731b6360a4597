format: 1
id: only-beetles-climb
title: Who may climb
chapter: Stacks
teaches: [occupied, beetle-over-gate, stack]
pages:
  - id: ant-on-top
    say: >
      Hive has no captures, so a piece cannot take another's hex. Can it sit on top? Try putting White's Ant on
      Black's Queen.
    position:
      board: |
        .   wA1
          wQ  bQ
            wB1 bG1
    try: wA1 on bQ
    expect: occupied
    then: The Ant needs an empty hex. Of the five insects, only the Beetle may end on top of another piece.

  - id: up-a-tower
    say: >
      This stack is three high, with both of Black's Beetles on White's Spider. White's Beetle is on the ground
      beside it.
    position:
      board: |
        wB1 bB2
          wQ  bQ
      stacks: [bB2 on bB1 on wS1]
    try: wB1 on bB2
    expect: legal
    then: A Beetle climbs any height in one step. It can come down from any height in one step, too.

  - id: judge-grasshopper-on-top
    say: Black's Grasshopper would like to jump its own Queen and come down on White's.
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
    say: White's Beetle 2 is on White's Beetle 1, which is on Black's Queen. Black's Beetle starts from the ground.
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
    then: One step takes it from the ground to the top. The stack is now four high.

  - id: beetle-landings
    say: >
      White's Beetle is on the ground. Beside it, Black's Beetle stands on White's Spider. Think about climbs as well
      as slides.
    position:
      board: |
        .   wB1
          wQ  bB1
                bQ
      stacks: [bB1 on wS1]
    mark: landings of wB1
    hint: It may climb onto a piece of either colour, or onto a stack.
    then: Two slides and two climbs. The stack is no harder to climb than White's own Queen.

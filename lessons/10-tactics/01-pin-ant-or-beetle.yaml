format: 1
id: tactic-pin-ant-or-beetle
title: Pin their Ant or Beetle
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: pin-the-ant
    say: >
      You know every rule. Now put them to work. Black's Ant can run right round the hive to White's Queen. Getting next
      to that Ant is not always enough to stop it.
    position:
      board: |
        wQ  wS1 bG1 bA1
          wA1     bQ
    goal: pin bA1
    hint: A piece that also touches one of the Ant's neighbours does not hang on the Ant.
    then: >
      White's Ant touches Black's Ant and nothing else. White may end the pin by walking away, but Black's Ant cannot
      leave.

  - id: pin-the-beetle
    say: >
      Play Black. White's Beetle is one step from climbing onto your Queen. Catch it while it is still on the ground.
    position:
      board: |
        wQ      wB1
          wS1 bS1 bQ
                bA1
      turn: black
    goal: pin wB1
    hint: Four empty hexes touch the Beetle. Which of them touch nothing else?
    then: A climb starts with a lift, so a pinned Beetle cannot climb.

  - id: one-turn-late
    say: >
      This time White's Beetle has already climbed onto Black's Spider. Black's Ant hangs on that stack, and the Beetle
      wants Black's Queen.
    position:
      board: |
        .   .   bA1
          wS1 wB1
        wQ      bQ
      stacks: [wB1 on bS1]
    judge: wB1 on bQ
    expect: legal
    hint: What is left on the hex when the Beetle is lifted?
    then: The Spider keeps the link. The top of a stack is never pinned, so pin a Beetle before it climbs.

  - id: one-then-another
    say: >
      White has two Ants ready. Tie down Black's Ant first. Black will bring in another piece, and you must deal with
      that too.
    position:
      board: |
        .   wA1     bA1
          wQ  wS1 bG1 bQ
            wA2     bS1
    line:
      - goal: pin bA1
        reply: bB1 se of bQ
      - goal: [pin bB1, pin bA1]
    hint: A piece that holds a pin by itself has to stay where it is.
    then: Both pins hold, but each keeps one of your Ants busy. That is the price of a pin.

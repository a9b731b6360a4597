format: 1
id: tactic-pin-ant-or-beetle
title: Pin their Ant or Beetle
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: pin-the-ant
    say: A pin puts a strong piece out of play. Their Ant can run right round the hive to your Queen.
    position:
      board: |
        wQ  wS1 bG1 bA1
          wA1     bQ
    goal: pin bA1
    hint: Touch their Ant and nothing else.
    then: >
      Your piece may walk away. Theirs may not.

  - id: pin-the-beetle
    say: Catch a Beetle while it is on the ground. Theirs is one step from climbing onto your Queen.
    position:
      board: |
        wQ      wB1
          wS1 bS1 bQ
                bA1
      turn: black
    goal: pin wB1
    hint: Touch their Beetle and nothing else.
    then: A climb starts with a lift, so a pinned Beetle cannot climb.

  - id: one-then-another
    say: You have two Ants ready. Use one now, and keep the other for the piece they bring in.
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
    then: Each pin keeps one of your Ants busy. That is its price.

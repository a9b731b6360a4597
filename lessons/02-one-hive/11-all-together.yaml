format: 1
id: one-hive-all-together
title: One Hive, all together
chapter: One Hive
teaches: [one-hive, off-hive, routine]
pages:
  - id: wander-off
    say: The landing counts too. A piece must end its move touching another, and X touches nothing.
    position:
      board: |
        X       wA1
              wQ  wS1 bG1
                    bA1 bQ
    try: wA1 to x
    expect: off-hive

  - id: judge-step-out
    say: Check the lift first, then the landing.
    position:
      board: |
        wQ      bA1
          wG1 bS1 bQ  X
        wA1
      turn: black
    judge: bQ to x
    expect: off-hive
    hint: Once your Queen has left her hex, what does X touch?

  - id: every-pin
    say: A bigger hive, with your Beetle on their Grasshopper. Lift each piece in your mind.
    position:
      board: |
        wA1
          wQ  wS1 wB1     bS1
            wG1     bB1 bQ
                      bA1
      stacks: [wB1 on bG1]
    mark: pins
    hint: Look for pieces that hang on one neighbour, then for links between larger parts.
    then: The stack is on a bridge too, but its top is never pinned.

  - id: after-the-descent
    say: You change colours. The stack is gone, and their Beetle is on the ground. Is yours still pinned?
    position:
      board: |
        wA1
          wQ  wS1 bG1 wB1 bS1
            wG1     bB1 bQ
                      bA1
      turn: black
    routine: bB1 on bQ
    expect: legal
    hint: Look for a way round.
    then: Their Beetle freed yours. A link works for both sides.

  - id: free-then-pin
    say: A plan in two turns. Give your pinned Ant a way out, then put it to work.
    position:
      board: |
        .       bS1 bQ
                  bG1
                wS1
          wQ  wA1
    line:
      - goal: [place, free wA1]
        reply: bA1 e of bQ
      - goal: [move wA1, pin bA1]
    hint: A second link frees a piece. A single touch pins one.
    then: The price is a self-pin. Your Queen hangs on your new piece.

format: 1
id: one-hive-all-together
title: One Hive, all together
chapter: One Hive
teaches: [one-hive, off-hive, routine]
pages:
  - id: wander-off
    say: There is one more way to break up the hive. White's Ant is not pinned, but look where X is.
    position:
      board: |
        X       wA1
              wQ  wS1 bG1
                    bA1 bQ
    try: wA1 to x
    expect: off-hive
    then: The lift was fine, but the landing was not. A piece must end its move touching some other piece.

  - id: judge-step-out
    say: Black's Queen wants to take a single step. Check the lift first, then the landing.
    position:
      board: |
        wQ      bA1
          wG1 bS1 bQ  X
        wA1
      turn: black
    judge: bQ to x
    expect: off-hive
    hint: Once she has left her hex, what does X touch?
    then: X touches only the hex that she leaves, and that hex would be empty.

  - id: judge-step-along
    say: She tries a step in another direction.
    position:
      board: |
        wQ      bA1 X
          wG1 bS1 bQ
        wA1
      turn: black
    judge: bQ to x
    expect: legal
    hint: Check the lift, then see what X touches this time.
    then: She slides along the side of Black's Ant and ends beside it. One shared side is enough.

  - id: every-pin
    say: Now a bigger hive, with White's Beetle on top of Black's Grasshopper. Lift each piece in your mind, one at a time.
    position:
      board: |
        wA1
          wQ  wS1 wB1     bS1
            wG1     bB1 bQ
                      bA1
      stacks: [wB1 on bG1]
    mark: pins
    hint: Look for pieces that hang on one neighbour, then for the links between the larger parts.
    then: Four pieces are alone on a bridge. The stack is on a bridge too, but its top piece is never pinned.

  - id: after-the-descent
    say: Later, White's Beetle has come down beside Black's Spider. Black's Beetle wants to climb onto its Queen. Does the old answer still hold?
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
    then: White's Beetle made a second route, and that freed Black's Beetle. A link works for both sides.

  - id: free-then-pin
    say: Finish with a plan in two turns. White's Ant is pinned. Give it a way out, then put it to work.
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
    hint: A second route frees a piece. A single touch pins one.
    then: A second route freed your Ant, and one touch pinned Black's. The price is a self-pin, as your Queen now hangs on your new piece.

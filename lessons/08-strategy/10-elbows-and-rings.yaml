format: 2
id: elbows-and-rings
title: Elbows and rings
chapter: Strategy
pages:
  - id: the-elbow
    say: Their Ant pins yours at a bend, called an elbow. One piece inside the bend undoes such a pin.
    position:
      board: |
        .   bQ      wQ
          bS1 bG1 wG1 wS1 wA1
                    wB1     bA1
    goal: free wA1
    hint: Which empty hex touches both their Ant and your Spider?
    then: Their Ant now hangs on your Beetle too.

  - id: pin-straight
    say: A pin in a straight line has no bend to fill.
    position:
      board: |
        .   wQ      bQ
          wA1 wG1 bG1 bS1 bA1
                    bB1
    ask: Pin their Ant without making an elbow
    goal: [pin bA1, reach secret e of bA1]
    hint: Line your Ant up with their Ant and their Spider.
    then: Their Beetle cannot undo this pin in one step.

  - id: close-your-ring
    say: Closing a ring can free several pieces at once.
    position:
      board: |
        .   bS1 wA1     bQ
                  wG1 bG1 bB1
        wB1 wQ  wA2
    goal: [free wA1, free wA2]
    hint: Join the two ends of the curve.
    then: Both your Ants are free, and your Queen too.

  - id: leave-their-ring-open
    say: Before you close a ring, see whose pieces it would free.
    position:
      board: |
        .   wQ      bA1 wS1
          wA1 wG1 bG1
                    bA2 bQ
    goal: [touch bQ, pin bA1, pin bA2]
    hint: Stay out of the hex between your Spider and their Queen.
    then: The ring is still open, so both their Ants stay pinned.

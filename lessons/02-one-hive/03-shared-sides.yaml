format: 1
id: only-shared-sides-link
title: Only shared sides link
chapter: One Hive
teaches: [one-hive, shared-sides]
pages:
  - id: trace-the-bend
    say: Only a shared side links two pieces. A trace follows bends, but never crosses an empty hex.
    position:
      board: |
        .   wQ  wA1     bA1
          wS1         bQ
            wG1 bG1 bS1
    mark: group of wQ without bG1
    hint: Follow the chain from your Queen, and stop at any gap.
    then: The two Ants are close, but in different groups.

  - id: judge-corners
    say: Look closely at how the pieces meet.
    position:
      board: |
        .   bA1 bQ
                  bB1
            wQ  wG1 X
          wA1
      turn: black
    judge: bB1 to x
    expect: one-hive
    hint: Does your Queen share a side with any piece of theirs?
    then: Your Queen and their Grasshopper only point corners at each other.

format: 1
id: only-shared-sides-link
title: Only shared sides link
chapter: One Hive
teaches: [one-hive, shared-sides]
pages:
  - id: near-is-not-linked
    say: >
      Only a shared side makes a link. White's Ant is close to Black's Queen, with one empty hex between
      them. See whether that lets White's Queen leave.
    position:
      board: |
        .   wS1 bG1
          wQ      bS1
        X   wA1     bQ
    try: wQ to x
    expect: one-hive
    then: An empty hex links nothing. The Ant's only shared side was with its own Queen.

  - id: trace-the-bend
    say: This hive curls round on itself. Take Black's Grasshopper away and trace, one shared side at a time.
    position:
      board: |
        .   wQ  wA1     bA1
          wS1         bQ
            wG1 bG1 bS1
    mark: group of wQ without bG1
    hint: Follow the chain round each bend, and stop at any empty hex.
    then: The trace turns corners, but it never jumps a gap. The two Ants are in different groups.

  - id: judge-winding
    say: Black's Grasshopper is back. This time it is White's Ant that wants to move.
    position:
      board: |
        X   wQ  wA1     bA1
          wS1         bQ
            wG1 bG1 bS1
    judge: wA1 to x
    expect: legal
    hint: Without the Ant, can you trace from White's Queen to every other piece?
    then: However thin and winding a chain is, it is one group.

  - id: judge-corners
    say: Black's Beetle wants to take one step. Look closely at how the other pieces meet.
    position:
      board: |
        .   bA1 bQ
                  bB1
            wQ  wG1 X
          wA1
      turn: black
    judge: bB1 to x
    expect: one-hive
    hint: Does Black's Queen share a side with any white piece?
    then: Black's Queen and White's Grasshopper point a corner at each other. That is no link.

  - id: fill-the-gap
    say: Add White's Spider to that hive, and take the same move through the routine.
    position:
      board: |
        .   bA1 bQ
              wS1 bB1
            wQ  wG1 X
          wA1
      turn: black
    routine: bB1 to x
    expect: legal
    hint: Which pieces share a side with the Spider?
    then: The Spider shares sides with both parts, so the hive holds without the Beetle.

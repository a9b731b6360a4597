format: 1
id: landing-cannot-mend
title: Landing cannot mend a split
chapter: One Hive
teaches: [one-hive, no-rejoining]
pages:
  - id: tempting-gap
    say: >
      X touches both Queens. With White's Ant standing there, the hive would be one group again. It looks like a fair
      swap.
    position:
      board: |
        .   wQ  X   bQ
          wS1         bS1
            wG1 wA1 bG1
    try: wA1 to x
    expect: one-hive
    then: The hive must hold while the piece is in the air. That is why step 1 ignores the destination.

  - id: freeze-the-moment
    say: Stop that move halfway. The Ant has left its hex and has not yet landed. Trace what is on the table at that moment.
    mark: group of bQ without wA1
    hint: X is still empty.
    then: Black's three pieces are cut off from White's. A split that lasts only a moment is still a split.

  - id: judge-with-beetle
    say: Black's Ant wants to walk round to the far side of this hive.
    position:
      board: |
        .   bG1 bQ
          bA1 wB1 X
            wS1 wQ
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Count the groups while the Ant is in the air.
    then: White's Beetle holds everything together for the whole walk.

  - id: judge-without-beetle
    say: Here is the same walk without White's Beetle. As before, X touches both Queens.
    position:
      board: |
        .   bG1 bQ
          bA1     X
            wS1 wQ
      turn: black
    judge: bA1 to x
    expect: one-hive
    hint: Which comes first, the lift or the landing?
    then: The final position would be one group, but the lift leaves two. No landing can excuse that.

  - id: send-another
    say: Back to the gap between the Queens, with one more piece for each side. Find a white piece that may fill it.
    position:
      board: |
        wA2
          wQ  X   bQ  bB1
        wS1         bS1
          wG1 wA1 bG1
    goal: reach x
    hint: Look for a piece that the hive can do without, and that can travel far enough.
    then: There was nothing wrong with X. White's Ant 2 may go there because its own lift splits nothing.

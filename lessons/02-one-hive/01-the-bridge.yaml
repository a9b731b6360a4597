format: 1
id: the-bridge
title: The pinned Ant
chapter: One Hive
teaches: [one-hive, bridge, pinned]
pages:
  - id: lift-the-ant
    say: >
      The pieces on the table are the hive, and they must always stay in one group.
      White's Ant would like a walk. Send it to X and watch what happens.
    position:
      board: |
        wS1     X   bA1
          wQ  wA1 bG1
            wB1     bQ
    try: wA1 to x
    expect: one-hive
    then: The Ant was the only link between two parts. Such a hex is a bridge, and a piece alone on it is pinned.

  - id: second-link
    say: The same hive with one more piece. White's Grasshopper gives the two parts a second link. Send the Ant to X again.
    position:
      board: |
        wS1     X   bA1
          wQ  wA1 bG1
            wB1 wG1 bQ
    try: wA1 to x
    expect: legal
    then: With another way across, the Ant's hex was no bridge, so it could leave.

  - id: judge-queen
    say: White's Queen would like to take one step. Picture the table without her.
    position:
      board: |
        .   X       bQ
          wQ  wG1 bS1
        wA1
    judge: wQ to x
    expect: one-hive
    hint: What else touches White's Ant?
    then: The Ant hangs on the Queen alone. One stranded piece is enough to split the hive, and even a Queen can be pinned.

  - id: judge-ant
    say: Now look at the Ant in the same hive.
    judge: wA1 to x
    expect: legal
    hint: Does any piece depend on the Ant to reach the rest?
    then: A piece at the end of a chain holds nothing together, so it is never pinned.

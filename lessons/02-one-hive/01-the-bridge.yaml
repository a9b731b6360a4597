format: 1
id: the-bridge
title: The pinned Ant
chapter: One Hive
teaches: [one-hive, bridge, pinned]
pages:
  - id: lift-the-ant
    say: A bridge is a hex that is the only link between parts of the hive. Your Ant stands on one.
    position:
      board: |
        wS1     X   bA1
          wQ  wA1 bG1
            wB1     bQ
    try: wA1 to x
    expect: one-hive
    then: Pinned means alone on a bridge.

  - id: second-link
    say: Now your Grasshopper gives the two parts a second link.
    position:
      board: |
        wS1     X   bA1
          wQ  wA1 bG1
            wB1 wG1 bQ
    try: wA1 to x
    expect: legal
    then: With another way across, the Ant's hex was no bridge.

  - id: judge-queen
    say: Picture the hive without your Queen.
    position:
      board: |
        .   X       bQ
          wQ  wG1 bS1
        wA1
    judge: wQ to x
    expect: one-hive
    hint: What else touches your Ant?
    then: Stranding just one piece splits the hive. Even a Queen can be pinned.

  - id: judge-ant
    say: Now picture the same hive without your Ant.
    judge: wA1 to x
    expect: legal
    hint: Does any piece need the Ant to reach the rest?
    then: A piece at the end of a chain is never pinned.

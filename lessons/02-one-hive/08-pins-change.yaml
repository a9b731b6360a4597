format: 1
id: pins-change-every-turn
title: Pins come and go
chapter: One Hive
teaches: [one-hive, pins-change, freed]
pages:
  - id: second-route
    say: >
      White's Ant is pinned, because White's Queen hangs on it. A pin need not last. Place a Grasshopper from White's
      hand on X, beside White's Queen and Spider.
    position:
      board: |
        wQ  X
          wA1 wS1 bG1
                bS1 bQ
    try: wG1 to x
    expect: legal
    then: The Queen has a second route, so the Ant is freed. That means it is no longer pinned, and nothing covers it.

  - id: route-leaves
    say: Black has placed an Ant. Now jump White's Grasshopper over its Queen, and keep an eye on White's Ant.
    position:
      board: |
        X   wQ  wG1     bA1
              wA1 wS1 bG1
                    bS1 bQ
    try: wG1 to x
    expect: legal
    then: The second route left with the Grasshopper. White's Ant never moved, yet it is pinned again.

  - id: move-to-free
    say: Black's Ant is pinned. A second route can come from a move as well as from a placement.
    position:
      board: |
        .           wA1
              bA1 wS1 wQ
        bG1 bQ
      turn: black
    goal: free bA1
    hint: Find an empty hex that touches pieces on both sides of the Ant, then a piece that can reach it.
    then: The Grasshopper now links Black's Queen to White's Spider, so the Ant's hex is no longer a bridge.

  - id: judge-before
    say: White's Queen would like to step west. Look at the hive as it stands this turn.
    position:
      board: |
        .   wS1 bA1
          X   wQ  bG1
                wG1 bQ
    judge: wQ to x
    expect: legal
    hint: A route may run through the opponent's pieces.
    then: Black's Ant links White's Spider to the rest. But Black decides how long that Ant stays.

  - id: judge-after
    say: Now suppose that Black moved first, and walked its Ant round to Black's Queen. White tries the same step.
    position:
      board: |
        .   wS1
          X   wQ  bG1
                wG1 bQ  bA1
      last-moved: bA1
    judge: wQ to x
    expect: one-hive
    hint: The last answer belongs to the last position. Trace again.
    then: Black pinned the Queen just by walking away. Pins change every turn, so check afresh each time.

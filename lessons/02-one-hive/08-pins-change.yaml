format: 1
id: pins-change-every-turn
title: Pins come and go
chapter: One Hive
teaches: [one-hive, pins-change, freed]
pages:
  - id: second-route
    say: Pins need not last. Your Ant is pinned, but a piece on X gives your Queen a second link.
    position:
      board: |
        wQ  X
          wA1 wS1 bG1
                bS1 bQ
    try: wG1 to x
    expect: legal
    then: Your Ant is freed, meaning uncovered and no longer pinned.

  - id: move-to-free
    say: A move can make a second link, too.
    position:
      board: |
        .           wA1
              bA1 wS1 wQ
        bG1 bQ
      turn: black
    goal: free bA1
    hint: Find an empty hex that touches pieces on both sides of your Ant. What can reach it?
    then: Your Grasshopper now links your Queen to their Spider.

  - id: judge-after
    say: Their Ant stood east of your Spider, and has just walked away.
    position:
      board: |
        .   wS1
          X   wQ  bG1
                wG1 bQ  bA1
      last-moved: bA1
    judge: wQ to x
    expect: one-hive
    hint: The hive has changed. Trace again.
    then: Just leaving can pin a piece. Check afresh every turn.

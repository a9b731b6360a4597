format: 1
id: rings-and-forks
title: Rings and forks
chapter: One Hive
teaches: [one-hive, rings]
pages:
  - id: leave-the-ring
    say: A ring has two ways round. Lift any one of these six pieces, and the rest stay linked.
    position:
      board: |
        .   wQ  wG1
          wS1     bG1
            bS1 bQ  X
    try: wG1 to x
    expect: legal

  - id: ring-with-branch
    say: But a ring piece is pinned if a branch hangs on it alone. Your Ant touches only your Grasshopper.
    position:
      board: |
        .       wA1
          wQ  wG1
        wS1     bG1
          bS1 bQ  X
    try: wG1 to x
    expect: one-hive
    then: The ring could spare your Grasshopper. Your Ant could not.

  - id: pins-in-a-ring
    say: Three pieces lie outside this ring. Check what each one touches.
    position:
      board: |
        .   wA1
              wS1 bG1
        wB1 wQ      bQ
              wG1 bS1 bA1
    mark: pins
    hint: A ring piece is pinned only if something hangs on it alone.
    then: Your Ant and Beetle each pin a piece. Their Ant touches two, pinning neither.

  - id: count-with-care
    say: Your Beetle stands at a fork, where branches meet. Count with care.
    position:
      board: |
        .       bG1 bQ
          wQ  wB1
                wS1
                  bA1
    routine: wB1 on bG1
    expect: one-hive
    hint: With your Beetle in the air, the trace cannot pass from one branch to another.
    then: Two groups or three, the verdict is the same.

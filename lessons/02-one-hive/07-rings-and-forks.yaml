format: 1
id: rings-and-forks
title: Rings and forks
chapter: One Hive
teaches: [one-hive, rings]
pages:
  - id: leave-the-ring
    say: These six pieces form a ring round an empty hex. Let White's Grasshopper jump out of it, over Black's Grasshopper.
    position:
      board: |
        .   wQ  wG1
          wS1     bG1
            bS1 bQ  X
    try: wG1 to x
    expect: legal
    then: A ring has two ways round. Lift any one piece of this ring and the other five are still a chain.

  - id: ring-with-branch
    say: The same ring has grown a branch. White's Ant touches only White's Grasshopper. Try the same jump.
    position:
      board: |
        .       wA1
          wQ  wG1
        wS1     bG1
          bS1 bQ  X
    try: wG1 to x
    expect: one-hive
    then: The ring could spare the Grasshopper, but the Ant could not. A ring piece is pinned if a branch hangs on it alone.

  - id: three-ways
    say: Black's Grasshopper stands at a fork, where three branches meet. Watch the count at step 5.
    position:
      board: |
        .   bQ      wQ
              bG1 wS1 X
            bA1     wA1
      turn: black
    try: bG1 to x
    expect: one-hive
    then: One lift can leave three groups. Two or three, the verdict is the same.

  - id: pins-in-a-ring
    say: Here is a ring with three pieces outside it. Check what each of those three touches.
    position:
      board: |
        .   wA1
              wS1 bG1
        wB1 wQ      bQ
              wG1 bS1 bA1
    mark: pins
    hint: A ring piece is pinned only if something depends on it alone.
    then: White's Ant and Beetle each hang on one piece. Black's Ant touches two, so it pins neither.

  - id: judge-ring-queen
    say: It is Black's turn in that hive. Black's Queen touches three pieces, and wants to slide away.
    position:
      board: |
        .   wA1
              wS1 bG1 X
        wB1 wQ      bQ
              wG1 bS1 bA1
      turn: black
    judge: bQ to x
    expect: legal
    hint: Can each of her neighbours still reach the others?
    then: Her neighbours stay linked the long way round. The number of pieces that she touches does not decide it.

  - id: count-with-care
    say: White's Beetle also touches three pieces, and wants to climb. Run the routine and count with care.
    position:
      board: |
        .       bG1 bQ
          wQ  wB1
                wS1
                  bA1
    routine: wB1 on bG1
    expect: one-hive
    hint: If the trace misses some pieces, check whether those are linked to each other.
    then: Here there is no way round. Each of the Beetle's three neighbours ends up in a different group.

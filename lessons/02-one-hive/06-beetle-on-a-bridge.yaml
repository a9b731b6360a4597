format: 1
id: beetle-alone-on-a-bridge
title: A Beetle on a bridge
chapter: One Hive
teaches: [one-hive, beetle-on-bridge]
pages:
  - id: no-way-up
    say: White's Beetle is on the ground, between the two halves of the hive. It would love to climb onto Black's Queen.
    position:
      board: |
        wQ          bA1
          wS1 wB1 bQ
                    bS1
    try: wB1 on bQ
    expect: one-hive
    then: A climb starts with a lift, like any other move. Alone on a bridge, a Beetle is pinned.

  - id: holds-for-another
    say: Now Black's Beetle is on top of White's, on the same bridge. Send Black's Beetle across onto White's Spider.
    position:
      board: |
        wQ          bA1
          wS1 bB1 bQ
                    bS1
      stacks: [bB1 on wB1]
      turn: black
    try: bB1 on wS1
    expect: legal
    then: The covered Beetle kept the link for the one above. Uncovered, it is alone on the bridge and pinned again.

  - id: judge-climb
    say: In this hive Black's Beetle is on the ground, and has its eye on White's Spider.
    position:
      board: |
        bQ
          bB1 wS1
                wQ  wA1
      turn: black
    judge: bB1 on wS1
    expect: one-hive
    hint: Picture the hex that the Beetle leaves.
    then: Black's Queen hangs on the Beetle alone. Climbing would leave her cut off.

  - id: judge-climb-again
    say: Black tries the same climb with a Grasshopper on the table.
    position:
      board: |
        bQ  bG1
          bB1 wS1
                wQ  wA1
      turn: black
    judge: bB1 on wS1
    expect: legal
    hint: Lift the Beetle, then trace from Black's Queen.
    then: The Grasshopper links the Queen to the rest. The Beetle's hex is no bridge, so up it goes.

  - id: choose-a-beetle
    say: >
      Both white Beetles are beside Black's Queen, and each is on a bridge. Beetle 1 is on the ground. Beetle 2 stands
      on Black's Beetle.
    position:
      board: |
        .   wQ  wB1
                  bQ
                wB2
              bG1 wA1
      stacks: [wB2 on bB1]
    goal: cover bQ
    hint: Which hex is still occupied after its Beetle leaves?
    then: Black's own Beetle held the bridge for White's Beetle 2. White's Beetle 1 had nothing under it.

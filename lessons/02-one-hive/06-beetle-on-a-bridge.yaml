format: 1
id: beetle-alone-on-a-bridge
title: A Beetle on a bridge
chapter: One Hive
teaches: [one-hive, beetle-on-bridge]
pages:
  - id: judge-climb
    say: A climb starts with a lift, like any other move. Your Beetle is on the ground.
    position:
      board: |
        bQ
          bB1 wS1
                wQ  wA1
      turn: black
    judge: bB1 on wS1
    expect: one-hive
    hint: Picture the hex that your Beetle leaves.
    then: Alone on a bridge, even a Beetle is pinned.

  - id: holds-for-another
    say: A covered Beetle still holds a bridge. Here theirs holds it for yours, on top.
    position:
      board: |
        wQ          bA1
          wS1 bB1 bQ
                    bS1
      stacks: [bB1 on wB1]
      turn: black
    try: bB1 on wS1
    expect: legal
    then: Now their Beetle is alone on the bridge, and pinned.

  - id: choose-a-beetle
    say: Both your Beetles are on bridges. Beetle 1 is on the ground. Beetle 2 stands on their Beetle.
    position:
      board: |
        .   wQ  wB1
                  bQ
                wB2
              bG1 wA1
      stacks: [wB2 on bB1]
    goal: cover bQ
    hint: Which hex is still occupied after your Beetle leaves it?
    then: Their own Beetle held the bridge for you.

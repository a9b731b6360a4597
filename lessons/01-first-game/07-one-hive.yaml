format: 2
id: first-look-at-one-hive
title: Keep the hive whole
chapter: First game
teaches: [one-hive, hive, pinned]
brief: true
pages:
  - id: lift-the-link
    say: Your Ant is the only link between two parts of the hive.
    position:
      board: |
        .   wS1     *
          wQ  wA1 bG1 bQ
    try: wA1 to star
    expect: one-hive
    then: The hive may never split, even during a move. A piece stuck like this is pinned.

  - id: the-free-ant
    say: One Ant is pinned. Use the other.
    position:
      board: |
        .   wS1     *
          wQ  wA1 bG1 bQ
            wA2
    star: 1
    hint: Which Ant can leave without splitting the hive?

  - id: pin-their-ant
    say: Put your Ant where it touches their Ant and nothing else.
    position:
      board: |
        .   wA1     bQ
          wQ  wS1 bG1
                    bA1
    goal: pin bA1
    hint: Go round to its far side.
    then: If it left, your Ant would be cut off.

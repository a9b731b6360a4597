format: 1
id: tactic-pin-two-with-one
title: Pin two with one
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: open-the-ring
    say: A move can pin by leaving. Your Ant is part of a ring of six. Watch their pieces as it goes.
    position:
      board: |
        .   X   bS1 bA1
          wQ  wS1     bB1
            wG1 wA1 bQ
    try: wA1 to x
    expect: legal
    then: >
      The ring became a chain: their Spider, Ant and Beetle are pinned.

  - id: leave-and-land
    say: >
      One move can pin twice: where it leaves and where it lands. Only one of your Ants can do it.
    position:
      board: |
        .   .   .   bB1 bA1
          wQ  wS1 bG1 wA1
            wA2     bQ
    goal: [pin bA1, pin bB1]
    hint: Which of your pieces is giving them a second route?
    then: Leaving pinned their Beetle. Landing pinned their Ant.

  - id: two-ants
    say: Your Ant could pin one of their Ants. Another move catches both.
    position:
      board: |
        .   wA1     wG1 bQ
          wQ  wS1 bS1 bA1
                bA2
    goal: [pin bA1, pin bA2]
    hint: Lift each of your free pieces in your mind. What would their Queen hang on?
    then: One jump did it, and your own Ant is still free.

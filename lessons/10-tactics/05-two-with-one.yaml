format: 1
id: tactic-pin-two-with-one
title: Pin two with one
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: open-the-ring
    say: >
      A move can pin by leaving. Six pieces form a ring here, and White's Ant is one of them. Send it to X and watch
      Black's pieces.
    position:
      board: |
        .   X   bS1 bA1
          wQ  wS1     bB1
            wG1 wA1 bQ
    try: wA1 to x
    expect: legal
    then: >
      The ring became a chain, and Black's Spider, Ant and Beetle are all pinned. Opening the ring did that, not the
      landing.

  - id: leave-and-land
    say: >
      One move can pin twice, once where it leaves and once where it lands. Both white Ants are free, but only one can
      do that.
    position:
      board: |
        .   .   .   bB1 bA1
          wQ  wS1 bG1 wA1
            wA2     bQ
    goal: [pin bA1, pin bB1]
    hint: Which white piece is giving Black a second route?
    then: >
      Your Ant 1 left Black's Ant hanging on the Beetle, then hung on that Ant itself. Ant 2 could have pinned only one
      of them.

  - id: two-branches
    say: >
      Play Black. The two pieces that you pin need not touch each other. Find the black piece that is doing White a
      favour.
    position:
      board: |
        wQ  wA1     bQ
          bA1 wS1 bG1
            wB1     bA2
      turn: black
    goal: [pin wA1, pin wB1]
    hint: What links White's Queen to the hive, apart from White's Ant?
    then: Leaving pinned White's Ant, which now holds its Queen alone. Landing pinned the Beetle.

  - id: two-ants
    say: Black has two free Ants. White's Ant could pin one of them, but there is a move that catches both.
    position:
      board: |
        .   wA1     wG1 bQ
          wQ  wS1 bS1 bA1
                bA2
    goal: [pin bA1, pin bA2]
    hint: Lift each free white piece in your mind, and see what Black's Queen would hang on.
    then: One jump pinned two Ants, and your own Ant is still free.

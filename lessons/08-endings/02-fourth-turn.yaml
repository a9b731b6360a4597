format: 1
id: queen-deadline
title: The Queen's deadline
chapter: Passing and endings
teaches: [queen-by-fourth-turn, queen-timing]
pages:
  - id: one-more-ant
    say: A Queen in hand cannot be surrounded, so why not keep her there? White has placed three pieces and wants a fourth.
    position:
      board: |
        .   wB1         bB1
          X   wS1 bG1 bQ
            wG1
    try: wA1 to x
    expect: queen-by-fourth-turn
    then: Your Queen enters on your second, third or fourth turn. If she is still in hand on the fourth, nothing else will do.

  - id: third-turn
    say: Another game, with Black to play. Both Queens are still in hand.
    position:
      board: |
        wA1         X
          wG1 bS1 bB1
        wS1
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Count only Black's pieces.
    then: This is Black's third turn, the last on which the Queen may wait.

  - id: a-turn-later
    say: Black placed that Ant, and White placed the Queen. Black reaches for a Grasshopper.
    position:
      board: |
        wA1         bA1
          wG1 bS1 bB1
        wS1         X
          wQ
      turn: black
    judge: bG1 to x
    expect: queen-by-fourth-turn
    hint: Which turn is this for Black, and what is still in hand?
    then: Three pieces down and no Queen among them means that she is due now.

  - id: find-the-turn
    say: Stay in this game and play Black's turn properly.
    goal: legal
    hint: Only one piece may be played, on a hex that touches only Black.
    then: The deadline chooses the piece. You still choose the hex, by the usual placing rule.

  - id: already-down
    say: Nearly the same hive, and again Black's fourth turn. Black reaches for the Grasshopper.
    position:
      board: |
        wA1         bQ
          wG1 bS1 bB1
        wS1         X
          wQ
      turn: black
    judge: bG1 to x
    expect: legal
    hint: Look at which three pieces Black has placed.
    then: Black's Queen came in early, so the fourth turn is like any other.

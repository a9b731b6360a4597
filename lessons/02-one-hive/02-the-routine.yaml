format: 1
id: the-five-step-routine
title: The five-step routine
chapter: One Hive
teaches: [one-hive, routine]
pages:
  - id: watch-five-steps
    say: >
      Five steps find any pin: ignore the destination, select the piece, lift it, trace what stays linked, count the
      groups.
    position:
      board: |
        .   wQ
          wA1 wG1 bS1 X
                bA1 bQ
    try: wG1 to x
    expect: one-hive
    then: Two groups, so the routine stops. The jump never matters.

  - id: trace-it-yourself
    say: Your turn. After the lift you will trace, following shared sides until you reach nothing new.
    position:
      board: |
        bG1 bA1
          bS1 bQ  wG1 wS1
                X   wQ
      turn: black
    routine: bQ to x
    expect: one-hive
    hint: With your Queen in the air, does any piece of yours touch theirs?

  - id: beetle-joins-in
    say: Same move, but your Beetle has joined the hive.
    position:
      board: |
        bG1 bA1 bB1
          bS1 bQ  wG1 wS1
                X   wQ
      turn: black
    routine: bQ to x
    expect: legal
    hint: The trace passes through pieces of either colour.
    then: Only after a count of one does X matter.

  - id: two-questions
    say: Every move asks two questions. May the piece be lifted? Only then, can it get there?
    position:
      board: |
        bA1 bB1
          bQ  bG1 wS1
        X       wQ  wA1
    routine: wQ to x
    expect: one-step
    hint: The five steps ask only whether the hive holds without her.
    then: Not being pinned does not make a move legal. At a real table, ask both questions in your head.

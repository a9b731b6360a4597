format: 1
id: the-five-step-routine
title: The five-step routine
chapter: One Hive
teaches: [one-hive, routine]
pages:
  - id: watch-five-steps
    say: >
      Five steps find any pin. Ignore the destination. Select the piece. Lift it. Trace the hive through shared sides.
      Count the groups. Watch them at work on White's Grasshopper.
    position:
      board: |
        .   wQ
          wA1 wG1 bS1 X
                bA1 bQ
    try: wG1 to x
    expect: one-hive
    then: The count was two, so the routine stopped there. The jump never came into it.

  - id: your-first-routine
    say: >
      Now take the steps yourself, for Black's Queen. To trace, start from one piece and follow every shared side until
      you can reach nothing new.
    position:
      board: |
        bA1
          bQ  bG1 wS1
            X   wQ  wA1
      turn: black
    routine: bQ to x
    expect: one-hive
    hint: With the Queen in the air, what does Black's Ant touch?
    then: A piece left by itself counts as a group. Two groups mean that the Queen stays where she is.

  - id: one-more-piece
    say: The same move, with Black's Beetle added to the hive. Take the five steps in the same order.
    position:
      board: |
        bA1 bB1
          bQ  bG1 wS1
            X   wQ  wA1
      turn: black
    routine: bQ to x
    expect: legal
    hint: The trace passes through pieces of either colour.
    then: The trace reached every piece, so she may be lifted. Only now does X matter, and it is one slide away.

  - id: two-questions
    say: White's Queen has a longer trip in mind. Do the routine first, and leave the distance until afterwards.
    position:
      board: |
        bA1 bB1
          bQ  bG1 wS1
        X       wQ  wA1
    routine: wQ to x
    expect: one-step
    hint: The five steps ask only whether the hive holds without her.
    then: May it be lifted? Can it get there? These are separate questions. She is not pinned, but she slides only one hex.

  - id: in-your-head
    say: At a real table you do the routine in your head. Try that for White's Ant, which may slide any distance.
    position:
      board: |
        .   wQ      bQ
          wS1 wA1 bG1
                X   bB1
    judge: wA1 to x
    expect: one-hive
    hint: Forget X. Lift the Ant in your mind, then trace from White's Queen.
    then: Ignore, select, lift, trace, count. Use the same five steps before every move.

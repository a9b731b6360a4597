format: 1
id: when-you-must-pass
title: When you must pass
chapter: Passing and endings
teaches: [pass-not-allowed, forced-pass]
pages:
  - id: nothing-to-do
    say: A pass takes two checks. Can you move? No, both your pieces are pinned. Can you place? No, not anywhere.
    position:
      board: |
        .           wA1
                  bQ
        wQ  wS1 bS1
                  wA2
      turn: black
    try: pass
    expect: legal
    then: You have not lost. You play again as soon as you can.

  - id: white-in-a-row
    say: Their Beetle covers your Grasshopper. Check your moves, then your placements.
    position:
      board: |
        bQ  wS1 bB1 wQ  bA1
      stacks: [bB1 on wG1]
    judge: pass
    expect: legal
    hint: Can you lift any piece? Does any empty hex touch only your colour?

  - id: ant-round-the-corner
    say: Now their Ant stands one hex further round your Queen.
    position:
      board: |
        bQ  wS1 bB1 wQ
                      bA1
      stacks: [bB1 on wG1]
    judge: pass
    expect: pass-not-allowed
    hint: Look at each empty hex beside your Queen.
    then: North-east of your Queen touches only your colour. You must place there.

  - id: black-cornered
    say: You are in deep trouble. Their Beetle covers yours.
    position:
      board: |
        wA1
          bG1 wB1
            bQ  wG1 wQ
          bS1 wS1
        wA2
      stacks: [wB1 on bB1]
      turn: black
    judge: pass
    expect: pass-not-allowed
    hint: Look for any legal turn, however bad.
    then: You must place west of your Queen, even though that loses.

  - id: take-the-turn-away
    say: A forced pass gives you two turns in a row. One move leaves them nothing to do.
    position:
      board: |
        wA1
          wQ  bS1 wB1
                    bQ
      stacks: [wB1 on bG1]
    goal: force pass
    hint: Pin their last free piece, from the hex that also spoils every placement.

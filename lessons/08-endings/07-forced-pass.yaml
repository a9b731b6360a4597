format: 1
id: when-you-must-pass
title: When you must pass
chapter: Passing and endings
teaches: [pass-not-allowed, forced-pass]
pages:
  - id: nothing-to-do
    say: Both of Black's pieces are pinned, and every empty hex beside them touches White. Black can neither move nor place.
    position:
      board: |
        .           wA1
                  bQ
        wQ  wS1 bS1
                  wA2
      turn: black
    try: pass
    expect: legal
    then: With nothing legal, you must pass. You have not lost, and you play again as soon as you can.

  - id: only-a-losing-turn
    say: White cannot move, and can place only on X, the last empty hex beside White's Queen. White would much rather pass.
    position:
      board: |
        .       bA1
          bS1 wS1
        bQ  wQ  X
          bG1 wG1
                bA2
    try: pass
    expect: pass-not-allowed
    then: >
      If your only legal turn loses, you must still take it. In games with the Pillbug, relocating a piece counts as a
      turn too.

  - id: white-in-a-row
    say: White to play. Black's Beetle is covering White's Grasshopper. Check the table and the hand.
    position:
      board: |
        bQ  wS1 bB1 wQ  bA1
      stacks: [bB1 on wG1]
    judge: pass
    expect: legal
    hint: Can any White piece be lifted? Does any empty hex touch only White?
    then: White has two pieces pinned and one covered, and every empty hex beside them touches Black. There is nowhere to place.

  - id: ant-round-the-corner
    say: The same hive, but Black's Ant stands one hex further round White's Queen.
    position:
      board: |
        bQ  wS1 bB1 wQ
                      bA1
      stacks: [bB1 on wG1]
    judge: pass
    expect: pass-not-allowed
    hint: Look at each empty hex beside White's Queen.
    then: White still cannot move, but the hex north-east of White's Queen touches only White. White must place there.

  - id: black-cornered
    say: Black to play, and in deep trouble. White's Beetle is covering Black's Beetle.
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
    then: The hex west of Black's Queen touches only Black. Placing there surrounds her, but Black has no other turn and must do it.

  - id: take-the-turn-away
    say: Now do it to your opponent. White to play, and one move leaves Black with nothing to do.
    position:
      board: |
        wA1
          wQ  bS1 wB1
                    bQ
      stacks: [wB1 on bG1]
    goal: force pass
    hint: Pin Black's last free piece, from the hex that also spoils every placement.
    then: Black must pass, so White gets another turn straight away.

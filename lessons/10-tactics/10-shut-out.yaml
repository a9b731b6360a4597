format: 1
id: tactic-shut-out
title: Shut them out
chapter: Pins as tactics
teaches: [placing, place-beside-opponent, pass-not-allowed]
pages:
  - id: last-hexes
    say: >
      Black has eight pieces in hand, but each needs a hex that touches black and not white. Find the hexes that are
      left, then spoil them all with one move.
    position:
      board: |
        wQ  bS1 wG1
          wS1 bG1 bQ
        wA1
    goal: shut out
    hint: One piece can fill a hex and touch the hexes on both sides of it. Keep your guards in the north.
    then: Black is shut out. It can still move, but the pieces in its hand must wait.

  - id: change-the-colour
    say: >
      Play Black. White can place only in the south. Your Ant could go and guard those hexes, but look at what it is
      guarding now.
    position:
      board: |
        .   bG1
          wQ  wS1
        bQ  bB1 bA1
          wG1
      turn: black
    goal: shut out
    hint: A stack has the colour of its top piece.
    then: With the Grasshopper covered, every empty hex beside a white top piece also touches a black one.

  - id: nothing-at-all
    say: >
      A side that cannot place may still move. A side that can do neither must pass. Several moves shut Black out here,
      but only one takes everything away.
    position:
      board: |
        wS1
          wA1     wQ
            bQ  bA1 wA2
              bG1 wG1
    goal: force pass
    hint: Find the one black piece that can move. Stop it from a hex that also leaves Black nowhere to place.
    then: Every black piece is pinned, and Black has nowhere to place. White gets another turn.

  - id: use-the-free-turn
    say: Make Black pass, then use the extra turn to close in on Black's Queen. Do it without loosening your grip.
    position:
      board: |
        .   .   wA2
          bQ  bS1 wA1
                wG1
              wQ  bG1 wS1
    line:
      - goal: force pass
        reply: pass
      - goal: [touch bQ, force pass]
    hint: >
      Pin the Queen from a hex that spoils all of Black's placing. Then find a piece that is guarding nothing you need.
    then: Black's Queen has gained two neighbours, and Black must pass again.

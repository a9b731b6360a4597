format: 1
id: tactic-shut-out
title: Shut them out
chapter: Pins as tactics
teaches: [placing, place-beside-opponent, pass-not-allowed]
pages:
  - id: last-hexes
    say: A new piece may touch only its own colour. Find the hexes where they can still place, and spoil them all.
    position:
      board: |
        wQ  bS1 wG1
          wS1 bG1 bQ
        wA1
    goal: shut out
    hint: One piece can fill a hex and touch the hexes on both sides of it. Keep your guards in the north.
    then: >
      They are shut out: they can move, but their hand must wait.

  - id: change-the-colour
    say: They can place only in the south. Your Ant could go there, but it is already on guard.
    position:
      board: |
        .   bG1
          wQ  wS1
        bQ  bB1 bA1
          wG1
      turn: black
    goal: shut out
    hint: A stack has the colour of its top piece.
    then: Covering their Grasshopper pinned your Queen, but won you a free turn.

  - id: use-the-free-turn
    say: Shut them out and pin their last free piece. Then spend the free turn closing in, without loosening your grip.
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
    hint: Pin their Queen from a hex that spoils all their placing. Then find a piece that guards nothing you need.
    then: Their Queen has gained two neighbours, and they have not moved.

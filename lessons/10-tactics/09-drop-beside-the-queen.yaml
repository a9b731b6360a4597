format: 1
id: tactic-drop-beside-the-queen
title: Drop in beside a covered Queen
chapter: Pins as tactics
teaches: [placing, place-beside-opponent]
pages:
  - id: a-white-stack
    say: >
      White's Beetle is on top of Black's Queen, so that stack counts as white. You can now drop a piece from your hand
      right beside her, though not on every side.
    position:
      board: |
        wQ  wS1 bG1 wB1
                  bA1
      stacks: [wB1 on bQ]
    goal: [place, touch bQ]
    hint: The covered Queen no longer counts, but Black's other pieces do.
    then: >
      The new piece is beside the Queen without a single move. Two of her empty hexes touch black pieces, so nothing
      could be placed there.

  - id: cover-then-drop
    say: Play Black. Climb onto White's Queen, see how White answers, and then bring a new piece in beside her.
    position:
      board: |
        .   .   .   bQ
          wQ  wS1 bG1
        bB1 wG1
      turn: black
    line:
      - goal: cover wQ
        reply: wG1 nw of bB1
      - goal: [place, touch wQ]
    hint: After White's reply, look for a hex beside the stack that touches no white top piece.
    then: The Grasshopper's jump guarded the north-west, but it left the south-west open.

  - id: drop-then-step
    say: >
      Black's Queen is under White's Beetle and has two empty hexes left. The Beetle could step down into either one
      now. Win in two turns by doing things in the right order.
    position:
      board: |
        bG2
          bS1 wG1
            wB1
          bG1 wS1
        bS2     wQ
      stacks: [wB1 on bQ]
    line:
      - goal: [place, touch bQ]
        reply: bA1 w of bG2
      - goal: win
    hint: You can place beside her only while she is covered. The Beetle can step down afterwards.
    then: >
      The drop filled one hex and the Beetle filled the other. Stepping down first would have uncovered her and ruled
      out the drop.

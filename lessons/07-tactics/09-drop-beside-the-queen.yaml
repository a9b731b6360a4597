format: 1
id: tactic-drop-beside-the-queen
title: Drop in beside a covered Queen
chapter: Pins as tactics
teaches: [placing, place-beside-opponent]
pages:
  - id: a-white-stack
    say: Cover their Queen and the stack counts as your colour. Now you can drop a piece from your hand beside her.
    position:
      board: |
        wQ  wS1 bG1 wB1
                  bA1
      stacks: [wB1 on bQ]
    goal: [place, touch bQ]
    hint: The covered Queen no longer counts, but their other pieces do.
    then: Her other two empty hexes touch their pieces, so allow no drop.

  - id: cover-then-drop
    say: First the cover, then the drop. Watch how they answer.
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
    hint: After their reply, look for a hex beside the stack that touches none of their top pieces.
    then: Their Grasshopper guarded the north-west, but left the south-west open.

  - id: drop-then-step
    say: Their Queen, under your Beetle, has two empty hexes left. You win in two turns if you get the order right.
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
    then: Stepping down first would have uncovered her and ruled out the drop.

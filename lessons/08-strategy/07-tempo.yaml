format: 2
id: tempo
title: Tempo
chapter: Strategy
pages:
  - id: count-turns
    say: Tempo is the count of turns in a race. Each Queen has two gaps, and it is your turn.
    position:
      board: |
        bA1 bB1         wS1
          bG2 wQ  wG1 bG1 bQ  wG2
                bS1         wB1 wA1
      stacks: [wB1 on bB2, bB1 on wB2]
    ask: If both sides only fill gaps, who finishes first?
    quiz:
      - option: You do
        reply: Each side needs two turns, and yours come first.
        right: true
      - option: They do
        reply: They need two turns, and your second comes before theirs.
      - option: Neither side
        reply: The game ends as soon as one Queen is surrounded.

  - id: stay-ahead
    say: When you are ahead in a close race, it usually pays to keep attacking.
    win-in: 2
    hint: They can pin your Ant, but not a Beetle on top. Which piece should go first?
    then: They were one turn too slow.

  - id: from-the-hand
    say: Their Ant is still in their hand.
    position:
      board: |
        .   bB1         wS1
          bG2 wQ  wG1 bG1 bQ  wG2
                bS1         wB1 wA1
      stacks: [wB1 on bB2, bB1 on wB2]
    ask: How many turns would they need to surround your Queen?
    quiz:
      - option: Two
        reply: Their Ant must be placed first, and then moved.
      - option: Three
        reply: Their Beetle needs one turn, and a piece from their hand needs two.
        right: true
      - option: Four
        reply: Their Beetle can step down into a gap in one turn.

format: 2
id: room-for-your-queen
title: Room for your Queen
chapter: Strategy
pages:
  - id: doing-their-work
    say: You have built close round your own Queen.
    position:
      board: |
        wB1 wS1     bQ  bS1
          wQ  wG1 bG1 bA1
            wA1     bA2
    ask: How many more hexes must they fill to surround your Queen?
    quiz:
      - option: Six
        reply: Pieces of either colour surround a Queen.
      - option: Four
        reply: Four are filled already. Count the empty ones.
      - option: Two
        reply: Your own pieces have filled the other four.
        right: true

  - id: put-one-to-work
    say: A piece that leaves her side gives her a gap back.
    goal: [touch bQ, no self-pin]
    hint: Which piece can get there, and leaves nothing hanging on your Queen?
    then: Your Queen has three gaps again.

  - id: build-elsewhere
    say: Your Queen has three neighbours. Each piece that you place beside her takes one more gap.
    position:
      board: |
        .   wS1 wB1 bQ
          wQ  wG1 bG1
            bA1
    ask: Place a piece that does not touch your Queen, and pins none of yours
    goal: [place, no self-pin, reach secret ne of wS1]
    hint: Find a hex that touches two of your other pieces.
    then: She keeps her three gaps.

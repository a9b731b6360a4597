format: 2
id: counting-attackers
title: Count your attackers
chapter: Strategy
pages:
  - id: count-them
    say: An attacker is a piece that can move and is not yet beside their Queen. Your own Queen does not count.
    position:
      board: |
        .   wA1     wS1
          wA2 wG1 bG1 bQ
            wQ          bS1 bB1
                          bG2
    ask: How many attackers do you have on the table?
    quiz:
      - option: Two
        reply: Only your Ants count. Their Queen has three gaps, so you are one short.
        right: true
      - option: Three
        reply: Your Grasshopper is pinned, and your Spider is already beside her.
      - option: Four
        reply: Your Grasshopper is pinned, and your Spider is already beside her.

  - id: bring-another
    say: Each gap needs a piece of its own. Bring in a third attacker, and keep the other two free.
    goal: [place ant, no self-pin]
    hint: Find a hex that touches two of your pieces.
    then: You have three attackers for three gaps.

  - id: one-for-each
    say: Their Queen has two gaps. Your second attacker is pinned, but only by your first.
    position:
      board: |
        .           wS1
          wA1     bG1 bQ  bS1 bB1
            wG2 wG1     wB1
              wQ
    win-in: 2
    hint: Which gap could your Grasshopper jump to? Leave that one for it.
    then: The Ant took the gap that the Grasshopper could not reach.

format: 1
id: tactic-reinforce-the-waist
title: Reinforce the waist
chapter: Pins as tactics
teaches: [freed, one-hive]
pages:
  - id: fill-the-bend
    say: A waist is where the hive is one piece thick. Your Ant is pinned at one. Build a second route.
    position:
      board: |
        .   wA1 wS1 bG1 bA1
          wQ          bQ
    goal: [place, free wA1]
    hint: Lift the Ant in your mind. Which empty hex touches both groups?
    then: The inside of the bend joins your Queen to your Spider.

  - id: walk-to-the-waist
    say: >
      Where the colours meet, no placement can help: a new piece may not touch theirs.
    position:
      board: |
        .   wB1
          wQ  wS1
                bA1 bQ
                      bS1
      turn: black
    goal: free bA1
    hint: A piece that is already on the table may end its move beside either colour.
    then: Your Spider walked to a hex where nothing could be placed.

  - id: straight-waist
    say: >
      A straight waist needs two new pieces: no empty hex touches both your Queen and your Spider.
    position:
      board: |
        .   .   .   .   bQ
          wQ  wA1 wS1 bG1 bA1
    line:
      - goal: [place, touch wQ, no self-pin]
        reply: bS1 se of bG1
      - goal: [place, free wA1]
    hint: The two new pieces must touch each other, so keep them on the same side of the Ant.
    then: Side by side, they make a second route round your Ant.

  - id: undo-their-pin
    say: Their Ant has pinned yours. Give theirs something else to hold on to.
    position:
      board: |
        .   bA1
          wA1
        wQ  wS1 bG1 bQ
          wG1     bB1
    goal: free wA1
    hint: Find a hex that touches both their Ant and the main hive. Which piece can get there?
    then: Their Ant now hangs on your Grasshopper too.

format: 1
id: tactic-reinforce-the-waist
title: Reinforce the waist
chapter: Pins as tactics
teaches: [freed, one-hive]
pages:
  - id: fill-the-bend
    say: >
      A waist is a place where the hive is one piece thick. White's Ant is pinned at one. A new piece can take the load,
      if it goes in the right place.
    position:
      board: |
        .   wA1 wS1 bG1 bA1
          wQ          bQ
    goal: [place, free wA1]
    hint: Lift the Ant in your mind. Which empty hex touches both groups?
    then: >
      The inside of the bend joins the Queen to the Spider. On the outside, the new piece would have left the Ant
      pinned.

  - id: walk-to-the-waist
    say: >
      Play Black. Your Ant is pinned where the two colours meet. Remember that a new piece may not touch White's pieces.
    position:
      board: |
        .   wB1
          wQ  wS1
                bA1 bQ
                      bS1
      turn: black
    goal: free bA1
    hint: A piece that is already on the table may end its move beside either colour.
    then: >
      The Spider walked to a hex where nothing could be placed. It joins your Queen to White's Spider, and the Ant is
      freed.

  - id: straight-waist
    say: >
      Here the waist is straight, and no empty hex touches both White's Queen and White's Spider. Build a way round the
      Ant in two turns.
    position:
      board: |
        .   .   .   .   bQ
          wQ  wA1 wS1 bG1 bA1
    line:
      - goal: [place, touch wQ, no self-pin]
        reply: bS1 se of bG1
      - goal: [place, free wA1]
    hint: The two new pieces must touch each other, so keep them on the same side of the Ant.
    then: Two pieces side by side make a second route. One on each side of the Ant would have made none.

  - id: undo-their-pin
    say: >
      Black's Ant has pinned White's Ant from the north-east. You cannot push it away, but you can give it something
      else to hold on to.
    position:
      board: |
        .   bA1
          wA1
        wQ  wS1 bG1 bQ
          wG1     bB1
    goal: free wA1
    hint: Find a hex that touches both Black's Ant and the main hive. Then see which piece can get there.
    then: The Grasshopper links Black's Ant to the rest, so it no longer hangs on your Ant.

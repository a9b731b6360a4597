format: 1
id: notation-east-west
title: East and west
chapter: Reading the notation
teaches: [notation]
pages:
  - id: dash-after
    say: >
      A move names the piece, then a signpost beside its landing. A dash after the signpost means east: wA1 bQ-
    position:
      board: |
        wA1     bS1
          wS1 bG1 bQ
        wQ
    goal: [move wA1, reach east of bQ]
    hint: East is to the right.

  - id: dash-before
    say: >
      A dash before the signpost means west: wA1 -wQ
    goal: [move wA1, reach west of wQ]
    hint: West is to the left.
    then: The dash sits on the side where the piece lands.

  - id: read-black
    say: Read this one without help. Play bA1 -wB1
    position:
      board: |
        Y   wB1 Z   bA1
          wQ  wS1 bS1
        wG1 X       bQ
      turn: black
    goal: [move bA1, reach secret y]
    hint: Find the second piece named, then see which side of its name the dash is on.
    then: The dash comes before wB1, so the Ant lands west of it.

  - id: a-placement
    say: A placement looks just like a move, but its piece is still in hand. Play wG1 wB1-
    position:
      board: |
        X   wB1 Y
          Z   wQ
                wS1 bS1 bQ
                      bA1
    goal: [place grasshopper, reach secret y]
    hint: Take the first piece from the hand, and find the second on the table.

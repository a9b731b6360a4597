format: 1
id: notation-slanting-sides
title: The four slanting sides
chapter: Reading the notation
teaches: [notation]
pages:
  - id: strokes-after
    say: >
      A stroke after the signpost points east, up or down. Rising away from the name, / is north-east: wA1 bQ/
    position:
      board: |
        wA1     bS1
          wS1 bG1 bQ
        wQ
    goal: [move wA1, reach ne of bQ]
    hint: North-east is up and to the right.
    then: Falling away from the name, bQ\ is south-east.

  - id: strokes-before
    say: >
      A stroke before the signpost points west. Follow it leftwards: / falls, so it is south-west: wA1 /bQ
    goal: [move wA1, reach sw of bQ]
    hint: South-west is down and to the left.
    then: Leftwards, \ rises, so \bQ is north-west.

  - id: read-north-west
    say: Picture the name as the tile, with the stroke pointing out of it. Play bA1 \wQ
    position:
      board: |
        X   Y   .   bA1
          wQ  wS1 bS1
        Z   wG1     bQ
      turn: black
    goal: [move bA1, reach secret x]
    hint: Before or after the name gives west or east. Then follow the stroke away from the name.
    then: >
      Before the name and rising away from it: north-west.

  - id: read-south-east
    say: See which way the stroke points. Play wA1 bG1\
    position:
      board: |
        wA1     X   Z
          wS1 bS1 bG1
        wQ      bQ  Y
    goal: [move wA1, reach secret y]
    hint: Which side of the name is the stroke on? Does it rise or fall as it leaves?
    then: >
      After the name and falling: south-east. Before it, that stroke would mean X.

  - id: no-letters
    say: A written game has no X, Y or Z to choose from. Play wA1 /wQ
    position:
      board: |
        .   wA1     bB1
          wQ  wG1 bS1 bQ
    goal: [move wA1, reach secret sw of wQ]
    hint: Start at the signpost's name and follow the stroke leftwards.
    then: >
      Before the name and falling away from it: south-west.

format: 1
id: notation-slanting-sides
title: The four slanting sides
chapter: Reading the notation
teaches: [notation]
pages:
  - id: strokes-after
    say: >
      The other four sides use slanting strokes. After a name, a stroke still means the east side. Follow it away
      from the name. In bQ/ it rises, for north-east. Now try playing wA1 bQ/ yourself.
    position:
      board: |
        wA1     bS1
          wS1 bG1 bQ
        wQ
    goal: [move wA1, reach ne of bQ]
    hint: North-east is up and to the right.
    then: In bQ\ the stroke falls as it leaves the name, so that means south-east.

  - id: strokes-before
    say: >
      Before a name, a stroke means the west side. Follow it away from the name again, leftwards this time.
      In /bQ it falls, for south-west. Play wA1 /bQ now.
    goal: [move wA1, reach sw of bQ]
    hint: South-west is down and to the left.
    then: In \bQ the stroke rises as it leaves the name, so that means north-west.

  - id: read-north-west
    say: Three hexes beside White's Queen have letters. Play bA1 \wQ for Black.
    position:
      board: |
        X   Y   .   bA1
          wQ  wS1 bS1
        Z   wG1     bQ
      turn: black
    goal: [move bA1, reach secret x]
    hint: Before or after the name gives west or east. Then follow the stroke away from the name.
    then: The stroke is before the name and rises away from it, so the hex is north-west.

  - id: read-north-east
    say: The same hive. Play bA1 wQ/ instead.
    goal: [move bA1, reach secret y]
    hint: Picture the name as the tile, with the stroke pointing out of it.
    then: After the name and rising is north-east. The same stroke before the name would have meant Z.

  - id: read-south-east
    say: White to play in another hive. The move is wA1 bG1\ this time.
    position:
      board: |
        wA1     X   Z
          wS1 bS1 bG1
        wQ      bQ  Y
    goal: [move wA1, reach secret y]
    hint: Which side of the name is the stroke on? Does it rise or fall as it leaves?
    then: After the name and falling is south-east. The same stroke before the name would have meant X.

  - id: no-letters
    say: A written game has no X, Y or Z to choose from. Play wA1 /wQ in this hive.
    position:
      board: |
        .   wA1     bB1
          wQ  wG1 bS1 bQ
    goal: [move wA1, reach secret sw of wQ]
    hint: Start at the signpost's name and follow the stroke leftwards.
    then: Before the name and falling is south-west. You can now read all six sides.

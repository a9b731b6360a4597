format: 1
id: notation-east-west
title: East and west
chapter: Reading the notation
teaches: [notation]
pages:
  - id: dash-after
    say: >
      A written move has two parts, the piece and then its landing. The landing is named by a piece beside it.
      A dash after that name means east, so wA1 bQ- puts White's Ant east of Black's Queen.
    position:
      board: |
        wA1     bS1
          wS1 bG1 bQ
        wQ
    goal: [move wA1, reach east of bQ]
    hint: East is to the right.
    then: The first name is the piece that travels. The second is only a signpost, and stays where it is.

  - id: dash-before
    say: A dash before the name means west. The dash always sits on the side where the piece lands. Your next move is wA1 -wQ for White.
    goal: [move wA1, reach west of wQ]
    hint: West is to the left.
    then: Either colour will do as a signpost. The move never says where the piece came from, or by which route.

  - id: read-black
    say: Now read one without help. Play bA1 -wB1 for Black.
    position:
      board: |
        Y   wB1 Z   bA1
          wQ  wS1 bS1
        wG1 X       bQ
      turn: black
    goal: [move bA1, reach secret y]
    hint: Find the second piece named, then see which side of its name the dash is on.
    then: The dash comes before wB1, so the Ant lands west of White's Beetle.

  - id: read-again
    say: The same hive, and another move. Play bA1 wG1- this time.
    goal: [move bA1, reach secret x]
    hint: The signpost has changed, and so has the side of the dash.
    then: The dash comes after wG1, so the Ant lands east of White's Grasshopper.

  - id: a-placement
    say: A placement is written just like a move. If the first piece named is still in hand, it is being placed. Play wG1 wB1- for White.
    position:
      board: |
        X   wB1 Y
          Z   wQ
                wS1 bS1 bQ
                      bA1
    goal: [place grasshopper, reach secret y]
    hint: Take the first piece from the hand, and find the second on the table.
    then: White's Grasshopper 1 enters east of the Beetle. Only the table tells you that this was a placement.

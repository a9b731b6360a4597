format: 1
id: notation-short-game
title: Reading a whole game
chapter: Reading the notation
teaches: [ply, notation]
pages:
  - id: ply-one
    say: A written game lists each ply, one side's turn. The first piece needs no signpost, so ply 1 is just wS1.
    try: wS1
    expect: legal
    then: White has the odd plies, and Black the even ones.

  - id: ply-four
    say: >
      A ply is one side's turn. Plies 2 and 3 were bG1 wS1- and wQ -wS1 in reply. Play ply 4: bQ bG1-
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1
    goal: [place queen, reach secret east of bG1]
    hint: The dash sits on the side where the piece lands.

  - id: ply-eight
    say: >
      Plies 5 to 7 were wA1 \wS1 then bS1 bQ\ then wA2 /wS1 in turn. Play ply 8: bB1 bQ/
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wA1 \wS1; bS1 bQ\; wA2 /wS1
    goal: [place beetle, reach secret ne of bQ]
    hint: Follow the stroke away from the Queen's name.
    then: >
      Careful: three of your Queen's six hexes are now filled.

  - id: ply-nine
    say: This piece is already on the table, so ply 9 is a move. Play wA1 bG1/
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wA1 \wS1; bS1 bQ\; wA2 /wS1; bB1 bQ/
    goal: [move wA1, reach secret ne of bG1]
    hint: The signpost is their Grasshopper.
    then: That hex is also \bQ or -bB1 here.

  - id: ply-eleven
    say: Their ply 10 was bA1 bQ- and it was a blunder. Find ply 11. How would you write it?
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wA1 \wS1; bS1 bQ\; wA2 /wS1; bB1 bQ/
        - wA1 bG1/; bA1 bQ-
    goal: win
    hint: One hex beside their Queen is empty. Which piece can get there without opening another gap?
    then: >
      Any of these: wA2 /bQ or wA2 bG1\ or wA2 -bS1

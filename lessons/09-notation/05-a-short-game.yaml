format: 1
id: notation-short-game
title: Reading a whole game
chapter: Reading the notation
teaches: [ply, notation]
pages:
  - id: ply-one
    say: >
      A written game is a list of turns. One side's turn is called a ply. The first piece has nothing to stand beside,
      so ply 1 of this game is just wS1.
    try: wS1
    expect: legal
    then: Plies are counted from 1. White has the odd ones, and Black has the even ones.

  - id: ply-four
    say: >
      Ply 2 was bG1 wS1- and ply 3 was wQ -wS1 in reply. Check them against the table.
      Then play ply 4, which is bQ bG1- for Black.
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1
    goal: [place queen, reach secret east of bG1]
    hint: The dash sits on the side where the piece lands.
    then: Four plies make two turns each. Both Queens are down, so both sides may now move.

  - id: ply-eight
    say: >
      Next came wA1 \wS1 then bS1 bQ\ then wA2 /wS1 as plies 5, 6 and 7. Find those three pieces.
      Then play ply 8, which is bB1 bQ/ for Black.
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wA1 \wS1; bS1 bQ\; wA2 /wS1
    goal: [place beetle, reach secret ne of bQ]
    hint: Follow the stroke away from the Queen's name.
    then: The Beetle enters north-east of the Queen. Black has now filled three of her six hexes.

  - id: ply-nine
    say: Ply 9 starts with a piece that is already on the table, so it is a move. Play wA1 bG1/ for White.
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wA1 \wS1; bS1 bQ\; wA2 /wS1; bB1 bQ/
    goal: [move wA1, reach secret ne of bG1]
    hint: The signpost is Black's Grasshopper.
    then: That hex could be written \bQ or -bB1 just as well. Black's Queen has two empty hexes left.

  - id: ply-eleven
    say: >
      Black's ply 10 was bA1 bQ- and it was a blunder. Ply 11 is missing from the list.
      Find it, and think how you would write it down.
    position:
      moves:
        - wS1; bG1 wS1-; wQ -wS1; bQ bG1-
        - wA1 \wS1; bS1 bQ\; wA2 /wS1; bB1 bQ/
        - wA1 bG1/; bA1 bQ-
    goal: win
    hint: One hex beside Black's Queen is empty. Which piece can get there without opening another gap?
    then: You could write it as wA2 /bQ or wA2 bG1\ or wA2 -bS1 here. White wins at ply 11.

format: 2
id: denying-placements
title: Deny them a place
chapter: Strategy
pages:
  - id: a-foothold
    say: You are Black. Your Spider has reached their Queen, so new pieces can start close to her.
    position:
      board: |
        bS1         bQ
          wQ  wG1 bG1
            wA1
      turn: black
    ask: Place a Beetle beside your Spider
    goal: [place beetle, touch bS1]
    hint: It may not touch their Queen.
    then: Your Beetle starts only two hexes from her.

  - id: spoil-it
    say: Now you are White, before that Beetle comes. They cannot place beside a piece of yours.
    position:
      board: |
        .       Y
          X   bS1         bQ
                wQ  wG1 bG1
                  wA1
    ask: With one move, stop them placing on both X and Y
    goal: reach secret nw of bS1
    hint: Which empty hex touches both X and Y?
    then: They can no longer place beside their Spider.

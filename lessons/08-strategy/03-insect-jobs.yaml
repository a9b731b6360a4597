format: 2
id: insect-jobs
title: What each insect is for
chapter: Strategy
pages:
  - id: beetle
    say: A Beetle is slow, so it usually does best if it starts near their Queen.
    position:
      board: |
        .           bQ
          wQ  wG1 bG1 bS1
            wS1     bB1
              wA1
    ask: Place a Beetle as near to their Queen as you can
    goal: [place beetle, reach secret nw of wG1]
    hint: It may not touch their pieces. Count the steps to her.
    then: Two steps would take it on top of her.

  - id: grasshopper
    say: A gap is an empty hex beside a Queen. It usually helps to aim a new Grasshopper at one.
    position:
      board: |
        .       X   bQ
          wQ  wG1 bG1 bS1
            wS1     bB1
              wA1
    ask: Place a Grasshopper one jump from X
    goal: [place grasshopper, reach secret w of wA1]
    hint: Start at X, and follow a straight line over your pieces.
    then: It can jump over two of your pieces to X.

  - id: spider
    say: A Spider has few places to go, so count before you place it.
    position:
      board: |
        .               X
          wA1 wG1 bG1 bQ
            wQ      bS1
    ask: Place a Spider exactly three slides from X
    goal: [place spider, reach secret nw of wG1]
    hint: Start at X, and count three slides back towards your pieces.
    then: On X, it would pin their Queen.

  - id: ant
    say: An Ant is usually well spent on a pin. Yours holds one, but can change jobs in one move.
    position:
      board: |
        wA1         wB1 bS1
          bA1 wQ  wG1 bQ
                    bG1 wS1
    goal: win
    hint: The pin no longer matters if the game ends.

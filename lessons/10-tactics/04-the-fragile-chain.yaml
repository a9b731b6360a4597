format: 1
id: tactic-the-fragile-chain
title: The long, fragile chain
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: count-the-cost
    say: >
      Each side has four pieces down. White has added each one to the end of a line. Black has kept its pieces close
      together.
    position:
      board: |
        wA1
          wB1 wQ      bQ
                wS1 bG1 bA1
                      bB1
    mark: pins
    hint: Lift each piece in turn, and look for a second way round it.
    then: Every link inside the chain is pinned. White has one free piece, and Black has three.

  - id: fold-it-up
    say: White can still repair that chain. Making it longer will not help.
    goal: [free wB1, free wQ]
    hint: Bring the loose end to a hex that touches several links at once.
    then: The Ant touches the Beetle, the Queen and the Spider. One move has given White three free pieces.

  - id: build-close
    say: Play Black, and grow your side of the hive without making a chain. Bring in a Beetle, then an Ant.
    position:
      board: |
        .   wQ
          wS1 wG1 bS1 bQ
                    bA1
      turn: black
    line:
      - goal: [place beetle, no self-pin]
        reply: wA1 w of wQ
      - goal: [place ant, no self-pin]
    hint: Tuck each new piece in where it touches at least two of yours.
    then: Five black pieces are down, and of those only the Spider, which links the two sides, is pinned.

  - id: catch-the-tail
    say: Now Black is the one with a chain, and only the piece at its end can move. Make Black pay for that.
    position:
      board: |
        .   wB1     bQ  bB1
          wQ  wG1 bS1     bA1
            wA1
    goal: [pin bA1, pin bB1]
    hint: Add to the chain. A piece tucked in beside two links would strengthen it.
    then: All four black pieces are pinned. Black can still place, but has nothing to move.

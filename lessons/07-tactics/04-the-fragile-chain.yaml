format: 1
id: tactic-the-fragile-chain
title: The long, fragile chain
chapter: Pins as tactics
teaches: [pinned, one-hive]
pages:
  - id: count-the-cost
    say: A chain pins its own links. You built in a line, while they kept their pieces close.
    position:
      board: |
        wA1
          wB1 wQ      bQ
                wS1 bG1 bA1
                      bB1
    mark: pins
    hint: Lift each piece in turn, and look for a second way round it.
    then: You have one free piece. They have three.

  - id: fold-it-up
    say: You can still repair your chain. Fold it up.
    goal: [free wB1, free wQ]
    hint: Bring the loose end to a hex that touches several links at once.
    then: One move took you from one free piece to three.

  - id: catch-the-tail
    say: Now they have the chain, and only its tip can move. Make them pay.
    position:
      board: |
        .   wB1     bQ  bB1
          wQ  wG1 bS1     bA1
            wA1
    goal: [pin bA1, pin bB1]
    hint: Add to the chain. A piece tucked in beside two links would strengthen it.
    then: All four of their pieces are pinned. They can only place.

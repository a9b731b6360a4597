format: 1
id: mosquito-beside-mosquito
title: Two Mosquitoes
chapter: Mosquito
teaches: [mosquito-nothing-to-copy, mosquito-meets-mosquito]
pages:
  - id: nothing-to-copy
    say: One Mosquito has no move to lend another. Yours touches only theirs.
    position:
      board: |
        .           X   wM
          wQ  wS1 bA1 bM
                    bQ
    try: wM to x
    expect: mosquito-nothing-to-copy
    then: Theirs touches an Ant, but cannot pass that move on.

  - id: judge-over-the-mosquito
    say: The Mosquitoes touch, and yours wants to jump.
    position:
      board: |
        .           bQ
          bM  wM  bS1 X
            wG1 wQ
      turn: black
    judge: bM to x
    expect: legal
    hint: Look at every piece that yours touches.
    then: Their Mosquito takes nothing away. Any other neighbour can still be copied.

  - id: judge-grasshopper-gone
    say: The same jump, with their Grasshopper on another hex.
    position:
      board: |
        .       wG1 bQ
          bM  wM  bS1 X
                wQ
      turn: black
    judge: bM to x
    expect: mosquito-nothing-to-copy
    hint: Which pieces touch your Mosquito now?

  - id: judge-even-on-top
    say: Their Mosquito is on your Ant. It moves as a Beetle, but it is still a Mosquito.
    position:
      board: |
        .   X   wQ
          bM  wM  wB1
                bQ
      stacks: [wM on bA1]
      turn: black
    judge: bM to x
    expect: mosquito-nothing-to-copy
    hint: Which insect is the top piece of that stack?
    then: Even on top, a Mosquito lends nothing.

  - id: take-its-move-away
    say: Their Mosquito is ready to jump like their Grasshopper. Leave it nothing to copy.
    position:
      board: |
        .       wM  wQ
          bM  bG1 wB1
                bQ
    goal: [stop bM]
    hint: Two of your pieces can cover the Grasshopper. What would each lend?
    then: Your Beetle on that hex would have lent it a move.

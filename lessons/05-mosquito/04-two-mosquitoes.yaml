format: 1
id: mosquito-beside-mosquito
title: Two Mosquitoes
chapter: Mosquito
teaches: [mosquito-nothing-to-copy, mosquito-meets-mosquito]
pages:
  - id: nothing-to-copy
    say: White's Mosquito touches only Black's Mosquito, which touches an Ant. Try a single slide.
    position:
      board: |
        .           X   wM
          wQ  wS1 bA1 bM
                    bQ
    try: wM to x
    expect: mosquito-nothing-to-copy
    then: >
      A Mosquito has no move of its own to lend, and cannot pass on a borrowed one. White's is stuck, though not pinned.

  - id: a-second-neighbour
    say: The same hive, with White's Beetle added beside the two Mosquitoes.
    position:
      board: |
        .           X   wM
          wQ  wS1 bA1 bM  wB1
                    bQ
    try: wM to x
    expect: legal
    then: The other Mosquito takes nothing away. Any other neighbour can still be copied.

  - id: even-on-top
    say: White's Mosquito is on top of Black's Ant, so it moves as a Beetle. Black's Mosquito touches only that stack.
    position:
      board: |
        .   X   wQ
          bM  wM  wB1
                bQ
      stacks: [wM on bA1]
      turn: black
    try: bM to x
    expect: mosquito-nothing-to-copy
    then: Up there it is still a Mosquito, and lends nothing. The Ant is covered and cannot be copied.

  - id: judge-over-the-mosquito
    say: Black's Mosquito wants to jump east, over White's Mosquito and Black's Spider.
    position:
      board: |
        .           bQ
          bM  wM  bS1 X
            wG1 wQ
      turn: black
    judge: bM to x
    expect: legal
    hint: Look at every piece that it touches.
    then: It copies the Grasshopper. It may then jump any piece, a Mosquito included.

  - id: judge-grasshopper-gone
    say: The same jump, with White's Grasshopper on another hex.
    position:
      board: |
        .       wG1 bQ
          bM  wM  bS1 X
                wQ
      turn: black
    judge: bM to x
    expect: mosquito-nothing-to-copy
    hint: Which pieces share a side with Black's Mosquito?
    then: The Grasshopper touches White's Mosquito, but that is no use to Black's.

  - id: take-its-move-away
    say: Black's Mosquito is ready to jump like its Grasshopper. You can stop it without pinning it.
    position:
      board: |
        .       wM  wQ
          bM  bG1 wB1
                bQ
    goal: [stop bM]
    hint: Two of your pieces can cover the Grasshopper. What would each one lend?
    then: Black's Mosquito now touches only a Mosquito. Your Beetle on that hex would have lent it a move.

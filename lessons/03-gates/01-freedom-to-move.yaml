format: 1
id: freedom-to-move
title: Freedom to Move
chapter: Gates and contact
teaches: [gate, slide]
pages:
  - id: too-narrow
    say: >
      A piece that may be lifted must still fit through each gap on its way. The rulebook calls this Freedom to Move.
      White's Queen is not pinned, and X is one hex away.
    position:
      board: |
        .   bG1 bQ
          wQ  X   bS1
            wA1 wG1
    try: wQ to x
    expect: gate
    then: >
      Two hexes touch both ends of any slide. When both are occupied they form a gate, and the two pieces are its
      posts.

  - id: one-post
    say: Here is the same hive without Black's Grasshopper. Try the same slide.
    position:
      board: |
        .       bQ
          wQ  X   bS1
            wA1 wG1
    try: wQ to x
    expect: legal
    then: One post is no gate. With real tiles, she could slide in without nudging anything.

  - id: find-the-posts
    say: Gates stop a piece getting out, too. Black's Queen has five neighbours and would like to escape.
    position:
      board: |
        .   bA1 wS1
          bG1 bQ  wQ
            bS1 X   wA1
      turn: black
    mark: gate of bQ to x
    hint: Which pieces touch both Black's Queen and X?
    then: Posts can be of either colour. Black's Queen is gated, not pinned, because the hive would hold without her.

  - id: judge-east
    say: Black's Queen touches two Ants. She would like to slide east to Y.
    position:
      board: |
        .   wA1 bQ  Y
          wQ  X   bA1
            wS1 bG1
      turn: black
    judge: bQ to y
    expect: legal
    hint: Look only at the two hexes that touch both the Queen and Y.
    then: Only Black's Ant touches both ends of this step, so there is room.

  - id: judge-inwards
    say: From the same start, she looks south-west to X.
    judge: bQ to x
    expect: gate
    hint: A different step has a different pair of hexes beside it.
    then: This step runs between the two Ants. A gate blocks one step, so check each direction separately.

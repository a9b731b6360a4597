format: 1
id: the-hex-you-leave
title: The hex you leave
chapter: Gates and contact
teaches: [must-move, slide-contact]
pages:
  - id: judge-past-the-start
    say: >
      The hex you leave counts as empty for the whole move. Your Spider plans to slide east, south-west, then
      south-east.
    position:
      board: |
        .   bQ  bG1
          bS1     wS1
                wQ
              X
      turn: black
    judge: bS1 to x
    expect: legal
    hint: Lift your Spider first. Then look at both sides of each slide.
    then: The second slide passes its old hex. An empty hex is no post.

  - id: full-lap
    say: A piece may not end where it began, even after a full lap of the hive.
    position:
      board: |
        wQ  bG1
          wS1 bQ  wA1
    try: wA1 e of bQ
    expect: must-move
    then: That would be a pass in disguise.

  - id: judge-round-trip
    say: Your Ant plans just two slides, one east and one back.
    position:
      board: |
        .   bA1
          bQ  wQ
            bS1 wG1
      turn: black
    judge: bA1 nw of wQ
    expect: must-move
    hint: Compare the hive before and after.
    then: A short round trip is no better than a long one.

  - id: ant-landings
    say: Lift your Ant in your mind, and walk it round what is left.
    position:
      board: |
        wA1 wQ  bQ
              bG1
    mark: landings of wA1
    hint: Follow the edge of the other three pieces. May it stop on every hex?
    then: Nine hexes touch the other pieces. Only its own is ruled out.

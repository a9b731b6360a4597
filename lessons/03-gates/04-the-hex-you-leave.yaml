format: 1
id: the-hex-you-leave
title: The hex you leave
chapter: Gates and contact
teaches: [must-move, slide-contact]
pages:
  - id: own-hex-is-empty
    say: >
      A sliding piece leaves nothing behind. White's Spider will slide into the hollow, out again and on to X. Watch
      its second slide pass the hex where it began.
    position:
      board: |
        .   wQ  wS1
          wG1
            bG1 bQ  X
    try: wS1 to x
    expect: legal
    then: Its old hex counts as empty for the whole move. It is neither a gate post nor a wall to slide along.

  - id: full-lap
    say: >
      White's Ant likes where it is, east of Black's Queen. Could it use up the turn by walking right round the hive
      and back to that hex?
    position:
      board: |
        wQ  bG1
          wS1 bQ  wA1
    try: wA1 e of bQ
    expect: must-move
    then: The hex is empty, but a piece may not end where it began. That would be a pass in disguise.

  - id: judge-round-trip
    say: Black's Ant plans two slides. It will go one hex east, then come back to the hex north-west of White's Queen.
    position:
      board: |
        .   bA1
          bQ  wQ
            bS1 wG1
      turn: black
    judge: bA1 nw of wQ
    expect: must-move
    hint: Compare the table before and after.
    then: A short round trip is no better than a long one. The Ant must finish on a different hex.

  - id: judge-past-the-start
    say: Black's Spider plans to slide east into the hollow, then south-west, then south-east to X.
    position:
      board: |
        .   bQ  bG1
          bS1     wS1
                wQ
              X
      turn: black
    judge: bS1 to x
    expect: legal
    hint: Lift the Spider first. Then look at both sides of each slide.
    then: >
      The second slide runs between White's Queen and the Spider's old hex. That hex is empty, so there is no gate.

  - id: ant-landings
    say: Lift White's Ant in your mind, and walk it round what is left.
    position:
      board: |
        wA1 wQ  bQ
              bG1
    mark: landings of wA1
    hint: Follow the edge of the three other pieces. Is every hex on that walk a landing?
    then: Nine hexes touch the other pieces, and the Ant may stop on all but its own.

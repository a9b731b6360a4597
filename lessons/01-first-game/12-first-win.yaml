format: 1
id: first-win
title: Your first win
chapter: First game
teaches: [goal]
brief: true
pages:
  - id: win-in-one
    say: You know all five insects now. Black's Queen has one empty hex left, and only one of White's pieces can finish the job.
    position:
      board: |
        .       bS1 bG1
          wG1 bA1 bQ
            wQ  wS1 wA1
    goal: win
    hint: A piece already beside her would leave a new gap. Which other piece can cross the hive?
    then: The Grasshopper filled the gap, and the other five stayed where they were needed. If one move surrounds both Queens, it is a draw.

  - id: win-in-two
    say: Two gaps this time, so you need two turns. Bring the Spider in first, then see what Black can do.
    position:
      board: |
        .   wS1 wG1
          wQ  bS1 bQ
                wB1 bG1 wA1
    line:
      - goal: [move wS1, touch bQ]
        reply: pass
      - goal: win
    hint: The Spider has three slides round White's Grasshopper. Then find a piece that is not yet beside Black's Queen.
    then: Black could neither place nor move, and had to pass. You pass only when you can do nothing at all.

  - id: a-real-game
    say: >
      A real game starts from nothing. Place a piece or two, then your Queen by your fourth turn. After that, place or move each
      turn, and close in on theirs. Make White's opening.
    position:
      moves: []
    goal: legal
    hint: Any piece but the Queen will do.
    then: You are ready to play. Place beside your own colour only, keep the hive whole, and pass only if you can do nothing.

format: 1
id: pillbug-just-moved
title: The last piece moved
chapter: Pillbug
teaches: [relocate-just-moved, last-moved-rests]
pages:
  - id: just-arrived
    say: >
      A piece that changed hex last turn rests: it cannot be relocated this turn. Their Ant has just walked here.
    position:
      board: |
        wQ  wS1 bG1
          wP  X   bQ
        bA1
      last-moved: bA1
    try: bA1 to x
    expect: relocate-just-moved
    then: With a Pillbug about, always remember the last turn.

  - id: judge-ant
    say: Their Grasshopper has just jumped in beside their Ant.
    position:
      board: |
        .   X   wG1
          bQ  bP  wA1
            bB1 wS1 wQ
      turn: black
      last-moved: wG1
    judge: wA1 to x
    expect: legal
    hint: Which piece changed hex last turn?
    then: Their Ant stood still, so it is not resting.

  - id: judge-grasshopper
    say: After that same jump, you turn to their Grasshopper.
    judge: wG1 to x
    expect: relocate-just-moved
    hint: What did it do last turn?

  - id: judge-after-a-pass
    say: You relocated their Spider, and then they had to pass. It is your turn again.
    position:
      board: |
        .   X
              bP  wS1
                bB1
          bQ  bG1
      stacks: [bB1 on wQ]
      turn: black
      moves: [wS1 /bP, pass]
    judge: wS1 to x
    expect: legal
    hint: A pass is a turn. Did any piece change hex in it?
    then: After a pass, no piece rests.

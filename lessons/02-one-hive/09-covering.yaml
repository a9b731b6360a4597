format: 1
id: covering-cuts-no-link
title: Covering cuts no link
chapter: One Hive
teaches: [one-hive, covering-keeps-links]
pages:
  - id: cover-a-bridge
    say: Covering a piece cuts no link, so you may climb onto a bridge. Their Grasshopper stands on one.
    position:
      board: |
        .   wB1
          wS1 bG1
        wQ      bQ  bA1
    try: wB1 on bG1
    expect: legal
    then: Their Grasshopper is covered, not freed. It still cannot move.

  - id: hex-left-behind
    say: The hex that a climber leaves can cost a link. Watch your Ant.
    position:
      board: |
        wQ  wB1
          wA1 bG1
                bQ  bA1
    try: wB1 on bG1
    expect: legal
    then: Your Queen lost her second link, so your Ant is now pinned.

  - id: judge-through-stack
    say: Their Beetle is covering your Spider.
    position:
      board: |
        wQ  wG1 X
          wB1 bA1
            bQ
      stacks: [wB1 on bS1]
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Does a trace stop at a stack, or pass through?
    then: A trace runs through a stack, so your Queen stays linked.

  - id: pick-the-climber
    say: Either of your Beetles may climb. Think about the hex that each would leave empty.
    position:
      board: |
        wA1 bB1
          wS1 wQ  bA1
                bB2 bQ
      turn: black
    goal: [cover wQ, free bA1]
    hint: Which Beetle gives your Queen her second link?
    then: Beetle 2 stayed to link your Queen, so your Ant is free.

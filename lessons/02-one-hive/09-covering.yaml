format: 1
id: covering-cuts-no-link
title: Covering cuts no link
chapter: One Hive
teaches: [one-hive, covering-keeps-links]
pages:
  - id: cover-a-bridge
    say: Black's Grasshopper is pinned, with Black's other pieces hanging on it. May White's Beetle climb onto a bridge?
    position:
      board: |
        .   wB1
          wS1 bG1
        wQ      bQ  bA1
    try: wB1 on bG1
    expect: legal
    then: The hex is still occupied, so it links all that it did before. The Grasshopper is now covered, not freed.

  - id: hex-left-behind
    say: Here is another climb. This time watch the hex that White's Beetle leaves, and White's Ant beside it.
    position:
      board: |
        wQ  wB1
          wA1 bG1
                bQ  bA1
    try: wB1 on bG1
    expect: legal
    then: The Beetle's old hex was the second route for White's Queen. With that hex empty, White's Ant is pinned.

  - id: judge-after-climb
    say: White's Beetle has just climbed onto Black's Queen. Black's Ant wants to slide away.
    position:
      board: |
        wQ  wG1 X
              bA1
            wB1
      stacks: [wB1 on bQ]
      turn: black
      last-moved: wB1
    judge: bA1 to x
    expect: one-hive
    hint: Treat the stack as one hex, and see what it touches.
    then: The stack hangs on the Ant alone. Covered or not, Black's Queen needs a link.

  - id: judge-through-stack
    say: In this version Black has a Spider too, and White's Beetle is covering that instead. The Ant tries the same slide.
    position:
      board: |
        wQ  wG1 X
          wB1 bA1
            bQ
      stacks: [wB1 on bS1]
      turn: black
    judge: bA1 to x
    expect: legal
    hint: Does the trace stop at a stack, or pass through it?
    then: The trace runs through a stack like any other occupied hex. Black's Queen stays linked.

  - id: pick-the-climber
    say: Either black Beetle may climb onto White's Queen. Think about the hex that each would leave empty.
    position:
      board: |
        wA1 bB1
          wS1 wQ  bA1
                bB2 bQ
      turn: black
    goal: [cover wQ, free bA1]
    hint: Which Beetle gives Black's Queen her second route?
    then: Beetle 2 stays to link Black's Queen, so Black's Ant is still free. Covering White's Queen cut no link.

format: 1
id: tactic-cover
title: Cover it
chapter: Pins as tactics
teaches: [stack, covered]
pages:
  - id: sit-on-the-ant
    say: >
      Covering stops a piece that you cannot pin. Their Ant threatens to pin your Queen, and you cannot pin it first.
    position:
      board: |
        .   .   .   bA1
          wQ  wS1 wB1 bQ
            wG1
      stacks: [wB1 on bG1]
    goal: stop bA1
    hint: Only the top piece of a stack can move.
    then: No second route undoes a cover. It lasts until your Beetle leaves.

  - id: beetle-on-beetle
    say: Their Beetle is on top of your Spider, one step from your Queen. Think before you send your Ant.
    position:
      board: |
        wA1         bA1
          wQ  bB1 bG1 bQ
            wB1
      stacks: [bB1 on wS1]
    goal: stop bB1
    hint: Can the top of a stack be pinned?
    then: The top of a stack is never pinned, but it can be covered.

  - id: which-beetle
    say: Either of your Beetles could climb. Look at what each would leave behind.
    position:
      board: |
        .   .   bB1 bA1
              wA1 bG1 bQ
        wQ  wS1 bB2
          wG1
      turn: black
    goal: [cover wA1, no self-pin]
    hint: A Beetle that climbs leaves its hex empty. Which hex would be missed?
    then: Had Beetle 1 climbed, your Grasshopper would be pinned.

  - id: cover-the-jumper
    say: Your Queen has one empty hex left. Find the piece of theirs that can get in.
    position:
      board: |
        wS1 wG1
          bS2 wA1 bQ
            wQ  wB1 bG1
          bA1 bS1
      stacks: [wB1 on wG2]
    goal: survive
    hint: Follow the straight lines that lead to the empty hex.
    then: A covered Grasshopper cannot jump. Covering your Queen would not have saved her.

format: 1
id: a-beetle-goes-over-a-gate
title: Over the gate
chapter: Gates and contact
teaches: [gate, beetle-over-gate, beetle]
pages:
  - id: judge-slide-out
    say: A Beetle can climb, but its step from ground to ground is a slide.
    position:
      board: |
        .   X   wA1
          bS1 bB1 wQ
            bQ  wG1
      turn: black
    judge: bB1 to x
    expect: gate
    hint: Which pieces touch both your Beetle and X?
    then: It is not stuck, though. It may climb onto any neighbour.

  - id: judge-step-down
    say: Now your Beetle starts on top of your Grasshopper.
    position:
      board: |
        .   X   wA1
          bS1 bB1 wQ
            bQ  wG1
      stacks: [bB1 on bG1]
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Is your Beetle level with the posts, or above them?
    then: From above, it passes over a gate on the ground.

  - id: up-then-down
    say: Your Beetle cannot slide to X, but it can get there in two turns.
    position:
      board: |
        .   wQ  wG1
          wS1 X   bG1
            bB1 bQ
      turn: black
    line:
      - goal: [move bB1, cover wS1]
        reply: wA1 ne of wQ
      - goal: [move bB1, reach x]
    hint: Go up on one turn and down on the next.
    then: A gate on the ground only delays a Beetle.

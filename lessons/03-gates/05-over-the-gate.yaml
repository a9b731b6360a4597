format: 1
id: a-beetle-goes-over-a-gate
title: Over the gate
chapter: Gates and contact
teaches: [gate, beetle-over-gate, beetle]
pages:
  - id: gated-beetle
    say: A Beetle can climb, but its step from one ground hex to another is a slide. Try sliding White's Beetle east.
    position:
      board: |
        .   bG1 bQ
          wB1 X   bS1
            wS1 wQ
    try: wB1 to x
    expect: gate
    then: On the ground, a Beetle is as wide as any other piece.

  - id: climb-a-post
    say: There is a slower way in. Begin by climbing onto one of the posts.
    try: wB1 on bG1
    expect: legal
    then: That takes the whole turn. From up here, X is one step down.

  - id: drop-in
    say: Black has placed an Ant, and it is White's turn again. Bring the Beetle down from Black's Grasshopper.
    position:
      board: |
        .   wB1 bQ  bA1
              X   bS1
            wS1 wQ
      stacks: [wB1 on bG1]
    try: wB1 to x
    expect: legal
    then: Two turns, one up and one down, took the Beetle past the gate.

  - id: judge-slide-out
    say: Black's Beetle is on the ground, with five neighbours. It would like to come out at X.
    position:
      board: |
        .   X   wA1
          bS1 bB1 wQ
            bQ  wG1
      turn: black
    judge: bB1 to x
    expect: gate
    hint: Does this step climb anything, or is it a slide?
    then: >
      Black's Spider and White's Ant are the posts. The Beetle is not stuck, though. It may climb onto any neighbour.

  - id: judge-step-down
    say: This time Black's Beetle starts on top of Black's Grasshopper. The other pieces have not moved.
    position:
      board: |
        .   X   wA1
          bS1 bB1 wQ
            bQ  wG1
      stacks: [bB1 on bG1]
      turn: black
    judge: bB1 to x
    expect: legal
    hint: Is the Beetle level with the Spider and the Ant, or above them?
    then: It starts above the posts, so it passes over them. A gate of single pieces stops only slides.

  - id: up-then-down
    say: Black's Beetle wants X, beside White's Queen. Take it there in two turns.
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
    then: No Ant or Spider could have walked in there. A ground gate only delays a Beetle.

format: 1
id: tactic-pillbug-rescue
title: A rescue by Pillbug
chapter: Pillbug
teaches: [relocating, relocate-reach, relocate-just-moved]
pages:
  - id: choose-the-landing
    say: A Pillbug can lift your gated Queen out of danger. She has five neighbours, and not every landing is safe.
    position:
      board: |
        bA1     bQ  bS2
          bS1 bG1     wG1
            wQ  wP
          wB1 wS1
    goal: [relocate wQ, survive]
    hint: Count the neighbours that she would have on each landing.
    then: The north-east landing loses next turn. The one that you chose only pins your Pillbug and Spider.

  - id: pinned-rescuer
    say: Their Grasshopper has just jumped in, and either of their Ants could finish the job. Your Pillbug is pinned.
    position:
      board: |
        wA1 wQ
              wS1 wG1
                bQ  bP  wA2
              wB1 bS1
                    bG1
      turn: black
      last-moved: wG1
    goal: survive
    hint: A pinned Pillbug can still relocate, but it may not pick up the piece that has just moved.
    then: Relocating is not moving, so the pin did not matter.

  - id: queen-covered
    say: Your covered Queen cannot be relocated, and she has one empty hex left. Your Pillbug can still help.
    position:
      board: |
        .   .   bQ
          bS1 wG1
            bB1 wP  wB1
          wS1 bG1
        bA1
      stacks: [bB1 on wQ]
      last-moved: bB1
    goal: survive
    hint: If she cannot leave her neighbours, perhaps one of them can leave her.
    then: She has two empty hexes now. They cannot fill both in one turn.

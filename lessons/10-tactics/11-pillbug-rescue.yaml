format: 1
id: tactic-pillbug-rescue
title: A rescue by Pillbug
chapter: Pins as tactics
teaches: [relocating, relocate-reach, relocate-just-moved]
pages:
  - id: lift-her-out
    say: >
      White's Queen has five neighbours, and Black's Ant is ready to be the sixth. She is gated, so she cannot slide
      out. Her Pillbug is beside her.
    position:
      board: |
        bA1 bQ
          bS1 bG1
            wQ  wP
          wB1 wS1
    goal: [relocate wQ, survive]
    hint: A relocated piece goes over the Pillbug, so a gate on the ground does not stop it.
    then: The Queen is out on the far side of the Pillbug, with empty hexes round her again.

  - id: choose-the-landing
    say: >
      The same danger, with more pieces in the east. The Pillbug has three empty hexes beside it, and they are not all
      safe.
    position:
      board: |
        bA1     bQ  bS2
          bS1 bG1     wG1
            wQ  wP
          wB1 wS1
    goal: [relocate wQ, survive]
    hint: Count the neighbours that she would have on each landing.
    then: >
      North-east of the Pillbug she would have had five neighbours again, and Black's Ant could have walked round to be
      the sixth.

  - id: pinned-rescuer
    say: >
      Play Black. White's Grasshopper has just jumped in beside your Queen, and either white Ant could finish the job.
      Your Pillbug is pinned. Is there still a way out?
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
    then: >
      The Pillbug stayed on its hex, so the pin did not matter. It could not take the Grasshopper, which had just moved.

  - id: queen-covered
    say: >
      Black's Beetle has climbed onto White's Queen, and a covered piece cannot be relocated. She has one empty hex
      left. The Pillbug can still help her.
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
    then: With Black's Grasshopper carried away, she has two empty hexes. Black cannot fill both in one turn.

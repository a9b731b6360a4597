format: 2
id: when-to-defend
title: When to defend
chapter: Strategy
pages:
  - id: behind
    say: Before you attack, count both sides of the race. It is your turn.
    position:
      board: |
        .           wG2
          bS2 bS1     bQ
            wQ  wG1 bG1 bA1
          wB1 wS1
                wA1
    ask: Your Ant could fill a gap beside their Queen. What would happen next?
    quiz:
      - option: They would have to defend
        reply: Their Queen would still have two gaps. Yours has only one.
      - option: They would win
        reply: Their Ant would fill your Queen's last gap.
        right: true

  - id: defend
    say: When you are behind in a close race, it usually pays to open a gap or stop an attacker.
    goal: survive
    hint: Can one of your own pieces leave your Queen's side?

  - id: counterattack
    say: They need one turn, and you need two. One move can defend and attack at once.
    position:
      board: |
        bA1 bB1         wS1
          bG2 wQ  wG1 bG1 bQ  wG2
            wA2 bS1         wB1 wA1
      stacks: [wB1 on bB2, bB1 on wB2]
    win-in: 2
    hint: Which attacker opens a gap beside your Queen as it leaves?
    then: That is a counterattack. It cost them a turn, and gained you one.

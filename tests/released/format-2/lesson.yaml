format: 2
id: second-format
title: The second format
brief: true
pages:
  - id: star
    say: Walk.
    ask: Reach it
    position:
      board: |
        .   *
          wA1 wQ  bQ
    star: 1
  - id: relieve
    say: Take over.
    position:
      board: |
        .   .   .   .   wA1
          wG1 wS1 bS1 bA1
            wQ      bQ
    goal: relieve wA1
  - id: quiz
    say: Think.
    quiz:
      - {option: This, reply: So it is., right: true}
      - {option: That, reply: It is not.}
  - id: play
    say: Play.
    play: true

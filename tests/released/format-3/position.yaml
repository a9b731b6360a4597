format: 3
game: Base+P
board: |
  wP  bP  bQ
    wQ  wB1
stacks: [wB1 on bA1]
turn: black
last-moved: wB1

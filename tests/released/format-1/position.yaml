format: 1
game: Base+P
board: |
  .   bA1
    wP  wB1 bQ
  wQ
stacks: [wB1 on bS1]
turn: white
last-moved: bA1

format: 2
id: first-whole-game
title: A whole game
chapter: First game
teaches: [goal]
brief: true
pages:
  - id: from-the-empty-table
    say: Now play White from the empty table. Dots will count the pieces round each Queen. Surround theirs first.
    play: true

terminal-stack = { $top } auf { $beneath }
terminal-stack-piece = { NOUN($piece) } ({ SIDE($piece) })
terminal-more-board = Mehr: Shift+Pfeile oder ziehen
terminal-more-board-by-keys = Mehr: Shift+Pfeile
terminal-laying-keys = Gehen, legen:  t ↖  y ↗  f ←  h →  v ↙  b ↘

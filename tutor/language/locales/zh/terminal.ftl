terminal-stack = { $top }压着{ $beneath }
terminal-stack-piece = { SIDE($piece) }{ NOUN($piece) }
terminal-more-board = 更多：Shift+方向键，或拖动
terminal-more-board-by-keys = 更多：Shift+方向键
terminal-laying-keys = 边走边摆：t ↖  y ↗  f ←  h →  v ↙  b ↘

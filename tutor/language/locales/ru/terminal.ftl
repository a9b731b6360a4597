terminal-stack = { $case ->
    [prep] { FORM($top, case: "prep") }
   *[nom] { FORM($top) }
} на { FORM($beneath, case: "prep") }
terminal-stack-piece = { $case ->
    [prep] { NOUN($piece, case: "prep") }
   *[nom] { NOUN($piece) }
} { SIDE($piece, case: "gen") }
terminal-more-board = Ещё: Shift+стрелки или мышь
terminal-more-board-by-keys = Ещё: Shift+стрелки
terminal-laying-keys = Шаг и фишка:  t ↖  y ↗  f ←  h →  v ↙  b ↘

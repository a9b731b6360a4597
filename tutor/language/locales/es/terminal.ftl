terminal-stack = { $top } sobre { $beneath }
terminal-stack-piece = { NOUN($piece) } { OWNER($piece) ->
    [white] blanc{ GENDER($piece, form: "ending") }
   *[black] negr{ GENDER($piece, form: "ending") }
}
terminal-more-board = Más: Mayús+flechas, o arrastra
terminal-more-board-by-keys = Más: Mayús+flechas
terminal-laying-keys = Ir y poner:  t ↖  y ↗  f ←  h →  v ↙  b ↘

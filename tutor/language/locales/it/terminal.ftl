terminal-stack = { $top } su { $beneath }
terminal-stack-piece = { NOUN($piece) } { OWNER($piece) ->
    [white] { GENDER($piece) ->
        [f] bianca
       *[m] bianco
    }
   *[black] { GENDER($piece) ->
        [f] nera
       *[m] nero
    }
}
terminal-more-board = Altro: Maiusc+frecce o trascina
terminal-more-board-by-keys = Altro: Maiusc+frecce
terminal-laying-keys = Vai e metti:  t ↖  y ↗  f ←  h →  v ↙  b ↘

terminal-stack = { $top } sobre { $beneath }
terminal-stack-piece =
    { NOUN($piece) } { OWNER($piece) ->
        [white]
            { GENDER($piece) ->
                [m] branco
               *[f] branca
            }
       *[black]
            { GENDER($piece) ->
                [m] preto
               *[f] preta
            }
    }
terminal-more-board = Mais: Shift+setas, ou arraste
terminal-more-board-by-keys = Mais: Shift+setas
terminal-laying-keys = Andar e pôr:  t ↖  y ↗  f ←  h →  v ↙  b ↘

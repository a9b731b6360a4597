terminal-stack = { $top } sur { $beneath }
terminal-stack-piece = { NOUN($piece) } { OWNER($piece) ->
    [white] { GENDER($piece) ->
        [m] blanc
       *[f] blanche
    }
   *[black] { GENDER($piece) ->
        [m] noir
       *[f] noire
    }
}
terminal-more-board = Suite : Maj+flèches, glisser
terminal-more-board-by-keys = Suite : Maj+flèches
terminal-laying-keys = Pas et pose :  t ↖  y ↗  f ←  h →  v ↙  b ↘

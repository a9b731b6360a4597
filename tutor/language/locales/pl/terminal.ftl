terminal-stack = { $case ->
    [loc] { FORM($top, case: "loc") }
   *[nom] { FORM($top) }
} na { FORM($beneath, case: "loc") }
terminal-stack-piece = { $case ->
    [loc] { OWNER($piece) ->
        [white] { GENDER($piece) ->
            [f] białej
           *[m] białym
        }
       *[black] { GENDER($piece) ->
            [f] czarnej
           *[m] czarnym
        }
    } { NOUN($piece, case: "loc") }
   *[nom] { OWNER($piece) ->
        [white] { GENDER($piece) ->
            [f] Biała
           *[m] Biały
        }
       *[black] { GENDER($piece) ->
            [f] Czarna
           *[m] Czarny
        }
    } { NOUN($piece) }
}
terminal-more-board = Więcej: Shift+strzałki, mysz
terminal-more-board-by-keys = Więcej: Shift+strzałki
terminal-laying-keys = Krok i płytka:  t ↖  y ↗  f ←  h →  v ↙  b ↘

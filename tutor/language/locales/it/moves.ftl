place-empty-table = sul tavolo vuoto
place-own-hex = sulla sua stessa casella
place-on-top = sopra { PIECE($under) }
place-beside = a { $direction } { PIECE($anchor, prep: "di") }
place-further = { LIST($legs) } { PIECE($anchor, prep: "di") }
place-leg = { SPELLED($count, form: "masculine") } { $count ->
    [one] passo
   *[other] passi
} a { $direction }
named-hex = { $is_star ->
    [yes] { article-la }stella
   *[no] { preposition }{ $letter }
}

move-pass = { $mood ->
    [infinitive] passare
   *[order] passa
}
move-by-missing-piece = { $mood ->
    [infinitive] mettere
   *[order] metti
} { PIECE($piece) } vicino { PIECE($anchor, prep: "a") }
move-where = dove può andare { PIECE($piece) }?
move-place = { $mood ->
    [infinitive] piazzare
   *[order] piazza
} { PIECE($piece) } { $place }
move-nowhere = { $mood ->
    [infinitive] { $is_relocation ->
        [yes] trasportare
       *[no] muovere
    }
   *[order] { $is_relocation ->
        [yes] trasporta
       *[no] muovi
    }
} { PIECE($piece) } sulla sua stessa casella
move-onto = { $mood ->
    [infinitive] { $is_relocation ->
        [yes] trasportare
       *[no] muovere
    }
   *[order] { $is_relocation ->
        [yes] trasporta
       *[no] muovi
    }
} { PIECE($piece) } { $place }
move-to-hex = { $mood ->
    [infinitive] { $is_relocation ->
        [yes] trasportare
       *[no] muovere
    }
   *[order] { $is_relocation ->
        [yes] trasporta
       *[no] muovi
    }
} { PIECE($piece) } { $place }
move-to-named-hex = { $mood ->
    [infinitive] { $is_relocation ->
        [yes] trasportare
       *[no] muovere
    }
   *[order] { $is_relocation ->
        [yes] trasporta
       *[no] muovi
    }
} { PIECE($piece) } { FORM($hex, prep: "su") }
move-place-on-named-hex = { $mood ->
    [infinitive] piazzare
   *[order] piazza
} { PIECE($piece) } { FORM($hex, prep: "su") }
move-as-label = { CAPITAL($move) }
move-as-question = { $is_a_question ->
    [yes] { CAPITAL($move) }
   *[no] { CAPITAL(FORM($move, mood: "infinitive")) }?
}

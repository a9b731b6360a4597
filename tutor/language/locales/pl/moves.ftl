place-empty-table = na pusty stół
place-own-hex = na to samo pole
place-on-top = na wierzch { PIECE($under, case: "gen") }
place-beside = na { $direction } od { PIECE($anchor, case: "gen") }
place-further = { LIST($legs) } od { PIECE($anchor, case: "gen") }
place-leg = { SPELLED($count) } { $count ->
    [one] krok
    [few] kroki
   *[other] kroków
} na { $direction }
named-hex = { $is_star ->
    [yes] gwiazdkę
   *[no] { $letter }
}
move-pass = { $mood ->
    [infinitive] spasować
   *[order] spasuj
}
verb-place = { $mood ->
    [infinitive] dołożyć
   *[order] dołóż
} { PIECE($piece, case: "acc", own: "yes") }
verb-move = { $is_relocation ->
    [yes] { $mood ->
        [infinitive] przenieść
       *[order] przenieś
    } { PIECE($piece, case: "acc", own: "yes") }
   *[no] { $mood ->
        [infinitive] przesunąć
       *[order] przesuń
    } { PIECE($piece, case: "acc", own: "yes") }
}
move-by-missing-piece = { $mood ->
    [infinitive] postawić
   *[order] postaw
} { PIECE($piece, case: "acc", own: "yes") } obok { PIECE($anchor, case: "gen") }
move-where = dokąd może pójść { PIECE($piece) }?
move-place = { verb-place } { $place }
move-nowhere = { verb-move } na to samo pole
move-onto = { verb-move } { $place }
move-to-hex = { verb-move } na pole { $place }
move-to-named-hex = { verb-move } na { $hex }
move-place-on-named-hex = { verb-place } na { $hex }
move-as-label = { CAPITAL($move) }
move-as-question = { $is_a_question ->
    [yes] { CAPITAL($move) }
   *[no] { CAPITAL($move) }?
}

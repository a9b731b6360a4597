coach-gauge = { $side ->
    [you] Twoja{ "\u00A0" }Królowa
    [they] Królowa{ "\u00A0" }rywala
    [white] Biała{ "\u00A0" }Królowa
   *[black] Czarna{ "\u00A0" }Królowa
}{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }
coach-place-a-piece = Dołóż pion z ręki.
coach-place-the-queen = Teraz musisz dołożyć Królową.
coach-can-win-now = Możesz teraz wygrać.
coach-careful = Uwaga!
coach-must-pass = Musisz spasować.
coach-winning-piece = Możesz wygrać { SPELLED($turns, form: "in-turns") }: { coach-order-piece }.
coach-order-piece = { $how ->
    [placement] dołóż { PIECE($piece, case: "acc", own: "yes") }
    [relocation] przenieś { PIECE($piece, case: "acc", own: "yes") } ze znakiem h
   *[move] przesuń { PIECE($piece, case: "acc", own: "yes") } ze znakiem h
}
coach-order-move = { $how ->
    [placement] dołóż { PIECE($piece, case: "acc", own: "yes") } na zaznaczone pole
    [relocation] przenieś { PIECE($piece, case: "acc", own: "yes") } ze znakiem h na drugi znak
   *[move] przesuń { PIECE($piece, case: "acc", own: "yes") } ze znakiem h na drugi znak
}
coach-chosen-piece = Trener radzi, choć bez pewności: { coach-order-piece }.
coach-winning-move = Możesz wygrać { SPELLED($turns, form: "in-turns") }: { coach-order-move }.
coach-chosen-move = Trener radzi, choć bez pewności: { coach-order-move }.
coach-ask-again = Zapytaj znów, by zobaczyć pole.
coach-merit = { $gain ->
    [queen-down] Gdy { PIECE($piece) } będzie na stole, twoje piony będą mogły się ruszać.
    [makes-room] Po tym ruchu { PIECE($piece) } ma więcej miejsca.
    [frees] Ten ruch uwalnia { PIECE($piece, case: "acc") }.
    [climbs] Ten ruch prowadzi { PIECE($piece, case: "acc") } górą w stronę Królowej rywala.
    [guards] Ten ruch stawia { PIECE($piece, case: "acc") } na straży przy twojej Królowej.
    [new-attacker] Ten ruch wprowadza nowego napastnika, który może potem stanąć przy Królowej rywala.
    [aims] Po tym ruchu { PIECE($piece) } może stanąć przy Królowej rywala.
    [denies] Ten ruch zostawia rywalowi mniej pól do dokładania.
    [dodges] Ten ruch chroni { PIECE($piece, case: "acc") } przed związaniem w następnej turze.
    [approaches] Ten ruch zbliża { PIECE($piece, case: "acc") } do Królowej rywala.
    [saves-ants] Pierwszy pion często grzęźnie, a ten ruch zachowuje twoje Mrówki na później.
   *[develops] Ten ruch wprowadza do gry kolejny pion.
}
coach-would-threaten = { $is_relocation ->
    [yes] Zagrozisz wtedy wygraną przez przeniesienie { PIECE($piece, case: "gen", own: "yes") }.
   *[no] Zagrozisz wtedy wygraną ruchem { PIECE($piece, case: "gen", own: "yes") }.
}
coach-outlook = { $outlook ->
    [wins] Wygrana jest dowiedziona przy każdej odpowiedzi.
    [saves] Rywal grozi wygraną { SPELLED($turns, form: "in-turns") }, a ten ruch temu zapobiega.
    [loses] Cokolwiek zagrasz, rywal może wymusić wygraną { SPELLED($turns, form: "within") }.
   *[safe] Po tym ruchu rywal nie wymusi wygranej { SPELLED($turns, form: "within") }.
}
caution-surrounds-own = Ten ruch otacza twoją własną Królową i od razu przegrywa.
caution-can-now-win = { $is_relocation ->
    [yes] Rywal może teraz wygrać, przenosząc { PIECE($piece, case: "acc") }.
   *[no] Teraz wygraną rywalowi może dać { PIECE($piece) }.
}
caution-can-still-win = { $is_relocation ->
    [yes] Rywal nadal może wygrać, przenosząc { PIECE($piece, case: "acc") }.
   *[no] Wygraną rywalowi nadal może dać { PIECE($piece) }.
}
caution-crowds = Twojej Królowej zostaje tylko jedna luka, ze znakiem o. Jeśli rywal ją zapełni, przegrasz.
caution-crowded = Po twoim ruchu twoja Królowa ma tylko { $gaps ->
    [one] { $gaps } lukę
    [few] { $gaps } luki
   *[other] { $gaps } luk
}.
caution-self-pin = Ten ruch wiąże { LIST($pieces, case: "acc") }. Może być wart tej ceny.
moment-missed = { $side ->
    [you] Umknęła ci wygrana
    [they] Rywal przeoczył wygraną
   *[colour] { CAPITAL(SIDE($side)) } przeoczyły wygraną
} { SPELLED($turns, form: "in-turns") }
moment-allowed = { $side ->
    [you] Twój ruch dopuścił
    [they] Rywal dopuścił
   *[colour] { CAPITAL(SIDE($side)) } dopuściły
} do przegranej { SPELLED($turns, form: "in-turns") }
moment-surrounded-own = { $side ->
    [you] Twój ruch otoczył twoją
    [they] Rywal otoczył własną
   *[colour] { CAPITAL(SIDE($side)) } otoczyły własną
} Królową
moment-missed-and-allowed = { $side ->
    [you] Twój ruch zaprzepaścił
    [they] Rywal przeoczył
   *[colour] { CAPITAL(SIDE($side)) } przeoczyły
} wygraną { SPELLED($missed, form: "in-turns") } i { $side ->
    [you] dopuścił
    [they] dopuścił
   *[colour] dopuściły
} do przegranej { SPELLED($allowed, form: "in-turns") }
moment-missed-and-lost = { $side ->
    [you] Twój ruch zaprzepaścił
    [they] Rywal przeoczył
   *[colour] { CAPITAL(SIDE($side)) } przeoczyły
} wygraną { SPELLED($missed, form: "in-turns") } i od razu { $side ->
    [you] dał przegraną
    [they] przegrał
   *[colour] przegrały
}
moments-none = { $is_yours ->
    [yes] Żaden twój ruch nie zaprzepaścił wygranej { SPELLED($turns, form: "in-turns") } ani nie dał jej rywalowi.
   *[no] Nikt nie przeoczył wygranej { SPELLED($turns, form: "in-turns") } ani nie dał jej rywalowi.
}
moments-summary = Analiza na { SPELLED($turns, form: "turns") }: { LIST($tallies, joiner: "semicolon") }.
moments-tally-missed = { $side ->
    [you] twoje ruchy zaprzepaściły
    [they] rywal przeoczył
   *[colour] { SIDE($side) } przeoczyły
} { $missed }
moments-tally-allowed = { $side ->
    [you] twoje ruchy dały rywalowi
    [they] rywal dał ci
   *[colour] { SIDE($side) } dały rywalowi
} { $allowed }
moments-tally-both = { moments-tally-missed } i { $side ->
    [you] dały rywalowi
    [they] dał ci
   *[colour] dały rywalowi
} { $allowed }
moments-wins = { $count ->
    [one] { $count } wygraną
    [few] { $count } wygrane
   *[other] { $count } wygranych
}
moments-forced = Bez względu na { SIDE($loser, form: "move") } w półruchu { $ply } { $winner ->
    [you] wygrana była w twoim zasięgu
    [they] rywal mógł wygrać
   *[colour] { SIDE($winner) } mogły wygrać
} { SPELLED($turns, form: "within") }.
moments-cleared = Na tej głębokości bez wpływu na wynik: { LIST($moves) }.
moments-numbered-move = { SIDE($side, form: "move") } nr { $number }

summary-nowhere-to-go = { CAPITAL(PIECE($piece)) } nie jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}, ale nie ma dokąd pójść.
summary-nowhere-to-place = Nigdzie nie można dołożyć { PIECE($piece, case: "gen") }.
summary-pin-aside-stopped = Poza związaniem zatrzymuje { GENDER($insect) ->
    [f] ją
   *[m] go
} tu coś jeszcze.
summary-pin-aside-landings = Jeśli pominąć związanie, { GENDER($insect) ->
    [f] jej
   *[m] jego
} ruch prowadzi tu na { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}.
summary-pin-aside-clear = Poza związaniem nic tu nie przeszkadza w tym ruchu.
summary-placements = { CAPITAL(PIECE($piece, case: "acc")) } można dołożyć na { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}.
summary-relocations = { CAPITAL(PIECE($piece, case: "acc")) } można przenieść na { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}.
summary-landings = { CAPITAL(PIECE($piece)) } nie jest { GENDER($piece) ->
    [f] związana
   *[m] związany
} i może pójść na { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}.
summary-landings-with-relocations = { CAPITAL(PIECE($piece)) } nie jest { GENDER($piece) ->
    [f] związana
   *[m] związany
} i może trafić na { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}, licząc przeniesienia.
summary-hive-holds = Rój trzyma się bez { PIECE($piece, case: "gen") }.
summary-jumps = { CAPITAL(PIECE($piece)) } może odejść bez rozrywania roju i{ $is_borrowed ->
    [yes] { " " }jak Konik
   *[no] { "" }
} skacze przez { $count ->
    [one] { $count } zajęte pole
    [few] { $count } zajęte pola
   *[other] { $count } zajętych pól
} na pierwsze puste.
summary-walks-over = { CAPITAL(PIECE($piece)) } może odejść bez rozrywania roju i{ $is_borrowed ->
    [yes] { " " }jak Biedronka
   *[no] { "" }
} idzie po { LIST($crossed, case: "loc") }, a potem schodzi.
summary-steps-onto = { CAPITAL(PIECE($piece)) } może odejść bez rozrywania roju i{ $is_borrowed ->
    [yes] { " " }jak Żuk
   *[no] { "" }
} wchodzi na { PIECE($below, case: "acc") }.
summary-steps-down = { CAPITAL(PIECE($piece)) } może odejść bez rozrywania roju i{ $is_borrowed ->
    [yes] { " " }jak Żuk
   *[no] { "" }
} schodzi na stół.
summary-slides = { CAPITAL(PIECE($piece)) } może odejść bez rozrywania roju i{ $is_borrowed ->
    [yes] { " " }jak { NOUN($insect) }
   *[no] { "" }
} dociera tam w { $count ->
    [one] { $count } ślizgu
    [few] { $count } ślizgach
   *[other] { $count } ślizgach
}.
instead-nothing-frees = Żaden pojedynczy ruch nie uwolni teraz { PIECE($piece, case: "gen") }.
instead-freeing-moves = { $count ->
    [1] Jeden ruch uwolniłby { PIECE($piece, case: "acc") }: { $move }.
    [few] Są { $count } ruchy, które uwolniłyby { PIECE($piece, case: "acc") }, na przykład: { $move }.
   *[other] Jest { $count } ruchów, które uwolniłyby { PIECE($piece, case: "acc") }, na przykład: { $move }.
}
instead-of-passing = { $side ->
    [you] Możesz
    [they] Rywal może
   *[colour] { CAPITAL(SIDE($side)) } mogą
} na przykład { FORM($move, mood: "infinitive") }.
instead-place-queen = Najpierw na stół musi trafić { SIDE($side, form: "queen") }.
instead-other-opening = Zacznij dowolnym innym pionem.
instead-only-places = { CAPITAL(PIECE($piece)) } może trafić tylko { LIST($places, joiner: "or") }.
instead-nearest-places = { CAPITAL(PIECE($piece)) } może trafić na { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}. Najbliżej: { LIST($places, joiner: "or") }.
instead-some-places = { CAPITAL(PIECE($piece)) } może trafić na { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}. Na przykład: { LIST($places, joiner: "or") }.
instead-place-if-relocated = { $place } (przez przeniesienie)
instead-all-lose = Ale to przegrywa partię, teraz lub w następnej turze.
instead-relocate = Nie ruszając się, może { $is_refused ->
    [yes] nadal
   *[no] też
} przenieść { LIST($movable, joiner: "or", case: "acc") }.
change-pinned = Ten ruch wiąże { LIST($pieces, case: "acc") }.
change-self-pinned = Samozwiązanie: ten ruch wiąże { LIST($pieces, case: "acc") }.
change-released = { COUNT($pieces) ->
    [1] Nic już nie wiąże { LIST($pieces, case: "gen") }.
   *[other] { CAPITAL(LIST($pieces)) } nie są już związane.
}
change-no-pins = Żadne związanie nie powstało ani nie znikło.
change-second-time = Po tym ruchu pozycja pojawia się drugi raz. Trzeci raz to remis.
change-must-pass = { $side ->
    [you] Nie możesz nic dołożyć ani ruszyć, więc musisz
    [they] Rywal nie może nic dołożyć ani ruszyć, więc musi
   *[colour] { CAPITAL(SIDE($side)) } nie mogą nic dołożyć ani ruszyć, więc muszą
} spasować.

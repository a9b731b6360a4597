turning-title = { $idea ->
    [self-pin] Związanie własnego piona
    [crowded-queen] Tłok przy własnej Królowej
    [released-pin] Wypuszczenie piona
    [eased-attack] Miejsce dla Królowej rywala
    [allowed-pin] Dopuszczenie do związania
    [allowed-cover] Dopuszczenie do przykrycia
    [missed-pin] Przeoczone związanie
    [missed-cover] Przeoczone przykrycie
    [missed-escape] Brak miejsca dla własnej Królowej
    [missed-attack] Przeoczony atak
    [missed-release] Nieuwolniony pion
   *[missed-placement] Pion zostawiony w ręce
}
turning-estimate = Trener szacuje, że ten błąd kosztował { $side ->
    [you] cię
    [they] rywala
   *[colour] { SIDE($side) }
} około { $wins ->
    [one] { $wins } wygranej
    [few] { $wins } wygranych
   *[other] { $wins } wygranych
} na 100 partii.
turning-unexplained = Trener nie widzi prostego powodu, dla którego inny ruch jest lepszy.
turning-none = Trener nie znalazł prawdopodobnego błędu w { $side ->
    [you] twoich ruchach
    [they] ruchach rywala
   *[colour] ruchach { SIDE($side, case: "gen") }
}.
turning-fact-on-piece = { $idea ->
    [self-pin] Ten ruch związał { PIECE($piece, case: "acc") }.
    [released-pin] Ten ruch uwolnił { PIECE($piece, case: "acc") }.
    [allowed-pin] Po tym ruchu można było związać { PIECE($piece, case: "acc") }.
    [allowed-cover] Po tym ruchu można było przykryć { PIECE($piece, case: "acc") }.
    [missed-pin] Lepszy ruch wiąże { PIECE($piece, case: "acc") }.
    [missed-cover] Lepszy ruch przykrywa { PIECE($piece, case: "acc") }.
    [missed-release] Lepszy ruch uwalnia { PIECE($piece, case: "acc") }.
   *[missed-placement] Lepszy ruch wprowadza do gry { PIECE($piece, case: "acc") }.
}
turning-lasting-self-pin = Ten ruch związał { PIECE($piece, case: "acc") }, { GENDER($piece) ->
    [f] która już się nie ruszyła
   *[m] który już się nie ruszył
}.
turning-fact-on-queen = { $idea ->
    [crowded-queen] Ten ruch zacieśnił krąg wokół { PIECE($queen, case: "gen") } (zajęte boki: { SPELLED($sides) } z sześciu).
    [eased-attack] Po tym ruchu { PIECE($queen) } miała więcej miejsca (zajęte boki: tylko { SPELLED($sides) } z sześciu).
    [missed-escape] Po lepszym ruchu { PIECE($queen) } ma więcej miejsca (zajęte boki: tylko { SPELLED($sides) } z sześciu).
   *[missed-attack] Lepszy ruch osacza { PIECE($queen, case: "acc") } (zajęte boki: { SPELLED($sides) } z sześciu).
}
turning-legend-played = tu { GENDER($piece) ->
    [f] trafiła
   *[m] trafił
} { PIECE($piece) }
turning-legend-better = tu { PIECE($piece) } wygląda lepiej
turning-legend-both = tu { GENDER($played) ->
    [f] trafiła
   *[m] trafił
} { PIECE($played) }, a lepiej wygląda tu { PIECE($better) }
turning-legend-source = tu zaczyna się ruch

gist-legal-result = Erlaubt. Ergebnis: { $headline }
gist-ruling = { $is_legal ->
    [yes] Erlaubt
   *[no] Verboten
}: { $headline }
gist-headline-as-sentence = { $headline }.
gist-draw = Remis
gist-repetition = Remis durch Wiederholung
gist-lost = Du hast verloren
gist-won = { CAPITAL($side) } { $side ->
    [you] hast
   *[other] hat
} gewonnen
gist-both-surrounded = Beide Königinnen sind umzingelt.
gist-surrounded = { CAPITAL($queen) } ist umzingelt.
gist-stood-three-times = Dieselbe Stellung gab es jetzt dreimal.
gist-pinned = { CAPITAL(NOUN($insect, article: "der")) } ist gefesselt
gist-not-pinned = { CAPITAL(NOUN($insect, article: "der")) } ist nicht gefesselt
gist-would-split = Das würde den Schwarm teilen
gist-lift-splits = Hebst du { NOUN($insect, form: "pronoun", case: "acc") } an, zerfällt der Schwarm in { SPELLED($count) } Gruppen.
gist-lift-holds = Hebst du { NOUN($insect, form: "pronoun", case: "acc") } an, bleibt der Schwarm eine Gruppe.
gist-pin-aside-clear = Außer der Fesselung hält { NOUN($insect, form: "pronoun", case: "acc") } hier nichts auf.
gist-nowhere-to-go = { CAPITAL(NOUN($insect, article: "der")) } kann nirgendwohin
gist-places-to-go = { CAPITAL($piece) } hat { $count } { $count ->
    [one] Zielfeld
   *[other] Zielfelder
}
gist-places-marked = { $count ->
    [1] Es ist
   *[other] Sie sind
} markiert.
gist-can-be-relocated = { CAPITAL($carrier) } kann { NOUN($insect, form: "pronoun", case: "acc") } versetzen.
gist-gaps-left = { CAPITAL($queen) } hat noch { $count ->
    [1] eine Lücke
   *[other] { $count } Lücken
}
gist-must-pass = { CAPITAL($side) } { $side ->
    [you] musst
   *[other] muss
} passen
gist-covered = { CAPITAL($piece) } ist bedeckt
gist-now-pinned = { CAPITAL($piece) } ist jetzt gefesselt
gist-no-longer-pinned = { CAPITAL($piece) } ist nicht mehr gefesselt
gist-relocated = { CAPITAL($piece) } ist versetzt
gist-moved = { CAPITAL($piece) } hat gezogen
gist-placed = { CAPITAL($piece) } ist gesetzt
gist-passed = { CAPITAL($side) } { $side ->
    [you] hast
   *[other] hat
} gepasst
gist-nothing-else-to-do = Etwas anderes ging nicht.
deed-passed = { deed-side-has } gepasst.
deed-side-has = { $is_reply ->
    [yes] Darauf { $side ->
        [you] hast
       *[other] hat
    } { $side }
   *[no] { CAPITAL($side) } { $side ->
        [you] hast
       *[other] hat
    }
}
deed-placed-queen = { deed-side-has } die Königin gesetzt.
deed-placed = { deed-side-has } { NOUN($insect, article: "ein", case: "acc") } gesetzt.
deed-relocated = { $is_reply ->
    [yes] Darauf hat { PIECE($carrier) }
   *[no] { CAPITAL($carrier) } hat
} { PIECE($piece, case: "acc") } versetzt.
deed-piece-is = { $is_reply ->
    [yes] Darauf ist { PIECE($piece) }
   *[no] { CAPITAL($piece) } ist
}
deed-jumped = { deed-piece-is } { $is_copying ->
    [yes] als Grashüpfer über
   *[no] über
} { $count } { $count ->
    [one] Stein
   *[other] Steine
} gesprungen.
deed-went-over = { deed-piece-is } { $is_copying ->
    [yes] als Marienkäfer über
   *[no] über
} den Schwarm gelaufen.
deed-climbed = { deed-piece-is } { $is_copying ->
    [yes] als Käfer auf
   *[no] auf
} { PIECE($below, case: "acc") } geklettert.
deed-stepped-onto = { deed-piece-is } auf { PIECE($below, case: "acc") } gestiegen.
deed-came-down = { deed-piece-is } heruntergestiegen.
deed-slid = { deed-piece-is } { $is_copying ->
    [yes] als { NOUN($insect) } neben
   *[no] neben
} { PIECE($neighbour, case: "acc") } geglitten.
gist-play-instead = { $is_placement ->
    [yes] Setze
   *[no] Zieh
} { PIECE($other, case: "acc") } auf die Markierung.
gist-play-to-free = { $is_placement ->
    [yes] Setze
   *[no] Zieh
} { PIECE($other, case: "acc") } auf die Markierung, dann ist { PIECE($piece) } frei.
gist-can-go-where-marked = { CAPITAL($piece) } kann an jede markierte Stelle.
gist-loses-at-once = Aber das verliert sofort.

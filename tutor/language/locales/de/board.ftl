board-move-placeholder = { typed-example-beside }
board-which-move = Was meinst du?
board-relocate = { CAPITAL(PIECE($piece, case: "acc")) } versetzen
board-climb-onto = Auf { PIECE($piece, case: "acc") } klettern
board-move-carrier = Lieber { PIECE($piece, case: "acc") } ziehen
board-choose-piece-first = Wähle erst einen Stein und frag dann, wohin er kann.
board-point-at-stack = Zeig erst auf einen Stapel: An seiner Spitze steht die Höhe.
board-stack-heading = Von oben nach unten. Wähle einen Stein zum Ausprobieren.
board-stack-level = { $level }{ "  " }{ CAPITAL(PIECE($piece)) }
board-what-would-work = Was ginge
board-what-frees-it = Was { NOUN($insect, form: "pronoun", case: "acc") } befreit
board-go-on = Weiter
board-try-again = Noch einmal
board-put-back = Zurücklegen
board-ask-where = Fragen, wohin { NOUN($piece, form: "pronoun") } kann
board-go-nowhere = Zug auf der Stelle probieren
board-look-inside = In den Stapel schauen
check-groups-counted = Zählen: { $count } { $count ->
    [one] Gruppe
   *[other] Gruppen
}
check-nothing-lifted = Nichts wird angehoben
check-no-lift = Kein Anheben
routine-folded-move = { $is_yours ->
    [yes] Dein
   *[no] Der
} Zug ließ den Schwarm ganz.
routine-folded-placement = { $is_yours ->
    [yes] Du hast einen Stein gesetzt.
   *[no] Ein Stein wurde gesetzt.
}
routine-folded-pass = { $is_yours ->
    [yes] Du musstest passen.
   *[no] Das Passen war erzwungen.
}
session-too-many-screens = { $most } Ansichten liegen übereinander, mehr geht nicht. Geh erst zurück.
session-lessons-left-out = Einige Lektionen fehlen. { $problem } 'hive-tutor check PATH' nennt alle Probleme.
board-second-time-lead = Wiederholung.
board-second-time = Diese Stellung gab es jetzt zweimal. Beim dritten Mal ist es remis.
board-second-time-before-reply = Dein Zug hat eine Stellung zum zweiten Mal herbeigeführt. Beim dritten Mal ist es remis.

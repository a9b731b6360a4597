mistake-game-over = Die Partie ist vorbei
mistake-game-drawn-why = Beide Königinnen sind umzingelt, also zieht niemand mehr.
mistake-game-won-why = { CAPITAL($queen) } ist umzingelt, also zieht niemand mehr.
mistake-pass = { CAPITAL($side) } { $side ->
    [you] darfst
   *[other] darf
} nicht passen
mistake-pass-why = { CAPITAL($side) } { $side ->
    [you] kannst
   *[other] kann
} noch setzen oder ziehen und { $side ->
    [you] musst
   *[other] muss
} es daher auch.
mistake-not-in-game = Der Stein spielt nicht mit
mistake-not-in-game-why = Diese Partie ({ $game_type }) hat { GENDER($insect) ->
    [f] keine
   *[m] keinen
} { $piece }.
mistake-no-such-reference = Diese Stelle gibt es nicht
mistake-no-such-reference-why = Sie ist nach { PIECE($anchor, case: "dat") } benannt, und dieser Stein liegt nicht auf dem Tisch.
mistake-other-sides-piece = { CAPITAL(NOUN($insect, article: "der")) } gehört { SIDE($owner, case: "dat") }
mistake-not-your-turn = Du bist nicht am Zug
mistake-not-yours = { CAPITAL(NOUN($insect, article: "der")) } gehört dir nicht
mistake-out-of-turn-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL(SIDE($mover, form: "to-move")) }.
mistake-turn-and-far-start-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL(SIDE($mover, form: "to-move")) }, und { PIECE($carrier) } kann nur einen Nachbarstein versetzen.
mistake-turn-and-far-landing-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL(SIDE($mover, form: "to-move")) }, und { PIECE($carrier) } kann einen Stein nur neben sich absetzen.
mistake-queen-not-placed = Die Königin fehlt noch
mistake-queen-not-placed-why = { $lead ->
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}Nichts darf ziehen, bis { SIDE($side, form: "queen") } gesetzt ist.
mistake-covered = { CAPITAL(NOUN($insect, article: "der")) } ist bedeckt
mistake-covered-why = { $lead ->
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}{ CAPITAL($top) } liegt auf { NOUN($insect, form: "pronoun", case: "dat") }.
mistake-frozen = { CAPITAL(NOUN($insect, article: "der")) } ist eingefroren
mistake-frozen-why = { CAPITAL($side) } { $side ->
    [you] hast
   *[other] hat
} { NOUN($insect, form: "pronoun", case: "acc") } im letzten Zug versetzt.
mistake-stacked = { CAPITAL(NOUN($insect, article: "der")) } liegt auf einem Stapel
mistake-stacked-why = { $lead ->
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}Versetzen lässt sich nur ein Stein, der allein auf seinem Feld liegt.
mistake-just-moved = { CAPITAL(NOUN($insect, article: "der")) } wurde eben bewegt
mistake-just-moved-why = { $lead ->
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}Der im letzten Zug bewegte Stein lässt sich nicht versetzen.
mistake-carrier-unavailable = { CAPITAL(NOUN($insect, article: "der")) } kann jetzt nicht versetzen
mistake-carrier-covered-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}{ CAPITAL($carrier) } ist bedeckt.
mistake-carrier-on-top-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}{ CAPITAL($carrier) } ist oben auf dem Schwarm.
mistake-carrier-frozen-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}{ CAPITAL($carrier) } ist eingefroren.
mistake-far-start = { CAPITAL(NOUN($insect, article: "der")) } ist außer Reichweite
mistake-far-start-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL($carrier) } kann nur einen Nachbarstein versetzen.
mistake-far-landing = Zu weit weg { NOUN($insect, article: "der", case: "von") }
mistake-far-landing-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}{ CAPITAL($carrier) } kann einen Stein nur neben sich absetzen.
mistake-can-relocate-that = { CAPITAL(NOUN($insect, form: "pronoun")) } kann aber { PIECE($neighbour, case: "acc") } versetzen: Wähle erst diesen Stein, dann sein Ziel.
mistake-can-relocate-another = { CAPITAL(NOUN($insect, form: "pronoun")) } kann aber einen anderen Nachbarn versetzen: Wähle erst diesen Stein, dann sein Ziel.
mistake-can-relocate = { CAPITAL(NOUN($insect, form: "pronoun")) } kann aber einen Nachbarn versetzen.
mistake-queen-too-soon = Zu früh für die Königin
mistake-queen-too-soon-why = Sie darf nicht { $side ->
    [you] dein erster Stein
   *[other] der erste Stein { SIDE($side, case: "gen") }
} sein. { queen-first-is-tournament-rule }
mistake-queen-due = Die Königin kann nicht warten
mistake-queen-due-why = Das ist { $side ->
    [you] dein vierter Zug
   *[other] der vierte Zug { SIDE($side, case: "gen") }
}, also muss sie jetzt gesetzt werden.
mistake-touches-opponent = Das berührt einen Stein { SIDE($opponent, case: "gen") }
mistake-touches-opponent-why = Ein neuer Stein darf nur die eigene Farbe berühren.
mistake-place-apart = Das ist zu weit draußen
mistake-place-apart-why = Ein neuer Stein muss den Schwarm berühren.
mistake-hex-taken = Da liegt schon ein Stein
mistake-place-on-piece-why = Ein neuer Stein darf nicht auf { PIECE($occupant, case: "acc") }.
mistake-relocated-on-top-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}Ein versetzter Stein muss auf dem Tisch abgesetzt werden.
mistake-no-beetle-to-copy-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL($piece) } berührt keinen Käfer zum Kopieren und kann daher nicht oben landen.
mistake-cannot-climb-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL(NOUN($insect, article: "ein")) } kann nicht auf { PIECE($occupant, case: "dat") } landen.
mistake-goes-nowhere = Das führt nirgendwohin
mistake-goes-nowhere-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}Ein Stein darf nicht dort landen, wo er gestartet ist.
mistake-off-hive = Das verlässt den Schwarm
mistake-off-hive-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}Dort würde { PIECE($piece) } keinen anderen Stein berühren.
mistake-step = Zu weit für { NOUN($insect, article: "ein", case: "acc") }
mistake-step-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ $is_copying ->
    [yes] Als { NOUN($insect) } macht er
   *[no] { CAPITAL(NOUN($insect, article: "ein")) } macht
} einen Schritt, und bis dorthin sind es { $distance }.
mistake-spider = Zu { $is_too_near ->
    [yes] nah
   *[no] weit
} für eine Spinne
mistake-spider-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ $is_copying ->
    [yes] Als Spinne macht er
   *[no] Eine Spinne macht
} genau 3 Schritte, und bis dorthin { $count ->
    [one] ist es
   *[other] sind es
} { $count }.
mistake-no-way-out = Kein Weg führt hinaus
mistake-no-way-out-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL($piece) } ist eingemauert und bleibt am Boden.
mistake-no-way-in = Kein Weg führt hinein
mistake-no-way-in-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}Das Loch ist ummauert, und { PIECE($piece) } bleibt am Boden.
mistake-crooked = Das ist keine gerade Linie
mistake-hopper-jumps = { $is_copying ->
    [yes] Als Grashüpfer springt er
   *[no] Ein Grashüpfer springt
}
mistake-hopper-must = { $is_copying ->
    [yes] Als Grashüpfer muss er
   *[no] Ein Grashüpfer muss
}
mistake-crooked-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ mistake-hopper-jumps } geradeaus, durch eine seiner Seiten.
mistake-long-jump = Der Sprung ist zu weit
mistake-long-jump-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ mistake-hopper-must } so früh wie möglich landen, gleich hinter { PIECE($last, case: "dat") }.
mistake-no-jump = Da ist nichts zu überspringen
mistake-no-jump-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ mistake-hopper-must } über einen Stein springen, den er berührt.
mistake-ladybug = Dorthin kommt kein Marienkäfer
mistake-ladybug-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ $is_copying ->
    [yes] Als Marienkäfer macht er
   *[no] Ein Marienkäfer macht
} genau zwei Schritte oben, dann einen hinunter.
mistake-nothing-to-copy = Da ist nichts zu kopieren
mistake-nothing-to-copy-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}{ CAPITAL($piece) } berührt nur den anderen Moskito.
mistake-mosquito-on-top = Von oben ist das zu weit
mistake-mosquito-on-top-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
   *[none] { "" }
}Oben auf dem Schwarm macht ein Moskito einen Schritt, und bis dorthin sind es { $distance }.
mistake-loses-touch = Der Kontakt reißt ab
mistake-loses-touch-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}Unterwegs hätte { PIECE($piece) } keinen Stein zum Festhalten.
mistake-gate = Die Lücke ist zu eng
mistake-gate-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}{ CAPITAL($piece) } passt nicht zwischen { LIST($posts, case: "dat") } hindurch.
mistake-high-gate = Die Stapel sind zu hoch
mistake-high-gate-why = { $lead ->
    [pin-aside] Fesselung beiseite:{ " " }
    [whose-turn] { CAPITAL(SIDE($mover, form: "to-move")) }.{ " " }
   *[none] { "" }
}{ CAPITAL($piece) } kommt nicht zwischen den Stapeln mit { LIST($posts, case: "dat") } obenauf hindurch.
mistake-like-posts = { $case ->
    [dat] { SIDE($piece, form: "before-plural", case: "dat") } { NOUN($piece, form: "plural", case: "dat") }
   *[nom] { SIDE($piece, form: "before-plural") } { NOUN($piece, form: "plural") }
}

refusal-game-drawn = Beide Königinnen sind umzingelt, die Partie ist also remis. Niemand zieht mehr.
refusal-game-won = { CAPITAL($queen) } ist auf allen sechs Seiten umzingelt, also { $winner ->
    [you] hast
    [they] hat
   *[colour] hat
} { $winner } gewonnen. Niemand zieht mehr.
refusal-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "der")) } ist eine Erweiterung, und diese Partie ({ $game_type }) wird ohne { NOUN($insect, form: "pronoun", case: "acc") } gespielt.
refusal-no-such-piece = { CAPITAL(PIECE($piece, case: "acc")) } gibt es nicht: Jede Seite hat { $count } { $count ->
    [one] { NOUN($piece) }
   *[other] { NOUN($piece, form: "plural") }
}.
refusal-no-such-reference = Das Ziel für { PIECE($piece, case: "acc") } ist nach { PIECE($anchor, case: "dat") } benannt, und dieser Stein liegt nicht auf dem Tisch.
refusal-whose-turn = { CAPITAL(SIDE($side, form: "to-move")) }, und das ist { PIECE($piece) }.
refusal-own-hand-only = Du setzt nur aus deinem eigenen Vorrat.
refusal-own-pieces-only = Du ziehst nur eigene Steine.
refusal-no-relocation-there = Du ziehst nur eigene Steine, und auf dieses Feld lässt sich nichts versetzen.
refusal-mosquito-cannot-relocate = { CAPITAL($mosquito) } liegt daneben, berührt aber keine unbedeckte Assel und kann daher nichts versetzen.
refusal-no-pillbug-beside = Nur die Kraft einer Assel bewegt einen fremden Stein, und { $side } { $side ->
    [you] hast
    [they] hat
   *[colour] hat
} keine daneben.
refusal-pass = { CAPITAL($side) } { $side ->
    [you] hast noch einen erlaubten Zug und musst
    [they] hat noch einen erlaubten Zug und muss
   *[colour] hat noch einen erlaubten Zug und muss
} daher spielen. Gepasst wird nur, wenn gar nichts geht.
refusal-queen-not-placed = { CAPITAL(SIDE($side, form: "queen")) } ist noch im Vorrat, darum kann { PIECE($piece) } nicht { $is_relocation ->
    [yes] versetzt werden
   *[no] ziehen
}. Bis die Königin liegt, { $side ->
    [you] darfst
   *[other] darf
} { $side } nur setzen.
refusal-covered = { CAPITAL(LIST($above)) } { COUNT($above) ->
    [1] liegt
   *[other] liegen
} auf { PIECE($piece, case: "dat") }. Ein bedeckter Stein bleibt, wo er ist.
refusal-frozen = { CAPITAL($opponent) } { $opponent ->
    [you] hast
   *[other] hat
} { PIECE($piece, case: "acc") } im letzten Zug versetzt. Darum ist { NOUN($piece, form: "pronoun") } eingefroren und kann diesmal weder ziehen noch versetzt werden.
refusal-carrier-covered = { CAPITAL($carrier) } ist { PIECE($top, case: "von") } bedeckt und kann { PIECE($piece, case: "acc") } nicht versetzen.
refusal-carrier-on-top = { CAPITAL($carrier) } ist oben auf dem Schwarm und dort nur ein Käfer. Er kann { PIECE($piece, case: "acc") } nicht versetzen.
refusal-carrier-frozen = { CAPITAL($carrier) } ist eingefroren, weil { $opponent } { NOUN($carrier, form: "pronoun", case: "acc") } im letzten Zug versetzt { $opponent ->
    [you] hast
   *[other] hat
}. { CAPITAL(NOUN($carrier, form: "pronoun")) } kann { PIECE($piece, case: "acc") } nicht versetzen.
refusal-relocate-stacked = { CAPITAL($piece) } liegt auf { PIECE($below, case: "dat") }. { CAPITAL($carrier) } kann nur einen Stein aufnehmen, der allein auf seinem Feld liegt.
refusal-relocate-just-moved = { CAPITAL($piece) } hat im letzten Zug das Feld gewechselt, darum darf { PIECE($carrier) } { NOUN($piece, form: "pronoun", case: "acc") } diesmal nicht versetzen.
refusal-queen-first-turn = { CAPITAL($piece) } darf nicht { $side ->
    [you] dein erster Stein
   *[other] der erste Stein { SIDE($side, case: "gen") }
} sein. Sie kommt im zweiten, dritten oder vierten Zug ins Spiel. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = Das ist die Turnierregel: Manche Regelhefte erlauben es, mit der Königin zu beginnen.
refusal-queen-by-fourth-turn = Das ist { $side ->
    [you] dein vierter Zug
   *[other] der vierte Zug { SIDE($side, case: "gen") }
}, und die Königin ist noch im Vorrat. Sie muss jetzt gesetzt werden, also muss { PIECE($piece) } warten.
refusal-hex-taken = Auf dem Feld liegt { $occupant }.
refusal-place-on-piece = Ein neuer Stein muss auf ein leeres Feld.
refusal-place-climber-on-piece = Ein neuer Stein, auch { NOUN($insect, article: "ein") }, muss auf ein leeres Feld.
refusal-place-beside-opponent = Das Feld berührt { LIST($touched, case: "acc") }. Ein neuer Stein darf nur die eigene Farbe berühren.
refusal-colour-of-stack = Ein Stapel hat die Farbe seines obersten Steins.
refusal-place-apart = Das Feld teilt mit keinem Stein eine Seite, also wäre { PIECE($piece) } abgeschnitten. Ein neuer Stein muss den Schwarm berühren.
refusal-one-hive = { CAPITAL($piece) } ist gefesselt: Hebt man { NOUN($piece, form: "pronoun", case: "acc") } an, zerfällt der Schwarm in { $count } Gruppen.
refusal-rejoining = Die Landung würde sie wieder verbinden, aber der Schwarm darf nicht einmal für einen Moment zerfallen.
refusal-must-move = { CAPITAL($piece) } würde wieder auf dem Startfeld landen. Beim Ziehen muss ein Stein das Feld wechseln.
refusal-relocated-on-top = Ein versetzter Stein muss auf einem leeren Feld abgesetzt werden.
refusal-mosquito-climbs-as-beetle = Ein Moskito landet nur oben, wenn er einen Käfer kopiert{ $touches_beetle ->
    [yes] { "" }
   *[no] , und dieser berührt keinen unbedeckten Käfer
}.
refusal-ladybug-comes-down = Ein Marienkäfer läuft oben über den Schwarm, muss aber auf ein leeres Feld hinunter.
refusal-cannot-climb = { CAPITAL(NOUN($insect, article: "ein")) } kann nicht auf einem anderen Stein landen.
refusal-off-hive = Auf dem Feld würde { PIECE($piece) } keinen anderen Stein berühren. { $is_beside_old_hex ->
    [yes] Das alte Feld ist dann ja leer.{ " " }
   *[no] { "" }
}Jeder Stein muss am Ende mit dem Schwarm verbunden sein.
refusal-one-step = Das Feld ist { $distance } Felder { PIECE($piece, case: "von") } entfernt. { CAPITAL(NOUN($insect, article: "ein")) } zieht nur eines weit.
refusal-spider-miscounted = { CAPITAL($piece) } kommt in { $count } { $count ->
    [one] Gleitschritt
   *[other] Gleitschritten
} dorthin, nicht in 3. Eine Spinne macht genau drei Gleitschritte und betritt kein Feld zweimal.
refusal-spider-stops-short = Hier endet jeder Weg vor dem dritten.
refusal-spider-loses-touch = Mit keiner Zahl von Gleitschritten kommt { PIECE($piece) } auf das Feld, ohne den Kontakt zum Schwarm zu verlieren.
refusal-spider-gated = Mit keiner Zahl von Gleitschritten kommt { PIECE($piece) } auf das Feld: { CAPITAL(LIST($posts)) } bilden unterwegs ein Tor.
refusal-walled-in = { CAPITAL($piece) } ist von { $count } Steinen eingemauert. { CAPITAL(NOUN($piece, form: "pronoun")) } gleitet nur am Boden, und kein Weg führt hinaus.
refusal-walled-out = Das Feld ist von { $count } Steinen ummauert. { CAPITAL($piece) } gleitet nur am Boden, und kein Weg führt hinein.
refusal-grasshopper-line = Das Feld liegt { PIECE($piece, case: "von") } aus nicht auf einer geraden Linie. Ein Grashüpfer springt geradeaus durch eine seiner sechs Seiten.
refusal-nothing-to-jump = Das Feld { $direction } { PIECE($piece, case: "von") } ist leer, da ist nichts zu überspringen. Ein Grashüpfer muss über einen Nachbarstein springen.
refusal-jump-too-long = Beim Sprung in { $direction }er Richtung muss { PIECE($piece) } auf dem ersten leeren Feld landen, gleich hinter { PIECE($last, case: "dat") }. Ein leeres Feld kann er nicht überspringen.
refusal-ladybug-route = Ein Marienkäfer macht genau zwei Schritte oben auf dem Schwarm, dann einen hinunter. Kein solcher Weg führt { PIECE($piece, case: "acc") } auf das Feld.
refusal-nothing-to-copy = { CAPITAL($piece) } berührt nur { LIST($touched, case: "acc") }. Ein Moskito hat keine eigene Gangart, also gibt es nichts zu kopieren.
refusal-mosquito-on-top = Oben auf dem Schwarm zieht { PIECE($piece) } nur als Käfer, egal was er berührt. Das Feld ist { $distance } Schritte entfernt, nicht 1.
refusal-relocate-reach = Das Feld liegt nicht neben { PIECE($carrier, case: "dat") }. { CAPITAL(NOUN($carrier, form: "pronoun")) } kann { PIECE($piece, case: "acc") } nur auf einem leeren Feld neben sich absetzen.
refusal-gated-in = { CAPITAL($piece) } ist von Toren eingesperrt und kann keinen einzigen Schritt gleiten: { CAPITAL(LIST($posts)) } lassen eine zu enge Lücke.
refusal-gate = { CAPITAL(LIST($posts)) } bilden ein Tor: Die Lücke dazwischen ist zu eng, { PIECE($piece) } kann nicht hindurchgleiten.
refusal-equal-stacks = Zwei Stapel bilden ein Tor: die mit { LIST($posts, case: "dat") } obenauf, beide { $height } hoch.
refusal-unequal-stacks = Zwei Stapel bilden ein Tor: die mit { LIST($posts, case: "dat") } obenauf, { $first } und { $second } hoch.
refusal-step-heights = Ist { PIECE($piece) } angehoben, beginnt der Schritt auf Höhe { $start } und endet auf Höhe { $end }. Beide Pfosten sind höher.
refusal-relocation-heights = Ist { PIECE($piece) } angehoben, beginnt der Schritt { $is_up ->
    [yes] hinauf
   *[no] hinunter
} auf Höhe { $start } und endet auf Höhe { $end }. Beide Pfosten sind höher.
refusal-lost-contact = Bei diesem Gleitschritt verlöre { PIECE($piece) } den Kontakt zum Schwarm: Kein Stein berührt sowohl das alte als auch das neue Feld.
refusal-lost-contact-on-route = Bei Gleitschritt { $number } verlöre { PIECE($piece) } den Kontakt zum Schwarm: Kein Stein berührt sowohl das alte als auch das neue Feld.
refusal-no-other-way = { $insect ->
    [spider] Keine anderen drei Gleitschritte führen
    [ladybug] Keine anderen drei Schritte führen
   *[ant] Kein anderer Weg führt
} dorthin.

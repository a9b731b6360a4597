goal-prompt = { CAPITAL(LIST($aims)) }
goal-legal = mach irgendeinen erlaubten Zug
goal-ends-the-game = Das ist erlaubt, beendet aber die Partie.
goal-win = umzingle die gegnerische Königin
goal-win-gaps-left = Das ist erlaubt, aber die gegnerische Königin hat noch { $gaps } { $gaps ->
    [one] Lücke
   *[other] Lücken
}.
goal-win-missed = Das ist erlaubt, gewinnt aber nicht.
goal-draw = erreiche ein Remis
goal-draw-missed = Das ist erlaubt, aber kein Remis.
goal-draw-met = Das ist remis.
goal-survive = verhindere den Sieg des Gegners im nächsten Zug
goal-survive-lost = Das ist erlaubt, verliert aber sofort.
goal-survive-missed = Das ist erlaubt, aber dann kann der Gegner mit { PIECE($piece, case: "dat") } gewinnen.
goal-survive-met = Der Gegner kann im nächsten Zug nicht gewinnen.
goal-shut-out = lass dem Gegner kein Feld zum Setzen
goal-shut-out-missed = Das ist erlaubt, aber der Gegner kann noch auf { $count ->
    [1] das Feld
   *[other] die Felder
} mit o setzen.
goal-shut-out-met = Der Gegner kann nirgends setzen.
goal-force-pass = zwing den Gegner zum Passen
goal-force-pass-missed = Das ist erlaubt, aber der Gegner muss nicht passen.
goal-force-pass-met = Der Gegner muss passen.
goal-place-any = setze einen Stein aus deinem Vorrat
goal-place-any-there = setze einen Stein aus deinem Vorrat so, dass er { FORM($place, case: "dat") } liegt
goal-place-any-missed = Das ist erlaubt, setzt aber keinen Stein.
goal-place = setze { $is_unique ->
    [yes] { PIECE($piece, case: "acc") }
   *[no] { NOUN($piece, article: "ein", case: "acc") }
}
goal-place-there = setze { $is_unique ->
    [yes] { PIECE($piece, case: "acc") }
   *[no] { NOUN($piece, article: "ein", case: "acc") }
} so, dass { NOUN($piece, form: "pronoun") } { FORM($place, case: "dat") } liegt
goal-place-missed = Das ist erlaubt, aber damit setzt du { $is_unique ->
    [yes] nicht { PIECE($piece, case: "acc") }
   *[no] { NOUN($piece, article: "kein", case: "acc") }
}.
goal-move-any = zieh einen Stein auf dem Tisch
goal-move-any-there = zieh einen Stein auf dem Tisch so, dass er { FORM($place, case: "dat") } landet
goal-move-any-missed = Das ist erlaubt, zieht aber keinen Stein auf dem Tisch.
goal-move = zieh { PIECE($piece, case: "acc") }
goal-move-there = zieh { PIECE($piece, case: "acc") } so, dass { NOUN($piece, form: "pronoun") } { FORM($place, case: "dat") } landet
goal-move-missed = Das ist erlaubt, aber damit ziehst du nicht { PIECE($piece, case: "acc") }.
goal-relocate = versetze { PIECE($piece, case: "acc") }
goal-relocate-there = versetze { PIECE($piece, case: "acc") } so, dass { NOUN($piece, form: "pronoun") } { FORM($place, case: "dat") } landet
goal-relocate-missed = Das ist erlaubt, aber damit versetzt du nicht { PIECE($piece, case: "acc") }.
goal-relocate-unaided = Das ist erlaubt, aber { PIECE($piece) } zieht selbst dorthin und wird nicht versetzt.
goal-on-named-hex = auf { FORM($hex, case: "dat") }
goal-beside = neben { PIECE($piece, case: "dat") }
goal-where-the-text-says = an der im Text genannten Stelle
goal-both-places = { FORM($first, case: "dat") } und { FORM($second, case: "dat") }
goal-reach = lande mit einem Stein { FORM($place, case: "dat") }
goal-reach-missed = Das ist erlaubt, endet aber nicht { FORM($place, case: "dat") }.
goal-reach-secret-missed = Das ist erlaubt, endet aber auf einem anderen Feld.
goal-no-self-pin = fessle keinen eigenen Stein neu
goal-no-self-pin-missed = Das ist erlaubt, aber danach { COUNT($pieces) ->
    [1] ist
   *[other] sind
} { LIST($pieces) } gefesselt.
goal-pin = fessle { PIECE($piece, case: "acc") }
goal-keep-pinned = halte { PIECE($piece, case: "acc") } gefesselt
goal-pin-covered = Das ist erlaubt, aber { PIECE($piece) } ist bedeckt, nicht gefesselt.
goal-pin-missed = Das ist erlaubt, aber { PIECE($piece) } ist nicht gefesselt.
goal-pin-met = { CAPITAL(PIECE($piece)) } ist gefesselt.
goal-free = befreie { PIECE($piece, case: "acc") }
goal-keep-free = lass { PIECE($piece, case: "acc") } ungefesselt
goal-free-covered = Das ist erlaubt, aber danach ist { PIECE($piece) } bedeckt.
goal-free-pinned = Das ist erlaubt, aber danach ist { PIECE($piece) } gefesselt.
goal-free-met = { CAPITAL(PIECE($piece)) } ist nicht gefesselt.
goal-relieve = übernimm die Fesselung { LIST($prisoners, case: "gen") }, damit { PIECE($piece) } wegkann
goal-relieve-left = Das ist erlaubt, aber { PIECE($piece) } soll bleiben, bis ein anderer Stein die Fesselung hält.
goal-relieve-stuck = Das ist erlaubt, aber danach sitzt { PIECE($piece) } fest.
goal-relieve-missed = Das ist erlaubt, aber ohne { PIECE($piece, case: "acc") } { COUNT($prisoners) ->
    [1] wäre
   *[other] wären
} { LIST($prisoners) } nicht gefesselt.
goal-relieve-met = { CAPITAL(PIECE($piece)) } kann weg.
goal-cover = bedecke { PIECE($piece, case: "acc") }
goal-cover-missed = Das ist erlaubt, aber auf { PIECE($piece, case: "dat") } liegt nichts.
goal-cover-met = { CAPITAL(PIECE($piece)) } ist bedeckt.
goal-stop = lass { PIECE($piece, case: "dat") } keinen Zug
goal-stop-missed = Das ist erlaubt, aber { PIECE($piece) } kann noch ziehen, wie du siehst.
goal-stop-met = { CAPITAL(PIECE($piece)) } kann diesmal nicht ziehen.
goal-to-named-hex = auf { $hex }
goal-to-hex = auf das Feld { FORM($place, case: "dat") }
goal-gate = schließ ein Tor, damit { PIECE($piece) } nicht { $destination } kommt
goal-gate-open = Das ist erlaubt, aber { PIECE($piece) } kommt immer noch { $destination }.
goal-gate-climbed = Das ist erlaubt, aber { PIECE($piece) } kann auf den Stein klettern, den du dorthin gebracht hast.
goal-gate-missed = Das ist erlaubt, aber was { PIECE($piece, case: "acc") } aufhält, ist kein Tor.
goal-gate-met = Jetzt verhindert ein Tor, dass { PIECE($piece) } { $destination } kommt.
goal-price = Der Preis: { CAPITAL(LIST($pieces)) } { COUNT($pieces) ->
    [1] ist
   *[other] sind
} jetzt gefesselt.

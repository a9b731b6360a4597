chart-estimate = Schätzung
chart-terminal-caption = Geschätzt ▲Weiß ▼Schwarz
chart-spoken = Ein Diagramm, das schätzt, wer besser stand.
chart-spoken-chance = Hier liegt die Chance von Weiß bei etwa { $percent } %.
chart-spoken-marks = { COUNT($numbers) ->
    [1] Zug { LIST($numbers) } ist
   *[other] Die Züge { LIST($numbers) } sind
} markiert.
story-which-side = Welche Seite warst du?
story-i-was = Ich war { SIDE($side) }
story-searching = Suche vermutete Fehler
story-search-failed = Der Trainer konnte die Suche nach vermuteten Fehlern nicht beenden.
story-first-mistake = Bessere Züge finden
story-try-this-one = Verbessern
story-estimate-lead = { $sign } Schätzung:
story-proved-lead = { $sign } Bewiesen:
story-biggest = Dein größter Fehler war Zug { $number }.
story-biggest-with-idea = Dein größter Fehler war Zug { $number }: { $idea }.
story-turned-here = Dieser Zug ist vermutlich ein Fehler.
story-is-proved = Das ist bewiesen.
story-row = { review-row-mover } Fehler?
story-heading = Zug { $number }: vermutlich ein Fehler
story-find-better = Finde einen besseren Zug.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Zeig es mir
story-shown = Der Zug des Trainers
story-hint-piece = Der Trainer würde { PIECE($piece, case: "acc") } spielen.
story-same-move = Das ist der Zug aus der Partie.
story-not-as-good = Du wolltest { $move }. Der Trainer schätzt einen anderen Zug als besser ein.
story-found-it = Das ist der Zug des Trainers
story-as-good = Dein Zug wirkt etwa gleich gut
story-study = Das üben
study-from-games = Aus deinen Partien
study-next = Übe als Nächstes: { $idea }
study-lesson = Lektion: { $lesson }
study-puzzles = Rätsel: { $theme }
study-total = Der Trainer schätzt, dass dir das in deinen nachgespielten Partien { $count ->
    [1] einmal
   *[other] { $count }-mal
} geschadet hat.
study-others = Auch in deinen Partien
study-times = { $count ->
    [1] einmal
   *[other] { $count }-mal
}

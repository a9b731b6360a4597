round-plain = Üben
round-today = Tagesübung
round-any-rule = Alle Regeln
round-mistakes = Deine Fehler
round-own = Eigene
round-pins = Fesselungen markieren
round-landings = Zielfelder markieren
task-you-play = Du spielst { SIDE($side) }
task-you-play-black = Diesmal bist du Schwarz.
task-tried-illegal = Verboten: { $headline }
task-working = Ich rechne.
task-making = Ich baue auf.
task-choose-piece-first = Wähle erst einen Stein, dann sein Ziel.
task-already-solved = Das hast du schon gelöst, darum zählt es nicht noch einmal.
task-hint-lead = Tipp:
task-check = Prüfen
task-show-steps = Schritt für Schritt
task-try-again = Noch einmal
task-restart = Seite neu beginnen
task-next = Weiter
lesson-broken = Diese Lektion ist defekt. { $problem }
lesson-keys = Oder nimm die Pfeiltasten und Enter.
lesson-page-gone = Diese Seite gibt es nicht mehr, darum öffnet die Lektion bei einer anderen.
lesson-changed = Diese Lektion hat sich geändert, seit du sie begonnen hast. Deine bisherige Arbeit zählt weiter.
lesson-number = Lektion { $number } von { $count }
lesson-number-and-status = Lektion { $number } von { $count } · { $status }
lesson-play = Spielen
lesson-skip-game = Partie auslassen
lesson-next-lesson = Weiter: { $lesson }
lesson-finish = Abschließen
lesson-end-finished = Lektion geschafft: { $lesson }
lesson-end-unaided = { $count ->
    [1] Du hattest die Aufgabe auf Anhieb richtig.
   *[other] Du hattest { $right } von { $count } auf Anhieb richtig.
}
lesson-end-share = Du hast { $done } von { $count } Lektionen dieses Kapitels geschafft.
lesson-end-unfinished = „{ $lesson }“ ist noch nicht fertig{ $count ->
    [0] { "." }
    [one] : { $count } Aufgabe fehlt noch.
   *[other] : { $count } Aufgaben fehlen noch.
}
chapter-end-heading = Der Kurs
chapter-end-finished = Kapitel geschafft: { $chapter }
chapter-end-share = { $left ->
    [0] Das war das letzte: Du hast den ganzen Kurs geschafft.
   *[other] Du hast { $done } von { $count } Kapiteln geschafft.
}
round-end-today = Die Tagesübung ist geschafft
round-end-finished = Runde geschafft
round-end-tally = Du hattest { $right } von { $answered } auf Anhieb richtig.
round-end-tally-with-skips = Du hattest { $right } von { $answered } auf Anhieb richtig und hast { $skipped } ausgelassen.
round-end-rating = Deine Rätselwertung ging von { $before } auf { $after }.
round-end-unfinished = Du hast { $skipped } von { $count } ausgelassen, darum gilt die Runde nicht als geschafft.
round-end-another = Noch eine Runde
end-next-lesson = Nächste Lektion
end-next-in-chapter = Weiter in „{ $chapter }“
end-go-back = Noch offen
end-go-on = Weiter mit: { $lesson }
end-play = Eine Partie spielen
end-stop = Für jetzt aufhören
end-home-with-work = Zur Startseite und zu deinen Aufträgen
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = Einer deiner Fehler
practice-finish = Abschließen
practice-rating = Wertung { $before } → { $after }
practice-tally = { $right } von { $answered } auf Anhieb
practice-side-and-score = { $side } · { $score }
practice-drill-gone = Diese Trainingsfrage ist weg. Hier ist eine ähnliche.
practice-level-used-up = In „{ $theme }“ gibt es kein neues { $level ->
    [easy] leichtes
    [medium] mittleres
   *[hard] schweres
} Rätsel, darum bekommst du eine andere Stufe.
practice-puzzle-broken = Ein Rätsel ist defekt und fällt weg. { $problem }
practice-mistake-damaged = Es ist beschädigt.
exam-introduction = Du beurteilst etwa zwanzig Züge in neuen Stellungen, mit je einer Antwort und ohne Tipps. Danach siehst du, welche Regeln noch nicht sitzen und welche Lektionen du wohl auslassen kannst.
exam-begin-base = Das Grundspiel
exam-begin-full = Mit Moskito, Marienkäfer und Assel
exam-last-result = Letztes Ergebnis ansehen
exam-resume = Prüfung fortsetzen, bei Frage { $number } von { $count }
exam-or-begin-again = Oder neu beginnen
exam-has-gone-on = Diese Frage liegt hinter dir. Hier steht deine Prüfung jetzt.
exam-see-result = Ergebnis ansehen
exam-result = { $right } von { $total } richtig
exam-skipped = Du hast { $count } { $count ->
    [one] Frage
   *[other] Fragen
} ausgelassen.
exam-helped = Du hast { $count } { $count ->
    [one] Frage
   *[other] Fragen
} erst beantwortet, nachdem du einen Zug probiert hattest.
exam-wrong-rules = Regeln, die du falsch hattest, mit ihrer Lektion
exam-skippable-lessons = Lektionen, die du wohl auslassen kannst
exam-mark-finished = { $count ->
    [1] Als geschafft markieren
   *[other] Diese { $count } als geschafft markieren
}
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = { $count } { $count ->
    [one] Lektion
   *[other] Lektionen
} als geschafft markiert.
sprint-title = Die Fünf-Sekunden-Routine
sprint-rules = Ist der markierte Stein gefesselt? Heb ihn in Gedanken an, folge der Spur und zähle. Es gibt { $questions } Fragen mit je { $seconds } Sekunden. Nach { $lives } Fehlern ist Schluss.
sprint-score = Punkte { $score } (Rekord { $best })
sprint-misses = Fehler { $misses } von { $lives }
sprint-ready = Achtung.
sprint-question = Ist { NOUN($insect, article: "dieser") } gefesselt?
sprint-time-up = Die Zeit ist um.
sprint-wrong = Leider nein.
sprint-was-pinned = { CAPITAL(NOUN($insect, form: "pronoun")) } ist gefesselt: Nach dem Anheben bleiben { $groups } Gruppen.
sprint-was-not-pinned = { CAPITAL(NOUN($insect, form: "pronoun")) } ist nicht gefesselt: Es bleibt eine Gruppe.
sprint-over = Der Lauf ist vorbei. Deine Punkte: { $score }.
sprint-start = Los
sprint-pinned = Gefesselt
sprint-not-pinned = Nicht gefesselt
sprint-go-on = Weiter
sprint-again = Noch ein Lauf
sprint-done = Fertig
better-heading = Zug { $number }: { $headline }
better-show-missed = Verpassten Sieg zeigen
better-show-allowed = Zugelassenen Sieg zeigen
better-back-to-game = Zurück zur Partie
better-next-mistake = Nächster Fehler
preview-heading = { $title } · { $page }
preview-back-to-start = Zurück zum Anfang
preview-line = Zeile { $line }:
preview-whole-file = Die Datei:
preview-checking = Prüfe…
preview-proved = ✓ Bewiesen
preview-problems = { $count } { $count ->
    [one] Problem
   *[other] Probleme
}

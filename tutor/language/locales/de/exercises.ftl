feedback-right = Richtig
feedback-not-yet = Noch nicht
feedback-wrong-option = Das ist es nicht
hint-answer-option = Die Lösung: { $option }.
hint-checks-in-order = Frag der Reihe nach: Ist der Stein jetzt spielbar, darf er angehoben werden, zieht er so, und passt er durch?
quiz-prompt = Wähle eine Antwort
quiz-hint = Prüfe jede Antwort an der Stellung.
choose-prompt = Nur einer dieser Züge ist erlaubt. Welcher?
choose-hint-piece = Schau dir vor allem { PIECE($piece, case: "acc") } an.
choose-hint-hex = Kommt { NOUN($insect, form: "pronoun") } auf das gezeigte Feld?
judge-prompt = { CAPITAL($move) }. Ist das erlaubt?
judge-option-legal = Erlaubt
judge-option-illegal = Verboten
judge-wrong = Leider nein
judge-is-legal = Der Zug ist erlaubt.
judge-is-illegal = Der Zug ist verboten.
judge-rule-prompt = Welche Regel verletzt er?
judge-rule-is = Die Regel heißt: { $title }.
judge-hint-piece = Beginne mit { PIECE($piece, case: "dat") } und den Nachbarsteinen.
judge-hint-hexes = Schau genau hin, was auf der Spielfläche gezeigt wird.
marks-missed = Du hast { $missed } übersehen
marks-wrong = { $wrong } { $wrong ->
    [one] Markierung ist
   *[other] Markierungen sind
} falsch
marks-wrong-and-missed = { $wrong } { $wrong ->
    [one] Markierung
   *[other] Markierungen
} falsch, { $missed } übersehen
hint-nothing-to-mark = Die Lösung: Es gibt keine. Wähle „Prüfen“, ohne etwas zu markieren.
hint-count-to-mark = Du musst { $count } markieren.
hint-one-to-mark = Hier ist eines der Felder.
hint-answer-marked = Die Spielfläche zeigt die Lösung.
mark-pins-prompt = Markiere alle gefesselten Steine beider Farben
mark-pins-hint = Heb jeden Stein in Gedanken an. Bleibt der Rest eine Gruppe?
mark-pins-none = Kein Stein ist gefesselt.
mark-pins-empty-hex = Du hast ein leeres Feld markiert. Nur ein Stein kann gefesselt sein.
mark-pins-missed = { CAPITAL(PIECE($piece)) } ist gefesselt.
mark-pins-on-stack = { CAPITAL(PIECE($piece)) } ist nicht gefesselt. { CAPITAL(NOUN($piece, form: "pronoun")) } liegt auf einem Stapel, also bleibt das Feld besetzt.
mark-pins-free = { CAPITAL(PIECE($piece)) } ist nicht gefesselt. Ohne { NOUN($piece, form: "pronoun", case: "acc") } ist der Rest noch eine Gruppe.
mark-landings-prompt = Markiere alle Felder, auf die { PIECE($piece) } kann
mark-landings-hint = Darf { NOUN($insect, form: "pronoun") } angehoben werden? Dann probier jeden Weg.
mark-placements-prompt = Markiere alle Felder, auf die du { PIECE($piece, case: "acc") } setzen kannst
mark-placements-hint = Welche leeren Felder berühren nur deine Farbe?
mark-landings-missed-one = Das o zeigt das Feld, das du übersehen hast.
mark-landings-missed-several = Das o zeigt eines der Felder, die du übersehen hast.
mark-landings-look-on = Sieh dir die Markierung auf { PIECE($piece, case: "dat") } an.
mark-landings-look-at = Sieh dir die Markierung { FORM($place, case: "dat") } an.
mark-group-lifted = { CAPITAL(PIECE($piece)) } ist angehoben.
mark-group-prompt = Markiere alle noch mit { PIECE($piece, case: "dat") } verbundenen Steine, falls es welche gibt
mark-group-hint = Markiere die Nachbarn, dann deren Nachbarn. Geh nie über ein leeres Feld.
mark-group-empty-hex = Du hast ein leeres Feld markiert. Die Spur läuft nur durch Steine.
mark-group-not-joined = Keine Kette gemeinsamer Seiten verbindet { PIECE($piece, case: "acc") } jetzt mit { PIECE($start, case: "dat") }.
mark-group-missed = Über gemeinsame Seiten erreichst du auch { PIECE($piece, case: "acc") }.
mark-group-count = Ohne { NOUN($insect, form: "pronoun", case: "acc") } besteht der Schwarm aus { $groups } { $groups ->
    [one] Gruppe
   *[other] Gruppen
}.
mark-gate-prompt = { CAPITAL($move) }? Ein Tor verhindert das. Markiere seine zwei Pfosten
mark-gate-hint = Schau bei jedem Schritt auf die zwei Felder, die Start und Ziel berühren.
practise-lift-prompt = { CAPITAL($move) }? Schritte 1 bis 3: Ziel vergessen, Stein wählen, anheben. Wie ist sein Feld dann?
practise-lift-option-empty = Leer
practise-lift-option-occupied = Noch besetzt
practise-lift-hint = Liegt der Stein allein auf seinem Feld oder oben auf einem Stapel?
practise-lift-wrong = Schau noch einmal
practise-lift-occupied = Hebst du { PIECE($piece, case: "acc") } an, besetzt der Stein darunter weiter das Feld.
practise-lift-empty = Hebst du { PIECE($piece, case: "acc") } an, ist das Feld leer und verbindet nichts.
practise-trace-step = Schritt 4: Folge der Spur.
practise-trace-right = Weiter reicht die Spur nicht.
practise-count-prompt = Schritt 5. Wie viele Gruppen gibt es?
practise-count-option = { $groups ->
    [1] Eine: Anheben ist erlaubt
    [2] Zwei: { CAPITAL(NOUN($insect, form: "pronoun")) } ist gefesselt
   *[3] Drei: { CAPITAL(NOUN($insect, form: "pronoun")) } ist gefesselt
}
practise-count-hint = Hat die Spur jeden Stein erreicht? Wenn nicht, beginne bei einem der übrigen neu.
practise-count-right = Richtig: { $groups } { $groups ->
    [one] Gruppe
   *[other] Gruppen
}
practise-count-wrong = Zähl noch einmal
practise-count-wrong-reason = Nach dem Anheben { $groups ->
    [one] bleibt { $groups } Gruppe
   *[other] bleiben { $groups } Gruppen
}.
practise-pinned = { CAPITAL(NOUN($insect, form: "pronoun")) } ist gefesselt.
practise-free = { CAPITAL(NOUN($insect, form: "pronoun")) } darf angehoben werden{ $is_legal ->
    [yes] { "" }
   *[no] , aber der Zug scheitert später
}.
hint-any-move = Schau auf jeden Stein, der ziehen kann, und auf den Vorrat. Du darfst jeden Zug probieren.
hint-use-piece = Nimm { PIECE($piece, case: "acc") }.
hint-relocate-piece = Versetze { PIECE($piece, case: "acc") }.
hint-piece-in-hand = Nimm { PIECE($piece, case: "acc") } aus dem Vorrat.
hint-put-on-star = Bring { PIECE($piece, case: "acc") } auf den Stern.
hint-put-on-mark = Bring { PIECE($piece, case: "acc") } auf die Markierung.
hint-answer-move = Die Lösung: { $move }.
hint-answer-where = Die Lösung: Wähle { PIECE($piece, case: "acc") } und frag, wohin { NOUN($piece, form: "pronoun") } kann.
try-prompt = Probier es: { $move }
try-ask-prompt = Frag: { CAPITAL($move) }
try-hint = Hier kann nichts schiefgehen: Du darfst jeden Zug probieren, ob erlaubt oder nicht.
try-other-move = Ein anderer Zug
try-other-legal = Das ist erlaubt, aber nicht der verlangte Zug.
try-other-also = Außerdem war das nicht der verlangte Zug.
star-prompt = { $moves ->
    [1] Erreiche den Stern
   *[other] Erreiche den Stern in { SPELLED($moves) } Zügen
}
star-last-prompt = Noch ein Zug
star-hint = Wähle einen deiner Steine und dann sein Ziel.
star-on-the-way = Gut
star-reached = Du hast den Stern erreicht
star-too-far = Das ist erlaubt, aber jetzt ist der Stern zu weit weg.
star-missed = Das ist erlaubt, verfehlt aber den Stern.
star-not-a-move = Das ist erlaubt, aber hier zählt nur Ziehen.
win-prompt = { $turns ->
    [1] Gewinne in einem Zug
   *[other] Gewinne in { SPELLED($turns) } Zügen, egal was der Gegner tut
}
win-won = Du hast gewonnen
win-too-slow = Der Gegner ist schneller
win-no-threat = Das droht noch keinen Sieg
win-stopped = Der Gegner kann das abwehren
win-threatened = { $is_relocation ->
    [yes] Dein Zug drohte, { PIECE($piece, case: "acc") } zu versetzen und so zu gewinnen.
   *[no] Dein Zug drohte, mit { PIECE($piece, case: "dat") } zu gewinnen.
}
win-every-reply-loses = Dein Zug drohte nichts, aber nach jeder Antwort kannst du gewinnen.
win-by-their-own-move = Was der Gegner auch tut, er umzingelt seine eigene Königin.
win-out-of-reach = { $turns ->
    [1] Jetzt kannst du im nächsten Zug nicht gewinnen.
   *[other] Jetzt kannst du nicht in { SPELLED($turns) } weiteren Zügen gewinnen.
}
best-move-prompt = Finde den besten Zug
best-move-hint = Zähl die leeren Felder neben jeder Königin. Welche Steine kommen dorthin?
best-move-found = { $merit ->
    [win-in-two] Sieg in zwei Zügen
    [win-in-three] Sieg in drei Zügen
   *[only-defence] Die einzige Abwehr
}{ $device ->
    [pin] , mit Fesselung
    [gate] , mit einem Tor
   *[none] { "" }
}
best-move-slower = Das gewinnt auch, aber es geht schneller
best-move-missed = Es gibt einen besseren Zug
best-move-others-lose = Jeder andere Zug verliert in höchstens { turns-dative }.
defend-prompt = Finde einen Zug, nach dem der Gegner { $turns ->
    [one] nicht sofort gewinnen kann
   *[other] keinen Sieg in { SPELLED($turns) } Zügen hat
}
defend-they-win = Der Gegner gewinnt in { turns-dative }
defend-safe = Danach kann der Gegner { $turns ->
    [one] im nächsten Zug nicht gewinnen
   *[other] in { SPELLED($turns) } Zügen keinen Sieg erzwingen
}.
defend-hint = Nach dem Partiezug beginnt der Sieg des Gegners { $is_relocation ->
    [yes] damit, dass er { PIECE($piece, case: "acc") } versetzt
   *[no] mit { PIECE($piece, case: "dat") }
}. Sei darauf gefasst.
defend-answer-ready = { $is_attack_a_relocation ->
    [yes] Versetzt der Gegner dann { PIECE($attacker, case: "acc") }
   *[no] Macht der Gegner mit { PIECE($attacker, case: "dat") } weiter
}, kannst du { $is_answer_a_relocation ->
    [yes] als Antwort { PIECE($defender, case: "acc") } versetzen
   *[no] mit { PIECE($defender, case: "dat") } antworten
}.

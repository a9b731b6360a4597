game-type-base = Grundspiel
game-type-with = Mit { LIST($insects) }
editor-heading = Editor
editor-empty = Der Tisch ist leer
editor-sound = Die Stellung ist möglich
editor-unsound = Noch nicht fertig
editor-advice = Nimm einen Stein aus einem Vorrat und leg ihn irgendwohin.
editor-propose = Zug probieren
editor-settings = Einstellungen
editor-settings-help = Zuletzt bewegten Stein oder Spielart wählen, oder den Tisch leeren
editor-to-move = { CAPITAL(SIDE($side)) } am Zug (ändern)
editor-left-to-name = Noch { $count } { $count ->
    [one] Stein
   *[other] Steine
} zu benennen
editor-name-tile = Welcher Stein ist der markierte? Wähle ihn aus einem Vorrat.
editor-name-level = Benenne den Stapel von unten nach oben. Welcher Stein ist Nummer { $level } von { $height }?
editor-remove-tile = Diesen Stein entfernen
editor-name-first = Benenne oder entferne erst alle leeren Steine.
editor-last-moved = Zuletzt bewegt: { PIECE($piece) }
editor-none-last-moved = Zuletzt bewegt: keiner
editor-game-type = Steine: { $pieces }
editor-clear = Tisch leeren
editor-ask-last-moved = Welcher Stein hat im letzten Zug das Feld gewechselt? Das zählt nur mit einer Assel.
editor-no-piece = Keiner
editor-ask-game-type = Mit welchen Steinen wird gespielt?
editor-share = Diese Stellung
editor-changed = Die Stellung wurde seitdem geändert. „Rücknahme“ führt zurück.
editor-too-far = Das Feld ist zu weit von den anderen Steinen weg.
editor-no-such-piece = { CAPITAL(PIECE($piece, case: "acc")) } gibt es in keinem Spiel.
editor-mend-first = Behebe erst das. { $fault }
free-play-heading = Freies Spiel
free-play-welcome = Du spielst beide Seiten. Wähle einen Stein, dann ein Feld.
new-match-heading = Gegen den Tutor spielen
new-match-how = Wähle eine Einstellung, um sie zu ändern.
new-match-resume = Partie fortsetzen (Zug { $turn })
new-match-start = Los
new-match-start-another = Neue Partie beginnen
new-match-opponent = Gegner: { $opponent ->
    [gentle] Sanft
    [steady] Solide
    [firm] Zäh
    [strong] Stark
   *[engine] Engine
}
new-match-side = Du spielst: { SIDE($side) }
new-match-warnings = Warnen: { $warnings ->
    [losses] Gefahr für meine Königin
    [all] Gefahr für Königin, Selbstfesselung
   *[none] nie
}
new-match-pieces = Steine: { $pieces }
new-match-friend = Lieber zu zweit weiterspielen
new-match-which-pieces = Welche Steine?
new-match-nothing-to-resume = Du hast keine offene Partie.
new-match-damaged = Deine offene Partie ist beschädigt und lässt sich nicht öffnen. Sie bleibt in deiner Fortschrittsdatei aufbewahrt.
sparring-heading = Du spielst { SIDE($side) }
sparring-your-move = Du bist am Zug
sparring-first-advice = Bring deine Steine neben die gegnerische Königin.
sparring-first-piece = Nur der erste Stein einer Seite darf neben die andere Farbe gesetzt werden.
sparring-they-passed = Der Gegner hatte keinen erlaubten Zug und hat gepasst.
sparring-they-think = Der Gegner überlegt…
sparring-seeking-hint = Ich überlege…
sparring-hint-lead = Tipp:
sparring-their-turn = Der Gegner ist am Zug. Wähle eine der Schaltflächen.
sparring-already-drawn = Der Zug ist erlaubt, aber die Partie ist schon remis durch Wiederholung.
sparring-gone-on = Die Partie ist inzwischen weitergegangen. So steht sie jetzt.
sparring-remove = Diese offene Partie entfernen
sparring-are-you-sure = Bist du sicher?
sparring-take-back = Zurücknehmen
sparring-play-anyway = Trotzdem spielen
sparring-stop-self-pin-warnings = Nicht vor Selbstfesselung warnen
sparring-no-engine = Diese Partie läuft gegen eine Engine. Starte den Tutor mit --engine COMMAND, um sie fortzusetzen.
sparring-engine-failed = Die Engine hat nicht gezogen
sparring-game-is-kept = Deine Partie bleibt gespeichert.
sparring-ask-again = Noch einmal fragen
sparring-firm-instead = Gegen Stufe Zäh weiterspielen
sparring-paused = Pause.
sparring-let-them-move = Gegner ziehen lassen
sparring-draw = Remis
sparring-repetition = Dieselbe Stellung gab es dreimal.
sparring-onward = Weiter im Kurs
sparring-review = Partie nachspielen
sparring-again = Neue Partie
sparring-home = Startseite
friend-heading = Zu zweit
friend-turn = { CAPITAL(SIDE($side)) } am Zug
friend-must-pass = { CAPITAL(SIDE($side)) } hat keinen erlaubten Zug und muss passen.
match-resign-or-remove = Partie aufgeben oder entfernen…
match-resign-heading = Aufgeben?
match-resign-warning = Wer aufgibt, verliert. Die Partie bleibt unter „Deine Partien“.
match-keep-playing = Nein, weiterspielen
match-resign = Ja, aufgeben
match-side-resigns = { CAPITAL(SIDE($side)) } gibt auf
match-you-resigned = Du hast aufgegeben
match-is-kept = Die Partie bleibt unter „Deine Partien“.
match-side-resigned = { CAPITAL(SIDE($side)) } hat aufgegeben.
match-already-resigned = Der Zug ist erlaubt, aber die Partie wurde aufgegeben.
player-learner = { $is_first ->
    [yes] Du
   *[no] dich
}
player-friend = { SIDE($side) }
player-opponent = { $opponent ->
    [gentle] Stufe Sanft
    [steady] Stufe Solide
    [firm] Stufe Zäh
    [strong] Stufe Stark
   *[engine] { $is_first ->
        [yes] Die
       *[no] die
    } Engine
}
kept-game-missing = Diese Partie steht nicht unter „Deine Partien“. Sie wurde entfernt oder gehört jemand anderem.
kept-game-damaged = Diese Partie ist beschädigt und lässt sich nicht öffnen. Sie bleibt in deiner Fortschrittsdatei.
kept-game-reading = Lese…
kept-game-unnamed = Eine Partie
kept-game-moves = { $moves } { $moves ->
    [one] Zug
   *[other] Züge
}
kept-game-with-a-friend = Zu zweit
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = Gewonnen
kept-game-you-lost = { $is_resigned ->
    [yes] Aufgegeben
   *[no] Verloren
}
kept-game-won = { $is_resigned ->
    [yes] { CAPITAL(SIDE($loser)) } gab auf
   *[no] { CAPITAL(SIDE($winner)) } gewann
}
kept-game-no-winner = { $outcome ->
    [illegal-move] Endet regelwidrig
    [cut-off] Abgebrochen
    [draw] Remis
   *[no-winner] Kein Ergebnis
}
kept-game-undated = Ohne Datum
kept-game-today = Heute
kept-game-date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = Aus „{ $pairing }“, Zug { $number }.
kept-mistake-from-unnamed = Aus einer Partie ({ kept-game-moves }), Zug { $number }.
review-heading = Nachspielen
review-own-line = Andere Züge probieren
review-illegal-move = Zug { $number } { SIDE($side, case: "gen") } ist verboten
review-welcome = Geh die Partie durch und probier jederzeit einen anderen Zug.
review-how-to-ask = Um nach einem Zug zu fragen, wähle einen Stein, dann ein Feld.
review-return = Zurück zur Partie
review-remove = Aus „Deine Partien“ entfernen
review-row-start = Anfang
review-row-piece = { $number } { $side ->
    [white] Weiß
   *[black] Schw.
} { $is_new ->
    [yes] +
   *[no] { "" }
}{ $insect ->
    [queen] Königin
    [spider] Spinne
    [beetle] Käfer
    [grasshopper] Hüpfer
    [ant] Ameise
    [mosquito] Moskito
    [ladybug] Marienkäfer
   *[pillbug] Assel
}
review-row-relocation = { review-row-mover } versetzt
review-row-pass = { review-row-mover } passt
review-row-repetition = { review-row-mover } wiederholt
review-row-illegal = { review-row-mover } regelwidrig
review-row-missed = { review-row-mover } Sieg verpasst
review-row-allowed = { review-row-mover } lässt Sieg zu
review-row-lost = { review-row-mover } verliert
review-row-notation = { review-row-mover } { $notation }
review-row-mover = { $number } { $side ->
    [white] Weiß
   *[black] Schw.
}
review-coach-heading = Der Trainer
review-coach-searching = Suche Siege in { turns-dative }: Zug { $number } von { $moves }
review-coach-still-looking = Die Suche läuft noch.
review-coach-no-moment = Der Trainer findet bei diesem Zug keinen Fehler.
review-coach-practice-note = Fehler, die du übst, kommen in der Tagesübung wieder.
review-coach-next-mistake = Zum nächsten Fehler
review-coach-practise = Meine Fehler üben
review-coach-practise-as = Meine Fehler üben: Ich war { SIDE($side) }
review-coach-other-side = Ich war { SIDE($side) }, nicht { SIDE($other) }
review-coach-forced-win = Erzwungenen Sieg zeigen
review-coach-deeper = { CAPITAL(SPELLED($turns)) } Züge tief suchen
review-coach-stop = Suche beenden
review-coach-back = Zurück zur Partie
line-heading-solver = Der Löser
line-heading-from-move = Ab Zug { $number } { SIDE($side, case: "gen") }
line-heading-after-move = Nach Zug { $number } { SIDE($side, case: "gen") }
line-searching = Suche…
line-wins-in = { CAPITAL(SIDE($side)) } gewinnt in { turns-dative }
line-longest-defence = So geht es gegen die längste Verteidigung.
line-game-move = Der Partiezug
line-attack-goes-on = Der Angriff geht weiter
line-no-defence = Keine Abwehr hält
line-better-move = Das hier lässt keinen Sieg { $turns ->
    [one] im nächsten Zug
   *[other] in { SPELLED($turns) } Zügen
} zu
line-same-attack = Derselbe Angriff
line-answer = Jetzt gibt es eine Antwort
line-no-win = { CAPITAL(SIDE($side)) } kann in { turns-dative } keinen Sieg erzwingen
line-not-settled = Nicht geklärt
line-out-of-time = Die Zeit für die Suche ist um. Ein längerer Sieg ist also nicht ausgeschlossen.
line-next = Weiter
line-done = Fertig
line-stop = Stopp
line-return = Zurück zur Zugfolge

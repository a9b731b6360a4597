page-back = Zurück
page-share-link = Link teilen
page-menu = Menü
page-how-far = Fortschritt
page-back-to-mistakes = Fehler
page-not-you = Du bist { $name }. Stimmt nicht?
page-board = Die Spielfläche
page-board-keys = Auf der Spielfläche nimmst du die Pfeiltasten und Enter.
page-fit = Alles
page-hand = Vorrat { SIDE($side, case: "gen") }
page-piece-in-hand = { NOUN($insect) } { SIDE($side, case: "gen") }, { $count } im Vorrat
page-insect = { NOUN($insect) }
page-checklist = Die Routine
page-check = { $title }: { $status ->
    [passed] bestanden
    [failed] nicht bestanden
    [skipped] übersprungen
    [not-reached] nicht erreicht
   *[waiting] kommt noch
}
page-list-of-moves = Züge
page-list-of-entries = Einträge
page-choose = Wähle
page-help = Hilfe
page-close = Schließen
page-paste-box = Eine Partie oder Stellung
page-choose-file = Datei wählen
page-open-pasted = Öffnen
page-offline = Der Tutor läuft nicht mehr. Diese Seite macht weiter, sobald er wieder gestartet wird.
page-needs-script = Zum Ziehen braucht es JavaScript.
page-opened-afresh = Diese Seite musste neu geöffnet werden. Dein letztes Tippen hat vielleicht nicht gezählt.
page-copied = In die Zwischenablage kopiert.
page-not-copied = Der Browser hat das nicht kopiert. Kopiere den Text selbst oder speichere ihn als Datei.
page-link-copied = Der Link ist kopiert. Schick ihn jemandem.
page-copy-link = Kopiere diesen Link und schick ihn jemandem.
page-too-large = Das überschreitet die Grenze von { $megabytes } MB im Browser. Öffne es in der Terminal-App.
page-not-a-message = Das ist keine Nachricht des Tutors.
page-not-an-event = Das ist kein Ereignis des Tutors.
page-field-not-text = '{ $field }' in der Nachricht muss ein Text sein.
page-field-not-hexes = '{ $field }' in der Nachricht muss eine Liste von 1 bis { $most } Feldern sein.
page-field-not-hex = '{ $field }' in der Nachricht muss ein Feld sein.
spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { $case ->
    [dat] { PIECE($top, case: "dat") }
   *[nom] { PIECE($top) }
} auf { FORM($below, case: "dat") }
spoken-empty = Leer
spoken-empty-beside = Leer, { $direction } { PIECE($piece, case: "von") }
spoken-empty-beside-blank = Leer, { $direction } { FORM($tile, case: "von") }
spoken-empty-far = Leer, abseits des Schwarms
spoken-star = der Stern
spoken-hint = der Tipp
spoken-marked = markiert
spoken-marked-with = markiert mit { $sign }
spoken-chosen = gewählt
spoken-destination = das Ziel
spoken-in-the-way = im Weg
spoken-on-the-way = auf dem Weg
address-too-long = Die Adresse überschreitet die Grenze von { GROUPED($limit) } Zeichen. Füge die Partie lieber ein.
address-leads-nowhere = Unter { $path } gibt es nichts.
address-not-a-number = { $text } in der Adresse ist keine Zahl mit höchstens { $digits } Ziffern.
address-illegal-move = { $move } in der Adresse ist kein erlaubter Zug.
address-no-such-lesson = Es gibt keine Lektion namens { $name }.
address-no-such-puzzle = Es gibt kein Rätsel namens { $name }.
address-no-such-topic = Es gibt keine Übung namens { $name }.
address-lesson-gone = Diese Lektion ist nicht mehr im Kurs. Was du darin getan hast, zählt weiter.
address-puzzle-gone = Dieses Rätsel gibt es nicht mehr. Hast du es gelöst, zählt es weiter.
address-own-puzzles-gone = Diese Rätsel sind weg: Ihre Datei fehlt oder ist defekt.
address-mistakes-gone = Diese Fehler gehören nicht mehr zu deinen Übungen.
address-mistake-gone = Dieser Fehler gehört nicht zu deinen Übungen. Die Partie wurde entfernt oder gehört jemand anderem.
address-game-gone = Diese Partie steht nicht unter „Deine Partien“. Sie wurde entfernt oder gehört jemand anderem.

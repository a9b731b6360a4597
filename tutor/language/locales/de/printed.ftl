printed-note = Hinweis: { $note }
printed-system-error = { $reason }.
printed-misleading-ending = { $path } enthält { $format }, auch wenn der Name anderes sagt. Ändere die Endung in { $ending }.
printed-file-exists = { $path } gibt es schon. Mit --force wird die Datei ersetzt.
printed-no-input = Es gibt keine Standardeingabe zum Lesen.
printed-no-terminal = Die App braucht ein Terminal. Nimm in einem Skript oder einer Pipe 'hive-tutor why' oder 'hive-tutor show'.
printed-no-game-files = Dieser Ordner enthält keine Partiedateien ({ LIST($endings, joiner: "comma") }).
printed-process-killed = Einer der beteiligten Prozesse wurde beendet, vielleicht aus Speichermangel. Die Arbeit ist nicht fertig. Versuch es noch einmal.
printed-unsaved = { $count } { $count ->
    [one] Antwort ließ
   *[other] Antworten ließen
} sich nicht in { $path } speichern.
printed-empty-table = (der Tisch ist leer)
printed-plies = { $plies } { $plies ->
    [one] Halbzug
   *[other] Halbzüge
}
printed-plies-dative = { $plies } { $plies ->
    [one] Halbzug
   *[other] Halbzügen
}
printed-games = { $games } { $games ->
    [one] Partie
   *[other] Partien
}
printed-bar-reading = Lese
printed-bar-reviewing = Prüfe
printed-bar-searching = Suche
printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (nicht erreicht)
printed-why-notation = In Notation: { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Mit --if-free bleibt die Fesselung beiseite, und der Rest wird geprüft.
printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Letzter Zug: { $action }.
printed-show-pinned = Gefesselt: { LIST($pieces) }.
printed-show-none-pinned = Kein Stein ist gefesselt.
printed-show-hand = Vorrat { SIDE($side, case: "gen") }: { $codes }
printed-show-hand-empty = Vorrat { SIDE($side, case: "gen") }: leer
printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game }: { printed-plies }, alles erlaubt.
printed-review-illegal = { $game }: { printed-plies }, alles erlaubt, dann ist Halbzug { $ply } verboten.
printed-review-total = { printed-games }: { $illegal } mit verbotenem Zug{ $unread ->
    [0] { "" }
   *[other] , { $unread } nicht vollständig lesbar
}.
printed-review-out-of-time = Bei Halbzug { $ply } war die Zeit für die Suche um, der Rest ist nicht geklärt. Erhöhe --seconds.
printed-coach-proved = Durch Suche bewiesen:
printed-coach-moment = Halbzug { $ply } ({ $notation }): { $headline }.
printed-coach-win-begins = Er beginnt mit { $notation }.
printed-coach-instead = Stattdessen: { $move } ({ $notation }).
printed-coach-line = Nach dem gespielten Zug: { LIST($line, joiner: "semicolon") }
printed-coach-deeper = --turns { $turns } sucht tiefer.
printed-story-heading = Geschätzt, nicht bewiesen: wer besser stand. Jedes ? ist ein vermuteter Fehler.
printed-story-white-ahead = { $bars } Weiß vorn
printed-story-axis = { $axis } Halbzug { $plies }
printed-story-black-ahead = { $bars } Schwarz vorn
printed-story-point = Vermuteter Fehler in Halbzug { $ply } ({ $notation }): { $better } sieht besser aus.
printed-story-out-of-time = Die Zeit war um, bevor die vermuteten Fehler gefunden waren.
printed-solve-win = { CAPITAL(SIDE($side)) } erzwingt den Sieg in { printed-plies-dative }, durch:
printed-solve-line = Gegen die zäheste Verteidigung: { LIST($line, joiner: "semicolon") }
printed-solve-no-line = Für eine ganze Zugfolge blieb keine Zeit. Erhöhe --seconds.
printed-solve-over = Die Partie ist schon vorbei.
printed-solve-no-win = { CAPITAL(SIDE($side)) } kann in { printed-plies-dative } keinen Sieg erzwingen.
printed-solve-out-of-time = Nach { $seconds } s war die Zeit für die Suche nach einem Sieg um. { $plies ->
    [0] { "" }
   *[other] { CAPITAL(SIDE($side)) } hat keinen in { printed-plies-dative }; darüber hinaus ist nichts geklärt.{ " " }
}Erhöhe --seconds.
printed-mine-total = { $puzzles } { $puzzles ->
    [one] Rätsel
   *[other] Rätsel
} aus { printed-games }.
printed-mine-practise = Übe sie mit: hive-tutor --lessons { $path }
printed-worksheet-made = { $count } { $count ->
    [one] Frage
   *[other] Fragen
}, mit Startwert { $seed }.
printed-worksheet-open = Öffne { $path } im Browser und drucke es aus.
printed-worksheet-pdf = Für ein PDF drucke es im Browser und wähle das Speichern als PDF.
printed-progress-no-profile = In { $folder } gibt es kein Profil '{ $profile }', also ist noch nichts erledigt.
printed-progress-lesson-left-out = Eine Lektion fehlt.
printed-progress-lessons = { $done } von { $total } Lektionen geschafft.
printed-progress-next = Als Nächstes: { $lesson }.
printed-progress-untested = Noch nicht abgefragt: { $count } von { $total } Regeln.
printed-progress-share = { $done } von { $total }
printed-progress-in-all = Gesamt
printed-column-chapter = Kapitel
printed-column-exercises = Aufgaben
printed-column-rule = Regel
printed-column-mastery = Stand
printed-column-right = Richtig
printed-column-mistakes = Fehler
printed-column-puzzles = Rätsel
printed-column-solved = Gelöst

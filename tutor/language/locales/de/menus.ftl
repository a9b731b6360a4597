home-motto = Lerne Hive. Probier jeden Zug und sieh, warum.
home-start = Fang hier an
home-continue = Weitermachen
home-course-finished = Du hast den Kurs geschafft
home-daily = Tagesübung
home-resume = Deine Partie { $is_with_a_friend ->
    [yes] zu zweit
   *[no] gegen den Tutor
}
home-resume-exam = Die Regelprüfung, Frage { $number } von { $count }
home-play = Gegen den Tutor spielen
home-why-not = Warum nicht?
home-why-not-note = Zug prüfen
home-practise = Üben
home-practise-note = { $due ->
    [0] Rätsel, Training
    [one] { $due } Thema fällig
   *[other] { $due } Themen fällig
}
home-practise-done = ✓ Heute erledigt
home-play-door = Spielen
home-play-note = { $has_unfinished ->
    [yes] Partie wartet
   *[no] Tutor, zu zweit
}
home-course = Der Kurs
home-chapter-finished = Geschafft
home-chapter-begun = { $finished } von { $count }
home-chapter-size = { $count } { $count ->
    [one] Lektion
   *[other] Lektionen
}
home-games = Deine Partien
home-rules = Die Regeln
home-progress = Dein Fortschritt
home-set-work = Von deiner Lehrkraft
home-own-work = Auf eigene Faust
why-not-introduction = Zeig dem Tutor eine Stellung und probier einen Zug. Er sagt, ob der Zug erlaubt ist und warum.
why-not-table = Eine Frage am Tisch klären
why-not-table-note = Die Form genügt
why-not-last-shape = Deine letzte Form
why-not-set-up = Stellung aufbauen
why-not-set-up-note = Stein für Stein
why-not-free = Freies Spiel
why-not-free-note = Beide Seiten spielen
why-not-open = Partie öffnen
why-not-open-note = Text oder Datei
practise-daily-note = { $count } Aufgaben{ $due ->
    [0] { "" }
    [one] , { $due } Thema fällig
   *[other] , { $due } Themen fällig
}
practise-daily-done = ✓ Tagesübung geschafft
practise-daily-again = Noch eine Runde
practise-puzzles = Rätsel
practise-puzzles-note = Wertung { $rating }
practise-drills = Training
practise-drills-note = Fesseln, Ziele, Regeln
practise-sprint = 5-Sekunden-Routine
practise-sprint-note = { $best ->
    [0] Gefesselt oder nicht?
   *[other] Dein Rekord: { $best }
}
practise-exam = Regelprüfung
practise-exam-note = Teste dich
practise-exam-unfinished = Begonnen
practise-exam-score = Zuletzt: { $right } von { $count }
play-menu-new-game = Wähle einen Gegner
play-menu-opponent = { $opponent ->
    [gentle] Sanft
    [steady] Solide
    [firm] Zäh
    [strong] Stark
   *[engine] Engine
}
play-menu-opponent-note = { $opponent ->
    [gentle] Für den Anfang
    [steady] Verteidigt auch
    [firm] Denkt voraus
    [strong] Volle Stärke
   *[engine] Dein Programm
}
play-menu-friend = Zu zweit spielen
play-menu-friend-pieces = Steine für eine Partie zu zweit
play-menu-settings = Optionen für Partien mit dem Tutor
chapter-list-row = { $sign } { $label }
chapter-list-drill = Regeln dieses Kapitels trainieren
chapter-list-changed = inzwischen geändert
chapter-list-new = neu im Kapitel
puzzle-menu-rating = Rätsel (deine Wertung: { $rating })
puzzle-menu-level = Stufe: { $level }
puzzle-menu-any-level = Stufe: nach deiner Wertung
puzzle-menu-own = Eigene ({ $count })
puzzle-menu-left-out = Einige Rätsel fehlen. { $problem }
drill-menu-judge = Erlaubt oder nicht, und warum
free-menu-heading = Freies Spiel: Welche Steine?
free-menu-last = Letzte Partie fortsetzen
progress-screen-heading = Dein Fortschritt
progress-screen-today = Heute: { $count } { $count ->
    [one] Aufgabe
   *[other] Aufgaben
} gelöst, { $unaided } ohne Hilfe.
progress-screen-week = Letzte sieben Tage: { $count } { $count ->
    [one] Aufgabe
   *[other] Aufgaben
} gelöst, { $unaided } ohne Hilfe.
progress-screen-finished-lately = „{ $lesson }“ geschafft
progress-screen-nothing-lately = In den letzten sieben Tagen nichts gelöst. Eine Lektion dauert ein, zwei Minuten.
progress-screen-next-lesson = Nächste Lektion
progress-screen-went-wrong = Noch einmal ansehen
progress-screen-to-master = Noch zu meistern
progress-screen-practise = „{ $rule }“ üben
progress-screen-so-far = Bisher
progress-screen-lessons = Lektionen
progress-screen-rules = Regeln
progress-screen-rules-note = { $mastered ->
    [0] { $met } gesehen
   *[other] { $mastered } gemeistert
}
progress-screen-solved = { $count } gelöst
progress-by-rule-heading = Regeln, die dir begegnet sind
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = Noch keine. Eine Regel steht hier, sobald du eine Frage dazu beantwortet hast.
progress-by-theme-first-time = { $right } von { $tried } auf Anhieb
progress-by-theme-all = Alle Themen
game-list-heading = Deine Partien
game-list-empty = Hier stehen Partien, die du beendest oder nachspielst.
game-list-mistakes = Meine Fehler üben ({ $count })
game-list-unfinished = { $date } · Offen · Zug { $turn }
game-list-rename = Partie umbenennen
game-list-rename-which = Welche Partie?
game-list-newer = Neuere Partien
game-list-older = Ältere Partien
rename-game-heading = Partie benennen
rename-game-limit = Bis zu { $limit } Zeichen
rename-game-placeholder = Name der Partie
rename-game-save = Namen speichern
rename-game-too-long = Der Name ist zu lang. Er darf { $limit } Zeichen haben.
lookup-heading = Regeln und Begriffe
lookup-placeholder = Suchbegriff tippen
lookup-filler = der die das den dem des ein eine einen einem einer ich wir du man mein meine dein deine es er sie ist sind bin kann darf soll wie was wann wo wohin welche welcher wer warum zu von in im an auf bei für mit wenn gibt geht passiert bedeutet heißt funktioniert bitte
lookup-asked-as = { $topic ->
    [goal] gewinnen gewinnt gewinne gewonnen gewinner sieg sieger verlieren verliert verloren ziel spielziel ende endet vorbei hive spiel
    [start] start starten beginn beginnen beginnt anfang anfangen fängt aufbau aufbauen erster erste eröffnung zug spieler spielen spielt brett weiß schwarz hive spiel
    [hand] schachtel hand steine viele jeder
    [placing] setzen setze einsetzen legen platzieren neu neuer neuen stein steine
    [queen-timing] königin bienenkönigin frist setzen gesetzt legen muss spätestens bis spielen
    [queen-first-turn] zuerst erster erste ersten spielen setzen eröffnen eröffnung beginnen zug
    [forced-pass] passen aussetzen zug züge nicht kein keinen ziehen
    [repetition] remis unentschieden patt wiederholen gleiche dieselbe stellung spiel
    [surrounds] remis unentschieden beide königinnen umzingelt eingeschlossen spiel
   *[other] { "" }
}
lookup-asked-of-insect = zieht ziehen zug bewegt bewegen bewegung sich gangart läuft
lookup-no-match = Dazu passt nichts.
lookup-lesson = Lektion: { $lesson }
lookup-drill = Trainieren
palette-placeholder = Befehl oder Lektion suchen
palette-no-match = Dazu passt nichts.
palette-command = { $command } ({ $key })
palette-theme = { $is_dark ->
    [yes] Helles
   *[no] Dunkles
} Design
palette-animation = Animation { $is_animated ->
    [yes] ausschalten
   *[no] einschalten
}
palette-walk = Verbotene Züge: { $walks_first ->
    [yes] die Antwort zuerst
   *[no] immer schrittweise
}
palette-exam = Die Regelprüfung
palette-quit = Beenden
palette-lesson = Lektion: { $lesson }
profiles-heading = Wer lernt?
profiles-placeholder = Tab, dann neuen Namen tippen
profiles-bad-name = Das geht nicht als Profilname. { $advice }
open-heading = Füge eine Partie, einen Link oder eine Stellung ein, oder { $in_browser ->
    [yes] wähle eine Datei.
   *[no] tipp einen Dateinamen. Oder wähle unten.
}
open-placeholder = Etwa eine Partie von hivegame.com oder Boardspace
open-reading = Lese…
open-editor = Stellung selbst aufbauen
open-last-review = Zurück zur letzten Partie, bei Zug { $number }
open-folder = In { $path }
open-folder-unreadable = { $reason }.
open-which-game = Welche Partie?
open-game-row = { $number }. { $title }
open-later-games = Für eine spätere: hive-tutor open FILE --game N
save-dialog-heading = Speichern unter
save-dialog-save = Speichern (Enter)
save-dialog-rename = Anderen Namen wählen
save-dialog-replace = Ersetzen
save-dialog-saved = { $path } gespeichert

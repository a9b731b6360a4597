more-heading = Mehr
more-last-answer = Letzte Antwort: { $headline }
more-edit = Die Stellung im Editor ändern
more-play-on = Weiterspielen: mit dem Tutor oder zu zweit
more-solve = Den Löser nach erzwungenem Sieg fragen
more-copy-answer = Die Antwort als Text kopieren
more-save-answer-picture = Ein Bild der Antwort speichern
more-save-picture = Ein Bild der Stellung speichern
more-formats = Anders speichern oder kopieren…
more-handed-over = Dein Browser soll { $name } speichern. Schau in seine Downloads.
more-formats-heading = Speichern oder kopieren
more-save-answer-steps = Antwort schrittweise speichern (HTML)
more-copy-hop = Stellung als eine Zeile kopieren (HOP)
more-copy-page = Stellung als Lektionsseite kopieren
more-save-yaml = Stellung speichern (YAML)
more-copy-game = Bisherige Partie kopieren (UHP)
more-save-game = Bisherige Partie speichern (PGN)
copy-heading = Kopieren
copy-done = Fertig
copy-save = Als Datei speichern
copy-terminal-asked = Dein Terminal soll den Text kopieren. Manche, etwa das von macOS, ignorieren das.
copy-or-save = Lässt sich nichts einfügen, speichere ihn als Datei.
copy-or-select = Lässt sich nichts einfügen, markiere ihn hier mit Shift oder speichere ihn als Datei.
copied-answer = 
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }

record-pairing = { $white } gegen { $black }
record-no-such-ply = Es gibt keinen Halbzug { $ply }: Wähle von 0 bis { $last }.
record-damage-at = Halbzug { $ply }: { $cause }
record-too-many-plies = Die Partie überschreitet die Grenze von { GROUPED($limit) } Halbzügen.
record-too-many-games = Das überschreitet die Grenze von { GROUPED($limit) } Partien. Teile die Datei.
record-text-skipped = Text um die Züge herum wurde übersprungen: '{ $text }'{ $stretches ->
    [1] { "" }
   *[other] { " " }und mehr
}.
record-no-skipped-move-played = Kein Zug darin gilt als gespielt.
record-out-of-order = Steine werden nicht in der Reihenfolge ihrer Nummern gesetzt. Das ist erlaubt; beim Export werden sie neu nummeriert.
record-queen-first = Diese Partie beginnt mit einer Königin, wie es manche Regelhefte erlauben, und wird so gelesen.
record-plays-past-draw = Die ganze Mitschrift geht nach einem Remis durch Wiederholung in Halbzug { $ply } weiter.
record-resigned = { CAPITAL(SIDE($side)) } hat aufgegeben
record-won-on-time = { CAPITAL(SIDE($side)) } hat auf Zeit gewonnen
record-draw-agreed = Die Spieler haben sich auf Remis geeinigt
game-string-bad-type = '{ $text }' ist keine Spielart: Schreib Base, oder Base+ mit M, L und P nach Wahl.
game-string-bad-state = Im Kopf des Partietexts ist '{ $text }' kein Spielstand.
game-string-bad-turn = Im Kopf des Partietexts ist '{ $text }' keine Zugangabe wie 'White[3]'.
game-string-has-no-moves = Diese Stellung wurde aufgebaut, nicht gespielt, und hat daher keine Züge. Nimm HOP oder YAML.
record-damage-on-line = Zeile { $line }: { $cause }
tiles-unreadable = '{ $text }' ist keine Stellung aus dem Editor.
hop-too-long = Das ist zu lang für eine HOP-Stellung: Die Grenze liegt bei { GROUPED($limit) } Zeichen.
hop-unreadable = '{ $text }' ist keine HOP-Stellung. Die hat die Form [Art,]Weg,Seite mit der Seite w oder b.
hop-dragonfly = Diese Stellung hat eine Libelle, die der Tutor nicht kennt. Nimm sie heraus und versuch es noch einmal.
hop-not-turned = Die Stellung wird gezeigt wie notiert, weder gedreht noch gespiegelt.
hop-never-closed = Im HOP-Weg wird eine '(' nie geschlossen.
hop-no-such-piece = Im HOP-Weg verweist '{ $text }' bei Zeichen { $index } auf Stein { $number }, aber dieser Bereich hat { $count }.
hop-misplaced = Im HOP-Weg darf '{ $text }' nicht bei Zeichen { $index } stehen.
hop-occupied = Im HOP-Weg führt '{ $text }' bei Zeichen { $index } auf ein besetztes Feld.
hop-too-many = Im HOP-Weg ist '{ $text }' bei Zeichen { $index } { NOUN($insect, article: "ein") } zu viel für { SIDE($side, case: "acc") }.
sgf-another-game = Diese SGF-Mitschrift gehört zu einem anderen Spiel: GM ist '{ $text }', bei Hive ist es 27.
sgf-no-setup = Dieser SGF-Mitschrift fehlt SU[hive...], das die verwendeten Steine nennt.
sgf-ultimate = Das ist Hive-Ultimate, wo man seine Steine selbst wählt, und der Tutor kennt nur die üblichen Sätze. Bau die Stellung im Editor auf.
sgf-unknown-variant = Die Variante '{ $text }' wird nicht unterstützt. Der Tutor liest hive sowie hive- mit p, l und m nach Wahl.
sgf-black-first = In dieser Mitschrift beginnt Schwarz, was der Tutor nicht unterstützt. Bau die Stellung im Editor auf.
sgf-too-deep = Die Mitschrift ist tiefer verschachtelt als die erlaubten { $limit } Ebenen.
sgf-too-many-properties = Die Partie hat über { GROUPED($properties) } Eigenschaften. Die Grenze liegt bei { GROUPED($plies) } Halbzügen.
sgf-too-far = '{ $text }' wird mehr als { $limit } Felder vom Schwarm entfernt abgelegt.
sgf-cut-off = Die Mitschrift bricht ab: Die schließende ')' fehlt.
sgf-branches = Die Mitschrift verzweigt sich in Varianten. Dem kann der Tutor nicht folgen, darum endet die Partie hier.
sgf-unreadable-action = Halbzug { $ply }: { stop-unreadable-action }
sgf-unsupported-action = Halbzug { $ply }: { stop-unsupported-action }
pasted-nothing = Hier gibt es nichts zu lesen. 'Base' ist der leere Tisch.
pasted-link-has-no-moves = Dieser Link enthält keine Züge, und der Tutor arbeitet offline. Lade die Partie als PGN herunter und öffne sie, oder nimm einen Link mit '?uhp=' oder '?hop='.
pasted-only-pieces = '{ $text }' nennt Steine, enthält aber keine lesbare Partie. Eine Partie beginnt mit dem ersten weißen Stein allein, in dieser Notation: 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = '{ $text }' ist weder Partietext noch Link, PGN, SGF, HOP oder YAML-Stellung.
pasted-black-first = Hier zieht Schwarz zuerst, aber eine Mitschrift beginnt mit Weiß. Bau die Stellung lieber auf.
pasted-link-too-long = Dieser Link überschreitet die Grenze von { GROUPED($limit) } Zeichen.
pasted-too-much-talk = Über { GROUPED($limit) } Zeichen am Stück enthalten keine Partie, und das ist die Grenze. Schneide sie heraus.
pasted-too-many-tags = Eine Partie überschreitet die Grenze von { $limit } Tags.
pasted-broken-tag = Mit '{ $text }' beginnt weder ein ganzes Tag noch ein Zug.
pasted-unclear-comment = Die Klammern im nächsten { "{" }Kommentar{ "}" } passen nicht zusammen, darum sind seine Züge nicht von denen der Partie zu trennen. Nimm ihn heraus.
pasted-cut-off-in-comment = Die Mitschrift bricht in einem { "{" }Kommentar{ "}" } ab.
pasted-unclear-sign = Halbzug { $ply }: { stop-unclear-sign }
pasted-unclear-number = '{ $move }' könnte '{ $first }' oder '{ $second }' sein. Gib die Nummern der Steine an.
pasted-misfit-cut-off = Halbzug { $ply }: { stop-cut-off }
pasted-misfit-before-junk = Halbzug { $ply }: { stop-before-junk }
pasted-misfit-two-lines = Halbzug { $ply }: { stop-two-lines }
pasted-misfit-numbers-jump = Halbzug { $ply }: { stop-numbers-jump }
pasted-misfit-hidden-move = Halbzug { $ply }: { stop-hidden-move }
stop-unreadable-action = Die Aktion '{ $text }' ist nicht lesbar.
stop-unsupported-action = Die Mitschrift enthält { $action ->
    [undo] eine Zugrücknahme
    [swap] einen Farbtausch
    [edit] eine Bearbeitung
   *[unknown] die unbekannte Aktion '{ $action }'
}. Dem kann der Tutor nicht folgen, darum endet die Partie hier.
stop-unclear-sign = Das Zeichen unter '{ $move }' gehört vielleicht dazu.
stop-cut-off = '{ $move }' passt nicht: Der Text scheint dort abzubrechen.
stop-before-junk = '{ $move }' passt nicht: Das folgende '{ $next }' ist kein Zug.
stop-two-lines = '{ $move }' passt nicht: Es besteht aus zwei Zeilen.
stop-numbers-jump = '{ $move }' passt nicht: Die Nummern springen von { $before } auf { $after }, vielleicht fehlt ein Zug.
stop-hidden-move = '{ $move }' passt nicht: In '{ $text }' steckt vielleicht ein Zug.
pasted-no-game-type = Es ist keine Spielart angegeben, darum gilt { $game_type }.
pasted-fewer-moves = Der Kopf zählt mehr Züge, als dastehen: Er steht nach Halbzug { $promised }, die Züge enden bei Halbzug { $plies }. Vielleicht ist der Text abgeschnitten.
pasted-no-numbers = Einige Steine haben keine Nummer. Gelesen wird jeweils der einzige, der gemeint sein kann.
pasted-no-backslash = Der Text enthält keinen Backslash. Hat ein Chat oder eine Shell sie verschluckt, füge ihn noch einmal ein.

handout-position = { $standing } ({ $game_type })
handout-question = Die Frage: { $question }
handout-source = { $pairing }, nach Halbzug { $ply }.
handout-what-would-work = Was ginge
sheet-title-plain = Hive
sheet-title-general = Hive: Kennst du die Regeln?
sheet-title-topics = Hive: { LIST($topics) }
sheet-filled-up = Die Fragen der Lektion reichten nicht, darum { $count ->
    [1] ist die letzte eine Trainingsfrage
   *[other] sind die letzten { $count } Trainingsfragen
} zu ihren Regeln.
sheet-too-few = Gewünscht waren { $asked } Fragen, für Papier gibt es aber nur { $count ->
    [1] eine
   *[other] { $count }
}. Ein weiteres Thema bringt mehr.
sheet-to-move = Du bist { SIDE($side) } und am Zug.
sheet-hand = Vorrat { SIDE($side, case: "gen") }: { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = Vorrat { SIDE($side, case: "gen") }: leer.
sheet-hand-pieces = { NOUN($insect) }{ $count ->
    [1] { "" }
   *[other] { " " }×{ $count }
}
sheet-how-choose = Warum?
sheet-how-mark = Kreise sie ein. Woran hast du es erkannt?
sheet-how-move = Zeichne deine Lösung ein. Warum klappt sie?
key-move = { CAPITAL($move) }.
key-if-they-reply = Nach der Antwort „{ $move }“:
key-then = Dann:
key-other-move = { $is_beginning ->
    [yes] Oder zuerst
   *[no] Oder
}: { CAPITAL($move) }.
key-more-moves = { $count } { $count ->
    [one] weiterer Zug ginge
   *[other] weitere Züge gingen
} auch.
key-to-circle = Einzukreisen: { $count }, hier abgehakt.
key-none-to-circle = Es gibt keine.
key-pins = Hebt man einen davon an, zerfällt der Schwarm. Bei jedem anderen bleibt er ganz.
key-trap = Nicht das Feld mit ×: { $reason }
key-way = { $title }: { $text }
key-way-queen = Gleitet ein Feld.
key-way-placing = Einen Stein aus dem Vorrat auf ein leeres Feld legen, das deine Farbe berührt und nicht die des Gegners.
key-way-relocating = Die Kraft der Assel, auch Werfen genannt.
key-option = { $is_quiz ->
    [yes] Lösung:{ " " }
   *[no] { "" }
}{ $has_stop ->
    [yes] { $option }
   *[no] { $option }.
}
key-not-pinned = Nach dem Anheben des Steins bleibt der Schwarm eine Gruppe.
key-wrong-option = { $option }? Nein.

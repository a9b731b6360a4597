tile-names = { $insect ->
    [queen] KÖNIGIN, BIENE, Q
    [spider] Spinne, S
    [beetle] Käfer, B
    [grasshopper] Grashüpfer, Hüpfer, G
    [ant] Ameise, A
    [mosquito] Moskito, M
    [ladybug] Marienkäfer, L
   *[pillbug] Assel, P
}
tile-on = ü.
tile-via = per
tile-height = { $height } hoch
tile-blank = Stein
tile-owner = { $colour ->
    [white] weiß
   *[black] schwarz
}
drawing-board = Die Spielfläche
booklet-begin = Schritt für Schritt
booklet-next = Weiter
booklet-previous = Zurück
booklet-start-again = Von vorn
booklet-page = { $number } von { $count }
worksheet-name = Name
worksheet-answers = Lösungen. { $title }
worksheet-seed = Startwert { $seed }
blank-tile = { von }{ $case ->
    [dat] einem
    [von] einem
   *[nom] ein
} Stein
blank-insect = { $case ->
    [dat] { NOUN($insect, article: "ein", case: "dat") }
    [von] { NOUN($insect, article: "ein", case: "von") }
   *[nom] { NOUN($insect, article: "ein") }
}
blank-stack = { von }{ $case ->
    [dat] einem
    [von] einem
   *[nom] ein
} Stapel der Höhe { $height }
blank-stack-on = { $case ->
    [dat] { FORM($top, case: "dat") }
    [von] { FORM($top, case: "von") }
   *[nom] { FORM($top) }
} auf { FORM($below, case: "dat") }

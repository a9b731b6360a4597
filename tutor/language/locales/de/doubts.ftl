doubt-lay = Bau die Form deines Schwarms nach.
doubt-lay-note = Wähle für jeden Stein ein Feld oder wisch darüber. Noch einmal wählen legt einen obendrauf.
doubt-erase = Wähle einen Stein, um ihn wegzunehmen.
doubt-switch = { $is_erasing ->
    [yes] Steine legen
   *[no] Steine wegnehmen
}
doubt-done = Die Form stimmt
doubt-tile-count = { $count } { $count ->
    [one] Stein
   *[other] Steine
}
doubt-legend-apart = nicht mit dem Rest verbunden
doubt-too-many-tiles = Das Spiel hat nur { $most } Steine.
doubt-too-tall = Kein Stapel kann höher als { $most } sein.
doubt-too-few-tiles = Leg erst den ganzen Schwarm. Er braucht Steine auf mindestens zwei Feldern.
doubt-not-one-hive = Ein Schwarm ist immer eine Gruppe. Verbinde die markierten Steine mit dem Rest oder nimm sie weg.
doubt-not-a-hex = { $text } ist kein Feld.
doubt-address-damaged = Die Adresse ist beschädigt: Ihr Stein passt nicht zu ihrem Schwarm.
doubt-which-piece = Welcher Stein soll ziehen?
doubt-pins = { $count ->
    [0] Kein Stein ist gefesselt.
    [1] Der markierte Stein ist gefesselt: Ihn anzuheben würde den Schwarm teilen.
   *[other] Die markierten Steine sind gefesselt: Einen anzuheben würde den Schwarm teilen.
}
doubt-new-piece = Ein neuer Stein aus dem Vorrat
doubt-change-shape = Form ändern
doubt-which-insect = { $is_theirs ->
    [yes] Welches Insekt des Gegners ist es?
   *[no] Du bist am Zug. Welches deiner Insekten ist es?
}
doubt-insect = { NOUN($insect) }
doubt-buried = Er liegt darunter
doubt-theirs = Er gehört mir nicht
doubt-where = Wohin soll { PIECE($piece) }?
doubt-ask-expansions = Mit welchen Steinen spielt ihr?
doubt-ask-expansions-note = Der Tutor merkt es sich.
doubt-ask-colours = Was berührt dieses Feld?
doubt-answer-colours = { $touches_theirs ->
    [yes] Mindestens einen Stein des Gegners
   *[no] Nur meine eigenen Steine
}
doubt-only-the-top = Bei einem Stapel zählt nur der oberste Stein.
doubt-ask-touched = Berührt dein Moskito eines dieser Insekten?
doubt-either-colour = Die Farbe ist egal.
doubt-ask-carrier = Was ist der Stein mit dem „?“
doubt-ask-carrier-note = Vielleicht kann er diesen hier versetzen. Eine bedeckte Assel zählt nicht.
doubt-answer-carrier = { $insect ->
    [mosquito] Mein Moskito, der eine Assel berührt
   *[pillbug] Meine Assel
}
doubt-ask-last-moved = Welchen Stein hat der Gegner im letzten Zug bewegt?
doubt-ask-last-moved-note = Versetzen mit einer Assel zählt. Einen neuen Stein setzen zählt nicht.
doubt-answer-moved = { CAPITAL($piece) }
doubt-answer-none = { $topic ->
    [touched] Keines davon
    [carrier] Etwas anderes
   *[last-moved] Einen anderen oder keinen
}
doubt-legal = Erlaubt
doubt-assumptions = Das gilt, wenn die Partie noch läuft, du am Zug bist und deine Königin liegt.
doubt-premise-no-pillbug = Ihr spielt ohne Assel.
doubt-premise-no-carrier = Du hast gesagt, dass keiner deiner Steine { NOUN($insect, form: "pronoun", case: "acc") } dorthin versetzen kann.
doubt-premise-unmoved = Du hast gesagt, dass der Gegner { PIECE($piece, case: "acc") } im letzten Zug nicht bewegt hat.
doubt-another-move = Anderer Zug
doubt-name-every-piece = Alle Steine benennen
doubt-change-expansions = Mit welchen Steinen wir spielen
doubt-frees-needs-all = Das hängt davon ab, was jeder Stein ist und wem er gehört. Im Editor kannst du diese Form ausfüllen.
doubt-point-to-the-carried = Wenn es ums Versetzen geht, zeig auf den Stein, der versetzt werden soll.
doubt-theirs-pinned = Du ziehst nur eigene Steine. { CAPITAL(NOUN($insect, form: "pronoun")) } ist außerdem gefesselt, also könnte nicht einmal eine Assel { NOUN($insect, form: "pronoun", case: "acc") } versetzen.
doubt-theirs-stacked = Du ziehst nur eigene Steine. { CAPITAL(NOUN($insect, form: "pronoun")) } liegt auf einem Stapel, also könnte nicht einmal eine Assel { NOUN($insect, form: "pronoun", case: "acc") } versetzen.
doubt-copies = Er berührt { NOUN($insect, article: "ein", case: "acc") } und kann daher genauso ziehen.
doubt-mosquito-cannot = Der Moskito kommt nicht dorthin
doubt-touches-none = Dafür müsste { PIECE($piece) } { LIST($insects, joiner: "or", case: "acc") } kopieren. Er berührt keinen solchen Stein.
doubt-an-insect = { $case ->
    [acc] { NOUN($insect, article: "ein", case: "acc") }
   *[nom] { NOUN($insect, article: "ein") }
}
doubt-no-insect-gets-there = Kein Insekt dieser Partie käme von diesem Feld dorthin. Es ist also egal, was { PIECE($piece) } berührt.
doubt-place-beside-opponent = Das Feld berührt einen Stein des Gegners. Ein neuer Stein darf nur die eigene Farbe berühren.
doubt-trace-start = Beginne bei irgendeinem Stein und folge gemeinsamen Seiten.
doubt-legend-leads-here = die Gangart führt hierher
doubt-another-piece = { $case ->
    [acc] einen anderen Stein
    [dat] einem anderen Stein
    [von] von einem anderen Stein
    [gen] eines anderen Steins
   *[nom] ein anderer Stein
}
doubt-marked-pieces = { $case ->
    [dat] den zwei markierten Steinen
    [von] von den zwei markierten Steinen
   *[nom] die zwei markierten Steine
}
doubt-row-of-pieces = { $case ->
    [dat] der
    [von] von der
   *[nom] die
} Steinreihe
doubt-some-pieces = { von }{ $count ->
    [one] { $case ->
        [acc] einen
        [dat] einem
        [von] einem
       *[nom] ein
    } Stein
   *[other] { SPELLED($count) } { $case ->
        [dat] Steinen
        [von] Steinen
       *[nom] Steine
    }
}

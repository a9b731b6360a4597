notation-not-a-piece = '{ $text }' ist kein Stein. Schreib w oder b, dann einen von Q S B G A M L P, dann die Nummer: wA1, bQ.
notation-needs-a-number = '{ $text }' braucht eine Nummer. Meintest du '{ $guess }'?
notation-not-on-table = { $piece } liegt nicht auf dem Tisch.
notation-not-a-move = '{ $text }' ist kein Zug.
notation-needs-a-place = '{ $text }' braucht ein Ziel, etwa '{ $example }'.
notation-backslash-escaped = Ein Backslash wurde als Escape-Zeichen gelesen: Setze den Text in einfache Anführungszeichen.
notation-how-to-write = Schreib einen Stein und ein Ziel, etwa 'wA1 -bQ' oder 'wA1 bQ/', mit ';' zwischen den Zügen.
typed-example-beside = Ameise rechts von schwarzer Königin
typed-example-on-top = Käfer auf weiße Königin
typed-too-long = '{ $text }' ist zu lang für einen Zug: Die Grenze liegt bei { $limit } Zeichen.
typed-which = Was meinst du mit '{ $text }'?
typed-choice = { "  " }{ $notation }   ({ $move })
typed-cannot-read = Der Zug '{ $text }' ist nicht lesbar
typed-backslash-escaped = { typed-cannot-read }: Ein Backslash wurde als Escape-Zeichen gelesen. Setze den Zug in einfache Anführungszeichen.
typed-none-in-hand = { typed-cannot-read }: { CAPITAL(SIDE($side)) } hat { NOUN($insect, article: "kein", case: "acc") } mehr im Vorrat.
typed-none-on-table = { typed-cannot-read }: { CAPITAL(SIDE($side)) } hat { NOUN($insect, article: "kein", case: "acc") } auf dem Tisch.
typed-not-in-line = { typed-cannot-read }: Die zwei Steine liegen nicht auf einer geraden Linie. Nenne das Zielfeld.
typed-no-such-label = { typed-cannot-read }: Hier gibt es { $is_star ->
    [yes] keinen Stern
   *[no] kein Feld { $letter }
}.
typed-too-far = { typed-cannot-read }: Das ist zu weit. Die Grenze liegt bei { $limit } Feldern.
typed-too-vague = { typed-cannot-read }: Das könnten viele Felder sein. Nenne eine Richtung.
typed-table-empty = { typed-cannot-read }: Der Tisch ist leer. Nenne nur den ersten Stein, etwa 'wS1'.
typed-no-insect = { $side ->
    [white] { GENDER($insect) ->
        [f] keine weiße
       *[m] kein weißer
    } { NOUN($insect) }
    [black] { GENDER($insect) ->
        [f] keine schwarze
       *[m] kein schwarzer
    } { NOUN($insect) }
   *[either] { NOUN($insect, article: "kein") }
}
typed-no-such-kind = { typed-cannot-read }: Auf dem Tisch liegt { typed-no-insect }.
typed-no-such-piece = { typed-cannot-read }: Auf dem Tisch liegt { typed-no-insect } { $number }.
typed-name-another = Benenne das Ziel nach einem Stein, der dort liegt, etwa { $example }.
typed-ends-early = { typed-cannot-read }: Am Ende fehlt { $wanted ->
    [direction] eine Richtung
    [anchor] ein Stein, von dem aus gezählt wird
   *[piece] ein Stein
}.
typed-misplaced-word = { typed-cannot-read }: '{ $word }' steht dort, wo { $wanted ->
    [direction] eine Richtung stehen
    [end] der Zug enden
   *[piece] ein Stein stehen
} sollte.
typed-unknown-word = { typed-cannot-read }: Der Tutor kennt '{ $word }' nicht.
typed-unclear = { typed-cannot-read }: Es ist unklar, welcher Stein wohin soll.
typed-how-to-write = Schreib einen Stein und ein Ziel, etwa 'wA1 -bQ' oder '{ typed-example-beside }'.

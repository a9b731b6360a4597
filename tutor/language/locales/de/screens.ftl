screen-at-move = Zug { $number }: { $cause }
screen-illegal-move = Zug { $number } der Partie ist verboten.
screen-plays-past-draw = Die Partie geht nach einem Remis durch Wiederholung in Zug { $number } weiter.
screen-forced = Was { SIDE($loser) } in Zug { $number } auch { $loser ->
    [you] gespielt hast
   *[other] gespielt hat
}, für { SIDE($winner, case: "acc") } gab es einen Sieg in höchstens { turns-dative }.
screen-repetition = Remis durch Wiederholung.
screen-repeats = Dieselbe Stellung gab es { $is_the_start ->
    [yes] am Anfang und nach
   *[no] nach
} { COUNT($moves) ->
    [1] Zug
   *[other] den Zügen
} { LIST($moves) }.
screen-fewer-moves = Der Kopf zählt mehr Züge, als dastehen. Vielleicht ist der Text abgeschnitten.
screen-no-game-type = Der Text sagt nicht, welche Steine mitspielen. Er wird so gelesen: { $pieces }.
screen-too-long = Die Partie ist zu lang. Die Grenze liegt bei { GROUPED($moves) } Zügen je Seite.
screen-nothing-to-read = Hier gibt es nichts zu lesen.
screen-link-has-no-moves = Dieser Link enthält keine Züge, und der Tutor arbeitet offline. Lade die Partie von ihrer Website herunter und öffne die Datei.
screen-unknown-format = '{ $text }' ist für den Tutor weder als Partie noch als Link oder Stellung lesbar.
screen-position-too-long = Das ist zu lang für eine Stellung: Die Grenze liegt bei { GROUPED($limit) } Zeichen.
screen-position-never-closed = In dieser Stellung wird eine '(' nie geschlossen.
screen-position-misplaced = In dieser Stellung darf '{ $text }' nicht bei Zeichen { $index } stehen.
screen-position-too-many = In dieser Stellung hat { SIDE($side) } { NOUN($insect, article: "ein", case: "acc") } zu viel.
screen-not-in-game = Diese Partie hat { GENDER($insect) ->
    [f] keine
   *[m] keinen
} { $piece }.
screen-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "der")) } ist eine Erweiterung, und diese Partie wird ohne { NOUN($insect, form: "pronoun", case: "acc") } gespielt.
screen-not-in-set = { CAPITAL(PIECE($piece)) } gehört nicht zu den Steinen dieser Partie.
screen-picture-source = { $pairing }, bei Zug { $number }.

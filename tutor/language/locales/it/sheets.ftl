handout-position = { $standing } ({ $game_type })
handout-question = La domanda: { $question }
handout-source = { $pairing }, dopo la semimossa { $ply }.
handout-what-would-work = Cosa funziona

sheet-title-plain = Hive
sheet-title-general = Hive: conosci le regole
sheet-title-topics = Hive: { LIST($topics) }

sheet-filled-up = Le domande della lezione sono finite, quindi { $count ->
    [1] l'ultima è un quiz
   *[other] le ultime { $count } sono quiz
} sulle sue regole.
sheet-too-few = Hai chiesto { $asked } domande, ma su carta { $count ->
    [1] ce n'è solo una
   *[other] ce ne sono solo { $count }
}. Aggiungi un argomento per averne altre.

sheet-to-move = Hai { SIDE($side) }, e tocca a te.
sheet-hand = { CAPITAL(SIDE($side, form: "hand")) }: { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = { CAPITAL(SIDE($side, form: "hand")) }: vuota.
sheet-hand-pieces = { $count ->
    [1] { NOUN($insect) }
   *[other] { NOUN($insect) } ×{ $count }
}
sheet-how-choose = Perché?
sheet-how-mark = Cerchia le caselle. Come l'hai capito?
sheet-how-move = Disegna la risposta. Perché funziona?

key-move = { CAPITAL($move) }.
key-if-they-reply = Se l'avversario sceglie di { FORM($move, mood: "infinitive") }, allora:
key-then = Poi:
key-other-move = { $is_beginning ->
    [yes] Oppure inizia così
   *[no] Oppure
}: { $move }.
key-more-moves = { $count ->
    [one] Va bene anche { $count } altra mossa
   *[other] Vanno bene anche altre { $count } mosse
}.

key-to-circle = { $count } da cerchiare, qui con la spunta.
key-none-to-circle = Non ce ne sono.
key-pins = Se sollevi uno qualsiasi di questi, l'alveare si divide. Se ne sollevi un altro, resta unito.
key-trap = Non la casella con ×: { UNCAPITAL($reason) }
key-way = { $title }: { $text }
key-way-queen = Scivola di una casella.
key-way-placing = Mettere un pezzo dalla mano su una casella vuota che tocca il tuo colore e non quello avversario.
key-way-relocating = Il potere dell'Onisco, detto anche lancio.

key-option = { $is_quiz ->
    [yes] Risposta: { $option }
   *[no] { $option }
}{ $has_stop ->
    [yes] { "" }
   *[no] .
}
key-not-pinned = Sollevato il pezzo, l'alveare resta un solo gruppo.
key-wrong-option = { $option }? No.

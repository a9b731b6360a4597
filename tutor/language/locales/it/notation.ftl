notation-not-a-piece = '{ $text }' non è un pezzo. Scrivi w o b, poi una tra Q S B G A M L P, poi il numero: wA1, bQ.
notation-needs-a-number = A '{ $text }' manca il numero. Intendevi '{ $guess }'?
notation-not-on-table = { $piece } non è sul tavolo.
notation-not-a-move = '{ $text }' non è una mossa.
notation-needs-a-place = A '{ $text }' manca il posto, come in '{ $example }'.
notation-backslash-escaped = Una barra rovesciata è stata letta come escape: metti il testo tra apici singoli.
notation-how-to-write = Scrivi un pezzo e un posto, come 'wA1 -bQ' o 'wA1 bQ/', con ';' tra le mosse.

typed-example-beside = formica a est della regina nera
typed-example-on-top = scarabeo sulla regina bianca
typed-too-long = '{ $text }' è troppo lungo per una mossa: il limite è di { $limit } caratteri.
typed-which = Che cosa intendi con '{ $text }'?
typed-choice = { "  " }{ $notation }   ({ $move })
typed-cannot-read = Impossibile leggere la mossa '{ $text }'
typed-backslash-escaped = { typed-cannot-read }: una barra rovesciata è stata letta come escape. Metti la mossa tra apici singoli.
typed-none-in-hand = { typed-cannot-read }: { SIDE($side) } non ha più { NOUN($insect, article: "no") } in mano.
typed-none-on-table = { typed-cannot-read }: { SIDE($side) } non ha { NOUN($insect, article: "no") } sul tavolo.
typed-not-in-line = { typed-cannot-read }: quei due pezzi non sono in linea retta. Indica la casella d'arrivo.
typed-no-such-label = { typed-cannot-read }: { $is_star ->
    [yes] qui non c'è nessuna stella
   *[no] qui nessuna casella è segnata con { $letter }
}.
typed-too-far = { typed-cannot-read }: è troppo lontano. Il limite è di { $limit } caselle.
typed-too-vague = { typed-cannot-read }: le caselle possibili sono molte. Indica una direzione.
typed-table-empty = { typed-cannot-read }: il tavolo è vuoto. Scrivi solo il primo pezzo, come 'wS1'.
typed-no-such-kind = { typed-cannot-read }: sul tavolo non c'è { NOUN($insect, article: "no") }{ $side ->
    [white] { " " }{ GENDER($insect) ->
        [f] bianca
       *[m] bianco
    }
    [black] { " " }{ GENDER($insect) ->
        [f] nera
       *[m] nero
    }
   *[either] { "" }
}.
typed-no-such-piece = { typed-cannot-read }: sul tavolo non c'è { NOUN($insect, article: "the") }{ $side ->
    [white] { " " }{ GENDER($insect) ->
        [f] bianca
       *[m] bianco
    }
    [black] { " " }{ GENDER($insect) ->
        [f] nera
       *[m] nero
    }
   *[either] { "" }
} { $number }.
typed-name-another = Indica il posto con un pezzo che c'è, come { $example }.
typed-ends-early = { typed-cannot-read }: alla fine manca { $wanted ->
    [direction] una direzione
    [anchor] un pezzo da cui contare
   *[piece] un pezzo
}.
typed-misplaced-word = { typed-cannot-read }: '{ $word }' sta dove { $wanted ->
    [direction] dovrebbe esserci una direzione
    [end] la mossa dovrebbe finire
   *[piece] dovrebbe esserci un pezzo
}.
typed-unknown-word = { typed-cannot-read }: il tutor non conosce '{ $word }'.
typed-unclear = { typed-cannot-read }: non è chiaro quale pezzo va dove.
typed-how-to-write = Scrivi un pezzo e un posto, come 'wA1 -bQ' o '{ typed-example-beside }'.

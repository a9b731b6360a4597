screen-at-move = Mossa { $number }: { $cause }
screen-illegal-move = La mossa { $number } della partita è illegale.
screen-plays-past-draw = La partita prosegue oltre una patta per ripetizione alla mossa { $number }.
screen-forced = Qualunque cosa { $loser ->
    [you] tu giocassi
   *[other] { SIDE($loser) } giocasse
} alla mossa { $number }, { $winner ->
    [you] potevi
   *[other] { SIDE($winner) } poteva
} vincere entro { $turns ->
    [one] un turno
   *[other] { SPELLED($turns) } turni
}.
screen-repetition = Patta per ripetizione.
screen-repeats = La stessa posizione si è presentata { $is_the_start ->
    [yes] all'inizio e dopo { COUNT($moves) ->
        [1] la mossa
       *[other] le mosse
    }
   *[no] dopo le mosse
} { LIST($moves) }.

screen-fewer-moves = L'intestazione conta più turni delle mosse presenti. Forse il testo è troncato.
screen-no-game-type = Il testo non dice quali pezzi si usano. È letto così: { UNCAPITAL($pieces) }.

screen-too-long = La partita è troppo lunga. Il limite è di { GROUPED($moves) } mosse per giocatore.
screen-nothing-to-read = Qui non c'è nulla da leggere.
screen-link-has-no-moves = Questo link non contiene mosse, e il tutor lavora offline. Scarica la partita dal suo sito e apri quel file.
screen-unknown-format = '{ $text }' non è una partita, un link o una posizione che il tutor sappia leggere.
screen-position-too-long = È troppo lungo per una posizione: il limite è di { GROUPED($limit) } caratteri.
screen-position-never-closed = In questa posizione, una '(' non viene mai chiusa.
screen-position-misplaced = In questa posizione, '{ $text }' al carattere { $index } non può stare lì.
screen-position-too-many = Questa posizione ha { NOUN($insect, article: "a") } di troppo { SIDE($side, prep: "per") }.

screen-not-in-game = In questa partita non c'è il pezzo { $piece }.
screen-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "the")) } è un pezzo di espansione, e questa partita si gioca senza.
screen-not-in-set = { CAPITAL(PIECE($piece)) } non è tra i pezzi con cui si gioca questa partita.

screen-picture-source = { $pairing }, alla mossa { $number }.

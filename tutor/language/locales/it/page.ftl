page-back = Indietro
page-share-link = Condividi link
page-menu = Menu
page-how-far = Avanzamento
page-back-to-mistakes = Errori
page-not-you = Sei { $name }. Non sei tu?

page-board = L'area di gioco
page-board-keys = Nell'area di gioco usa le frecce e Invio.
page-fit = Centra
page-hand = { CAPITAL(SIDE($side, form: "hand")) }
page-piece-in-hand = { NOUN($insect) } { $side ->
    [you] { GENDER($insect) ->
        [f] tua
       *[m] tuo
    }
   *[other] { SIDE($side, prep: "di") }
}, { $count } in mano
page-insect = { NOUN($insect) }
page-checklist = Il metodo
page-check = { $title }: { $status ->
    [passed] superato
    [failed] fallito
    [skipped] saltato
    [not-reached] non raggiunto
   *[waiting] da fare
}
page-list-of-moves = Mosse
page-list-of-entries = Voci

page-choose = Scegli
page-help = Aiuto
page-close = Chiudi
page-paste-box = Una partita o una posizione
page-choose-file = Scegli un file
page-open-pasted = Apri

page-offline = Il tutor si è fermato. La pagina riprenderà quando verrà riavviato.
page-needs-script = Per muovere un pezzo serve JavaScript.
page-opened-afresh = La pagina è stata riaperta da capo: il tuo ultimo tocco potrebbe non essere valso.
page-copied = Copiato negli appunti.
page-not-copied = Il browser non l'ha copiato. Copia tu il testo, o salvalo in un file.
page-link-copied = Link copiato. Mandalo a un amico.
page-copy-link = Copia questo link e mandalo a un amico.
page-too-large = Supera il limite del browser di { $megabytes } MB. Aprilo nell'app per terminale.
page-not-a-message = Non è un messaggio del tutor.
page-not-an-event = Non è un evento del tutor.
page-field-not-text = Il campo '{ $field }' del messaggio deve essere un testo.
page-field-not-hexes = Il campo '{ $field }' del messaggio deve elencare da 1 a { $most } caselle.
page-field-not-hex = Il campo '{ $field }' del messaggio deve essere una casella.

spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { PIECE($top) } sopra { FORM($below) }
spoken-empty = Vuota
spoken-empty-beside = Vuota, a { $direction } { PIECE($piece, prep: "di") }
spoken-empty-beside-blank = Vuota, a { $direction } di { FORM($tile) }
spoken-empty-far = Vuota, lontana dall'alveare

spoken-star = la stella
spoken-hint = l'indizio
spoken-marked = con un segno
spoken-marked-with = con il segno { $sign }
spoken-chosen = la tua scelta
spoken-destination = la destinazione
spoken-in-the-way = d'intralcio
spoken-on-the-way = sul percorso

address-too-long = L'indirizzo supera il limite di { GROUPED($limit) } caratteri. Incolla invece la partita.
address-leads-nowhere = Non c'è nulla all'indirizzo { $path }.
address-not-a-number = { $text }, nell'indirizzo, non è un numero di al massimo { $digits } cifre.
address-illegal-move = { $move }, nell'indirizzo, non è una mossa legale.
address-no-such-lesson = Nessuna lezione si chiama { $name }.
address-no-such-puzzle = Nessun puzzle si chiama { $name }.
address-no-such-topic = Nessun allenamento si chiama { $name }.
address-lesson-gone = Quella lezione non è più nel corso. Ciò che hai fatto conta ancora.
address-puzzle-gone = Quel puzzle non è più nel tutor. Se l'hai risolto, conta ancora.
address-own-puzzles-gone = Quei puzzle non ci sono più: il loro file manca o è difettoso.
address-mistakes-gone = Quegli errori non sono più nel tuo allenamento.
address-mistake-gone = Quell'errore non è nel tuo allenamento. La partita è stata rimossa, o è di qualcun altro.
address-game-gone = Quella partita non è in «Le tue partite». È stata rimossa, o è di qualcun altro.

game-type-base = Il gioco base
game-type-with = Con { LIST($insects) }

editor-heading = Editor
editor-empty = Il tavolo è vuoto
editor-sound = La posizione è possibile
editor-unsound = Non ancora pronta
editor-advice = Prendi un pezzo da una mano e mettilo dove vuoi.
editor-propose = Proponi una mossa
editor-settings = Impostazioni
editor-settings-help = Imposta l'ultimo pezzo mosso o il gioco, o svuota il tavolo
editor-to-move = Tocca { SIDE($side, prep: "a") } (cambia)
editor-left-to-name = { $count } { $count ->
    [one] tessera
   *[other] tessere
} da indicare
editor-name-tile = Quale pezzo è la tessera segnata? Sceglilo da una mano.
editor-name-level = Indica questa pila dal basso in alto. Qual è il pezzo numero { $level } di { $height }?
editor-remove-tile = Togli questa tessera
editor-name-first = Prima indica o togli tutte le tessere anonime.
editor-last-moved = Ultimo mosso: { PIECE($piece) }
editor-none-last-moved = Ultimo mosso: nessuno
editor-game-type = Pezzi: { UNCAPITAL($pieces) }
editor-clear = Svuota il tavolo
editor-ask-last-moved = Quale pezzo ha cambiato casella nell'ultimo turno? Conta solo con un Onisco.
editor-no-piece = Nessuno
editor-ask-game-type = Con quali pezzi si gioca?
editor-share = Questa posizione
editor-changed = Da allora la posizione è stata modificata. Annulla torna indietro.
editor-too-far = Quella casella è troppo lontana dagli altri pezzi.
editor-no-such-piece = Nessuna scatola contiene { PIECE($piece) }.
editor-mend-first = Prima correggi questo. { $fault }

free-play-heading = Gioco libero
free-play-welcome = Muovi i due colori. Scegli un pezzo, poi una casella qualsiasi.

new-match-heading = Gioca contro il tutor
new-match-how = Scegli un'impostazione per cambiarla.
new-match-resume = Riprendi la partita (mossa { $turn })
new-match-start = Inizia
new-match-start-another = Inizia una nuova partita
new-match-opponent = Avversario: { $opponent ->
    [gentle] gentile
    [steady] attento
    [firm] deciso
    [strong] forte
   *[engine] motore
}
new-match-side = Il tuo colore: { SIDE($side, form: "bare") }
new-match-warnings = Avvisi: { $warnings ->
    [losses] Regina in pericolo
    [all] Regina in pericolo e autoinchiodature
   *[none] nessuno
}
new-match-pieces = Pezzi: { UNCAPITAL($pieces) }
new-match-friend = Gioca invece da qui con un amico
new-match-which-pieces = Quali pezzi?
new-match-nothing-to-resume = Non hai partite da riprendere.
new-match-damaged = La tua partita in corso è danneggiata e non si può aprire. Resta da parte nel file dei progressi.

sparring-heading = Hai { SIDE($side) }
sparring-your-move = Tocca a te
sparring-first-advice = Porta i tuoi pezzi accanto alla Regina avversaria.
sparring-first-piece = Solo il primo pezzo di un giocatore si può piazzare accanto all'altro colore.
sparring-they-passed = L'avversario non aveva mosse legali e ha passato.
sparring-they-think = L'avversario pensa…
sparring-seeking-hint = Ci penso…
sparring-hint-lead = Indizio:
sparring-their-turn = Tocca all'avversario. Scegli dal pannello.
sparring-already-drawn = La mossa è legale, ma la partita è già patta per ripetizione.
sparring-gone-on = Da allora la partita è andata avanti. Ora è a questo punto.
sparring-remove = Rimuovi questa partita in corso
sparring-are-you-sure = Vuoi davvero?
sparring-take-back = Ritirala
sparring-play-anyway = Giocala lo stesso
sparring-stop-self-pin-warnings = Basta avvisi di autoinchiodatura
sparring-no-engine = Questa partita è contro un motore. Per riprenderla, avvia il tutor con --engine COMMAND.
sparring-engine-failed = Il motore non ha mosso
sparring-game-is-kept = La tua partita è conservata.
sparring-ask-again = Chiedi di nuovo
sparring-firm-instead = Continua contro il livello deciso
sparring-paused = In pausa.
sparring-let-them-move = Fallo muovere
sparring-draw = Patta
sparring-repetition = La stessa posizione si è presentata tre volte.
sparring-onward = Continua il corso
sparring-review = Rivedi la partita
sparring-again = Gioca ancora
sparring-home = Home

friend-heading = Due giocatori
friend-turn = Tocca { SIDE($side, prep: "a") }
friend-must-pass = { CAPITAL(SIDE($side)) } non ha mosse legali e deve passare.

match-resign-or-remove = Abbandona o rimuovi la partita…
match-resign-heading = Abbandonare?
match-resign-warning = Chi abbandona perde. La partita resta in «Le tue partite».
match-keep-playing = No, continua
match-resign = Sì, abbandona
match-side-resigns = { CAPITAL(SIDE($side)) } abbandona
match-you-resigned = Hai abbandonato
match-is-kept = La partita resta in «Le tue partite».
match-side-resigned = { CAPITAL(SIDE($side)) } ha abbandonato.
match-already-resigned = La mossa è legale, ma la partita è stata abbandonata.

player-learner = { $is_first ->
    [yes] Tu
   *[no] te
}
player-friend = { SIDE($side, form: "bare") }
player-opponent = { $is_first ->
    [yes] Il
   *[no] il
} { $opponent ->
    [gentle] livello gentile
    [steady] livello attento
    [firm] livello deciso
    [strong] livello forte
   *[engine] motore
}

kept-game-missing = Quella partita non è in «Le tue partite». È stata rimossa, o è di qualcun altro.
kept-game-damaged = Quella partita è danneggiata e non si può aprire. Resta nel file dei progressi.
kept-game-reading = Lettura…
kept-game-unnamed = Una partita
kept-game-moves = { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}
kept-game-with-a-friend = Con un amico
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = Hai vinto
kept-game-you-lost = { $is_resigned ->
    [yes] Hai abbandonato
   *[no] Hai perso
}
kept-game-won = { $is_resigned ->
    [yes] { CAPITAL(SIDE($loser)) } abbandona
   *[no] Vince { SIDE($winner) }
}
kept-game-no-winner = { $outcome ->
    [illegal-move] Fine illegale
    [cut-off] Troncata
    [draw] Patta
   *[no-winner] Senza esito
}
kept-game-undated = Senza data
kept-game-today = Oggi
kept-game-date = { $day } { $month ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
}
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = Da «{ $pairing }», mossa { $number }.
kept-mistake-from-unnamed = Da una partita di { kept-game-moves }, mossa { $number }.

review-heading = Analisi
review-own-line = Provi altre mosse
review-illegal-move = La mossa { $number } { SIDE($side, prep: "di") } è illegale
review-welcome = Scorri la partita e prova un'altra mossa quando vuoi.
review-how-to-ask = Per chiedere di una mossa, scegli un pezzo e poi una casella.
review-return = Torna alla partita
review-remove = Rimuovi da «Le tue partite»

review-row-start = Inizio
review-row-piece = { $number } { $side ->
    [white] Bianco
   *[black] Nero
} { $is_new ->
    [yes] +
   *[no] { "" }
}{ $insect ->
    [queen] Regina
    [spider] Ragno
    [beetle] Scarabeo
    [grasshopper] Cavalletta
    [ant] Formica
    [mosquito] Zanzara
    [ladybug] Coccinella
   *[pillbug] Onisco
}
review-row-relocation = { review-row-mover } trasporta
review-row-pass = { review-row-mover } passa
review-row-repetition = { review-row-mover } ripete
review-row-illegal = { review-row-mover } illegale
review-row-missed = { review-row-mover } non vince
review-row-allowed = { review-row-mover } fa vincere
review-row-lost = { review-row-mover } perde
review-row-notation = { review-row-mover } { $notation }
review-row-mover = { $number } { SIDE($side, form: "bare") }

review-coach-heading = Il coach
review-coach-searching = Cerco vittorie in { SPELLED($turns) }: mossa { $number } di { $moves }
review-coach-still-looking = Sto ancora cercando.
review-coach-no-moment = Il coach non trova errori in quella mossa.
review-coach-practice-note = Gli errori su cui ti alleni tornano nell'allenamento quotidiano.
review-coach-next-mistake = Vai al prossimo errore
review-coach-practise = Allenati sugli errori
review-coach-practise-as = Allenati sugli errori { SIDE($side, prep: "di") }
review-coach-other-side = Avevo { SIDE($side) }, non { SIDE($other) }
review-coach-forced-win = Mostra la vittoria forzata
review-coach-deeper = Cerca fino a { $turns ->
    [one] un turno
   *[other] { SPELLED($turns) } turni
}
review-coach-stop = Smetti di cercare
review-coach-back = Torna alla partita

line-heading-solver = Il risolutore
line-heading-from-move = Dalla mossa { $number } { SIDE($side, prep: "di") }
line-heading-after-move = Dopo la mossa { $number } { SIDE($side, prep: "di") }
line-searching = Ricerca…
line-wins-in = { CAPITAL(SIDE($side)) } vince in { SPELLED($turns) }
line-longest-defence = Ecco come, contro la difesa che resiste di più.
line-game-move = La mossa della partita
line-attack-goes-on = L'attacco continua
line-no-defence = Nessuna difesa regge
line-better-move = Questa invece non concede vittorie { $turns ->
    [one] al prossimo turno
   *[other] entro { SPELLED($turns) } turni
}
line-same-attack = Lo stesso attacco
line-answer = Ora c'è una risposta
line-no-win = { CAPITAL(SIDE($side)) } non ha vittorie forzate in { SPELLED($turns) }
line-not-settled = Esito incerto
line-out-of-time = Il tempo per la ricerca è finito: una vittoria più lunga non è esclusa.
line-next = Avanti
line-done = Fatto
line-stop = Ferma
line-return = Torna alla variante

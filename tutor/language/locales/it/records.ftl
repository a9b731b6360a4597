record-pairing = { $white } contro { $black }
record-no-such-ply = La semimossa { $ply } non c'è: scegli da 0 a { $last }.
record-damage-at = Semimossa { $ply }: { $cause }

record-too-many-plies = La partita supera il limite di { GROUPED($limit) } semimosse.
record-too-many-games = Qui ci sono più di { GROUPED($limit) } partite, che è il limite. Dividi il file.

record-text-skipped = Il testo intorno alle mosse è stato saltato: '{ $text }'{ $stretches ->
    [1] .
   *[other] , e altro.
}
record-no-skipped-move-played = Nessuna mossa al suo interno è stata considerata giocata.
record-out-of-order = I pezzi non sono piazzati in ordine di numero. Non viola nessuna regola; l'esportazione li rinumera.
record-queen-first = Questa partita si apre con una Regina, come alcuni regolamenti permettono, ed è letta così.
record-plays-past-draw = La trascrizione completa prosegue oltre una patta per ripetizione alla semimossa { $ply }.

record-resigned = { CAPITAL(SIDE($side)) } ha abbandonato
record-won-on-time = { CAPITAL(SIDE($side)) } ha vinto per tempo scaduto
record-draw-agreed = I giocatori hanno concordato la patta

game-string-bad-type = '{ $text }' non è un tipo di partita: scrivi Base, oppure Base+ e una o più tra M, L e P.
game-string-bad-state = Nell'intestazione della stringa di partita, '{ $text }' non è uno stato.
game-string-bad-turn = Nell'intestazione della stringa di partita, '{ $text }' non è un turno come 'White[3]'.
game-string-has-no-moves = Questa posizione è stata creata, non giocata, quindi non ha mosse da scrivere. Usa HOP o YAML.

record-damage-on-line = riga { $line }: { $cause }
tiles-unreadable = '{ $text }' non è una posizione dell'editor.
hop-too-long = È troppo lungo per una posizione HOP: il limite è di { GROUPED($limit) } caratteri.
hop-unreadable = '{ $text }' non è una posizione HOP, che ha la forma [tipo,]percorso,colore con colore w o b.
hop-dragonfly = Questa posizione ha una Libellula, che il tutor non conosce. Toglila e riprova.
hop-not-turned = La posizione è mostrata com'è scritta, non ruotata né specchiata.
hop-never-closed = Nel percorso HOP, una '(' non viene mai chiusa.
hop-no-such-piece = Nel percorso HOP, '{ $text }' al carattere { $index } rimanda al pezzo { $number }, ma questo ambito ne ha { $count }.
hop-misplaced = Nel percorso HOP, '{ $text }' al carattere { $index } non può stare lì.
hop-occupied = Nel percorso HOP, '{ $text }' al carattere { $index } finisce su una casella occupata.
hop-too-many = Nel percorso HOP, '{ $text }' al carattere { $index } è { NOUN($insect, article: "a") } di troppo { SIDE($side, prep: "per") }.

sgf-another-game = Questo file SGF è di un altro gioco: GM è '{ $text }', e quello di Hive è 27.
sgf-no-setup = Questo file SGF non ha un SU[hive...] che dica quali pezzi si usano.
sgf-ultimate = Questo è Hive-Ultimate, dove ognuno sceglie i propri pezzi, e il tutor conosce solo i set standard. Crea la posizione nell'editor.
sgf-unknown-variant = La variante '{ $text }' non è supportata. Il tutor legge hive, e hive- con una o più tra p, l e m.
sgf-black-first = In questa trascrizione inizia il Nero, cosa che il tutor non supporta. Crea la posizione nell'editor.
sgf-too-deep = La trascrizione ha più di { $limit } livelli annidati, che è il limite.
sgf-too-many-properties = La partita ha oltre { GROUPED($properties) } proprietà. Il limite è di { GROUPED($plies) } semimosse.
sgf-too-far = '{ $text }' è messo a più di { $limit } caselle dall'alveare.
sgf-cut-off = La trascrizione è troncata: manca la ')' finale.
sgf-branches = La trascrizione si dirama in varianti. Il tutor non può seguirle, quindi la partita si ferma qui.
sgf-unreadable-action = Semimossa { $ply }: { stop-unreadable-action }
sgf-unsupported-action = Semimossa { $ply }: { stop-unsupported-action }

pasted-nothing = Qui non c'è nulla da leggere. 'Base' è il tavolo vuoto.
pasted-link-has-no-moves = Questo link non contiene mosse, e il tutor lavora offline. Scarica la partita in PGN e apri quel file, o usa un link che contenga '?uhp=' o '?hop='.
pasted-only-pieces = '{ $text }' nomina dei pezzi, ma non contiene una partita che il tutor sappia leggere. Una partita inizia con il solo primo pezzo del Bianco, in questa notazione: 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = '{ $text }' non è una stringa di partita, un link, un PGN, un SGF, un HOP né una posizione YAML.
pasted-black-first = Qui inizia il Nero, ma una trascrizione inizia con il Bianco. Crea invece la posizione.
pasted-link-too-long = Questo link supera il limite di { GROUPED($limit) } caratteri.
pasted-too-much-talk = Più di { GROUPED($limit) } caratteri di fila non contengono partite, e questo è il limite. Toglili.
pasted-too-many-tags = Una partita ha più di { $limit } tag, che è il limite.

pasted-broken-tag = '{ $text }' non è l'inizio né di un tag intero né di una mossa.
pasted-unclear-comment = Le graffe del prossimo { "{" }commento{ "}" } non sono appaiate, quindi le sue mosse non si distinguono da quelle della partita. Toglilo.
pasted-cut-off-in-comment = La trascrizione è troncata dentro un { "{" }commento{ "}" }.
pasted-unclear-sign = Semimossa { $ply }: { stop-unclear-sign }
pasted-unclear-number = '{ $move }' potrebbe essere '{ $first }' o '{ $second }'. Indica i numeri dei pezzi.
pasted-misfit-cut-off = Semimossa { $ply }: { stop-cut-off }
pasted-misfit-before-junk = Semimossa { $ply }: { stop-before-junk }
pasted-misfit-two-lines = Semimossa { $ply }: { stop-two-lines }
pasted-misfit-numbers-jump = Semimossa { $ply }: { stop-numbers-jump }
pasted-misfit-hidden-move = Semimossa { $ply }: { stop-hidden-move }

stop-unreadable-action = l'azione '{ $text }' è illeggibile.
stop-unsupported-action = la trascrizione contiene { $action ->
    [undo] un annullamento
    [swap] uno scambio di colori
    [edit] una modifica
   *[unknown] l'azione sconosciuta '{ $action }'
}. Il tutor non può seguirla, quindi la partita si ferma qui.
stop-unclear-sign = il segno sotto '{ $move }' potrebbe farne parte.
stop-cut-off = '{ $move }' non torna: il testo sembra troncato lì.
stop-before-junk = '{ $move }' non torna: '{ $next }', che la segue, non è una mossa.
stop-two-lines = '{ $move }' non torna: è fatta di due righe.
stop-numbers-jump = '{ $move }' non torna: i numeri saltano da { $before } a { $after }, quindi forse manca una mossa.
stop-hidden-move = '{ $move }' non torna: forse c'è una mossa nascosta in '{ $text }'.

pasted-no-game-type = Il tipo di partita non è indicato, quindi è letta come { $game_type }.
pasted-fewer-moves = L'intestazione conta più turni delle mosse presenti: arriva alla semimossa { $promised }, ma le mosse finiscono alla { $plies }. Forse il testo è troncato.
pasted-no-numbers = Alcuni pezzi non hanno numero. Ognuno è letto come l'unico possibile.
pasted-no-backslash = Il testo non contiene barre rovesciate. Se una chat o una shell le ha tolte, incollalo di nuovo.

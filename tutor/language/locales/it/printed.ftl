printed-note = Nota: { $note }
printed-system-error = { $reason }.
printed-misleading-ending = { $path } contiene { $format }, nonostante il nome. Rinominalo in modo che finisca in { $ending }.
printed-file-exists = { $path } esiste già. Aggiungi --force per sostituirlo.
printed-no-input = Non c'è uno standard input da leggere.
printed-no-terminal = L'app richiede un terminale. In uno script o in una pipe usa 'hive-tutor why' o 'hive-tutor show'.
printed-no-game-files = questa cartella non contiene file di partite ({ LIST($endings, joiner: "comma") }).
printed-process-killed = Uno dei processi che si dividevano il lavoro è stato terminato, forse per mancanza di memoria. Il lavoro non è finito. Riprova.
printed-unsaved = Impossibile salvare { $count } { $count ->
    [one] risposta
   *[other] risposte
} in { $path }.
printed-empty-table = (il tavolo è vuoto)
printed-plies = { $plies } { $plies ->
    [one] semimossa
   *[other] semimosse
}
printed-games = { $games } { $games ->
    [one] partita
   *[other] partite
}

printed-bar-reading = Lettura
printed-bar-reviewing = Analisi
printed-bar-searching = Ricerca

printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (non raggiunto)
printed-why-notation = In notazione: { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Aggiungi --if-free per ignorare l'inchiodatura e fare gli altri controlli.

printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Ultimo turno: { UNCAPITAL($action) }.
printed-show-pinned = Pezzi inchiodati: { LIST($pieces) }.
printed-show-none-pinned = Nessun pezzo è inchiodato.
printed-show-hand = { CAPITAL(SIDE($side, form: "hand")) }: { $codes }
printed-show-hand-empty = { CAPITAL(SIDE($side, form: "hand")) }: vuota

printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game }: { printed-plies }, nessuna illegale.
printed-review-illegal = { $game }: { printed-plies } in regola, poi la semimossa { $ply } è illegale.
printed-review-total = { printed-games }: { $illegal } con una mossa illegale{ $unread ->
    [0] .
    [one] , e { $unread } non letta per intero.
   *[other] , e { $unread } non lette per intero.
}
printed-review-out-of-time = Il tempo per la ricerca è finito alla semimossa { $ply }, e il resto è incerto. Aumenta --seconds.

printed-coach-proved = Dimostrato dalla ricerca:
printed-coach-moment = Semimossa { $ply } ({ $notation }): { UNCAPITAL($headline) }.
printed-coach-win-begins = Comincia con { $notation }.
printed-coach-instead = Invece, { $move } ({ $notation }).
printed-coach-line = Dopo la mossa giocata: { LIST($line, joiner: "semicolon") }
printed-coach-deeper = --turns { $turns } cerca più a fondo.
printed-story-heading = Stimato, non dimostrato: chi stava meglio. Ogni ? è un probabile errore.
printed-story-white-ahead = { $bars } meglio il Bianco
printed-story-axis = { $axis } semimossa { $plies }
printed-story-black-ahead = { $bars } meglio il Nero
printed-story-point = Probabile errore alla semimossa { $ply } ({ $notation }): { $better } sembra meglio.
printed-story-out-of-time = Il tempo è finito prima di trovare i probabili errori.

printed-solve-win = { CAPITAL(SIDE($side)) } forza la vittoria in { printed-plies }, con:
printed-solve-line = Contro la difesa più tenace: { LIST($line, joiner: "semicolon") }
printed-solve-no-line = Non restava tempo per calcolare una variante intera. Aumenta --seconds.
printed-solve-over = La partita è già finita.
printed-solve-no-win = { CAPITAL(SIDE($side)) } non ha vittorie forzate entro { printed-plies }.
printed-solve-out-of-time = Il tempo per cercare una vittoria è finito dopo { $seconds } s. { $plies ->
    [0] Aumenta --seconds.
   *[other] { CAPITAL(SIDE($side)) } non ne ha entro { printed-plies }; oltre, nulla è certo. Aumenta --seconds.
}

printed-mine-total = { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzle
} da { printed-games }.
printed-mine-practise = Per allenarti: hive-tutor --lessons { $path }

printed-worksheet-made = { $count } { $count ->
    [one] domanda
   *[other] domande
}, con il seme { $seed }.
printed-worksheet-open = Apri { $path } in un browser e stampalo.
printed-worksheet-pdf = Per un PDF, stampalo da un browser e scegli di salvare in PDF.

printed-progress-no-profile = In { $folder } non c'è un profilo '{ $profile }', quindi non è stato ancora fatto nulla.
printed-progress-lesson-left-out = Una lezione è esclusa.
printed-progress-lessons = Lezioni fatte: { $done } su { $total }.
printed-progress-next = Prossima: { $lesson }.
printed-progress-untested = Regole non ancora verificate: { $count } su { $total }.
printed-progress-share = { $done } su { $total }
printed-progress-in-all = In tutto

printed-column-chapter = Capitolo
printed-column-exercises = Esercizi
printed-column-rule = Regola
printed-column-mastery = Padronanza
printed-column-right = Giuste
printed-column-mistakes = Errori
printed-column-puzzles = Puzzle
printed-column-solved = Risolti

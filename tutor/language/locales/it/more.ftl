more-heading = Altro
more-last-answer = Ultima risposta: { $headline }
more-edit = Modifica la posizione nell'editor
more-play-on = Gioca da qui: col tutor o un amico
more-solve = Chiedi al risolutore una vittoria forzata
more-copy-answer = Copia la risposta come testo
more-save-answer-picture = Salva un'immagine della risposta
more-save-picture = Salva un'immagine della posizione
more-formats = Altri modi per salvare o copiare…
more-handed-over = Il browser ha ricevuto la richiesta di salvare { $name }. Guarda tra i download.

more-formats-heading = Salva o copia
more-save-answer-steps = Salva la risposta passo passo (HTML)
more-copy-hop = Copia la posizione in una riga (HOP)
more-copy-page = Copia la posizione come pagina di lezione
more-save-yaml = Salva la posizione (YAML)
more-copy-game = Copia la partita fin qui (UHP)
more-save-game = Salva la partita fin qui (PGN)

copy-heading = Copia
copy-done = Fatto
copy-save = Salva in un file
copy-terminal-asked = Il terminale ha ricevuto la richiesta di copiare il testo. Alcuni, come Terminale di macOS, la ignorano.
copy-or-save = Se non si incolla nulla, salvalo in un file.
copy-or-select = Se non si incolla nulla, selezionalo qui tenendo premuto Maiusc, o salvalo in un file.
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }

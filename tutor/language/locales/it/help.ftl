help-heading = Aiuto

help-section-proposing = Proporre una mossa
help-section-walk = Passo passo
help-section-board = L'area di gioco
help-section-exercises = Esercizi
help-section-review = Rivedere una partita
help-section-editor = L'editor
help-section-shape = Mettere tessere anonime
help-section-anywhere = Ovunque

help-key-click-or-drag = clic, trascina
help-key-arrows-enter = frecce, Invio
help-key-digits = da 1 a 8
help-key-click-or-digits = clic, da 1 a 8
help-key-shift-arrows = Maiusc+frecce
help-key-short-name = G
help-key-rim = Un bordo
help-key-bar = Una sbarra
help-key-tap-tap = Tocca, tocca
help-key-tap-twice = Due tocchi
help-key-pinch-drag = Pizzica, sposta
help-key-tap-or-drag = Tocca, trascina
help-key-two-fingers = Due dita
help-key-keys = Tasti

help-click = Scegli un pezzo, sul tavolo o in una mano, poi una casella qualsiasi
help-arrows = Lo stesso con i tasti. ↑ e ↓ vanno a zigzag, perché le file sono sfalsate. Tab va al pannello e torna
help-hand = Prendi un pezzo dalla mano; premi ancora per l'insetto successivo
help-insect = Prendi un insetto dalla mano, nell'ordine Q S B G A M L P; ancora per l'altro colore
help-type = Scrivila, a parole o in notazione: { typed-example-beside }, { typed-example-on-top }
help-where = Chiedi dove può andare il pezzo scelto
help-pass = Passa
help-undo = Annulla, rifai

help-shape-paint = Metti le tessere. Scegline una di nuovo per fare una pila
help-shape-north = Sali a sinistra o a destra e metti una tessera
help-shape-level = Vai a sinistra o a destra e metti una tessera
help-shape-south = Scendi a sinistra o a destra e metti una tessera
help-shape-enter = Spostati senza mettere nulla; metti o impila una tessera sul cursore
help-shape-remove = Togli una tessera
help-shape-done = La forma è questa: continua
help-shape-pinch = Ingrandisci e sposta la vista
help-shape-height = Su una tessera: l'altezza della sua pila

help-explain = Rivedi passo passo l'ultima mossa o prova
help-fixes = Dopo un rifiuto: mostra cosa funziona
help-walk-step = Un passo indietro o avanti
help-walk-play = Avvia o metti in pausa
help-walk-end = Salta alla fine, poi chiudi
help-pin-aside = Per un pezzo inchiodato: ignora l'inchiodatura e fai gli altri controlli

help-short-names = La Cavalletta. Se i nomi non stanno sulle tessere, si vede una lettera
help-rim = Il pezzo in questione, uno che è d'intralcio o l'ultimo giocato
help-bar = Un cancello: un varco troppo stretto per scivolarci
help-signs = Un pezzo inchiodato; qui non può andare; qui può andare
help-codes = Mostra sulle tessere le sigle dei pezzi, o i nomi
help-pins = Segna tutti i pezzi inchiodati. Scegline uno per vedere i gruppi che tiene uniti
help-stack = Guarda dentro una pila. Sotto il nome c'è scritto su cosa sta il pezzo in cima
help-solve = Chiedi al risolutore una vittoria forzata da qui
help-more = Altro: modifica, gioca, salva, copia o disegna la posizione
help-pan = Sposta la vista, come con la rotellina o trascinando una casella vuota

help-hint = Indizio: l'idea, il pezzo, la casella, la risposta
help-check = Verifica le caselle che hai segnato
help-natural = Scopri perché la mossa naturale dell'avversario non va
help-pages = Pagina successiva o salta; pagina precedente
help-scroll = Scorri un testo lungo

help-ply-step = Avanti o indietro di una mossa. Anche con ↑ ↓, Home e Fine, quando è attivo l'elenco
help-ply-number = Scrivi un numero per andare a quella mossa
help-moment = Vai al prossimo errore e cerca di meglio. Nel grafico, ! è un errore dimostrato e ? uno probabile
help-coach = Il coach: cosa ha trovato, un'analisi più a fondo, allenarti sugli errori
help-return = Torna alla partita dopo aver provato altre mosse
help-list-notation = Elenca le mosse in notazione o a parole

help-editor-put = Prendi un pezzo da una mano o dal tavolo, poi scegli la casella. Se è occupata, fa una pila
help-editor-remove = Togli il pezzo scelto
help-editor-panel = Vai al pannello, per cambiare a chi tocca
help-editor-name = Assegna alla tessera anonima segnata un pezzo di una mano
help-editor-share = Salva, copia o disegna la posizione
help-editor-propose = Passa a proporre una mossa

help-look-up = Cerca la regola in questione, o qualsiasi regola o termine, e aprine la lezione
help-back = Rimetti giù il pezzo, o torna indietro
help-palette = L'elenco dei comandi: tutte le azioni, le lezioni e le impostazioni
help-quit = Esci

help-tap-tap = Scegli un pezzo, sul tavolo o in una mano, poi una casella qualsiasi. Oppure trascinalo lì
help-tap-twice = Rimetti giù un pezzo, chiedi dove può andare o guarda nella sua pila
help-pinch = Ingrandisci, e sposta la vista da una casella vuota
help-browser-keys = Tab fino all'area di gioco, poi frecce e Invio
help-stack-height = In alto su una tessera: l'altezza della pila. La tesserina accanto è ciò che sta sotto

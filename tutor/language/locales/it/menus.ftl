home-motto = Impara le regole di Hive. Prova una mossa e scopri perché.
home-start = Inizia qui
home-continue = Continua
home-course-finished = Hai finito il corso
home-daily = Allenamento di oggi
home-resume = { $is_with_a_friend ->
    [yes] La tua partita con un amico
   *[no] La tua partita contro il tutor
}
home-resume-exam = L'esame, domanda { $number } di { $count }
home-play = Gioca contro il tutor
home-why-not = Perché no?
home-why-not-note = Prova una mossa
home-practise = Allenati
home-practise-note = { $due ->
    [0] Puzzle, quiz
    [one] { $due } ripasso
   *[other] { $due } ripassi
}
home-practise-done = ✓ Fatto oggi
home-play-door = Gioca
home-play-note = { $has_unfinished ->
    [yes] Partita aperta
   *[no] Tutor o amico
}
home-course = Il corso
home-chapter-finished = Finito
home-chapter-begun = { $finished } su { $count }
home-chapter-size = { $count } { $count ->
    [one] lezione
   *[other] lezioni
}
home-games = Le tue partite
home-rules = Le regole
home-progress = I tuoi progressi
home-set-work = Dall'insegnante
home-own-work = Per conto tuo

why-not-introduction = Mostra al tutor una posizione e prova una mossa. Ti dirà se è legale, e perché.
why-not-table = Risolvi un dubbio al tavolo
why-not-table-note = Basta la forma
why-not-last-shape = La tua ultima forma
why-not-set-up = Crea una posizione
why-not-set-up-note = Pezzo per pezzo
why-not-free = Gioco libero
why-not-free-note = Muovi i due colori
why-not-open = Apri una partita
why-not-open-note = Incollata o da file
practise-daily-note = { $count } esercizi{ $due ->
    [0] { "" }
    [one] , { $due } ripasso
   *[other] , { $due } ripassi
}
practise-daily-done = ✓ Allenamento di oggi finito
practise-daily-again = Un'altra serie
practise-puzzles = Puzzle
practise-puzzles-note = Punteggio { $rating }
practise-drills = Quiz
practise-drills-note = Inchiodati, arrivi, regole
practise-sprint = Metodo in 5 secondi
practise-sprint-note = { $best ->
    [0] Inchiodato o no?
   *[other] Il tuo record: { $best }
}
practise-exam = Esame di regole
practise-exam-note = Mettiti alla prova
practise-exam-unfinished = In corso
practise-exam-score = Ultimo: { $right } su { $count }
play-menu-new-game = Scegli un avversario
play-menu-opponent = { $opponent ->
    [gentle] Gentile
    [steady] Attento
    [firm] Deciso
    [strong] Forte
   *[engine] Motore
}
play-menu-opponent-note = { $opponent ->
    [gentle] Per iniziare
    [steady] Sa difendersi
    [firm] Guarda avanti
    [strong] Il tutor al meglio
   *[engine] Un tuo programma
}
play-menu-friend = Gioca con un amico
play-menu-friend-pieces = Pezzi per giocare con un amico
play-menu-settings = Opzioni per giocare col tutor

chapter-list-row = { $sign } { $label }
chapter-list-drill = Quiz sulle regole del capitolo
chapter-list-changed = cambiata nel frattempo
chapter-list-new = nuova nel capitolo

puzzle-menu-rating = Puzzle (il tuo punteggio: { $rating })
puzzle-menu-level = Livello: { $level }
puzzle-menu-any-level = Livello: adatto a te
puzzle-menu-own = I tuoi ({ $count })
puzzle-menu-left-out = Alcuni puzzle sono esclusi. { $problem }
drill-menu-judge = Legale o no, e perché
free-menu-heading = Gioco libero: quali pezzi?
free-menu-last = Riprendi l'ultima partita

progress-screen-heading = I tuoi progressi
progress-screen-today = Oggi: { $count } { $count ->
    [one] esercizio risolto
   *[other] esercizi risolti
}, { $unaided } senza aiuto.
progress-screen-week = Ultimi sette giorni: { $count } { $count ->
    [one] esercizio risolto
   *[other] esercizi risolti
}, { $unaided } senza aiuto.
progress-screen-finished-lately = Hai finito «{ $lesson }»
progress-screen-nothing-lately = Niente di risolto negli ultimi sette giorni. Una lezione dura un paio di minuti.
progress-screen-next-lesson = Prossima lezione
progress-screen-went-wrong = Da rivedere
progress-screen-to-master = Ancora da imparare
progress-screen-practise = Allenati su «{ $rule }»
progress-screen-so-far = Finora
progress-screen-lessons = Lezioni
progress-screen-rules = Regole
progress-screen-rules-note = { $mastered ->
    [0] { $met } { $met ->
        [one] vista
       *[other] viste
    }
    [one] { $mastered } imparata
   *[other] { $mastered } imparate
}
progress-screen-solved = { $count } { $count ->
    [one] risolto
   *[other] risolti
}
progress-by-rule-heading = Le regole che hai visto
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = Ancora nessuna. Una regola compare qui dopo la tua prima risposta su di essa.
progress-by-theme-first-time = { $right } su { $tried } al primo colpo
progress-by-theme-all = Tutti i temi

game-list-heading = Le tue partite
game-list-empty = Qui restano le partite che finisci o rivedi.
game-list-mistakes = Allenati sugli errori ({ $count })
game-list-unfinished = { $date } · In corso · mossa { $turn }
game-list-rename = Rinomina una partita
game-list-rename-which = Quale partita?
game-list-newer = Più recenti
game-list-older = Più vecchie
rename-game-heading = Dai un nome alla partita
rename-game-limit = Fino a { $limit } caratteri
rename-game-placeholder = Nome della partita
rename-game-save = Salva il nome
rename-game-too-long = Il nome è troppo lungo. Può avere { $limit } caratteri.

lookup-heading = Regole e termini
lookup-placeholder = Scrivi per cercare
lookup-filler = il lo la l i gli le un uno una io tu noi mio mia miei tuo tua suo sua si mi ci è sono fa fare può posso puoi possono come cosa cos che quando dove quale quali qual chi perché a al allo alla all di del dello della dell dei delle in nel nella su sul sulla da per con se c va succede significa vuol dire funziona funzionano favore
lookup-asked-as = { $topic ->
    [goal] vincere vince vinco vittoria vincitore vinto perdere perde perdo perso scopo obiettivo fine finisce finire hive gioco partita
    [start] inizio inizia iniziare comincia cominciare preparazione preparare primo prima apertura aprire mossa muove turno giocatore gioca giocare tabellone bianco nero hive gioco partita
    [hand] scatola pezzi quanti quante ogni ciascuno
    [placing] piazzare piazza piazzo mettere mette metto posizionare nuovo aggiungere pezzo pezzi
    [queen-timing] regina ape scadenza piazzare piazza mettere mette devo deve giocare entro
    [queen-first-turn] primo prima giocare piazzare aprire apertura iniziare cominciare mossa
    [forced-pass] passare passa passo saltare turno non nessuna mossa mosse muovere
    [repetition] patta pareggio pari stallo ripetere stessa posizione partita
    [surrounds] patta pareggio entrambe due regine circondate partita
   *[other] { "" }
}
lookup-asked-of-insect = muove muovono muovere muovo muoversi mossa mosse movimento
lookup-no-match = Nessun risultato.
lookup-lesson = Lezione: { $lesson }
lookup-drill = Fai un quiz

palette-placeholder = Cerca un comando o una lezione
palette-no-match = Nessun risultato.
palette-command = { $command } ({ $key })
palette-theme = { $is_dark ->
    [yes] Tema chiaro
   *[no] Tema scuro
}
palette-animation = { $is_animated ->
    [yes] Disattiva le animazioni
   *[no] Attiva le animazioni
}
palette-walk = { $walks_first ->
    [yes] Rifiuti: prima la risposta
   *[no] Rifiuti: sempre passo passo
}
palette-exam = L'esame di regole
palette-quit = Esci
palette-lesson = Lezione: { $lesson }

profiles-heading = Chi sta imparando?
profiles-placeholder = Tab, poi scrivi un nuovo nome
profiles-bad-name = Non va bene come nome di profilo. { $advice }

open-heading = { $in_browser ->
    [yes] Incolla una partita, un link o una posizione, o scegli un file.
   *[no] Incolla una partita, un link o una posizione, scrivi il nome di un file o scegli qui sotto.
}
open-placeholder = Per esempio, una partita di hivegame.com o Boardspace
open-reading = Lettura…
open-editor = Crea una posizione a mano
open-last-review = Torna all'ultima partita, mossa { $number }
open-folder = In { $path }
open-folder-unreadable = { $reason }.
open-which-game = Quale partita?
open-game-row = { $number }. { $title }
open-later-games = Per le successive usa: hive-tutor open FILE --game N

save-dialog-heading = Salva con nome
save-dialog-save = Salva (Invio)
save-dialog-rename = Scegli un altro nome
save-dialog-replace = Sostituiscilo
save-dialog-saved = Salvato: { $path }

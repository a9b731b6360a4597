class-code = Codice della classe
class-register-too-new = È stato scritto da un hive-tutor più recente. Aggiorna per usarlo.
class-register-unusable = Il registro della classe non è utilizzabile ({ $cause }).
class-name-missing = Scrivi un nome.
class-name-unfit = { $name } non va bene come nome.
class-name-taken = In classe c'è già qualcuno che si chiama { $name }.
class-full = La classe è piena: il limite è di { $limit } alunni.

join-heading = Entra in classe
join-first-name = Nome
join-initial = Iniziale
join-personal-code = Codice personale, dato dall'insegnante
join-joined-before = Faccio già parte della classe
join-submit = Entra
join-add-initial = Aggiungi l'iniziale del cognome. Oppure, se sei tu, usa il tuo codice personale.
join-wrong-class-code = Non è il codice della classe. Guarda lo schermo dell'insegnante.
join-wrong-personal-code = Questo codice personale non è di nessuno. Chiedi il tuo all'insegnante.
join-too-many-guesses = Troppi codici sbagliati. Rileggi il codice, aspetta { $seconds } { $seconds ->
    [one] secondo
   *[other] secondi
} e riprova.
join-you-are = Sei { $name }
join-go-on = Continua
join-leave = Lascia il dispositivo a qualcun altro
join-coming-back = Per rientrare, chiedi all'insegnante il tuo codice personale.
join-in-teachers-browser = Questo è il browser dell'insegnante. Entrando da qui, le sue pagine si chiudono finché non si riapre il link nel terminale.
join-to-be-saved = Qui le risposte non si salvano. Entra come alunno
class-lesson-unavailable = Ora questa lezione non si può aprire. Dillo all'insegnante.
class-puzzle-unavailable = Un puzzle ora non si può aprire, ed è escluso.

teacher-slips = Foglietti dei codici
teacher-slips-note = Stampa questa pagina e ritagliala. Non proiettarla.
slip-personal-code = Codice personale
slip-how = Scegli «{ $choice }».
teacher-new-address = Ora l'indirizzo di questo computer è { $address }. Agli alunni serve, insieme al codice personale.
teacher-slip = Il suo foglietto
teacher-change-personal-code = Cambia il suo codice

teacher-removed = Rimossi e ritirati
teacher-nothing-removed = Qui non c'è nulla.
teacher-just-removed = Hai rimosso: { $name }
teacher-just-withdrawn = Hai ritirato: { $work }
teacher-put-back = Ripristina
teacher-erase = Cancella
teacher-erasure-question = Cancellare { $name }?
teacher-erasure-result = Nome, risposte e partite vengono eliminati. Non si può annullare.
teacher-not-set = Il compito non è stato assegnato: il suo file è difettoso o manca.
teacher-no-lessons-there = Lì non c'è nessun file di lezione.

poster-heading = Inquadra il quadrato, o vai su
poster-square = Un codice da inquadrare
poster-other-addresses = Su un'altra rete di questo computer: { LIST($addresses, joiner: "comma") }

teacher-heading = La tua classe
teacher-show-poster = Mostra come entrare
teacher-left-out = Escluso: { $problem }
teacher-nobody = Non è ancora entrato nessuno.
teacher-file-problems = I tuoi file di lezione hanno problemi
teacher-pupils = Alunni
teacher-needs-help = Chi ha bisogno di aiuto
teacher-nobody-stuck = Nessuno è in difficoltà.
teacher-here = Presenti: { $count } su { $pupils }
teacher-more = Ancora { $count }
teacher-now = Ora
teacher-pupil-away = Assente
teacher-pupil-choosing = Sceglie cosa fare
teacher-pupil-on-page = { $lesson }, pagina { $page } di { $pages }
teacher-pupil-idle = { $activity }, in pausa da { $minutes } { $minutes ->
    [one] minuto
   *[other] minuti
}
teacher-pupil-stuck = In difficoltà: { $count } errori di fila
teacher-pupil-unsaved = Le sue risposte non vengono salvate
class-troubles = Errori più frequenti
teacher-trouble = { $rule }: { $count } su { $pupils } { $pupils ->
    [one] alunno
   *[other] alunni
}
class-by-chapter = Esercizi svolti, per capitolo (%)
teacher-grid-of-chapters = Per capitolo
teacher-grid-of-rules = Per regola
teacher-column-pupil = Alunno
teacher-column-exam = Esame
teacher-see-mistakes = { $level }: vedi gli errori
teacher-work-that-is-set = Compiti assegnati
teacher-no-work = Nessun compito assegnato.
teacher-work-cannot-open = Gli alunni non possono aprirlo
teacher-work-done = Svolto da { $done } su { $pupils }.
teacher-work-missing = Gli alunni non possono aprirlo: il suo file è difettoso o manca. Tornerà quando il file sarà corretto.
teacher-column-how-far = A che punto
teacher-column-how-well = Risultato
teacher-withdraw = Ritira
teacher-set-work = Assegna un compito
teacher-work-to-set = Compito da assegnare
teacher-set-it = Assegna
teacher-paper = Su carta
teacher-sheet-topic = Argomento { $number }
teacher-sheet-no-topic = Nessuno
teacher-sheet-count = Quante domande
teacher-sheet-rules = Regole
teacher-sheet-puzzles = Puzzle
teacher-make-sheet = Crea una scheda
teacher-reference-card = Promemoria
teacher-sheet-not-numbers = La quantità e il seme devono essere numeri interi.
teacher-code-note = Se cambia, chi è già entrato resta in classe.
teacher-change-code = Cambia il codice

teacher-personal-code = Codice personale, per un altro dispositivo: { $code }
teacher-lessons-finished = Lezioni finite o saltate: { $done } su { $total }
teacher-puzzles-solved = Puzzle risolti: { $count }
teacher-exam-scores = Esame: { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Errori recenti
teacher-see-their-mistakes = Vedi altri suoi errori
teacher-name = Nome
teacher-rename = Rinomina
teacher-remove = Rimuovi dalla classe
teacher-back = Torna alla classe
teacher-removal-question = Rimuovere { $name }?
teacher-removal-result = Il suo accesso viene chiuso. Il suo lavoro resta, e potrai ripristinare tutto.
teacher-removal-no = Non rimuovere
teacher-removal-yes = Rimuovi

teacher-mistakes = Errori
teacher-mistakes-of-pupil = { $name }: { $topic }
teacher-no-mistakes = Nessun errore è stato conservato con la sua posizione.
teacher-mistakes-limit = Se ne vedono al massimo { $limit }, prima i più comuni e recenti. Un segno nella griglia della classe apre quelli di un alunno su una regola.
pupil-mistake-task-routine = Il metodo in cinque passi
pupil-mistake-task-judge = Tocca { SIDE($side, prep: "a") }: { FORM($move, mood: "infinitive") }. È legale?
pupil-mistake-move = Tocca { SIDE($side, prep: "a") }: { FORM($move, mood: "infinitive") }
pupil-mistake-lift = Solleva { PIECE($piece) }: { UNCAPITAL($verdict) }
pupil-mistake-is-legal = È legale
pupil-mistake-said-legal = Risposta: legale
pupil-mistake-said-illegal = Risposta: illegale
pupil-mistake-said-rule = Ha indicato la regola sbagliata: { $rule }
pupil-mistake-said-legal-or-wrong-rule = Ha risposto «legale» o indicato la regola sbagliata
pupil-mistake-said-empty = Risposta: sollevato il pezzo, la casella resta vuota
pupil-mistake-said-occupied = Risposta: sollevato il pezzo, la casella resta occupata
pupil-mistake-said-groups = Risposta: sollevato il pezzo, { $groups ->
    [one] resta { $groups } gruppo
   *[other] restano { $groups } gruppi
}
pupil-mistake-marked = Ha segnato { $count } { $count ->
    [one] casella
   *[other] caselle
}.
pupil-mistake-marked-nothing = Non ha segnato nulla.
pupil-mistake-marks-wrong = Sbagliate (×): { $count }.
pupil-mistake-marks-missed = Mancanti (o): { $count }.
pupil-mistake-missed-landing = Non ha segnato questa casella
pupil-mistake-wrong-landing = Ha segnato questa casella
pupil-mistake-pin = { $is_pinned ->
    [yes] Non ha segnato
   *[no] Ha segnato
} { PIECE($piece) }
pupil-mistake-option = Una risposta sbagliata: { $option }
pupil-mistake-not-kept = La risposta non è stata conservata
pupil-mistake-missed-goal = Legale, ma non risolve l'esercizio
pupil-mistake-times = Risposta sbagliata { $count } volte

teacher-project = Chiedi alla classe
projector-heading = Domande per la classe
projector-move = Tocca { SIDE($side, prep: "a") }: { FORM($move, mood: "infinitive") }
projector-is-it-legal = È legale? Perché?
projector-does-it-work = Questa mossa ci riesce?
projector-is-it-pinned = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}?
projector-count = { $number } di { $total }
projector-show-answer = Mostra la risposta
projector-next = Prossima domanda
projector-back = Indietro

class-report-exam = L'esame
class-report-score = { $name }: { $score }
class-report-rules = Regole: { $key }
class-report-trouble = { $rule }: { $pupils } { $pupils ->
    [one] alunno
   *[other] alunni
}, { $mistakes } { $mistakes ->
    [one] errore
   *[other] errori
}
class-report-not-a-pupil = { $name } (non è un alunno)
class-report-work = Compito: { $work }
class-report-bad-register = Questo registro è illeggibile, perciò i suoi compiti sono esclusi.
class-report-empty = In { $folder } non ci sono ancora progressi.
class-report-no-files = Questa cartella non contiene file { $suffix }.
class-report-unknown-lessons = Senza i loro file, queste lezioni finite non vengono contate: { LIST($lessons, joiner: "comma") }. Aggiungi --lessons PATH.
class-lessons-left-out = Alcune lezioni della classe sono escluse. { $problem }

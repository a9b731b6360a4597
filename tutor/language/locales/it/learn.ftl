round-plain = Allenamento
round-today = Allenamento di oggi
round-any-rule = Qualsiasi regola
round-mistakes = I tuoi errori
round-own = I tuoi
round-pins = Segna gli inchiodati
round-landings = Segna gli arrivi

task-you-play = Hai { SIDE($side) }
task-you-play-black = Questa volta hai il Nero.
task-tried-illegal = Illegale: { UNCAPITAL($headline) }
task-working = Sto calcolando.
task-making = Sto preparando.
task-choose-piece-first = Prima scegli un pezzo, poi dove deve andare.
task-already-solved = L'hai già risolto, quindi non conta di nuovo.
task-hint-lead = Indizio:

task-check = Verifica
task-show-steps = Mostra passo passo
task-try-again = Riprova
task-restart = Ricomincia la pagina
task-next = Avanti

lesson-broken = Questa lezione è difettosa. { $problem }
lesson-keys = Oppure usa le frecce e Invio.
lesson-page-gone = Quella pagina non è più nella lezione, che quindi si apre su un'altra.
lesson-changed = La lezione è cambiata da quando l'hai iniziata. Ciò che hai fatto conta ancora.

lesson-number = Lezione { $number } di { $count }
lesson-number-and-status = Lezione { $number } di { $count } · { $status }

lesson-play = Gioca
lesson-skip-game = Salta la partita
lesson-next-lesson = Poi: { $lesson }
lesson-finish = Fine

lesson-end-finished = Lezione finita: { $lesson }
lesson-end-unaided = { $count ->
    [1] Hai risolto l'esercizio al primo colpo.
   *[other] Giusti al primo colpo: { $right } su { $count }.
}
lesson-end-share = Lezioni finite in questo capitolo: { $done } su { $count }.
lesson-end-unfinished = «{ $lesson }» non è ancora finita{ $count ->
    [0] .
    [one] : resta da fare { $count } esercizio.
   *[other] : restano da fare { $count } esercizi.
}
chapter-end-heading = Il corso
chapter-end-finished = Capitolo finito: { $chapter }
chapter-end-share = { $left ->
    [0] Era l'ultimo: hai finito tutto il corso.
   *[other] Capitoli finiti: { $done } su { $count }.
}

round-end-today = Allenamento di oggi finito
round-end-finished = Serie finita
round-end-tally = Giusti al primo colpo: { $right } su { $answered }.
round-end-tally-with-skips = Giusti al primo colpo: { $right } su { $answered }. Saltati: { $skipped }.
round-end-rating = Il tuo punteggio nei puzzle è passato da { $before } a { $after }.
round-end-unfinished = Hai saltato { $skipped } { $skipped ->
    [one] esercizio
   *[other] esercizi
} su { $count }, quindi la serie non conta come finita.
round-end-another = Un'altra serie

end-next-lesson = Prossima lezione
end-next-in-chapter = Poi, in «{ $chapter }»
end-go-back = Ancora da finire
end-go-on = Continua con: { $lesson }
end-play = Gioca una partita
end-stop = Per ora basta
end-home-with-work = Home e compiti dell'insegnante

practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = Un tuo errore
practice-finish = Fine
practice-rating = Punteggio { $before } → { $after }
practice-tally = { $right } su { $answered } al primo colpo
practice-side-and-score = { $side } · { $score }
practice-drill-gone = Quel quiz non c'è più. Eccone un altro dello stesso tipo.
practice-level-used-up = In «{ $theme }» non ci sono nuovi puzzle { $level ->
    [easy] facili
    [medium] medi
   *[hard] difficili
}, quindi ecco un altro livello.
practice-puzzle-broken = Un puzzle è difettoso ed è escluso. { $problem }
practice-mistake-damaged = È danneggiato.

exam-introduction = Una ventina di mosse da giudicare, in posizioni nuove, con una sola risposta e senza indizi. Alla fine scopri quali regole sbagli e quali lezioni puoi probabilmente saltare.
exam-begin-base = Il gioco base
exam-begin-full = Con Zanzara, Coccinella e Onisco
exam-last-result = Vedi l'ultimo risultato
exam-resume = Riprendi l'esame dalla domanda { $number } di { $count }
exam-or-begin-again = Oppure ricomincia

exam-has-gone-on = Quella domanda è già passata. Ora il tuo esame è a questo punto.
exam-see-result = Vedi il risultato
exam-result = Giuste: { $right } su { $total }
exam-skipped = Hai saltato { $count } { $count ->
    [one] domanda
   *[other] domande
}.
exam-helped = Hai risposto a { $count } { $count ->
    [one] domanda
   *[other] domande
} solo dopo aver provato una mossa.
exam-wrong-rules = Le regole che hai sbagliato, con le loro lezioni
exam-skippable-lessons = Lezioni che puoi probabilmente saltare
exam-mark-finished = { $count ->
    [1] Segnala come finita
   *[other] Segna queste { $count } come finite
}
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = { $count } { $count ->
    [one] lezione segnata come finita
   *[other] lezioni segnate come finite
}.

sprint-title = Il metodo in 5 secondi
sprint-rules = Il pezzo segnato è inchiodato? Sollevalo con la mente, traccia e conta. Sono { $questions } domande, da { $seconds } secondi l'una. La sfida finisce prima se ne sbagli { $lives }.
sprint-score = Punti { $score } (record { $best })
sprint-misses = Errori { $misses } su { $lives }
sprint-ready = Preparati.
sprint-question = { CAPITAL(NOUN($insect, article: "that")) } è { GENDER($insect) ->
    [f] inchiodata
   *[m] inchiodato
}?
sprint-time-up = Tempo scaduto.
sprint-wrong = Non è così.
sprint-was-pinned = È { GENDER($insect) ->
    [f] inchiodata: se la
   *[m] inchiodato: se lo
} sollevi restano { $groups } gruppi.
sprint-was-not-pinned = Non è { GENDER($insect) ->
    [f] inchiodata
   *[m] inchiodato
}: resta un solo gruppo.
sprint-over = La sfida è finita. Punti: { $score }.

sprint-start = Via
sprint-pinned = Inchiodato
sprint-not-pinned = Non inchiodato
sprint-go-on = Continua
sprint-again = Rigioca
sprint-done = Fatto

better-heading = Mossa { $number }: { UNCAPITAL($headline) }
better-show-missed = Mostra la vittoria mancata
better-show-allowed = Mostra la vittoria concessa
better-back-to-game = Torna alla partita
better-next-mistake = Prossimo errore

preview-heading = { $title } · { $page }
preview-back-to-start = Torna all'inizio
preview-line = Riga { $line }:
preview-whole-file = Il file:

preview-checking = Verifica…
preview-proved = ✓ Dimostrato
preview-problems = { $count } { $count ->
    [one] problema
   *[other] problemi
}

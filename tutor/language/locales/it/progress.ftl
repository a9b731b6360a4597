exam-title = L'esame di regole
exam-score = { $right } su { $total }

work-own-puzzles = I puzzle dell'insegnante
work-theme = { $theme }: { $count } puzzle
work-heading-puzzles = Puzzle
work-heading-exam = Esame

work-state = { $state ->
    [begun] Iniziato
    [done] Fatto
    [skipped] Saltato
   *[not_begun] Da iniziare
}
work-how-far = Fatti: { $done } su { $total }
work-how-well = { $right } su { $tried } al primo colpo
work-scores = { $count ->
    [1] risultato: { LIST($scores, joiner: "comma") }
   *[other] risultati, in ordine: { LIST($scores, joiner: "comma") }
}
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }

mastery-level = { $level ->
    [shaky] da rivedere
    [learning] in corso
    [mastered] imparata
   *[new] mai vista
}

name-advice = Usa fino a { $longest } caratteri tra lettere, cifre, spazi, trattini e apostrofi.
progress-unfit-profile-name = '{ $name }' non va bene come nome di profilo.

progress-locked = I progressi non vengono salvati: { $path } è bloccato da un altro programma. Puoi continuare.
progress-from-newer-release = I progressi non vengono salvati: { $path } è stato scritto da un hive-tutor più recente e non viene toccato. Aggiorna per usarlo. Puoi continuare.
progress-unwritable = I progressi non vengono salvati: impossibile scrivere { $path } ({ $cause }). Puoi continuare.
progress-damaged = I progressi non vengono salvati: impossibile scrivere { $path } (è danneggiato). Puoi continuare.
progress-set-aside = Il file dei progressi era danneggiato. È conservato come { $path }, e ne è stato creato uno nuovo.

progress-no-such-file = Il file non esiste.
progress-not-a-progress-file = Non è un file di progressi.
progress-unreadable = Non è un file di progressi, oppure è danneggiato o viene da una versione più recente.
progress-cannot-copy = { $cause }.
progress-class-already-served = Un altro hive-tutor sta già servendo questa classe. Usa quello, o prima fermalo.
progress-class-folder-unusable = La cartella della classe non è utilizzabile ({ $cause }).

exam-not-stored = Quell'esame non è nei tuoi progressi. Forse è di qualcun altro.
exam-damaged = Quell'esame è danneggiato e non si può aprire.

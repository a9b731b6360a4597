transfer-link = { $can_import ->
    [yes] Esporta o importa i progressi
   *[no] Esporta i progressi
}
transfer-title = { $can_import ->
    [yes] Esporta o importa
   *[no] Esporta progressi
}
transfer-about = I tuoi progressi stanno in un file. Tienilo come copia, portalo su un altro dispositivo o dallo all'insegnante.
transfer-export = Esporta in un file
transfer-import = Importa da un file
transfer-reading = Lettura del file…
transfer-imported = I tuoi progressi sono stati sostituiti.

transfer-question = Sostituire i progressi?
transfer-in-file = In { $name }
transfer-in-copy = Nei progressi precedenti
transfer-here = Qui, adesso
transfer-holdings = { $lessons } { $lessons ->
    [one] lezione finita
   *[other] lezioni finite
}, { GROUPED($answers) } { $answers ->
    [one] risposta
   *[other] risposte
} e { GROUPED($games) } { $games ->
    [one] partita
   *[other] partite
}.{ $is_used ->
    [yes] { " " }Ultimo uso: { $date }.
   *[no] { "" }
}
transfer-what-happens = I due non vengono uniti. Ciò che c'è ora viene messo da parte, e potrai recuperarlo.
transfer-decline = No, tieni ciò che c'è
transfer-replace = { $is_copy ->
    [yes] Sì, recupera i progressi precedenti
   *[no] Sì, sostituisci con il file
}

transfer-copies = Recupera progressi precedenti
transfer-copy = Sostituiti: { $date }
transfer-copy-answers = { GROUPED($answers) } { $answers ->
    [one] risposta
   *[other] risposte
}

transfer-refused = { $error } I tuoi progressi non sono cambiati.
transfer-file-empty = Questo file è vuoto.
transfer-file-cut-off = Questo file è troncato. Copialo o esportalo di nuovo.
transfer-file-damaged = Questo file è danneggiato. Copialo o esportalo di nuovo.
transfer-file-newer = Questo file è stato scritto da un hive-tutor più recente. Aggiorna questo per importarlo.
transfer-file-too-large = Questo file supera il limite di { $megabytes } MB.
transfer-not-saving = Ora i progressi non si possono salvare, quindi non si può importare nulla. Riprova più tardi.

keep-safe-reminder = Metti al sicuro i progressi
keep-safe-title = Mettili al sicuro
keep-safe-why = I tuoi progressi sono solo in questo browser, che può cancellarli se manca spazio o se non torni per una settimana.
keep-safe-how = Installare il tutor, o aggiungerlo alla schermata Home, lo rende meno probabile. Un file esportato è al sicuro qualunque cosa faccia il browser.
keep-safe-dismiss = Non ora

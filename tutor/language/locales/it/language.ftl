language-name = Italiano
language-title = Lingua
language-unchecked = Le traduzioni sono opera di un modello di IA. Nessun giocatore madrelingua le ha controllate.
language-not-fetched = Impossibile caricare questa lingua: { $name }. Controlla la connessione e sceglila di nuovo.
language-sign = 文A { language-name }

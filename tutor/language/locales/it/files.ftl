file-cannot-be-read = { $reason }.
file-too-large = Supera il limite di { $megabytes } MB. Dividilo in file più piccoli.
file-not-text = Non è un file di testo.
archive-no-games = Questo archivio non contiene file di partite ({ LIST($suffixes, joiner: "comma") }).
archive-too-large = Estratto, questo archivio supera il limite di { $megabytes } MB. Estrailo e indica la cartella.
archive-unusual = Questo archivio usa una compressione insolita. Estrailo e indica la cartella.
archive-spoilt = Questo archivio zip è illeggibile: { $detail }.

source-is-json = Questo è JSON, che il tutor non legge. Scarica la partita in PGN e apri quel file.
source-no-such-game = La partita { $number } non c'è: scegli da 1 a { $count }.
source-first-of-several = Questa è la prima di { $count } partite. --game N ne sceglie un'altra.
source-place = { LIST($parts, joiner: "comma") }
source-game-number = partita { $number }

save-not-a-file = { $path } non è un file normale, quindi non si può scrivere.
save-already-there = { $path } esiste già.
save-failed = Impossibile scrivere { $path }: { $reason }.

build-needs-npm = Un sito richiede Pyodide, e manca npm per scaricarlo. Installa Node.js, oppure esegui 'npm pack { $package }' su un altro computer e passa quel file con --runtime.
build-fetching = Scarico { $package } con npm. Resta per la prossima volta.
build-download-failed = npm non è riuscito a scaricare Pyodide. Esegui 'npm pack { $package }' per capire perché, o passa quel pacchetto con --runtime.
build-not-the-runtime = Questo non è Pyodide. Passa il file creato da 'npm pack { $package }', o la sua cartella estratta.
build-wrong-version = Questo è Pyodide { $version }, e al sito serve un'altra versione. Scaricala con 'npm pack { $package }'.
build-damaged-runtime = Il suo { $name } manca o è stato modificato. Scarica una nuova copia con 'npm pack { $package }'.
build-folder-in-use = { $path } non è né vuota né un sito precedente, quindi non è stato scritto nulla. Scegli una nuova cartella.
build-file-in-the-way = { $path } non viene da una generazione precedente, quindi non è stato scritto nulla. Spostalo, o scegli una nuova cartella.
build-cannot-write = Impossibile scrivere il sito in { $path }: { $reason }.
build-broken-lessons = Le tue lezioni hanno { $count ->
    [1] un problema
   *[other] { $count } problemi
}, quindi non è stato scritto nulla.
build-not-compiled = Node.js manca o non è riuscito a eseguire Pyodide, quindi il sito non è compilato. Funziona, ma impiega circa il triplo ad avviarsi.
build-no-licence = { $library } è stato installato senza la licenza, che un sito deve includere. Installa hive-tutor con pip, in un nuovo ambiente virtuale.
build-done = Il sito è in { $path }. Metti quella cartella su un qualsiasi host statico che usi HTTPS.

web-address = Il tutor è all'indirizzo { $address }
web-class-address = Gli alunni entrano da { $address } con il codice della classe { $code }.
web-class-unreachable = Solo questo computer raggiunge quell'indirizzo. Per servire un'aula, collegati alla sua rete e riavvia.
web-teachers-address = La tua pagina, da non mostrare agli alunni: { $address }
web-remembered-lessons = Con le tue lezioni dell'ultima volta: { LIST($paths, joiner: "comma") }
web-how-to-stop = Premi Ctrl-C per fermarlo.
web-port-in-use = La porta { $port } è in uso. Scegline un'altra con --port, oppure ometti l'opzione.
web-cannot-listen = Il tutor non può mettersi in ascolto su { $host }, porta { $port }. { $cause }.
web-unknown-host = Il tutor non può mettersi in ascolto su { $host }, porta { $port }. Non è un indirizzo di questo computer.

web-wrong-host = Il tutor risponde solo all'indirizzo che ha mostrato.
web-foreign-post = Solo la pagina del tutor può inviarlo.
web-foreign-fetch = Un altro sito può mettere un link qui, ma nient'altro.
web-form-too-long = È troppo lungo.
web-join-first = Prima entra in classe.
web-teachers-only = Questa è la pagina dell'insegnante. Il suo indirizzo compare dove è stato avviato il tutor.
web-no-such-pupil = Questo alunno non esiste.

web-search-out-of-time = La ricerca si è fermata al limite di { $seconds } s, senza stabilire nulla.
web-search-not-started = Il server non è riuscito ad avviare un processo. Riprova tra un momento.
web-search-process-ended = Il processo di ricerca si è chiuso prima di finire. Riprova.

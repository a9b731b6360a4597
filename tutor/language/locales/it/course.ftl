course-own-chapter = Le tue lezioni
course-no-such-path = { $path }: il file o la cartella non esiste.
course-empty-folder = { $path }: questa cartella non contiene file .yaml.

theme-best-move = Mossa migliore
theme-win-in-one = Vinci in una
theme-win-in-two = Vinci in due
theme-win-in-three = Vinci in tre
theme-stop-their-win = Para la minaccia
theme-pin-that-piece = Inchioda quel pezzo
theme-pin-two = Inchiodane due
theme-hand-over-a-pin = Cedi l'inchiodatura
theme-free-your-piece = Libera il tuo pezzo
theme-cover = Coprilo
theme-close-a-gate = Chiudi un cancello
theme-shut-out = Chiudilo fuori
theme-use-the-pillbug = Usa l'Onisco
theme-only-one-is-legal = Solo una è legale

puzzle-level-easy = facile
puzzle-level-medium = medio
puzzle-level-hard = difficile

moment-page-chose = In partita hai scelto di { FORM($move, mood: "infinitive") }.
moment-page-also-allowed = Così hai anche concesso una vittoria in { SPELLED($turns) }.
moment-page-lost-at-once = Così hai perso subito.

selection-bad-total = Una scheda ha da 1 a { $most } domande.
selection-nothing-for-paper = Lì non c'è nessuna domanda a cui si possa rispondere su carta.
selection-unknown-source = '{ $name }' non è una lezione, una regola, un tema di puzzle né un file.
selection-see-check = 'hive-tutor check' elenca tutti i problemi.

printed-note = Note : { $note }
printed-system-error = { $reason }.
printed-misleading-ending = Malgré son nom, { $path } contient du { $format }. Renomme-le pour qu'il finisse par { $ending }.
printed-file-exists = { $path } existe déjà. Ajoute --force pour le remplacer.
printed-no-input = Il n'y a pas d'entrée standard à lire.
printed-no-terminal = L'application a besoin d'un terminal. Dans un script ou un tube, utilise « hive-tutor why » ou « hive-tutor show ».
printed-no-game-files = ce dossier ne contient aucun fichier de partie ({ LIST($endings, joiner: "comma") }).
printed-process-killed = Un des processus qui se partageaient le travail a été tué, peut-être faute de mémoire. Le travail n'est pas fini. Réessaie.
printed-unsaved = { $count } { $count ->
    [one] réponse n'a pas pu être enregistrée
   *[other] réponses n'ont pas pu être enregistrées
} dans { $path }.
printed-empty-table = (la table est vide)
printed-plies = { $plies } { $plies ->
    [one] demi-coup
   *[other] demi-coups
}
printed-games = { $games } { $games ->
    [one] partie
   *[other] parties
}
printed-bar-reading = Lecture
printed-bar-reviewing = Analyse
printed-bar-searching = Recherche
printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (étape non atteinte)
printed-why-notation = En notation : { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Ajoute --if-free pour ignorer le clouage et vérifier le reste.
printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Dernier tour : { $action }.
printed-show-pinned = Pièces clouées : { LIST($pieces) }.
printed-show-none-pinned = Aucune pièce n'est clouée.
printed-show-hand = { CAPITAL(SIDE($side, form: "hand")) } : { $codes }
printed-show-hand-empty = { CAPITAL(SIDE($side, form: "hand")) } : vide
printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game } : { printed-plies }, rien d'illégal.
printed-review-illegal = { $game } : { printed-plies } sans rien d'illégal, puis le demi-coup { $ply } est illégal.
printed-review-total = { printed-games } : { $illegal } avec un coup illégal{ $unread ->
    [0] .
    [one] , et { $unread } impossible à lire en entier.
   *[other] , et { $unread } impossibles à lire en entier.
}
printed-review-out-of-time = Le temps a manqué au demi-coup { $ply }, et la suite reste sans conclusion. Augmente --seconds.
printed-coach-proved = Prouvé par la recherche :
printed-coach-moment = Demi-coup { $ply } ({ $notation }) : { $headline }.
printed-coach-win-begins = Il commence par { $notation }.
printed-coach-instead = Mieux valait { $move } ({ $notation }).
printed-coach-line = Après le coup joué : { LIST($line, joiner: "semicolon") }
printed-coach-deeper = --turns { $turns } cherche plus loin.
printed-story-heading = Estimé, pas prouvé : qui avait l'avantage. Chaque « ? » est une erreur probable.
printed-story-white-ahead = { $bars } Blanc mène
printed-story-axis = { $axis } demi-coup { $plies }
printed-story-black-ahead = { $bars } Noir mène
printed-story-point = Erreur probable au demi-coup { $ply } ({ $notation }) : { $better } semble meilleur.
printed-story-out-of-time = Le temps a manqué pour trouver les erreurs probables.
printed-solve-win = { CAPITAL(SIDE($side)) } force le gain en { printed-plies }, par :
printed-solve-line = Contre la défense la plus tenace : { LIST($line, joiner: "semicolon") }
printed-solve-no-line = Le temps a manqué pour calculer une variante entière. Augmente --seconds.
printed-solve-over = La partie est déjà finie.
printed-solve-no-win = { CAPITAL(SIDE($side, verb: "hasnt")) } pas de gain forcé en { printed-plies } ou moins.
printed-solve-out-of-time = La recherche d'un gain s'est arrêtée après { $seconds } s. { $plies ->
    [0] Augmente --seconds.
   *[other] { CAPITAL(SIDE($side)) } n'en a pas en { printed-plies } ou moins ; au-delà, rien n'est établi. Augmente --seconds.
}
printed-mine-total = { $puzzles } { $puzzles ->
    [one] énigme tirée
   *[other] énigmes tirées
} de { printed-games }.
printed-mine-practise = Pour t'y entraîner : hive-tutor --lessons { $path }
printed-worksheet-made = { $count } { $count ->
    [one] question
   *[other] questions
}, avec la graine { $seed }.
printed-worksheet-open = Ouvrez { $path } dans un navigateur et imprimez-le.
printed-worksheet-pdf = Pour un PDF, imprimez depuis un navigateur en choisissant d'enregistrer en PDF.
printed-progress-no-profile = Il n'y a pas de profil « { $profile } » dans { $folder } : rien n'est encore fait.
printed-progress-lesson-left-out = Une leçon est écartée.
printed-progress-lessons = Leçons faites : { $done } sur { $total }.
printed-progress-next = Suite : { $lesson }.
printed-progress-untested = Règles pas encore testées : { $count } sur { $total }.
printed-progress-share = { $done } sur { $total }
printed-progress-in-all = Total
printed-column-chapter = Chapitre
printed-column-exercises = Exercices
printed-column-rule = Règle
printed-column-mastery = Maîtrise
printed-column-right = Justes
printed-column-mistakes = Erreurs
printed-column-puzzles = Énigmes
printed-column-solved = Résolues

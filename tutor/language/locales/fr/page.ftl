page-back = Retour
page-share-link = Partager un lien
page-menu = Menu
page-how-far = Avancée
page-back-to-mistakes = Erreurs
page-not-you = Tu es { $name }. Ce n'est pas toi ?
page-board = Le plateau
page-board-keys = Sur le plateau, utilise les flèches et Entrée.
page-fit = Cadrer
page-hand = { CAPITAL(SIDE($side, form: "hand")) }
page-piece-in-hand = { NOUN($insect) } { $side ->
    [you] à toi
   *[other] { SIDE($side, prep: "de") }
}, { $count } en main
page-insect = { NOUN($insect) }
page-checklist = La méthode
page-check = { $title } : { $status ->
    [passed] étape réussie
    [failed] échec
    [skipped] étape sautée
    [not-reached] étape non atteinte
   *[waiting] à venir
}
page-list-of-moves = Coups
page-list-of-entries = Articles
page-choose = Choisir
page-help = Aide
page-close = Fermer
page-paste-box = Une partie ou une position
page-choose-file = Choisir un fichier
page-open-pasted = Ouvrir
page-offline = Le tuteur s'est arrêté. Cette page reprendra quand il sera relancé.
page-needs-script = Il faut JavaScript pour déplacer une pièce.
page-opened-afresh = Cette page a dû être rouverte : ton dernier appui n'a peut-être pas compté.
page-copied = Copié dans le presse-papiers.
page-not-copied = Le navigateur a refusé de copier. Copie le texte toi-même, ou enregistre-le dans un fichier.
page-link-copied = Le lien est copié. Envoie-le à un ami.
page-copy-link = Copie ce lien et envoie-le à un ami.
page-too-large = Cela dépasse la limite de { $megabytes } Mo du navigateur. Ouvre-le dans l'application du terminal.
page-not-a-message = Ce n'est pas un message du tuteur.
page-not-an-event = Ce n'est pas un événement du tuteur.
page-field-not-text = Le champ « { $field } » du message doit être un texte.
page-field-not-hexes = Le champ « { $field } » du message doit être une liste de 1 à { $most } cases.
page-field-not-hex = Le champ « { $field } » du message doit être une case.
spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { PIECE($top) } sur { FORM($below) }
spoken-empty = Vide
spoken-empty-beside = Vide, { FORM($direction, form: "at") } { PIECE($piece, prep: "de") }
spoken-empty-beside-blank = Vide, { FORM($direction, form: "at") } { FORM($tile, prep: "de") }
spoken-empty-far = Vide, à l'écart de la ruche
spoken-star = l'étoile
spoken-hint = l'indice
spoken-marked = case marquée
spoken-marked-with = marque { $sign }
spoken-chosen = pièce choisie
spoken-destination = la destination
spoken-in-the-way = fait obstacle
spoken-on-the-way = sur le chemin
address-too-long = Cette adresse dépasse la limite de { GROUPED($limit) } caractères. Colle plutôt la partie.
address-leads-nowhere = Il n'y a rien à l'adresse { $path }.
address-not-a-number = Dans l'adresse, { $text } n'est pas un nombre de { $digits } chiffres au plus.
address-illegal-move = Dans l'adresse, { $move } n'est pas un coup légal.
address-no-such-lesson = Aucune leçon ne s'appelle { $name }.
address-no-such-puzzle = Aucune énigme ne s'appelle { $name }.
address-no-such-topic = Aucun sujet d'entraînement ne s'appelle { $name }.
address-lesson-gone = Cette leçon n'est plus dans le cours. Ce que tu y as fait compte toujours.
address-puzzle-gone = Cette énigme n'est plus dans le tuteur. Si tu l'as résolue, elle compte toujours.
address-own-puzzles-gone = Ces énigmes ont disparu : leur fichier est absent ou défectueux.
address-mistakes-gone = Ces erreurs ne sont plus dans ton entraînement.
address-mistake-gone = Cette erreur n'est pas dans ton entraînement. Sa partie a été supprimée, ou elle est à quelqu'un d'autre.
address-game-gone = Cette partie n'est pas dans Tes parties. Elle a été supprimée, ou elle est à quelqu'un d'autre.

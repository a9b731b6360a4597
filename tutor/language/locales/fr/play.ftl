game-type-base = Le jeu de base
game-type-with = Avec { LIST($insects) }
editor-heading = Éditeur
editor-empty = La table est vide
editor-sound = La position est valide
editor-unsound = Pas encore prête
editor-advice = Prends une pièce en main et mets-la où tu veux.
editor-propose = Proposer un coup
editor-settings = Réglages
editor-settings-help = Régler la dernière pièce déplacée ou le jeu, ou vider la table
editor-to-move = Tour { SIDE($side, prep: "de") } (changer)
editor-left-to-name = { $count } { $count ->
    [one] tuile
   *[other] tuiles
} à nommer
editor-name-tile = Quelle pièce est la tuile marquée ? Choisis-la dans une main.
editor-name-level = Nomme cette pile de bas en haut. Quelle est la pièce { $level } sur { $height } ?
editor-remove-tile = Retirer cette tuile
editor-name-first = Nomme ou retire d'abord toutes les tuiles vierges.
editor-last-moved = Dernière déplacée : { PIECE($piece) }
editor-none-last-moved = Dernière déplacée : aucune
editor-game-type = Pièces : { UNCAPITAL($pieces) }
editor-clear = Vider la table
editor-ask-last-moved = Quelle pièce a changé de case au dernier tour ? Cela ne compte qu'avec un Cloporte.
editor-no-piece = Aucune
editor-ask-game-type = Avec quelles pièces joue-t-on ?
editor-share = Cette position
editor-changed = Cette position a changé depuis. Annuler y revient.
editor-too-far = Cette case est trop loin des autres pièces.
editor-no-such-piece = Aucun jeu ne contient { PIECE($piece) }.
editor-mend-first = Corrige d'abord ceci. { $fault }
free-play-heading = Jeu libre
free-play-welcome = Tu joues les deux camps. Choisis une pièce, puis une case.
new-match-heading = Jouer contre le tuteur
new-match-how = Choisis un réglage pour le changer.
new-match-resume = Reprendre ta partie (coup { $turn })
new-match-start = Commencer
new-match-start-another = Nouvelle partie
new-match-opponent = Adversaire : { $opponent ->
    [gentle] doux
    [steady] prudent
    [firm] solide
    [strong] fort
   *[engine] moteur
}
new-match-side = Tu joues : { SIDE($side) }
new-match-warnings = Alertes : { $warnings ->
    [losses] ma Reine en danger
    [all] ma Reine en danger, auto-clouage
   *[none] aucune
}
new-match-pieces = Pièces : { UNCAPITAL($pieces) }
new-match-friend = Jouer plutôt la suite entre amis
new-match-which-pieces = Quelles pièces ?
new-match-nothing-to-resume = Tu n'as aucune partie à reprendre.
new-match-damaged = Ta partie en cours est abîmée et ne s'ouvre pas. Elle est mise de côté dans ton fichier de progression.
sparring-heading = Tu joues { SIDE($side) }
sparring-your-move = À toi de jouer
sparring-first-advice = Amène tes pièces à côté de la Reine adverse.
sparring-first-piece = Seule la première pièce d'un camp peut être posée contre l'autre couleur.
sparring-they-passed = Sans coup légal, l'adversaire a passé.
sparring-they-think = L'adversaire réfléchit…
sparring-seeking-hint = Réflexion…
sparring-hint-lead = Indice :
sparring-their-turn = C'est à l'adversaire de jouer. Choisis dans le panneau.
sparring-already-drawn = Ce coup est légal, mais la partie est déjà nulle par répétition.
sparring-gone-on = Cette partie a continué depuis. Voici où elle en est.
sparring-remove = Supprimer cette partie en cours
sparring-are-you-sure = Tu confirmes ?
sparring-take-back = Le reprendre
sparring-play-anyway = Le jouer quand même
sparring-stop-self-pin-warnings = Plus d'alerte d'auto-clouage
sparring-no-engine = Cette partie se joue contre un moteur. Lance le tuteur avec --engine COMMAND pour la reprendre.
sparring-engine-failed = Le moteur n'a pas joué
sparring-game-is-kept = Ta partie est gardée.
sparring-ask-again = Redemander
sparring-firm-instead = Continuer au niveau solide
sparring-paused = En pause.
sparring-let-them-move = Laisser jouer l'adversaire
sparring-draw = Partie nulle
sparring-repetition = La même position est apparue trois fois.
sparring-onward = Continuer le cours
sparring-review = Revoir la partie
sparring-again = Rejouer
sparring-home = Accueil
friend-heading = Deux joueurs
friend-turn = { CAPITAL(SIDE($side, prep: "to")) } de jouer
friend-must-pass = { CAPITAL(SIDE($side)) } n'a aucun coup légal et doit passer.
match-resign-or-remove = Abandonner ou supprimer…
match-resign-heading = Abandonner ?
match-resign-warning = Qui abandonne perd la partie. Elle est gardée dans Tes parties.
match-keep-playing = Non, continuer
match-resign = Oui, abandonner
match-side-resigns = { CAPITAL(SIDE($side)) } abandonne
match-you-resigned = Tu as abandonné
match-is-kept = La partie est gardée dans Tes parties.
match-side-resigned = { CAPITAL(SIDE($side, verb: "has")) } abandonné.
match-already-resigned = Ce coup est légal, mais la partie a été abandonnée.
player-learner = { $is_first ->
    [yes] Toi
   *[no] toi
}
player-friend = { SIDE($side) }
player-opponent = { $is_first ->
    [yes] Le
   *[no] le
} { $opponent ->
    [gentle] niveau doux
    [steady] niveau prudent
    [firm] niveau solide
    [strong] niveau fort
   *[engine] moteur
}
kept-game-missing = Cette partie n'est pas dans Tes parties. Elle a été supprimée, ou elle est à quelqu'un d'autre.
kept-game-damaged = Cette partie est abîmée et ne s'ouvre pas. Elle reste dans ton fichier de progression.
kept-game-reading = Lecture…
kept-game-unnamed = Une partie
kept-game-moves = { $moves } { $moves ->
    [one] coup
   *[other] coups
}
kept-game-with-a-friend = Entre amis
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = Tu as gagné
kept-game-you-lost = { $is_resigned ->
    [yes] Tu as abandonné
   *[no] Tu as perdu
}
kept-game-won = { $is_resigned ->
    [yes] { CAPITAL(SIDE($loser, verb: "has")) } abandonné
   *[no] { CAPITAL(SIDE($winner, verb: "has")) } gagné
}
kept-game-no-winner = { $outcome ->
    [illegal-move] Fin illégale
    [cut-off] Interrompue
    [draw] Nulle
   *[no-winner] Sans résultat
}
kept-game-undated = Sans date
kept-game-today = Aujourd'hui
kept-game-date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = Partie « { $pairing } », coup { $number }.
kept-mistake-from-unnamed = D'une partie de { kept-game-moves }, coup { $number }.
review-heading = Analyse
review-own-line = Essai d'autres coups
review-illegal-move = { $side ->
    [you] Ton coup { $number }
   *[other] Le coup { $number } { SIDE($side, prep: "de") }
} est illégal
review-welcome = Déroule la partie, et essaie un autre coup quand tu veux.
review-how-to-ask = Pour tester un coup, choisis une pièce, puis une case.
review-return = Revenir à la partie
review-remove = Supprimer de Tes parties
review-row-start = Début
review-row-piece = { $number } { $side ->
    [white] Blanc
   *[black] Noir
} { $is_new ->
    [yes] +
   *[no] { "" }
}{ $insect ->
    [queen] Reine
    [spider] Araignée
    [beetle] Scarabée
    [grasshopper] Sauterelle
    [ant] Fourmi
    [mosquito] Moustique
    [ladybug] Coccinelle
   *[pillbug] Cloporte
}
review-row-relocation = { review-row-mover } transporte
review-row-pass = { review-row-mover } passe
review-row-repetition = { review-row-mover } répète
review-row-illegal = { review-row-mover } coup illégal
review-row-missed = { review-row-mover } rate un gain
review-row-allowed = { review-row-mover } cède un gain
review-row-lost = { review-row-mover } perd
review-row-notation = { review-row-mover } { $notation }
review-row-mover = { $number } { SIDE($side) }
review-coach-heading = Le coach
review-coach-searching = Recherche de gains en { SPELLED($turns) } : coup { $number } sur { $moves }
review-coach-still-looking = Recherche en cours.
review-coach-no-moment = Le coach ne trouve pas d'erreur à ce coup.
review-coach-practice-note = Les erreurs que tu travailles reviennent dans la série du jour.
review-coach-next-mistake = Aller à l'erreur suivante
review-coach-practise = Travailler mes erreurs
review-coach-practise-as = Travailler mes erreurs : j'étais { SIDE($side) }
review-coach-other-side = J'étais { SIDE($side) }, pas { SIDE($other) }
review-coach-forced-win = Voir le gain forcé
review-coach-deeper = Chercher sur { SPELLED($turns) } { $turns ->
    [one] tour
   *[other] tours
}
review-coach-stop = Arrêter la recherche
review-coach-back = Retour à la partie
line-heading-solver = Le solveur
line-heading-from-move = Dès le coup { $number } { SIDE($side, prep: "de") }
line-heading-after-move = Après le coup { $number } { SIDE($side, prep: "de") }
line-searching = Recherche…
line-wins-in = { CAPITAL(SIDE($side, verb: "has")) } un gain en { SPELLED($turns) }
line-longest-defence = Le voici, contre la défense qui tient le plus longtemps.
line-game-move = Le coup de la partie
line-attack-goes-on = L'attaque continue
line-no-defence = Aucune défense ne tient
line-better-move = Ce coup-ci ne concède aucun gain { $turns ->
    [one] au prochain tour
   *[other] en { SPELLED($turns) } tours
}
line-same-attack = La même attaque
line-answer = Cette fois, il y a une parade
line-no-win = { CAPITAL(SIDE($side, verb: "hasnt")) } pas de gain forcé en { SPELLED($turns) }
line-not-settled = Sans conclusion
line-out-of-time = Le temps a manqué : un gain plus long n'est pas exclu.
line-next = Suite
line-done = Fini
line-stop = Arrêter
line-return = Revenir à la variante

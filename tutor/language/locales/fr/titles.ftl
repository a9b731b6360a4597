rule-title = { $rule ->
    [game-over] La partie est finie
    [not-in-game] Pas dans ce jeu
    [no-such-reference] Pièce repère absente
    [not-your-piece] Pas ta pièce
    [pass-not-allowed] On ne passe pas par choix
    [queen-not-placed] Rien ne bouge sans Reine
    [covered] Couverte
    [frozen] Gelée pour un tour
    [relocate-unavailable] Il ne peut pas transporter
    [relocate-stacked] Pas de transport sur pile
    [relocate-just-moved] Elle vient de bouger
    [queen-first-turn] Pas de Reine au tour un
    [queen-by-fourth-turn] La Reine d'ici le tour 4
    [place-on-piece] Pas de pose sur une pièce
    [place-beside-opponent] Pas de pose près de l'adversaire
    [place-apart] On pose contre la ruche
    [one-hive] Ruche indivisible
    [must-move] Il faut changer de case
    [occupied] La case est occupée
    [off-hive] Hors de la ruche
    [one-step] Un seul pas
    [spider-three-steps] Juste trois glissements
    [enclosed] Entre des murs
    [grasshopper-line] On saute tout droit
    [grasshopper-jump] Saut à la 1re case vide
    [ladybug-route] Deux dessus, un en bas
    [mosquito-nothing-to-copy] Rien à copier
    [mosquito-on-top] En haut, c'est un Scarabée
    [relocate-reach] Hors de portée du Cloporte
    [gate] Liberté de mouvement : porte
    [height-gate] Liberté de mouvement : porte haute
   *[lost-contact] Garder le contact
}
step-title = { $step ->
    [turn] Peut-on la jouer ?
    [ignore-destination] Oublie la destination
    [select] Choisis la pièce
    [lift] Soulève-la
    [trace] Parcours la ruche
    [count-groups] Compte les groupes
    [placement] Peut-elle aller là ?
    [movement] Se déplace-t-elle ainsi ?
   *[gates] Passe-t-elle ?
}
step-numbered-title = { $number } { step-title }
step-check = { $step ->
    [turn] Tour
    [ignore-destination] Oublie la destination
    [select] Choisis la pièce
    [lift] Soulève-la
    [trace] Parcours la ruche
    [count-groups] Compte les groupes
    [placement] Pose
    [movement] Déplacement
   *[gates] Portes
}
step-word = { $step ->
    [turn] Tour
    [ignore-destination] Oublie
    [select] Choisis
    [lift] Soulève
    [trace] Parcours
    [count-groups] Compte
    [placement] Pose
    [movement] Trajet
   *[gates] Portes
}

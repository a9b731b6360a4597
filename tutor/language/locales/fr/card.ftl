card-title = Hive en bref
card-search = Chercher dans les règles
card-box-title = La boîte
card-box = Chacun : 1 Reine, 2 Araignées, 2 Scarabées, 3 Sauterelles, 3 Fourmis.
card-start-title = Début
card-start = Pas de plateau. Blanc pose une pièce, puis Noir une qui la touche.
card-turn-title = Un tour
card-turn = Pose ou déplace une de tes pièces. Ne passe que si rien n'est légal.
card-placing-title = Poser
card-placing = Dès le tour 2, sur une case vide touchant ta couleur, pas l'autre.
card-deadline-title = Délai
card-deadline = Pose ta Reine au tour 2, 3 ou 4. Sans elle, tu ne déplaces rien.
card-one-hive-title = Ruche
card-one-hive = Indivisible : une pièce dont le retrait la coupe reste là, clouée.
card-gates-title = Portes
card-gates = Liberté de mouvement : on longe la ruche sans glisser entre deux pièces, ni passer entre deux piles montant aussi haut que l'on va.
card-stacks-title = Piles
card-stacks = Seule la pièce du dessus bouge, et elle donne sa couleur à la pile.
card-win-title = Gagner
card-win = Encercle la Reine adverse des six côtés, peu importe les couleurs.
card-draw-title = Nulle
card-draw = Deux Reines encerclées à la fois, ou trois fois la même position.
card-insects = Déplacements (* extension, une par camp)
card-insect = { $is_expansion ->
    [yes] { NOUN($insect) }*
   *[no] { NOUN($insect) }
}
card-move = { $insect ->
    [spider] Glisse de trois cases exactement, jamais deux fois la même.
    [beetle] Fait un pas : au sol, sur la ruche, pour monter ou descendre.
    [grasshopper] Saute tout droit une ou des pièces, jusqu'à la 1re case vide.
    [ant] Glisse d'autant de cases qu'elle veut.
    [mosquito] Copie un voisin, sauf un Moustique. En haut, c'est un Scarabée.
    [ladybug] Fait deux pas sur la ruche, puis un pour descendre.
    [pillbug] Glisse d'une case, ou transporte une voisine seule et non clouée, de toute couleur, sur une case vide à son côté. La pièce déplacée au tour d'avant ne peut bouger, transporter ni être transportée.
   *[queen] Glisse d'une case.
}
card-routine = Puis-je la déplacer ? La méthode
card-outcome = Deux groupes ou plus : elle est clouée. Un seul : se déplace-t-elle ainsi, et passe-t-elle ?

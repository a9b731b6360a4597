record-pairing = { $white } contre { $black }
record-no-such-ply = Il n'y a pas de demi-coup { $ply } : choisis de 0 à { $last }.
record-damage-at = Demi-coup { $ply } : { $cause }
record-too-many-plies = La partie dépasse la limite de { GROUPED($limit) } demi-coups.
record-too-many-games = Il y a ici plus de { GROUPED($limit) } parties, ce qui est la limite. Découpe le fichier.
record-text-skipped = Du texte autour des coups a été ignoré : « { $text } »{ $stretches ->
    [1] .
   *[other] , entre autres.
}
record-no-skipped-move-played = Aucun coup de ce texte n'a été compté comme joué.
record-out-of-order = Les pièces ne sont pas posées dans l'ordre des numéros. Aucune règle ne l'interdit ; l'export les renumérote.
record-queen-first = Cette partie commence par une Reine, comme certains livrets le permettent : elle est lue ainsi.
record-plays-past-draw = La partie complète continue après une nulle par répétition au demi-coup { $ply }.
record-resigned = { CAPITAL(SIDE($side, verb: "has")) } abandonné
record-won-on-time = { CAPITAL(SIDE($side, verb: "has")) } gagné au temps
record-draw-agreed = Les joueurs ont convenu de la nulle
game-string-bad-type = « { $text } » n'est pas un type de jeu : écris Base, ou Base+ suivi de M, L ou P, seuls ou ensemble.
game-string-bad-state = Dans l'en-tête de la chaîne de partie, « { $text } » n'est pas un état.
game-string-bad-turn = Dans l'en-tête de la chaîne de partie, « { $text } » n'est pas un tour comme 'White[3]'.
game-string-has-no-moves = Cette position a été créée, pas jouée : il n'y a aucun coup à écrire. Utilise HOP ou YAML.
record-damage-on-line = ligne { $line } : { $cause }
tiles-unreadable = « { $text } » n'est pas une position de l'éditeur.
hop-too-long = C'est trop long pour une position HOP : la limite est de { GROUPED($limit) } caractères.
hop-unreadable = « { $text } » n'est pas une position HOP, qui s'écrit [type,]trajet,camp avec le camp w ou b.
hop-dragonfly = Cette position contient une Libellule, que le tuteur ne connaît pas. Retire-la et réessaie.
hop-not-turned = La position est affichée telle qu'elle est écrite, sans rotation ni miroir.
hop-never-closed = Dans le trajet HOP, une '(' n'est jamais fermée.
hop-no-such-piece = Dans le trajet HOP, « { $text } » au caractère { $index } renvoie à la pièce { $number }, mais ce bloc en a { $count }.
hop-misplaced = Dans le trajet HOP, « { $text } » au caractère { $index } n'est pas à sa place.
hop-occupied = Dans le trajet HOP, « { $text } » au caractère { $index } arrive sur une case occupée.
hop-too-many = Dans le trajet HOP, « { $text } » au caractère { $index } fait { NOUN($insect, article: "un") } de trop pour { SIDE($side, form: "stressed") }.
sgf-another-game = Ce fichier SGF vient d'un autre jeu : GM vaut « { $text } », et celui de Hive est 27.
sgf-no-setup = Ce fichier SGF n'a pas de SU[hive...] indiquant les pièces en jeu.
sgf-ultimate = C'est du Hive-Ultimate, où chacun choisit ses pièces, et le tuteur ne connaît que les jeux standard. Crée plutôt la position dans l'éditeur.
sgf-unknown-variant = La variante « { $text } » n'est pas prise en charge. Le tuteur lit hive, et hive- suivi de p, l ou m, seuls ou ensemble.
sgf-black-first = Dans ce fichier, Noir commence, ce que le tuteur ne gère pas. Crée plutôt la position dans l'éditeur.
sgf-too-deep = Le fichier a plus de { $limit } niveaux d'imbrication, ce qui est la limite.
sgf-too-many-properties = La partie a plus de { GROUPED($properties) } propriétés. La limite est de { GROUPED($plies) } demi-coups.
sgf-too-far = « { $text } » est à plus de { $limit } cases de la ruche.
sgf-cut-off = Le fichier est tronqué : il manque la ')' finale.
sgf-branches = Le fichier se divise en variantes. Le tuteur ne peut pas les suivre : la partie s'arrête ici.
sgf-unreadable-action = Demi-coup { $ply } : { stop-unreadable-action }
sgf-unsupported-action = Demi-coup { $ply } : { stop-unsupported-action }
pasted-nothing = Il n'y a rien à lire ici. 'Base' est la table vide.
pasted-link-has-no-moves = Ce lien ne contient aucun coup, et le tuteur travaille hors ligne. Télécharge la partie en PGN et ouvre-la, ou utilise un lien contenant '?uhp=' ou '?hop='.
pasted-only-pieces = « { $text } » nomme des pièces, mais ne contient aucune partie lisible. Une partie commence par la première pièce blanche seule, dans cette notation : 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = « { $text } » n'est ni une chaîne de partie, ni un lien, ni du PGN, du SGF, du HOP ou une position YAML.
pasted-black-first = Ici Noir commence, alors qu'une partie notée commence par Blanc. Crée plutôt la position.
pasted-link-too-long = Ce lien dépasse la limite de { GROUPED($limit) } caractères.
pasted-too-much-talk = Plus de { GROUPED($limit) } caractères de suite ne contiennent aucune partie, ce qui est la limite. Enlève-les.
pasted-too-many-tags = Une partie a plus de { $limit } balises, ce qui est la limite.
pasted-broken-tag = « { $text } » ne commence ni une balise entière ni un coup.
pasted-unclear-comment = Les accolades du prochain { "\u007B" }commentaire{ "\u007D" } ne vont pas par paires : ses coups se confondent avec ceux de la partie. Enlève-le.
pasted-cut-off-in-comment = Le texte est tronqué dans un { "\u007B" }commentaire{ "\u007D" }.
pasted-unclear-sign = Demi-coup { $ply } : { stop-unclear-sign }
pasted-unclear-number = « { $move } » peut être « { $first } » ou « { $second } ». Donne les numéros des pièces.
pasted-misfit-cut-off = Demi-coup { $ply } : { stop-cut-off }
pasted-misfit-before-junk = Demi-coup { $ply } : { stop-before-junk }
pasted-misfit-two-lines = Demi-coup { $ply } : { stop-two-lines }
pasted-misfit-numbers-jump = Demi-coup { $ply } : { stop-numbers-jump }
pasted-misfit-hidden-move = Demi-coup { $ply } : { stop-hidden-move }
stop-unreadable-action = l'action « { $text } » est illisible.
stop-unsupported-action = le fichier contient { $action ->
    [undo] une annulation.
    [swap] un échange de couleurs.
    [edit] une modification.
   *[unknown] l'action inconnue « { $action } ».
} Le tuteur ne peut pas suivre : la partie s'arrête ici.
stop-unclear-sign = le signe sous « { $move } » en fait peut-être partie.
stop-cut-off = « { $move } » ne convient pas : le texte semble tronqué à cet endroit.
stop-before-junk = « { $move } » ne convient pas : « { $next } », qui le suit, n'est pas un coup.
stop-two-lines = « { $move } » ne convient pas : il est fait de deux lignes.
stop-numbers-jump = « { $move } » ne convient pas : les numéros sautent de { $before } à { $after }, il manque donc peut-être un coup.
stop-hidden-move = « { $move } » ne convient pas : un coup se cache peut-être dans « { $text } ».
pasted-no-game-type = Aucun type de jeu n'est donné : la partie est lue comme { $game_type }.
pasted-fewer-moves = L'en-tête compte plus de tours qu'il n'y a de coups : il se situe après le demi-coup { $promised }, et les coups s'arrêtent au demi-coup { $plies }. Le texte est peut-être tronqué.
pasted-no-numbers = Des pièces n'ont pas de numéro. Chacune est lue comme la seule possible.
pasted-no-backslash = Le texte ne contient aucune barre oblique inverse. Si une messagerie ou un shell les a perdues, recolle-le.

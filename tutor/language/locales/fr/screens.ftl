screen-at-move = Coup { $number } : { $cause }
screen-illegal-move = Le coup { $number } de la partie est illégal.
screen-plays-past-draw = La partie continue après une nulle par répétition au coup { $number }.
screen-forced = Quel que soit le coup { $number }, { SIDE($loser, verb: "hasnt") } aucune parade : { SIDE($winner, verb: "has") } un gain en { SPELLED($turns) } { $turns ->
    [one] tour
   *[other] tours
} au plus.
screen-repetition = Nulle par répétition.
screen-repeats = La même position est apparue { $is_the_start ->
    [yes] au début, et après { COUNT($moves) ->
        [1] le coup
       *[other] les coups
    }
   *[no] après les coups
} { LIST($moves) }.
screen-fewer-moves = L'en-tête compte plus de tours qu'il n'y a de coups. Le texte est peut-être tronqué.
screen-no-game-type = Le texte ne dit pas quelles pièces sont en jeu. Il est lu ainsi : { UNCAPITAL($pieces) }.
screen-too-long = La partie est trop longue. La limite est de { GROUPED($moves) } coups par camp.
screen-nothing-to-read = Il n'y a rien à lire ici.
screen-link-has-no-moves = Ce lien ne contient aucun coup, et le tuteur travaille hors ligne. Télécharge la partie sur son site et ouvre ce fichier.
screen-unknown-format = « { $text } » n'est ni une partie, ni un lien, ni une position que le tuteur sait lire.
screen-position-too-long = C'est trop long pour une position : la limite est de { GROUPED($limit) } caractères.
screen-position-never-closed = Dans cette position, une '(' n'est jamais fermée.
screen-position-misplaced = Dans cette position, « { $text } » au caractère { $index } n'est pas à sa place.
screen-position-too-many = Cette position a { NOUN($insect, article: "un") } de trop pour { SIDE($side, form: "stressed") }.
screen-not-in-game = Ce jeu n'a { GENDER($insect) ->
    [m] aucun
   *[f] aucune
} { $piece }.
screen-expansion-not-in-game = { CAPITAL(NOUN($insect, article: "le")) } est une pièce d'extension, et cette partie se joue sans elle.
screen-not-in-set = { CAPITAL(PIECE($piece)) } n'est pas une des pièces de cette partie.
screen-picture-source = { $pairing }, au coup { $number }.

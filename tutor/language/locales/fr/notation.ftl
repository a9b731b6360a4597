notation-not-a-piece = « { $text } » n'est pas une pièce. Écris w ou b, puis une lettre parmi Q S B G A M L P, puis son numéro : wA1, bQ.
notation-needs-a-number = Il manque un numéro à « { $text } ». Voulais-tu dire « { $guess } » ?
notation-not-on-table = { $piece } n'est pas sur la table.
notation-not-a-move = « { $text } » n'est pas un coup.
notation-needs-a-place = Il manque un endroit à « { $text } », comme dans « { $example } ».
notation-backslash-escaped = Une barre oblique inverse a été lue comme un échappement : mets le texte entre apostrophes.
notation-how-to-write = Écris une pièce et un endroit, comme 'wA1 -bQ' ou 'wA1 bQ/', avec ';' entre les coups.
typed-example-beside = fourmi à droite de la reine noire
typed-example-on-top = scarabée sur la reine blanche
typed-too-long = « { $text } » est trop long pour un coup : la limite est de { $limit } caractères.
typed-which = Que veux-tu dire par « { $text } » ?
typed-choice = { "  " }{ $notation }   ({ $move })
typed-cannot-read = Impossible de lire le coup « { $text } »
typed-backslash-escaped = { typed-cannot-read } : une barre oblique inverse a été lue comme un échappement. Mets le coup entre apostrophes.
typed-none-in-hand = { typed-cannot-read } : { SIDE($side, verb: "hasnt") } plus { NOUN($insect, article: "de") } en main.
typed-none-on-table = { typed-cannot-read } : { SIDE($side, verb: "hasnt") } pas { NOUN($insect, article: "de") } sur la table.
typed-not-in-line = { typed-cannot-read } : ces deux pièces ne sont pas alignées. Indique la case d'arrivée.
typed-no-such-label = { typed-cannot-read } : { $is_star ->
    [yes] il n'y a pas d'étoile ici.
   *[no] aucune case n'est marquée { $letter } ici.
}
typed-too-far = { typed-cannot-read } : c'est trop loin. La limite est de { $limit } cases.
typed-too-vague = { typed-cannot-read } : plusieurs cases sont possibles. Indique une direction.
typed-table-empty = { typed-cannot-read } : la table est vide. Nomme seulement la première pièce, comme 'wS1'.
typed-no-such-kind = { typed-cannot-read } : il n'y a pas { $side ->
    [white] { NOUN($insect, article: "de") } { GENDER($insect) ->
        [m] blanc
       *[f] blanche
    }
    [black] { NOUN($insect, article: "de") } { GENDER($insect) ->
        [m] noir
       *[f] noire
    }
   *[either] { NOUN($insect, article: "de") }
} sur la table.
typed-no-such-piece = { typed-cannot-read } : il n'y a pas { $side ->
    [white] { NOUN($insect, article: "de") } { GENDER($insect) ->
        [m] blanc
       *[f] blanche
    }
    [black] { NOUN($insect, article: "de") } { GENDER($insect) ->
        [m] noir
       *[f] noire
    }
   *[either] { NOUN($insect, article: "de") }
} { $number } sur la table.
typed-name-another = Prends pour repère une pièce qui y est, comme { $example }.
typed-ends-early = { typed-cannot-read } : il manque { $wanted ->
    [direction] une direction
    [anchor] une pièce repère
   *[piece] une pièce
} à la fin.
typed-misplaced-word = { typed-cannot-read } : « { $word } » se trouve là où on attend { $wanted ->
    [direction] une direction
    [end] la fin du coup
   *[piece] une pièce
}.
typed-unknown-word = { typed-cannot-read } : le tuteur ne connaît pas « { $word } ».
typed-unclear = { typed-cannot-read } : on ne voit pas quelle pièce va où.
typed-how-to-write = Écris une pièce et un endroit, comme 'wA1 -bQ' ou '{ typed-example-beside }'.

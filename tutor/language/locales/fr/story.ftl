chart-estimate = estimation
chart-terminal-caption = Estimé : ▲Blanc ▼Noir
chart-spoken = Un graphique qui estime qui avait l'avantage.
chart-spoken-chance = Ici, Blanc a environ { $percent }{ "\u00A0" }% de chances.
chart-spoken-marks = { COUNT($numbers) ->
    [1] Le coup { LIST($numbers) } est marqué.
   *[other] Les coups { LIST($numbers) } sont marqués.
}
story-which-side = Quel était ton camp ?
story-i-was = J'étais { SIDE($side) }
story-searching = Recherche des erreurs probables
story-search-failed = Le coach n'a pas pu finir de chercher les erreurs probables.
story-first-mistake = Trouver de meilleurs coups
story-try-this-one = Trouver mieux
story-estimate-lead = { $sign } Estimation :
story-proved-lead = { $sign } Prouvé :
story-biggest = Ta plus grosse erreur était le coup { $number }.
story-biggest-with-idea = Ta plus grosse erreur était le coup { $number } : { UNCAPITAL($idea) }.
story-turned-here = Ce coup est une erreur probable.
story-is-proved = C'est prouvé.
story-row = { review-row-mover } erreur ?
story-heading = Coup { $number } : erreur probable
story-find-better = Trouve un meilleur coup.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Montre-moi
story-shown = Le coup du coach
story-hint-piece = Le coach jouerait { PIECE($piece) }.
story-same-move = C'est le coup de la partie.
story-not-as-good = Tu as essayé de { $move }. Le coach estime qu'un autre coup est meilleur.
story-found-it = C'est le coup du coach
story-as-good = Ton coup semble à peu près aussi bon
story-study = Étudier cela
study-from-games = D'après tes parties
study-next = À étudier : { UNCAPITAL($idea) }
study-lesson = Leçon : { $lesson }
study-puzzles = Énigmes : { $theme }
study-total = Le coach estime que cela t'a coûté cher { $count ->
    [1] une
   *[other] { $count }
} fois dans tes parties revues.
study-others = Aussi dans tes parties
study-times = { $count ->
    [1] une
   *[other] { $count }
} fois

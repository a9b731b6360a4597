round-plain = Entraînement
round-today = Série du jour
round-any-rule = Toutes les règles
round-mistakes = Tes erreurs
round-own = Les tiennes
round-pins = Marque les clouages
round-landings = Marque les arrivées
task-you-play = Tu joues { SIDE($side) }
task-you-play-black = Cette fois, tu joues Noir.
task-tried-illegal = Illégal : { UNCAPITAL($headline) }
task-working = Calcul en cours.
task-making = Préparation en cours.
task-choose-piece-first = Choisis d'abord une pièce, puis sa destination.
task-already-solved = Tu l'as déjà résolu : cela ne compte pas une seconde fois.
task-hint-lead = Indice :
task-check = Vérifier
task-show-steps = Voir pas à pas
task-try-again = Réessayer
task-restart = Recommencer la page
task-next = Suite
lesson-broken = Cette leçon est défectueuse. { $problem }
lesson-keys = Ou utilise les flèches et Entrée.
lesson-page-gone = Cette page n'existe plus : la leçon s'ouvre à une autre.
lesson-changed = Cette leçon a changé depuis que tu l'as commencée. Ton travail compte toujours.
lesson-number = Leçon { $number } sur { $count }
lesson-number-and-status = Leçon { $number } sur { $count } · { $status }
lesson-play = Jouer
lesson-skip-game = Sauter la partie
lesson-next-lesson = Suite : { $lesson }
lesson-finish = Terminer
lesson-end-finished = Leçon finie : { $lesson }
lesson-end-unaided = { $count ->
    [1] Tu as réussi son exercice du premier coup.
   *[other] Tu en as réussi { $right } sur { $count } du premier coup.
}
lesson-end-share = Tu as fini { $done } des { $count } leçons de ce chapitre.
lesson-end-unfinished = « { $lesson } » n'est pas encore finie{ $count ->
    [0] .
    [one] { "\u00A0" }: il reste { $count } exercice.
   *[other] { "\u00A0" }: il reste { $count } exercices.
}
chapter-end-heading = Le cours
chapter-end-finished = Chapitre fini : { $chapter }
chapter-end-share = { $left ->
    [0] C'était le dernier : tu as fini tout le cours.
   *[other] Tu as fini { $done } des { $count } chapitres.
}
round-end-today = La série du jour est faite
round-end-finished = Série finie
round-end-tally = Tu en as réussi { $right } sur { $answered } du premier coup.
round-end-tally-with-skips = Tu en as réussi { $right } sur { $answered } du premier coup, et sauté { $skipped }.
round-end-rating = Ta cote aux énigmes est passée de { $before } à { $after }.
round-end-unfinished = Tu en as sauté { $skipped } sur { $count } : cette série ne compte donc pas comme finie.
round-end-another = Une autre série
end-next-lesson = Leçon suivante
end-next-in-chapter = Ensuite, dans { $chapter }
end-go-back = Reste à finir
end-go-on = Continuer : { $lesson }
end-play = Jouer une partie
end-stop = Arrêter là
end-home-with-work = Accueil, et le travail de ton prof
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = Une de tes erreurs
practice-finish = Terminer
practice-rating = Cote { $before } → { $after }
practice-tally = { $right } sur { $answered } du premier coup
practice-side-and-score = { $side } · { $score }
practice-drill-gone = Cette révision n'existe plus. En voici une du même genre.
practice-level-used-up = Il n'y a plus de nouvelle énigme { $level ->
    [easy] facile
    [medium] moyenne
   *[hard] difficile
} dans « { $theme } » : voici un autre niveau.
practice-puzzle-broken = Une énigme défectueuse est écartée. { $problem }
practice-mistake-damaged = Elle est abîmée.
exam-introduction = Une vingtaine de coups à juger, dans des positions inédites, avec une seule réponse et sans indice. Tu sauras ensuite quelles règles revoir et quelles leçons tu peux sans doute sauter.
exam-begin-base = Le jeu de base
exam-begin-full = Avec Moustique, Coccinelle et Cloporte
exam-last-result = Voir ton dernier résultat
exam-resume = Reprendre l'examen, question { $number } sur { $count }
exam-or-begin-again = Ou recommencer
exam-has-gone-on = Cette question est passée. Voici où en est ton examen.
exam-see-result = Voir le résultat
exam-result = { $right } { $right ->
    [one] juste
   *[other] justes
} sur { $total }
exam-skipped = Tu as sauté { $count } { $count ->
    [one] question
   *[other] questions
}.
exam-helped = Tu n'as répondu à { $count } { $count ->
    [one] question
   *[other] questions
} qu'après avoir essayé un coup sur le plateau.
exam-wrong-rules = Les règles à revoir, avec leur leçon
exam-skippable-lessons = Les leçons que tu peux sans doute sauter
exam-mark-finished = { $count ->
    [1] La marquer comme finie
   *[other] Marquer ces { $count } comme finies
}
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = { $count } { $count ->
    [one] leçon marquée comme finie
   *[other] leçons marquées comme finies
}.
sprint-title = La méthode en cinq secondes
sprint-rules = La pièce marquée est-elle clouée ? Soulève-la dans ta tête, parcours et compte. Il y a { $questions } questions, de { $seconds } secondes chacune. À { $lives } erreurs, la manche s'arrête.
sprint-score = Score { $score } (record { $best })
sprint-misses = Erreurs { $misses } sur { $lives }
sprint-ready = Prépare-toi.
sprint-question = { CAPITAL(NOUN($insect, article: "ce")) } { GENDER($insect) ->
    [m] est-il cloué
   *[f] est-elle clouée
} ?
sprint-time-up = Temps écoulé.
sprint-wrong = Eh non.
sprint-was-pinned = { GENDER($insect) ->
    [m] Il est cloué : le
   *[f] Elle est clouée : la
} soulever laisse { $groups } groupes.
sprint-was-not-pinned = { GENDER($insect) ->
    [m] Il n'est pas cloué
   *[f] Elle n'est pas clouée
} : il reste un seul groupe.
sprint-over = La manche est finie, avec un score de { $score }.
sprint-start = Commencer
sprint-pinned = Clouée
sprint-not-pinned = Pas clouée
sprint-go-on = Continuer
sprint-again = Rejouer
sprint-done = Fini
better-heading = Coup { $number } : { $headline }
better-show-missed = Voir le gain raté
better-show-allowed = Voir le gain concédé
better-back-to-game = Retour à la partie
better-next-mistake = Erreur suivante
preview-heading = { $title } · { $page }
preview-back-to-start = Retour au début
preview-line = Ligne { $line } :
preview-whole-file = Le fichier :
preview-checking = Vérification…
preview-proved = ✓ Prouvé
preview-problems = { $count } { $count ->
    [one] problème
   *[other] problèmes
}

home-motto = Apprends Hive. Essaie un coup, et vois pourquoi.
home-start = Commence ici
home-continue = Continuer
home-course-finished = Tu as fini le cours
home-daily = Série du jour
home-resume = { $is_with_a_friend ->
    [yes] Ta partie entre amis
   *[no] Ta partie contre le tuteur
}
home-resume-exam = L'examen, question { $number } sur { $count }
home-play = Jouer contre le tuteur
home-why-not = Pourquoi ?
home-why-not-note = Vérifie un coup
home-practise = S'entraîner
home-practise-note = { $due ->
    [0] Énigmes, règles
    [one] { $due } sujet à revoir
   *[other] { $due } sujets à revoir
}
home-practise-done = ✓ Fait ce jour
home-play-door = Jouer
home-play-note = { $has_unfinished ->
    [yes] Partie en cours
   *[no] Tuteur ou ami
}
home-course = Le cours
home-chapter-finished = Fini
home-chapter-begun = { $finished } sur { $count }
home-chapter-size = { $count } { $count ->
    [one] leçon
   *[other] leçons
}
home-games = Tes parties
home-rules = Les règles
home-progress = Ta progression
home-set-work = De ton prof
home-own-work = À ton rythme
why-not-introduction = Montre une position au tuteur et essaie un coup. Il te dit s'il est légal, et pourquoi.
why-not-table = Lever un doute à ta table
why-not-table-note = La forme suffit
why-not-last-shape = Ta dernière forme
why-not-set-up = Créer une position
why-not-set-up-note = Pièce par pièce
why-not-free = Jeu libre
why-not-free-note = Joue les deux camps
why-not-open = Ouvrir une partie
why-not-open-note = Texte collé ou fichier
practise-daily-note = { $due ->
    [0] { $count } exercices
    [one] { $count } exercices, { $due } sujet à revoir
   *[other] { $count } exercices, { $due } sujets à revoir
}
practise-daily-done = ✓ La série du jour est faite
practise-daily-again = Une autre série
practise-puzzles = Énigmes
practise-puzzles-note = Cote { $rating }
practise-drills = Révisions
practise-drills-note = Clouages, cases, règles
practise-sprint = Cinq secondes
practise-sprint-note = { $best ->
    [0] Clouée ou non ?
   *[other] Ton record : { $best }
}
practise-exam = Examen
practise-exam-note = Teste-toi
practise-exam-unfinished = En cours
practise-exam-score = Dernier : { $right } sur { $count }
play-menu-new-game = Choisis un adversaire
play-menu-opponent = { $opponent ->
    [gentle] Doux
    [steady] Prudent
    [firm] Solide
    [strong] Fort
   *[engine] Moteur
}
play-menu-opponent-note = { $opponent ->
    [gentle] Pour débuter
    [steady] Il défend aussi
    [firm] Il anticipe
    [strong] Le tuteur à fond
   *[engine] Ton programme
}
play-menu-friend = Jouer entre amis
play-menu-friend-pieces = Pièces pour une partie entre amis
play-menu-settings = Options de partie contre le tuteur
chapter-list-row = { $sign } { $label }
chapter-list-drill = Réviser les règles du chapitre
chapter-list-changed = modifiée depuis
chapter-list-new = nouvelle leçon
puzzle-menu-rating = Énigmes (ta cote : { $rating })
puzzle-menu-level = Niveau : { $level }
puzzle-menu-any-level = Niveau : selon ta cote
puzzle-menu-own = Les tiennes ({ $count })
puzzle-menu-left-out = Des énigmes sont écartées. { $problem }
drill-menu-judge = Légal ou non, et pourquoi
free-menu-heading = Jeu libre : quelles pièces ?
free-menu-last = Reprendre la dernière partie
progress-screen-heading = Ta progression
progress-screen-today = Aujourd'hui : { $count } { $count ->
    [one] exercice résolu
   *[other] exercices résolus
}, { $unaided } sans aide.
progress-screen-week = Ces sept derniers jours : { $count } { $count ->
    [one] exercice résolu
   *[other] exercices résolus
}, { $unaided } sans aide.
progress-screen-finished-lately = Leçon finie : « { $lesson } »
progress-screen-nothing-lately = Rien de résolu ces sept derniers jours. Une leçon prend une ou deux minutes.
progress-screen-next-lesson = Leçon suivante
progress-screen-went-wrong = À revoir
progress-screen-to-master = Reste à maîtriser
progress-screen-practise = Travailler « { $rule } »
progress-screen-so-far = Jusqu'ici
progress-screen-lessons = Leçons
progress-screen-rules = Règles
progress-screen-rules-note = { $mastered ->
    [0] { $met } { $met ->
        [one] vue
       *[other] vues
    }
    [one] { $mastered } maîtrisée
   *[other] { $mastered } maîtrisées
}
progress-screen-solved = { $count } { $count ->
    [one] résolue
   *[other] résolues
}
progress-by-rule-heading = Les règles que tu as vues
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = Aucune encore. Une règle apparaît ici dès que tu as répondu à une question sur elle.
progress-by-theme-first-time = { $right } sur { $tried } du premier coup
progress-by-theme-all = Tous les thèmes
game-list-heading = Tes parties
game-list-empty = Les parties que tu finis ou revois sont gardées ici.
game-list-mistakes = Travailler mes erreurs ({ $count })
game-list-unfinished = { $date } · En cours · coup { $turn }
game-list-rename = Renommer une partie
game-list-rename-which = Quelle partie ?
game-list-newer = Parties plus récentes
game-list-older = Parties plus anciennes
rename-game-heading = Nomme la partie
rename-game-limit = { $limit } caractères au plus
rename-game-placeholder = Le nom de la partie
rename-game-save = Enregistrer le nom
rename-game-too-long = Ce nom est trop long. Un nom peut avoir { $limit } caractères.
lookup-heading = Règles et termes
lookup-placeholder = Tape pour chercher
lookup-filler = un une le la les l d j qu c s t de du des je on nous tu vous mon ma mes ton ta tes il elle son sa ses se ce ça est sont être fait faire faut peut peux puis peuvent dois doit comment que quoi quel quelle quels quelles quand où qui pourquoi à au aux en dans sur pour avec si y a va aller veut dire signifie marche fonctionne plaît
lookup-asked-as = { $topic ->
    [goal] gagner gagne gagnant gagné victoire perdre perd perdu but objectif fin finir termine hive jeu partie
    [start] début débuter commencer commence mise place installation premier première ouverture ouvrir coup coups tour joueur jouer joue plateau blanc noir hive jeu partie
    [hand] boîte pièces combien chacun chaque réserve
    [placing] poser pose placer mettre nouvelle ajouter pièce pièces
    [queen-timing] reine délai poser posée placer mettre obligé jouer avant
    [queen-first-turn] premier première jouer poser ouvrir ouverture début commencer coup
    [forced-pass] passer passe sauter tour ne pas aucun plus coup coups bouger
    [repetition] nulle nul match égalité pat répéter même position partie
    [surrounds] nulle nul match égalité deux reines encerclées entourées partie
   *[other] { "" }
}
lookup-asked-of-insect = déplace déplacer déplacent déplacement bouge bouger mouvement
lookup-no-match = Aucun résultat.
lookup-lesson = Leçon : { $lesson }
lookup-drill = La réviser
palette-placeholder = Chercher une commande ou une leçon
palette-no-match = Aucun résultat.
palette-command = { $command } ({ $key })
palette-theme = { $is_dark ->
    [yes] Thème clair
   *[no] Thème sombre
}
palette-animation = { $is_animated ->
    [yes] Désactiver l'animation
   *[no] Activer l'animation
}
palette-walk = { $walks_first ->
    [yes] Refus : la réponse d'abord
   *[no] Refus : toujours pas à pas
}
palette-exam = L'examen des règles
palette-quit = Quitter
palette-lesson = Leçon : { $lesson }
profiles-heading = Qui apprend ?
profiles-placeholder = Tab, puis tape un nouveau nom
profiles-bad-name = Ce nom de profil ne convient pas. { $advice }
open-heading = { $in_browser ->
    [yes] Colle une partie, un lien ou une position, ou choisis un fichier.
   *[no] Colle une partie, un lien ou une position, tape un nom de fichier, ou choisis plus bas.
}
open-placeholder = Une partie de hivegame.com ou Boardspace, par exemple
open-reading = Lecture…
open-editor = Créer une position à la main
open-last-review = Revenir à la dernière partie, coup { $number }
open-folder = Dans { $path }
open-folder-unreadable = { $reason }.
open-which-game = Quelle partie ?
open-game-row = { $number }. { $title }
open-later-games = Pour les suivantes : hive-tutor open FILE --game N
save-dialog-heading = Enregistrer sous
save-dialog-save = Enregistrer (Entrée)
save-dialog-rename = Choisir un autre nom
save-dialog-replace = Le remplacer
save-dialog-saved = Enregistré : { $path }

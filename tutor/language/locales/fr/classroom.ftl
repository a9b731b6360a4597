class-code = Code de la classe
class-register-too-new = Il a été écrit par un hive-tutor plus récent. Mettez à jour pour l'utiliser.
class-register-unusable = Le registre de la classe est inutilisable ({ $cause }).
class-name-missing = Il faut un nom.
class-name-unfit = { $name } ne peut pas servir de nom ici.
class-name-taken = Il y a déjà un élève qui s'appelle { $name }.
class-full = La classe est pleine : la limite est de { $limit } élèves.
join-heading = Rejoindre la classe
join-first-name = Prénom
join-initial = Initiale
join-personal-code = Code personnel, donné par ton prof
join-joined-before = J'ai déjà rejoint la classe
join-submit = Rejoindre
join-add-initial = Ajoute la première lettre de ton nom de famille. Ou, si c'est bien toi, utilise ton code personnel.
join-wrong-class-code = Ce n'est pas le code de la classe. Regarde l'écran de ton prof.
join-wrong-personal-code = Ce code personnel n'est à personne. Demande le tien à ton prof.
join-too-many-guesses = Trop de codes faux. Relis le code, attends { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
} et réessaie.
join-you-are = Tu es { $name }
join-go-on = Continuer
join-leave = Laisser l'appareil à quelqu'un d'autre
join-coming-back = Pour revenir ensuite, demande ton code personnel à ton prof.
join-in-teachers-browser = C'est le navigateur du prof. Rejoindre la classe ici ferme ses pages, jusqu'à ce que le lien du terminal soit rouvert.
join-to-be-saved = Ici, les réponses ne sont pas enregistrées. Rejoindre comme élève
class-lesson-unavailable = Cette leçon ne s'ouvre pas pour l'instant. Préviens ton prof.
class-puzzle-unavailable = Une énigme ne s'ouvre pas pour l'instant : elle est écartée.
teacher-slips = Billets de code
teacher-slips-note = Imprimez cette page et découpez-la. Ne la projetez pas.
slip-personal-code = Code personnel
slip-how = Choisis « { $choice } ».
teacher-new-address = L'adresse de cet ordinateur est maintenant { $address }. Les élèves en ont besoin, ainsi que de leur code personnel.
teacher-slip = Son billet
teacher-change-personal-code = Changer son code
teacher-removed = Élèves et travaux retirés
teacher-nothing-removed = Il n'y a rien ici.
teacher-just-removed = Retrait de la classe : { $name }
teacher-just-withdrawn = Travail retiré : { $work }
teacher-put-back = Rétablir
teacher-erase = Effacer
teacher-erasure-question = Effacer { $name } ?
teacher-erasure-result = Son nom, ses réponses et ses parties seront supprimés. C'est définitif.
teacher-not-set = Ce travail n'a pas été donné : son fichier est défectueux ou absent.
teacher-no-lessons-there = Aucun fichier de leçon ne s'y trouve.
poster-heading = Scanne le carré, ou va sur
poster-square = Un code à scanner
poster-other-addresses = Sur un autre réseau de cette machine : { LIST($addresses, joiner: "comma") }
teacher-heading = Votre classe
teacher-show-poster = Montrer comment rejoindre
teacher-left-out = Écarté : { $problem }
teacher-nobody = Personne n'a encore rejoint la classe.
teacher-file-problems = Vos fichiers de leçons ont des problèmes
teacher-pupils = Élèves
teacher-needs-help = Qui a besoin d'aide
teacher-nobody-stuck = Personne ne bloque.
teacher-here = En ligne : { $count } sur { $pupils }
teacher-more = { $count } de plus
teacher-now = En ce moment
teacher-pupil-away = Hors ligne
teacher-pupil-choosing = Choisit une activité
teacher-pupil-on-page = { $lesson }, page { $page } sur { $pages }
teacher-pupil-idle = { $activity }, sans activité depuis { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}
teacher-pupil-stuck = Bloque : { $count } erreurs de suite
teacher-pupil-unsaved = Ses réponses ne sont pas enregistrées
class-troubles = Erreurs les plus fréquentes
teacher-trouble = { $rule } : { $count } { $count ->
    [one] élève
   *[other] élèves
} sur { $pupils }
class-by-chapter = Exercices faits, par chapitre (%)
teacher-grid-of-chapters = Par chapitre
teacher-grid-of-rules = Par règle
teacher-column-pupil = Élève
teacher-column-exam = Examen
teacher-see-mistakes = { $level } : voir les erreurs
teacher-work-that-is-set = Travail donné
teacher-no-work = Aucun travail n'est donné.
teacher-work-cannot-open = Les élèves ne peuvent pas l'ouvrir
teacher-work-done = Fait par { $done } sur { $pupils }.
teacher-work-missing = Les élèves ne peuvent pas l'ouvrir : son fichier est défectueux ou absent. Il reviendra une fois le fichier réparé.
teacher-column-how-far = Avancée
teacher-column-how-well = Réussite
teacher-withdraw = Retirer
teacher-set-work = Donner du travail
teacher-work-to-set = Travail à donner
teacher-set-it = Donner
teacher-paper = Sur papier
teacher-sheet-topic = Sujet { $number }
teacher-sheet-no-topic = Aucun
teacher-sheet-count = Nombre de questions
teacher-sheet-rules = Règles
teacher-sheet-puzzles = Énigmes
teacher-make-sheet = Créer une fiche
teacher-reference-card = Aide-mémoire
teacher-sheet-not-numbers = Le nombre et la graine doivent être des entiers.
teacher-code-note = S'il change, les élèves déjà inscrits restent.
teacher-change-code = Changer le code
teacher-personal-code = Code personnel, pour un autre appareil : { $code }
teacher-lessons-finished = Leçons finies ou sautées : { $done } sur { $total }
teacher-puzzles-solved = Énigmes résolues : { $count }
teacher-exam-scores = Examen : { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Erreurs récentes
teacher-see-their-mistakes = Voir ses autres erreurs
teacher-name = Nom
teacher-rename = Renommer
teacher-remove = Retirer de la classe
teacher-back = Retour à la classe
teacher-removal-question = Retirer { $name } ?
teacher-removal-result = Sa session sera fermée. Son travail est conservé, et vous pourrez rétablir l'élève.
teacher-removal-no = Garder l'élève
teacher-removal-yes = Retirer l'élève
teacher-mistakes = Erreurs
teacher-mistakes-of-pupil = { $name } : { $topic }
teacher-no-mistakes = Aucune erreur n'a été conservée avec sa position.
teacher-mistakes-limit = Au plus { $limit } sont affichées, les plus fréquentes et récentes d'abord. Un signe de la grille ouvre celles d'un élève pour une règle.
pupil-mistake-task-routine = La méthode en cinq étapes
pupil-mistake-task-judge = { CAPITAL(SIDE($side, prep: "to")) } de jouer : { $move }. Est-ce légal ?
pupil-mistake-move = { CAPITAL(SIDE($side, prep: "to")) } de jouer : { $move }
pupil-mistake-lift = Soulever { PIECE($piece) } : { $verdict }
pupil-mistake-is-legal = C'est légal
pupil-mistake-said-legal = Réponse : légal
pupil-mistake-said-illegal = Réponse : illégal
pupil-mistake-said-rule = Mauvaise règle citée : { $rule }
pupil-mistake-said-legal-or-wrong-rule = Réponse « légal », ou mauvaise règle citée
pupil-mistake-said-empty = Réponse : soulever la pièce vide sa case
pupil-mistake-said-occupied = Réponse : soulever la pièce laisse sa case occupée
pupil-mistake-said-groups = Réponse : soulever la pièce laisse { $groups } { $groups ->
    [one] groupe
   *[other] groupes
}
pupil-mistake-marked = A marqué { $count } { $count ->
    [one] case
   *[other] cases
}.
pupil-mistake-marked-nothing = N'a rien marqué.
pupil-mistake-marks-wrong = En trop (×) : { $count }.
pupil-mistake-marks-missed = Oublis (o) : { $count }.
pupil-mistake-missed-landing = N'a pas marqué cette case
pupil-mistake-wrong-landing = A marqué cette case
pupil-mistake-pin = { $is_pinned ->
    [yes] N'a pas marqué { PIECE($piece) }
   *[no] A marqué { PIECE($piece) }
}
pupil-mistake-option = Une mauvaise réponse : { $option }
pupil-mistake-not-kept = La réponse elle-même n'a pas été conservée
pupil-mistake-missed-goal = Légal, mais la consigne n'est pas remplie
pupil-mistake-times = Mauvaise réponse { $count } fois
teacher-project = Interroger la classe
projector-heading = Questions pour la classe
projector-move = { CAPITAL(SIDE($side, prep: "to")) } de jouer : { $move }
projector-is-it-legal = Est-ce légal ? Pourquoi ?
projector-does-it-work = Ce coup y parvient-il ?
projector-is-it-pinned = { CAPITAL(PIECE($piece)) } { GENDER($piece) ->
    [m] est-il cloué
   *[f] est-elle clouée
} ?
projector-count = { $number } sur { $total }
projector-show-answer = Voir la réponse
projector-next = Question suivante
projector-back = Retour
class-report-exam = L'examen
class-report-score = { $name } : { $score }
class-report-rules = Règles : { $key }
class-report-trouble = { $rule } : { $pupils } { $pupils ->
    [one] élève
   *[other] élèves
}, { $mistakes } { $mistakes ->
    [one] erreur
   *[other] erreurs
}
class-report-not-a-pupil = { $name } (pas un élève)
class-report-work = Travail donné : { $work }
class-report-bad-register = Ce registre est illisible : le travail donné est donc écarté.
class-report-empty = Il n'y a pas encore de progression dans { $folder }.
class-report-no-files = Ce dossier ne contient aucun fichier { $suffix }.
class-report-unknown-lessons = Sans leurs fichiers, ces leçons finies ne sont pas comptées : { LIST($lessons, joiner: "comma") }. Ajoutez --lessons PATH.
class-lessons-left-out = Des leçons de la classe sont écartées. { $problem }

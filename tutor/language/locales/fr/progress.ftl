exam-title = L'examen des règles
exam-score = { $right } sur { $total }
work-own-puzzles = Les énigmes de ton prof
work-theme = { $theme } : { $count } énigmes
work-heading-puzzles = Énigmes
work-heading-exam = Examen
work-state = { $state ->
    [begun] En cours
    [done] Fait
    [skipped] Sauté
   *[not_begun] À faire
}
work-how-far = Fait : { $done } sur { $total }
work-how-well = { $right } sur { $tried } du premier coup
work-scores = { $count ->
    [1] note : { LIST($scores, joiner: "comma") }
   *[other] notes : { LIST($scores, joiner: "comma") }, dans cet ordre
}
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }
mastery-level = { $level ->
    [shaky] à revoir
    [learning] en bonne voie
    [mastered] maîtrisée
   *[new] pas vue
}
name-advice = Jusqu'à { $longest } lettres, chiffres, espaces, traits d'union et apostrophes.
progress-unfit-profile-name = « { $name } » ne peut pas être un nom de profil.
progress-locked = La progression n'est pas enregistrée : { $path } est verrouillé par un autre programme. Tu peux continuer.
progress-from-newer-release = La progression n'est pas enregistrée : { $path } vient d'un hive-tutor plus récent et reste intact. Mets à jour pour l'utiliser. Tu peux continuer.
progress-unwritable = La progression n'est pas enregistrée : impossible d'écrire { $path } ({ $cause }). Tu peux continuer.
progress-damaged = La progression n'est pas enregistrée : impossible d'écrire { $path } (il est abîmé). Tu peux continuer.
progress-set-aside = Le fichier de progression était abîmé. Il est gardé sous le nom { $path }, et un nouveau est créé.
progress-no-such-file = Ce fichier n'existe pas.
progress-not-a-progress-file = Ce n'est pas un fichier de progression.
progress-unreadable = Ce n'est pas un fichier de progression, ou il est abîmé, ou il vient d'une version plus récente.
progress-cannot-copy = { $cause }.
progress-class-already-served = Un autre hive-tutor sert déjà cette classe. Utilisez-le, ou arrêtez-le d'abord.
progress-class-folder-unusable = Le dossier de la classe est inutilisable ({ $cause }).
exam-not-stored = Cet examen n'est pas dans ta progression. Il est peut-être à quelqu'un d'autre.
exam-damaged = Cet examen est abîmé et ne s'ouvre pas.

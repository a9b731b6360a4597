transfer-link = { $can_import ->
    [yes] Exporter ou importer la progression
   *[no] Exporter la progression
}
transfer-title = { $can_import ->
    [yes] Exporter, importer
   *[no] Exporter
}
transfer-about = Ta progression tient dans un fichier. Garde-le comme sauvegarde, emporte-le sur un autre appareil ou donne-le à ton prof.
transfer-export = Exporter vers un fichier
transfer-import = Importer un fichier
transfer-reading = Lecture du fichier…
transfer-imported = Ta progression a été remplacée.
transfer-question = Tout remplacer ?
transfer-in-file = Dans { $name }
transfer-in-copy = Dans l'ancienne progression
transfer-here = Ici, actuellement
transfer-holdings = { $lessons } { $lessons ->
    [one] leçon finie
   *[other] leçons finies
}, { GROUPED($answers) } { $answers ->
    [one] réponse
   *[other] réponses
} et { GROUPED($games) } { $games ->
    [one] partie
   *[other] parties
}.{ $is_used ->
    [yes] { " " }(Dernière utilisation : { $date })
   *[no] { "" }
}
transfer-what-happens = Les deux ne sont pas fusionnées. Celle d'ici est mise de côté, et tu pourras la rétablir.
transfer-decline = Non, garder celle d'ici
transfer-replace = { $is_copy ->
    [yes] Oui, rétablir l'ancienne progression
   *[no] Oui, la remplacer par le fichier
}
transfer-copies = Rétablir une ancienne progression
transfer-copy = Remplacée : { $date }
transfer-copy-answers = { GROUPED($answers) } { $answers ->
    [one] réponse
   *[other] réponses
}
transfer-refused = { $error } Ta progression n'a pas changé.
transfer-file-empty = Ce fichier est vide.
transfer-file-cut-off = Ce fichier est tronqué. Copie-le ou exporte-le de nouveau.
transfer-file-damaged = Ce fichier est abîmé. Copie-le ou exporte-le de nouveau.
transfer-file-newer = Ce fichier vient d'un hive-tutor plus récent. Mets celui-ci à jour pour l'importer.
transfer-file-too-large = Ce fichier dépasse la limite de { $megabytes } Mo.
transfer-not-saving = La progression ne peut pas être enregistrée pour l'instant : rien ne peut être importé. Réessaie plus tard.
keep-safe-reminder = Protège ta progression
keep-safe-title = Protège-la
keep-safe-why = Ta progression n'est que dans ce navigateur, qui peut l'effacer s'il manque de place ou après une semaine d'absence.
keep-safe-how = Installer le tuteur, ou l'ajouter à ton écran d'accueil, réduit ce risque. Un fichier exporté est à l'abri, quoi que fasse le navigateur.
keep-safe-dismiss = Plus tard

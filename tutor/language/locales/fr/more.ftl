more-heading = Plus
more-last-answer = Dernière réponse : { $headline }
more-edit = Modifier la position dans l'éditeur
more-play-on = Jouer la suite : tuteur ou ami
more-solve = Demander un gain forcé au solveur
more-copy-answer = Copier la réponse en texte
more-save-answer-picture = Enregistrer une image de la réponse
more-save-picture = Enregistrer une image de la position
more-formats = Autres formats…
more-handed-over = Ton navigateur a reçu { $name } à enregistrer. Regarde dans ses téléchargements.
more-formats-heading = Enregistrer ou copier
more-save-answer-steps = Enregistrer la réponse pas à pas (HTML)
more-copy-hop = Copier la position en une ligne (HOP)
more-copy-page = Copier la position en page de leçon
more-save-yaml = Enregistrer la position (YAML)
more-copy-game = Copier la partie jusqu'ici (UHP)
more-save-game = Enregistrer la partie jusqu'ici (PGN)
copy-heading = Copier
copy-done = Fini
copy-save = Enregistrer dans un fichier
copy-terminal-asked = Ton terminal a reçu le texte à copier. Certains, comme le Terminal de macOS, l'ignorent.
copy-or-save = Si rien ne se colle, enregistre-le dans un fichier.
copy-or-select = Si rien ne se colle, sélectionne-le ici en tenant Maj, ou enregistre-le dans un fichier.
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }

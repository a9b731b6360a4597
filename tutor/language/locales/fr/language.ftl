language-name = Français
language-title = Langue
language-unchecked = Les traductions ont été faites par un modèle d'IA. Aucun joueur natif ne les a vérifiées.
language-not-fetched = Cette langue n'a pas pu être chargée : { $name }. Vérifie ta connexion et choisis-la de nouveau.
language-sign = 文A { language-name }

language-name = Deutsch
language-title = Sprache
language-unchecked = Die Übersetzungen stammen von einem KI-Modell. Muttersprachliche Spieler haben sie nicht geprüft.
language-not-fetched = Diese Sprache ließ sich nicht laden: { $name }. Prüfe deine Verbindung und wähle sie noch einmal.
language-sign = 文A { language-name }

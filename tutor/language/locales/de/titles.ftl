rule-title = { $rule ->
    [game-over] Die Partie ist vorbei
    [not-in-game] Nicht in dieser Partie
    [no-such-reference] Der Bezugsstein fehlt
    [not-your-piece] Nicht dein Stein
    [pass-not-allowed] Kein freiwilliges Passen
    [queen-not-placed] Kein Ziehen ohne Königin
    [covered] Bedeckt
    [frozen] Einen Zug eingefroren
    [relocate-unavailable] Kann jetzt nicht versetzen
    [relocate-stacked] Kein Versetzen von Stapeln
    [relocate-just-moved] Gerade erst bewegt
    [queen-first-turn] Keine Königin in Zug eins
    [queen-by-fourth-turn] Königin bis Zug vier
    [place-on-piece] Nicht obendrauf setzen
    [place-beside-opponent] Nicht neben den Gegner setzen
    [place-apart] Nur an den Schwarm setzen
    [one-hive] Schwarmregel
    [must-move] Ein Zug wechselt das Feld
    [occupied] Das Feld ist besetzt
    [off-hive] Abseits des Schwarms
    [one-step] Nur ein Schritt
    [spider-three-steps] Genau drei Gleitschritte
    [enclosed] Eingemauert
    [grasshopper-line] Sprünge gehen geradeaus
    [grasshopper-jump] Sprung aufs erste leere Feld
    [ladybug-route] Zwei oben, einer hinunter
    [mosquito-nothing-to-copy] Nichts zu kopieren
    [mosquito-on-top] Oben ist er ein Käfer
    [relocate-reach] Außer Reichweite der Assel
    [gate] Schieberegel: Tor
    [height-gate] Schieberegel: hohes Tor
   *[lost-contact] Kontakt halten
}
step-title = { $step ->
    [turn] Ist er jetzt spielbar?
    [ignore-destination] Vergiss das Ziel
    [select] Wähle den Stein
    [lift] Heb ihn an
    [trace] Folge der Spur
    [count-groups] Zähl die Gruppen
    [placement] Darf er dorthin?
    [movement] Zieht er so?
   *[gates] Passt er durch?
}
step-numbered-title = { $number } { step-title }
step-check = { $step ->
    [turn] Zug
    [ignore-destination] Vergiss das Ziel
    [select] Wähle den Stein
    [lift] Heb ihn an
    [trace] Folge der Spur
    [count-groups] Zähl die Gruppen
    [placement] Setzen
    [movement] Gangart
   *[gates] Tore
}
step-word = { $step ->
    [turn] Zug
    [ignore-destination] Ziel weg
    [select] Wahl
    [lift] Heben
    [trace] Spur
    [count-groups] Zählen
    [placement] Setzen
    [movement] Gangart
   *[gates] Tore
}

card-title = Hive auf einen Blick
card-search = Regeln durchsuchen
card-box-title = Steine
card-box = Je 1 Königin, 2 Spinnen, 2 Käfer, 3 Grashüpfer und 3 Ameisen.
card-start-title = Start
card-start = Ohne Brett. Weiß setzt einen Stein, Schwarz einen daneben.
card-turn-title = Ein Zug
card-turn = Setze oder zieh einen eigenen Stein. Passe nur, wenn nichts geht.
card-placing-title = Setzen
card-placing = Ab Zug 2 auf ein leeres Feld, das nur deine Farbe berührt.
card-deadline-title = Frist
card-deadline = Setze die Königin in Zug 2, 3 oder 4. Vorher ziehst du nichts.
card-one-hive-title = Schwarm
card-one-hive = Teilt Anheben den Schwarm, ist der Stein gefesselt und bleibt.
card-gates-title = Tore
card-gates = Schieberegel: Gleite am Schwarm entlang, nie eng zwischen zwei Steinen durch. Auch kein Kletterer, wenn beide Stapel seine Höhe erreichen.
card-stacks-title = Stapel
card-stacks = Nur der oberste Stein zieht. Er gibt dem Stapel die Farbe.
card-win-title = Sieg
card-win = Umzingle die andere Königin mit sechs Steinen, Farbe egal.
card-draw-title = Remis
card-draw = Beide Königinnen zugleich umzingelt, oder dreimal eine Stellung.
card-insects = Gangarten (* Erweiterung, je 1 Stein)
card-insect = { NOUN($insect) }{ $is_expansion ->
    [yes] { "*" }
   *[no] { "" }
}
card-move = { $insect ->
    [spider] Gleitet genau drei Felder, keines doppelt.
    [beetle] Ein Schritt: am Boden, hinauf, oben weiter oder hinunter.
    [grasshopper] Springt gerade über 1 oder mehr Steine aufs erste leere Feld.
    [ant] Gleitet beliebig weit.
    [mosquito] Kopiert einen Nachbarn, aber keinen Moskito. Oben: wie Käfer.
    [ladybug] Zwei Schritte oben auf dem Schwarm, dann einer hinunter.
    [pillbug] Gleitet ein Feld oder versetzt einen einzelnen, ungefesselten Nachbarn jeder Farbe auf ein leeres Feld neben sich. Ein eben bewegter Stein kann nicht ziehen, versetzen oder versetzt werden.
   *[queen] Gleitet ein Feld.
}
card-routine = Darf ich ihn ziehen? Die Routine
card-outcome = Zwei oder mehr Gruppen: gefesselt. Eine Gruppe: Zieht er so, und passt er durch?

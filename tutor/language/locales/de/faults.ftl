fault-of-start = { $flaw ->
    [white-has-not-started] Weiß beginnt, hat aber keinen Stein auf dem Tisch.
   *[black-has-not-started] Schwarz hat keinen Stein auf dem Tisch. Dann muss Weiß genau einen haben und Schwarz am Zug sein.
}
fault-split = Die Steine bilden { $groups } Gruppen statt eines Schwarms: { CAPITAL(PIECE($stray)) } ist nicht mit { PIECE($other, case: "dat") } verbunden.
fault-not-in-set = { CAPITAL(PIECE($piece)) } gehört nicht zu einer Partie { $game_type }.
fault-too-many-turns = { CAPITAL(SIDE($opponent)) } hat zu viele Steine gesetzt: { SIDE($side) } hat noch keine Königin und hatte also { $turns } { $turns ->
    [one] Zug
   *[other] Züge
}. Ist { SIDE($mover) } am Zug, hatte { SIDE($opponent) } { $opponents_turns }.
fault-of-piece = { CAPITAL(PIECE($piece)) } { $flaw ->
    [cannot-climb] liegt auf einem Stein. Das können nur Käfer und Moskito.
    [climbed-too-soon] ist geklettert, aber kein Stein darf ziehen, bevor seine Königin gesetzt ist.
    [queen-overdue] ist überfällig: Sie muss unter den ersten vier Steinen { SIDE($piece, case: "gen") } sein.
    [last-moved-absent] ist als zuletzt bewegt markiert, liegt aber nicht auf dem Tisch.
    [last-moved-covered] ist als zuletzt bewegt markiert, ist aber bedeckt.
    [last-moved-too-soon] ist als zuletzt bewegt markiert, aber { SIDE($opponent, form: "queen") } ist noch nicht gesetzt.
   *[last-moved-by-nothing] ist als zuletzt bewegt markiert, aber { SIDE($opponent) } war zuletzt am Zug und hat weder Assel noch Moskito, die den Stein dorthin versetzt haben könnten.
}

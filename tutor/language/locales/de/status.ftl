status-won = { CAPITAL(SIDE($loser, form: "queen")) } ist umzingelt: { $winner } gewinnt.
status-drawn = Beide Königinnen sind umzingelt: Die Partie ist remis.
status-repetition = Remis durch Wiederholung: Dieselbe Stellung gab es nach den Halbzügen { LIST($plies) }. (Ein Halbzug ist der Zug einer Seite.)
status-to-move = { $side } am Zug.
status-label-won = { CAPITAL(SIDE($loser, form: "queen")) } ist umzingelt: { $winner } gewinnt
status-label-drawn = Beide Königinnen sind umzingelt: Remis
status-label-to-move = { $side } am Zug
status-played-last = { CAPITAL(PIECE($piece)) } wurde zuletzt gespielt
status-side-relocated = { $side } hat { PIECE($piece, case: "acc") } versetzt
status-side-passed = { $side } hat gepasst
status-carrier-relocated = { CAPITAL(LIST($carriers, joiner: "or")) } hat { PIECE($piece, case: "acc") } versetzt
status-was-placed = { CAPITAL(PIECE($piece)) } wurde gesetzt
status-moved = { CAPITAL(PIECE($piece)) } hat gezogen
status-moved-or-relocated = { CAPITAL(PIECE($piece)) } hat gezogen oder wurde versetzt
status-piece-on = { $case ->
    [dat] { PIECE($top, case: "dat") }
   *[nom] { PIECE($top) }
} auf { PIECE($below, case: "dat") }
status-stack = Stapel: { $stack }.
status-buried-queen = { CAPITAL($queen) } liegt unter { PIECE($top, case: "dat") }.
status-last-turn-moved = Im letzten Zug hat der Gegner { PIECE($piece, case: "acc") } gezogen.
status-last-turn-relocated = Im letzten Zug hat der Gegner { PIECE($piece, case: "acc") } versetzt.
status-record-ending = { $ending }.
status-record-claims-win = Laut Mitschrift gewinnt { $winner }, obwohl keine Königin umzingelt ist.
status-record-claims-draw = Laut Mitschrift ist es remis, ohne dass eine Königin umzingelt ist.
status-record-illegal-ply = Halbzug { $ply }, '{ $move }', ist verboten.
status-record-how-to-stop = { $option } hält davor an.

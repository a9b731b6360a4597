chart-estimate = estimación
chart-terminal-caption = Estimado: ▲Blanc. ▼Negr.
chart-spoken = Un gráfico que estima quién estaba mejor.
chart-spoken-chance = Aquí las blancas tienen cerca de un { $percent } % de posibilidades.
chart-spoken-marks = { COUNT($numbers) ->
    [1] Está marcada la jugada
   *[other] Están marcadas las jugadas
} { LIST($numbers) }.
story-which-side = ¿Qué bando llevabas?
story-i-was = Llevé { SIDE($side) }
story-searching = Buscando errores probables
story-search-failed = El entrenador no pudo terminar de buscar errores probables.
story-first-mistake = Buscar jugadas mejores
story-try-this-one = Mejorarla
story-estimate-lead = { $sign } Estimado:
story-proved-lead = { $sign } Demostrado:
story-biggest = Tu mayor error fue la jugada { $number }.
story-biggest-with-idea = Tu mayor error fue la jugada { $number }: { UNCAPITAL($idea) }.
story-turned-here = Esta jugada es un error probable.
story-is-proved = Esto está demostrado.
story-row = { review-row-mover } ¿error?
story-heading = Jugada { $number }: un error probable
story-find-better = Busca una jugada mejor.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Muéstramela
story-shown = La jugada del entrenador
story-hint-piece = El entrenador jugaría { PIECE($piece) }.
story-same-move = Esa es la jugada de la partida.
story-not-as-good = Probaste a { FORM($move, mood: "infinitive") }. El entrenador estima que hay otra jugada mejor.
story-found-it = Es la jugada del entrenador
story-as-good = Tu jugada parece igual de buena
story-study = Estudiar esto
study-from-games = De tus partidas
study-next = Para estudiar: { UNCAPITAL($idea) }
study-lesson = Lección: { $lesson }
study-puzzles = Retos: { $theme }
study-total = El entrenador estima que esto te perjudicó { $count ->
    [1] una vez
   *[other] { $count } veces
} en tus partidas revisadas.
study-others = También en tus partidas
study-times = { $count ->
    [1] una vez
   *[other] { $count } veces
}

chart-estimate = stima
chart-terminal-caption = Stima: ▲Bianco ▼Nero
chart-spoken = Un grafico che stima chi stava meglio.
chart-spoken-chance = Qui la probabilità del Bianco è circa { $percent }%.
chart-spoken-marks = { COUNT($numbers) ->
    [1] È segnata la mossa
   *[other] Sono segnate le mosse
} { LIST($numbers) }.

story-which-side = Che colore avevi?
story-i-was = Avevo { SIDE($side) }
story-searching = Cerco i probabili errori
story-search-failed = Il coach non è riuscito a finire di cercare i probabili errori.
story-first-mistake = Trova mosse migliori
story-try-this-one = Fai meglio
story-estimate-lead = { $sign } Stima:
story-proved-lead = { $sign } Dimostrato:
story-biggest = Il tuo errore più grave è stata la mossa { $number }.
story-biggest-with-idea = Il tuo errore più grave è stata la mossa { $number }: { UNCAPITAL($idea) }.

story-turned-here = Questa mossa è un probabile errore.
story-is-proved = È dimostrato.
story-row = { review-row-mover } errore?

story-heading = Mossa { $number }: probabile errore
story-find-better = Trova una mossa migliore.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Mostramela
story-shown = La mossa del coach
story-hint-piece = Il coach giocherebbe { PIECE($piece) }.
story-same-move = È la mossa della partita.
story-not-as-good = Hai provato a { FORM($move, mood: "infinitive") }. Il coach stima che un'altra mossa sia migliore.
story-found-it = È la mossa del coach
story-as-good = La tua sembra altrettanto buona
story-study = Studialo

study-from-games = Dalle tue partite
study-next = Da studiare: { UNCAPITAL($idea) }
study-lesson = Lezione: { $lesson }
study-puzzles = Puzzle: { $theme }
study-total = Il coach stima che ti sia costato caro { $count ->
    [1] una volta
   *[other] { $count } volte
} nelle partite che hai rivisto.
study-others = Altro nelle tue partite
study-times = { $count ->
    [1] una volta
   *[other] { $count } volte
}

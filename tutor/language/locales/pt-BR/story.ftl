chart-estimate = estimativa
chart-terminal-caption = Estimativa: ▲Br. ▼Pr.
chart-spoken = Um gráfico que estima quem estava melhor.
chart-spoken-chance = Aqui a chance das Brancas é de cerca de { $percent }%.
chart-spoken-marks =
    { COUNT($numbers) ->
        [1] A jogada { LIST($numbers) } está marcada.
       *[other] As jogadas { LIST($numbers) } estão marcadas.
    }
story-which-side = De que lado você jogou?
story-i-was = Joguei de { SIDE($side, form: "bare") }
story-searching = Procurando erros prováveis
story-search-failed = O treinador não conseguiu terminar a busca por erros prováveis.
story-first-mistake = Achar jogadas melhores
story-try-this-one = Melhorar
story-estimate-lead = { $sign } Estimativa:
story-proved-lead = { $sign } Provado:
story-biggest = Seu maior erro foi a jogada { $number }.
story-biggest-with-idea = Seu maior erro foi a jogada { $number }: { UNCAPITAL($idea) }.
story-turned-here = Esta jogada é um erro provável.
story-is-proved = Isto está provado.
story-row = { review-row-mover } erro?
story-heading = Jogada { $number }: um erro provável
story-find-better = Ache uma jogada melhor.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Mostrar
story-shown = A jogada do treinador
story-hint-piece = O treinador jogaria { PIECE($piece) }.
story-same-move = Essa é a jogada da partida.
story-not-as-good = Você tentou { $move }. O treinador estima que outra jogada é melhor.
story-found-it = É a jogada do treinador
story-as-good = Sua jogada parece tão boa quanto
story-study = Estudar isto
study-from-games = Das suas partidas
study-next = Estude agora: { UNCAPITAL($idea) }
study-lesson = Lição: { $lesson }
study-puzzles = Desafios: { $theme }
study-total =
    O treinador estima que isso prejudicou você { $count ->
        [1] uma vez
       *[other] { $count } vezes
    } nas partidas revisadas.
study-others = Também nas suas partidas
study-times =
    { $count ->
        [1] uma vez
       *[other] { $count } vezes
    }

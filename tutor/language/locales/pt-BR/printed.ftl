printed-note = Nota: { $note }
printed-system-error = { $reason }.
printed-misleading-ending = { $path } contém { $format }, apesar do nome. Renomeie para terminar em { $ending }.
printed-file-exists = { $path } já existe. Acrescente --force para substituí-lo.
printed-no-input = Não há entrada padrão para ler.
printed-no-terminal = O aplicativo precisa de um terminal. Num script ou pipe, use 'hive-tutor why' ou 'hive-tutor show'.
printed-no-game-files = esta pasta não tem arquivos de partidas ({ LIST($endings, joiner: "comma") }).
printed-process-killed = Um dos processos que dividiam o trabalho foi encerrado, talvez por falta de memória. O trabalho não terminou. Tente de novo.
printed-unsaved =
    Não foi possível salvar { $count } { $count ->
        [one] resposta
       *[other] respostas
    } em { $path }.
printed-empty-table = (a mesa está vazia)
printed-plies =
    { $plies } { $plies ->
        [0] meias-jogadas
        [one] meia-jogada
       *[other] meias-jogadas
    }
printed-games =
    { $games } { $games ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
printed-bar-reading = Lendo
printed-bar-reviewing = Revisando
printed-bar-searching = Procurando
printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (não alcançado)
printed-why-notation = Em notação: { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Acrescente --if-free para deixar a cravada de lado e conferir o resto.
printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Último turno: { UNCAPITAL($action) }.
printed-show-pinned = Peças cravadas: { LIST($pieces) }.
printed-show-none-pinned = Nenhuma peça está cravada.
printed-show-hand = Mão { SIDE($side, prep: "de") }: { $codes }
printed-show-hand-empty = Mão { SIDE($side, prep: "de") }: vazia
printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game }: { printed-plies }, nenhuma inválida.
printed-review-illegal = { $game }: { printed-plies } sem problema, e então a meia-jogada { $ply } é inválida.
printed-review-total =
    { printed-games }: { $illegal } com jogada inválida{ $unread ->
        [0] { "" }
       *[other] , e não foi possível ler { $unread } por inteiro
    }.
printed-review-out-of-time = O tempo da busca acabou na meia-jogada { $ply }, e o resto ficou sem conclusão. Aumente --seconds.
printed-coach-proved = Provado por busca:
printed-coach-moment = Meia-jogada { $ply } ({ $notation }): { $headline }.
printed-coach-win-begins = Ela começa com { $notation }.
printed-coach-instead = Em vez disso, { $move } ({ $notation }).
printed-coach-line = Depois da jogada feita: { LIST($line, joiner: "semicolon") }
printed-coach-deeper = --turns { $turns } olha mais fundo.
printed-story-heading = Estimado, não provado: quem estava melhor. Cada ? é um erro provável.
printed-story-white-ahead = { $bars } Brancas melhor
printed-story-axis = { $axis } meia-jogada { $plies }
printed-story-black-ahead = { $bars } Pretas melhor
printed-story-point = Erro provável na meia-jogada { $ply } ({ $notation }): { $better } parece melhor.
printed-story-out-of-time = O tempo acabou antes de achar os erros prováveis.
printed-solve-win = { CAPITAL(SIDE($side)) } forçam a vitória em { printed-plies }, com:
printed-solve-line = Contra a defesa mais teimosa: { LIST($line, joiner: "semicolon") }
printed-solve-no-line = Não sobrou tempo para calcular uma sequência inteira. Aumente --seconds.
printed-solve-over = A partida já acabou.
printed-solve-no-win = { CAPITAL(SIDE($side)) } não têm vitória forçada em até { printed-plies }.
printed-solve-out-of-time =
    O tempo da busca por uma vitória acabou após { $seconds } s. { $plies ->
        [0] Aumente --seconds.
       *[other] { CAPITAL(SIDE($side)) } não têm nenhuma em até { printed-plies }; além disso, nada se concluiu. Aumente --seconds.
    }
printed-mine-total =
    { $puzzles } { $puzzles ->
        [0] desafios
        [one] desafio
       *[other] desafios
    } de { printed-games }.
printed-mine-practise = Pratique com: hive-tutor --lessons { $path }
printed-worksheet-made =
    { $count } { $count ->
        [one] questão
       *[other] questões
    }, com a semente { $seed }.
printed-worksheet-open = Abra { $path } num navegador e imprima.
printed-worksheet-pdf = Para ter um PDF, imprima pelo navegador e escolha salvar como PDF.
printed-progress-no-profile = Não há perfil '{ $profile }' em { $folder }, então nada foi feito ainda.
printed-progress-lesson-left-out = Uma lição ficou de fora.
printed-progress-lessons = { $done } de { $total } lições feitas.
printed-progress-next = A seguir: { $lesson }.
printed-progress-untested = Regras ainda não testadas: { $count } de { $total }.
printed-progress-share = { $done } de { $total }
printed-progress-in-all = No total
printed-column-chapter = Capítulo
printed-column-exercises = Exercícios
printed-column-rule = Regra
printed-column-mastery = Domínio
printed-column-right = Acertos
printed-column-mistakes = Erros
printed-column-puzzles = Desafios
printed-column-solved = Resolvidos

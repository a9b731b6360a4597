game-type-base = O jogo básico
game-type-with = Com { LIST($insects) }
editor-heading = Editor
editor-empty = A mesa está vazia
editor-sound = A posição é possível
editor-unsound = Ainda não está pronta
editor-advice = Pegue uma peça de uma mão e ponha onde quiser.
editor-propose = Propor uma jogada
editor-settings = Ajustes
editor-settings-help = Definir a última peça movida ou o jogo, ou limpar a mesa
editor-to-move = Vez { SIDE($side, prep: "de") } (mudar)
editor-left-to-name =
    { $count } { $count ->
        [one] peça
       *[other] peças
    } por identificar
editor-name-tile = Qual é a peça marcada? Escolha numa das mãos.
editor-name-level = Identifique a pilha de baixo para cima. Qual é a peça { $level } de { $height }?
editor-remove-tile = Remover esta peça
editor-name-first = Antes, identifique ou remova todas as peças lisas.
editor-last-moved = Última movida: { PIECE($piece) }
editor-none-last-moved = Última movida: nenhuma
editor-game-type = Peças: { UNCAPITAL($pieces) }
editor-clear = Limpar a mesa
editor-ask-last-moved = Qual peça mudou de casa no último turno? Só importa com um Tatuzinho.
editor-no-piece = Nenhuma
editor-ask-game-type = Com quais peças se joga a partida?
editor-share = Esta posição
editor-changed = Esta posição foi mudada desde então. Desfazer volta atrás.
editor-too-far = Essa casa fica longe demais das outras peças.
editor-no-such-piece = Nenhum jogo tem { PIECE($piece) }.
editor-mend-first = Corrija isto antes. { $fault }
free-play-heading = Jogo livre
free-play-welcome = Você joga pelos dois lados. Escolha qualquer peça e qualquer casa.
new-match-heading = Jogar contra o tutor
new-match-how = Escolha um ajuste para mudá-lo.
new-match-resume = Continuar sua partida (jogada { $turn })
new-match-start = Começar
new-match-start-another = Começar nova partida
new-match-opponent =
    Rival: { $opponent ->
        [gentle] suave
        [steady] regular
        [firm] firme
        [strong] forte
       *[engine] motor
    }
new-match-side = Seu lado: { SIDE($side, form: "bare") }
new-match-warnings =
    Avisar de: { $warnings ->
        [losses] perigo para a Rainha
        [all] perigo para a Rainha ou autocravada
       *[none] nada
    }
new-match-pieces = Peças: { UNCAPITAL($pieces) }
new-match-friend = Jogar daqui com um amigo
new-match-which-pieces = Quais peças?
new-match-nothing-to-resume = Você não tem partida para continuar.
new-match-damaged = Sua partida inacabada está danificada e não abre. Ela ficou guardada no seu arquivo de progresso.
sparring-heading = Você: { SIDE($side, form: "bare") }
sparring-your-move = Sua vez
sparring-first-advice = Leve suas peças para junto da Rainha rival.
sparring-first-piece = Só a primeira peça de um lado pode ser colocada junto da outra cor.
sparring-they-passed = O rival não tinha jogada válida e passou.
sparring-they-think = O rival está pensando…
sparring-seeking-hint = Pensando…
sparring-hint-lead = Dica:
sparring-their-turn = É a vez do rival. Escolha no painel.
sparring-already-drawn = A jogada é válida, mas esta partida já empatou por repetição.
sparring-gone-on = Esta partida avançou desde então. Agora ela está assim.
sparring-remove = Remover esta partida inacabada
sparring-are-you-sure = Tem certeza?
sparring-take-back = Voltar a jogada
sparring-play-anyway = Jogar assim mesmo
sparring-stop-self-pin-warnings = Não avisar de autocravadas
sparring-no-engine = Esta partida é contra um motor. Inicie o tutor com --engine COMMAND para continuá-la.
sparring-engine-failed = O motor não jogou
sparring-game-is-kept = Sua partida está guardada.
sparring-ask-again = Pedir de novo
sparring-firm-instead = Continuar contra o nível firme
sparring-paused = Em pausa.
sparring-let-them-move = Deixar o rival jogar
sparring-draw = Empate
sparring-repetition = A mesma posição ocorreu três vezes.
sparring-onward = Continuar o curso
sparring-review = Revisar a partida
sparring-again = Jogar de novo
sparring-home = Início
friend-heading = Dois jogadores
friend-turn = Vez { SIDE($side, prep: "de") }
friend-must-pass = { CAPITAL(SIDE($side)) } não têm jogada válida e têm de passar.
match-resign-or-remove = Desistir ou remover a partida…
match-resign-heading = Desistir?
match-resign-warning = Quem desiste perde a partida. Ela fica em Suas partidas.
match-keep-playing = Não, continuar
match-resign = Sim, desistir
match-side-resigns = { CAPITAL(SIDE($side, form: "verb", sg: "desiste", pl: "desistem")) }
match-you-resigned = Você desistiu
match-is-kept = A partida fica em Suas partidas.
match-side-resigned = { CAPITAL(SIDE($side, form: "verb", sg: "desistiu", pl: "desistiram")) }.
match-already-resigned = A jogada é válida, mas esta partida acabou por desistência.
player-learner =
    { $is_first ->
        [yes] Você
       *[no] você
    }
player-friend = { SIDE($side, form: "bare") }
player-opponent =
    { $is_first ->
        [yes]
            { $opponent ->
                [gentle] Nível suave
                [steady] Nível regular
                [firm] Nível firme
                [strong] Nível forte
               *[engine] Motor
            }
       *[no]
            { $opponent ->
                [gentle] nível suave
                [steady] nível regular
                [firm] nível firme
                [strong] nível forte
               *[engine] motor
            }
    }
kept-game-missing = Essa partida não está em Suas partidas. Foi removida, ou é de outra pessoa.
kept-game-damaged = Essa partida está danificada e não abre. Ela continua no seu arquivo de progresso.
kept-game-reading = Lendo…
kept-game-unnamed = Uma partida
kept-game-moves =
    { $moves } { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
kept-game-with-a-friend = Com um amigo
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = Você venceu
kept-game-you-lost =
    { $is_resigned ->
        [yes] Você desistiu
       *[no] Você perdeu
    }
kept-game-won =
    { $is_resigned ->
        [yes] { SIDE($loser, form: "bare") } desistiram
       *[no] { SIDE($winner, form: "bare") } venceram
    }
kept-game-no-winner =
    { $outcome ->
        [illegal-move] Fim inválido
        [cut-off] Cortada
        [draw] Empate
       *[no-winner] Sem resultado
    }
kept-game-undated = Sem data
kept-game-today = Hoje
kept-game-date =
    { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = De { $pairing }, jogada { $number }.
kept-mistake-from-unnamed = De uma partida de { kept-game-moves }, jogada { $number }.
review-heading = Revisão
review-own-line = Tentando outras jogadas
review-illegal-move = A jogada { $number } { SIDE($side, prep: "de") } é inválida
review-welcome = Avance pela partida e tente outra jogada quando quiser.
review-how-to-ask = Para testar uma jogada, escolha qualquer peça e qualquer casa.
review-return = Voltar à partida
review-remove = Remover de Suas partidas
review-row-start = Início
review-row-piece =
    { $number } { $side ->
        [white] Br.
       *[black] Pr.
    }{ $is_new ->
        [yes] { " " }põe
       *[no] { "" }
    } { $insect ->
        [queen] Rainha
        [spider] Aranha
        [beetle] Besouro
        [grasshopper] Gafanhoto
        [ant] Formiga
        [mosquito] Mosquito
        [ladybug] Joaninha
       *[pillbug] Tatuzinho
    }
review-row-relocation = { review-row-mover } transporta
review-row-pass = { review-row-mover } passa
review-row-repetition = { review-row-mover } repete
review-row-illegal = { review-row-mover } inválida
review-row-missed = { review-row-mover } podia vencer
review-row-allowed = { review-row-mover } cede vitória
review-row-lost = { review-row-mover } perde
review-row-notation = { review-row-mover } { $notation }
review-row-mover =
    { $number } { $side ->
        [white] Br.
       *[black] Pr.
    }
review-coach-heading = O treinador
review-coach-searching = Buscando vitórias em { SPELLED($turns) }: jogada { $number } de { $moves }
review-coach-still-looking = Ainda procurando.
review-coach-no-moment = O treinador não vê erro nessa jogada.
review-coach-practice-note = Os erros que você pratica voltam na prática diária.
review-coach-next-mistake = Ir ao próximo erro
review-coach-practise = Praticar meus erros
review-coach-practise-as = Praticar meus erros: joguei de { SIDE($side, form: "bare") }
review-coach-other-side = Joguei de { SIDE($side, form: "bare") }, não de { SIDE($other, form: "bare") }
review-coach-forced-win = Ver a vitória forçada
review-coach-deeper = Olhar { SPELLED($turns) } turnos à frente
review-coach-stop = Parar de procurar
review-coach-back = Voltar à partida
line-heading-solver = O analisador
line-heading-from-move = Desde a jogada { $number } { SIDE($side, prep: "de") }
line-heading-after-move = Após a jogada { $number } { SIDE($side, prep: "de") }
line-searching = Procurando…
line-wins-in = { CAPITAL(SIDE($side, form: "verb", sg: "vence", pl: "vencem")) } em { SPELLED($turns) }
line-longest-defence = Aqui está, contra a defesa que mais resiste.
line-game-move = A jogada da partida
line-attack-goes-on = O ataque continua
line-no-defence = Nenhuma defesa segura
line-better-move =
    Já esta não cede vitória { $turns ->
        [one] no próximo turno
       *[other] em até { SPELLED($turns) } turnos
    }
line-same-attack = O mesmo ataque
line-answer = Agora ele tem resposta
line-no-win = { CAPITAL(SIDE($side, form: "verb", sg: "não tem", pl: "não têm")) } vitória forçada em { SPELLED($turns) }
line-not-settled = Sem conclusão
line-out-of-time = O tempo da busca acabou, então ainda pode haver uma vitória mais longa.
line-next = Seguir
line-done = Pronto
line-stop = Parar
line-return = Voltar à sequência

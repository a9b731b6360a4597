board-move-placeholder = { typed-example-beside }
board-which-move = Qual você quer dizer?
board-relocate = Transportar { PIECE($piece) }
board-climb-onto = Subir { PIECE($piece, prep: "em") }
board-move-carrier = Em vez disso, mover { PIECE($piece) }
board-choose-piece-first = Escolha uma peça antes de perguntar aonde ela pode ir.
board-point-at-stack = Aponte antes para uma pilha: a ponta de cima mostra a altura.
board-stack-heading = De cima para baixo. Escolha uma peça para testar.
board-stack-level = { $level }{ "  " }{ PIECE($piece) }
board-what-would-work = O que daria certo
board-what-frees-it =
    O que { GENDER($insect) ->
        [m] o
       *[f] a
    } liberta
board-go-on = Seguir
board-try-again = Tentar de novo
board-put-back = Devolver a peça
board-ask-where = Perguntar aonde pode ir
board-go-nowhere = Tentar não sair do lugar
board-look-inside = Ver dentro da pilha
check-groups-counted =
    Contar: { $count } { $count ->
        [one] grupo
       *[other] grupos
    }
check-nothing-lifted = Nada é levantado
check-no-lift = Sem levantar
routine-folded-move =
    { $is_yours ->
        [yes] Sua jogada não dividiu a colmeia.
       *[no] A jogada não dividiu a colmeia.
    }
routine-folded-placement =
    { $is_yours ->
        [yes] Você colocou uma peça.
       *[no] Uma peça foi colocada.
    }
routine-folded-pass =
    { $is_yours ->
        [yes] Você teve de passar.
       *[no] Foi preciso passar.
    }
session-too-many-screens = Há { $most } telas abertas, uma sobre a outra, e esse é o limite. Volte primeiro.
session-lessons-left-out = Algumas lições ficaram de fora. { $problem } 'hive-tutor check PATH' lista todos os problemas.
board-second-time-lead = Repetição.
board-second-time = Esta posição já ocorreu duas vezes. Na terceira, é empate.
board-second-time-before-reply = Sua jogada fez uma posição ocorrer pela segunda vez. Na terceira, é empate.

feedback-right = Certo
feedback-not-yet = Ainda não
feedback-wrong-option = Essa não
hint-answer-option = A resposta: { $option }.
hint-checks-in-order = Pergunte, em ordem: a peça pode ser usada agora? Pode ser levantada? Ela se move assim? E cabe?
quiz-prompt = Escolha uma
quiz-hint = Teste cada uma no tabuleiro.
choose-prompt = Só uma destas é válida. Qual?
choose-hint-piece = Olhe bem para { PIECE($piece) }.
choose-hint-hex =
    { GENDER($insect) ->
        [m] Ele
       *[f] Ela
    } consegue chegar à casa mostrada?
judge-prompt = { CAPITAL($move) }. É válida?
judge-option-legal = Válida
judge-option-illegal = Inválida
judge-wrong = Não é isso
judge-is-legal = A jogada é válida.
judge-is-illegal = A jogada é inválida.
judge-rule-prompt = Que regra ela quebra?
judge-rule-is = A regra é: { $title }.
judge-hint-piece =
    Comece olhando { PIECE($piece) } e o que { GENDER($piece) ->
        [m] ele
       *[f] ela
    } toca.
judge-hint-hexes = Olhe com atenção o que o tabuleiro mostra.
marks-missed =
    { $missed ->
        [one] Faltou
       *[other] Faltaram
    } { $missed }
marks-wrong =
    { $wrong } { $wrong ->
        [one] marca está errada
       *[other] marcas estão erradas
    }
marks-wrong-and-missed =
    { $wrong } { $wrong ->
        [one] marca errada
       *[other] marcas erradas
    }, e { $missed ->
        [one] faltou
       *[other] faltaram
    } { $missed }
hint-nothing-to-mark = A resposta: não há nenhuma. Confira sem marcar nada.
hint-count-to-mark = Há { $count } para marcar.
hint-one-to-mark = Aqui está uma delas.
hint-answer-marked = A resposta está no tabuleiro.
mark-pins-prompt = Marque todas as peças cravadas, das duas cores
mark-pins-hint = Levante cada peça na imaginação. O resto continua num grupo só?
mark-pins-none = Nenhuma peça está cravada.
mark-pins-empty-hex = Você marcou uma casa vazia. Só uma peça pode estar cravada.
mark-pins-missed =
    { CAPITAL(PIECE($piece)) } está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }.
mark-pins-on-stack =
    { CAPITAL(PIECE($piece)) } não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }. Está numa pilha, então a casa continua ocupada.
mark-pins-free =
    { CAPITAL(PIECE($piece)) } não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }. Sem { GENDER($piece) ->
        [m] ele
       *[f] ela
    }, o resto ainda é um grupo só.
mark-landings-prompt = Marque todas as casas aonde { PIECE($piece) } pode ir
mark-landings-hint =
    Pode ser { GENDER($insect) ->
        [m] levantado
       *[f] levantada
    }? Então teste cada caminho.
mark-placements-prompt = Marque todas as casas onde dá para colocar { PIECE($piece) }
mark-placements-hint = Quais casas vazias tocam só a sua cor?
mark-landings-missed-one = O sinal “o” mostra a casa que faltou.
mark-landings-missed-several = O sinal “o” mostra uma das casas que faltaram.
mark-landings-look-on = Veja a marca { PIECE($piece, prep: "em") }.
mark-landings-look-at = Veja a marca { $place }.
mark-group-lifted =
    { CAPITAL(PIECE($piece)) } foi { GENDER($piece) ->
        [m] levantado
       *[f] levantada
    }.
mark-group-prompt = Marque toda peça ainda ligada { PIECE($piece, prep: "a") }, se houver
mark-group-hint = Marque as peças vizinhas, depois as vizinhas delas. Nunca cruze uma casa vazia.
mark-group-empty-hex = Você marcou uma casa vazia. O percurso só passa por peças.
mark-group-not-joined = Agora nenhuma cadeia de lados encostados liga { PIECE($piece) } { PIECE($start, prep: "a") }.
mark-group-missed = Os lados encostados levam também { PIECE($piece, prep: "a") }.
mark-group-count =
    Sem { GENDER($insect) ->
        [m] ele
       *[f] ela
    }, a colmeia forma { $groups } { $groups ->
        [one] grupo
       *[other] grupos
    }.
mark-gate-prompt = { CAPITAL($move) }? Um portão impede. Marque os dois pilares
mark-gate-hint = A cada passo, olhe as duas casas que tocam tanto a saída quanto a chegada.
practise-lift-prompt = { CAPITAL($move) }? Passos 1 a 3: ignore o destino, escolha a peça e levante-a. Como fica a casa?
practise-lift-option-empty = Vazia
practise-lift-option-occupied = Ainda ocupada
practise-lift-hint = A peça está sozinha na casa ou no topo de uma pilha?
practise-lift-wrong = Olhe de novo
practise-lift-occupied = Sem { PIECE($piece) }, a peça de baixo ainda ocupa a casa.
practise-lift-empty = Sem { PIECE($piece) }, a casa fica vazia e não liga nada.
practise-trace-step = Passo 4: percorra a colmeia.
practise-trace-right = O percurso só alcança isso.
practise-count-prompt = Passo 5. Quantos grupos há?
practise-count-option =
    { $groups ->
        [1]
            Um: pode ser { GENDER($insect) ->
                [m] levantado
               *[f] levantada
            }
        [2]
            Dois: está { GENDER($insect) ->
                [m] cravado
               *[f] cravada
            }
       *[3]
            Três: está { GENDER($insect) ->
                [m] cravado
               *[f] cravada
            }
    }
practise-count-hint = O percurso alcançou todas as peças? Se não, recomece de uma que ficou de fora.
practise-count-right =
    Certo: { $groups } { $groups ->
        [one] grupo
       *[other] grupos
    }
practise-count-wrong = Conte de novo
practise-count-wrong-reason =
    Ao levantar, { $groups ->
        [one] resta { $groups } grupo
       *[other] restam { $groups } grupos
    }.
practise-pinned =
    Está { GENDER($insect) ->
        [m] cravado
       *[f] cravada
    }.
practise-free =
    { $is_legal ->
        [yes]
            Pode ser { GENDER($insect) ->
                [m] levantado
               *[f] levantada
            }.
       *[no]
            Pode ser { GENDER($insect) ->
                [m] levantado
               *[f] levantada
            }, mas a jogada falha depois.
    }
hint-any-move = Olhe cada peça que pode se mover, e a mão. Você pode tentar qualquer jogada.
hint-use-piece = Use { PIECE($piece) }.
hint-relocate-piece = Transporte { PIECE($piece) }.
hint-piece-in-hand = Pegue { PIECE($piece) } na mão.
hint-put-on-star = Ponha { PIECE($piece) } na estrela.
hint-put-on-mark = Ponha { PIECE($piece) } onde está a marca.
hint-answer-move = A resposta: { $move }.
hint-answer-where = A resposta: escolha { PIECE($piece) } e pergunte aonde pode ir.
try-prompt = Tente: { $move }
try-ask-prompt = Pergunte: { $move }
try-hint = Aqui nada dá errado: você pode tentar qualquer jogada, válida ou não.
try-other-move = Outra jogada
try-other-legal = É válida, mas não é a jogada pedida.
try-other-also = Além disso, o que você tentou não é a jogada pedida.
star-prompt =
    { $moves ->
        [1] Chegue à estrela
       *[other] Chegue à estrela em { SPELLED($moves, gender: "f") } jogadas
    }
star-last-prompt = Mais uma jogada
star-hint = Escolha uma peça sua e depois aonde ela vai.
star-on-the-way = Boa
star-reached = Você chegou à estrela
star-too-far = A jogada vale, mas agora a estrela ficou longe demais.
star-missed = A jogada vale, mas não chega à estrela.
star-not-a-move = A jogada vale, mas aqui só conta mover uma peça.
win-prompt =
    { $turns ->
        [1] Vença em uma jogada
       *[other] Vença em { SPELLED($turns) } turnos, contra qualquer defesa
    }
win-won = Você venceu
win-too-slow = O rival chega antes
win-no-threat = Isso ainda não ameaça vencer
win-stopped = O rival pode impedir
win-threatened =
    Sua jogada ameaçava vencer { $is_relocation ->
        [yes] transportando
       *[no] com
    } { PIECE($piece) }.
win-every-reply-loses = Sua jogada não fez ameaça, mas qualquer resposta deixa você vencer.
win-by-their-own-move = Faça o que fizer, o rival cerca a própria Rainha.
win-out-of-reach =
    { $turns ->
        [1] Agora você não pode vencer no próximo turno.
       *[other] Agora você não pode vencer em mais { SPELLED($turns) } turnos.
    }
best-move-prompt = Ache a melhor jogada
best-move-hint = Conte as casas vazias ao lado de cada Rainha. Quais peças chegam a elas?
best-move-found =
    { $merit ->
        [win-in-two] Vitória em dois
        [win-in-three] Vitória em três
       *[only-defence] A única defesa
    }{ $device ->
        [pin] , com cravada
        [gate] , com portão
       *[none] { "" }
    }
best-move-slower = Isso também vence, mas há vitória mais rápida
best-move-missed = Há uma jogada melhor
best-move-others-lose = Qualquer outra jogada perde em até { SPELLED($turns) } turnos.
defend-prompt =
    Ache uma jogada que não deixe o rival vencer { $turns ->
        [one] no próximo turno
       *[other] em até { SPELLED($turns) } turnos
    }
defend-they-win = O rival vence em { SPELLED($turns) }
defend-safe =
    Depois desta jogada, o rival { $turns ->
        [one] não pode vencer no próximo turno
       *[other] não pode forçar a vitória em até { SPELLED($turns) } turnos
    }.
defend-hint =
    Depois da jogada da partida, o rival começa a vitória { $is_relocation ->
        [yes] transportando
       *[no] com
    } { PIECE($piece) }. Prepare-se.
defend-answer-ready =
    Se o rival seguir { $is_attack_a_relocation ->
        [yes] transportando
       *[no] com
    } { PIECE($attacker) }, você pode responder { $is_answer_a_relocation ->
        [yes] transportando
       *[no] com
    } { PIECE($defender) }.

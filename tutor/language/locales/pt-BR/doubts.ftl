doubt-lay = Copie o formato da sua colmeia.
doubt-lay-note = Escolha uma casa para cada peça, ou arraste por elas. Escolha de novo para pôr outra em cima.
doubt-erase = Escolha uma peça para tirá-la.
doubt-switch =
    { $is_erasing ->
        [yes] Pôr peças
       *[no] Tirar peças
    }
doubt-done = O formato é esse
doubt-tile-count =
    { $count } { $count ->
        [0] peças
        [one] peça
       *[other] peças
    }
doubt-legend-apart = sem ligação com o resto
doubt-too-many-tiles = O jogo só tem { $most } peças.
doubt-too-tall = Nenhuma pilha pode ter mais de { $most } peças.
doubt-too-few-tiles = Monte antes a colmeia inteira. Ela precisa de peças em pelo menos duas casas.
doubt-not-one-hive = A colmeia é sempre um grupo só. Ligue as peças marcadas ao resto, ou tire-as.
doubt-not-a-hex = { $text } não é uma casa.
doubt-address-damaged = Esse endereço está com defeito: a peça não combina com a colmeia.
doubt-which-piece = Qual peça vai se mover?
doubt-pins =
    { $count ->
        [0] Nenhuma peça está cravada.
        [1] A peça marcada está cravada: levantá-la dividiria a colmeia.
       *[other] As peças marcadas estão cravadas: levantar uma dividiria a colmeia.
    }
doubt-new-piece = Uma peça nova, da mão
doubt-change-shape = Mudar o formato
doubt-which-insect =
    { $is_theirs ->
        [yes] Qual inseto do rival é esse?
       *[no] É a sua vez. Qual dos seus insetos é esse?
    }
doubt-insect = { NOUN($insect) }
doubt-buried = Ela está embaixo
doubt-theirs = Não é minha
doubt-where = Aonde { PIECE($piece) } deve ir?
doubt-ask-expansions = Com quais peças vocês jogam?
doubt-ask-expansions-note = O tutor vai lembrar.
doubt-ask-colours = O que essa casa toca?
doubt-answer-colours =
    { $touches_theirs ->
        [yes] Pelo menos uma peça rival
       *[no] Só peças minhas
    }
doubt-only-the-top = Numa pilha, só conta a peça do topo.
doubt-ask-touched = Seu Mosquito toca algum destes?
doubt-either-colour = Vale qualquer cor.
doubt-ask-carrier = Qual é a peça marcada com "?"
doubt-ask-carrier-note = Talvez ela possa transportar esta. Um Tatuzinho coberto não conta.
doubt-answer-carrier =
    { $insect ->
        [mosquito] Meu Mosquito, tocando um Tatuzinho
       *[pillbug] Meu Tatuzinho
    }
doubt-ask-last-moved = Qual peça o rival moveu no último turno?
doubt-ask-last-moved-note = Transportar com um Tatuzinho conta. Colocar uma peça nova, não.
doubt-answer-moved = { CAPITAL($piece) }
doubt-answer-none =
    { $topic ->
        [touched] Nenhum destes
        [carrier] Outra coisa
       *[last-moved] Outra peça, ou nenhuma
    }
doubt-legal = Válida
doubt-assumptions = Isso supõe que a partida não acabou, que é a sua vez e que sua Rainha está na mesa.
doubt-premise-no-pillbug = Vocês jogam sem o Tatuzinho.
doubt-premise-no-carrier =
    Você disse que nenhuma peça sua pode { GENDER($insect) ->
        [m] transportá-lo
       *[f] transportá-la
    } para lá.
doubt-premise-unmoved = Você disse que o rival não moveu { PIECE($piece) } no último turno.
doubt-another-move = Outra jogada
doubt-name-every-piece = Identificar as peças
doubt-change-expansions = Com quais peças jogamos
doubt-frees-needs-all = Isso depende de qual é cada peça, e de quem. O editor guarda este formato para você completar.
doubt-point-to-the-carried = Para perguntar sobre um transporte, aponte a peça que seria transportada.
doubt-theirs-pinned = Você só move as suas peças. Essa também está cravada, então nem um Tatuzinho poderia transportá-la.
doubt-theirs-stacked = Você só move as suas peças. Essa está numa pilha, então nem um Tatuzinho poderia transportá-la.
doubt-copies =
    Ele toca { NOUN($insect, article: "um") }, então pode se mover como { GENDER($insect) ->
        [m] ele
       *[f] ela
    }.
doubt-mosquito-cannot = O Mosquito não chega lá
doubt-touches-none = Para chegar lá, { PIECE($piece) } teria de copiar { LIST($insects, joiner: "or") }. Ele não toca nenhuma peça assim.
doubt-an-insect = { NOUN($insect, article: "um") }
doubt-no-insect-gets-there = Nenhum inseto desta partida chegaria lá saindo dessa casa, então não importa o que { PIECE($piece) } toca.
doubt-place-beside-opponent = Essa casa toca uma peça rival. Uma peça nova só pode tocar a própria cor.
doubt-trace-start = Comece em qualquer peça e siga os lados encostados.
doubt-legend-leads-here = o movimento leva aqui
doubt-another-piece = { plain-preposition }outra peça
doubt-marked-pieces =
    { $prep ->
        [de] das
        [em] nas
        [a] às
       *[none] as
    } duas peças marcadas
doubt-row-of-pieces =
    { $prep ->
        [de] da
        [em] na
        [a] à
       *[none] a
    } fileira de peças
doubt-some-pieces =
    { plain-preposition }{ SPELLED($count, gender: "f") } { $count ->
        [one] peça
       *[other] peças
    }
plain-preposition =
    { $prep ->
        [de] { "de " }
        [em] { "em " }
        [a] { "a " }
       *[none] { "" }
    }

step-not-reached = Não alcançado: a jogada já falhou.
step-skipped-for-pass = Pulado: passar não move nenhuma peça.
step-skipped-for-placement = Pulado: colocar não levanta nada, então não pode dividir a colmeia.
step-pin-aside = Ignorando a cravada.
step-suppose =
    Suponha que { GENDER($insect) ->
        [m] ele
       *[f] ela
    } parasse { $place }.
step-way-relocated = Pelo poder { PIECE($carrier, prep: "de") }: { $text }
step-way-copying = Copiando { NOUN($insect, article: "um") }: { $text }
step-way-own = Por conta própria: { $text }
step-turn-in-hand = É { SIDE($side, form: "owner", thing: "vez") }, e { PIECE($piece) } está na mão.
step-turn-carrier = É { SIDE($side, form: "owner", thing: "vez") }, e { PIECE($carrier) } está ao lado { PIECE($piece, prep: "de") } e pode transportar.
step-turn-free = É { SIDE($side, form: "owner", thing: "vez") }, { SIDE($side, form: "owner", thing: "Rainha") } já entrou, e não há nada em cima { PIECE($piece, prep: "de") }.
step-must-pass = { CAPITAL(SIDE($side, form: "verb", sg: "tem", pl: "têm")) } de passar.
step-nowhere-to-place =
    { $side ->
        [you] Toda casa vazia junto das suas peças toca uma peça rival.
        [they] Toda casa vazia junto das peças rivais toca uma peça sua.
       *[colour] Toda casa vazia junto { SIDE($side, prep: "de") } toca { $opponent }.
    }
step-hand-empty = A mão está vazia.
step-stuck-pieces =
    { $side ->
        [you] Suas peças
       *[other] Peças { SIDE($side, prep: "de") }
    } { $rule ->
        [queen-not-placed] à espera da Rainha
        [covered] cobertas
        [frozen] congeladas
       *[one-hive] cravadas
    }: { LIST($pieces) }.
step-pieces-without-landing =
    { $side ->
        [you] Suas peças
       *[other] Peças { SIDE($side, prep: "de") }
    } sem ter aonde ir: { LIST($pieces) }.
step-nothing-to-relocate = Nada pode ser transportado.
step-bare-piece =
    { $number ->
        [0] { NOUN($piece) }
       *[other] { NOUN($piece) } { $number }
    }
step-ignore-landings = Não procure um destino ainda. Primeiro veja se { PIECE($piece) } pode sair da casa.
step-ignore-destination = Esqueça o destino. Nenhuma chegada salva uma peça que não podia ser levantada.
step-select-on-stack = Olhe uma casa só. { CAPITAL($piece) } está no topo de uma pilha, com { LIST($below) } embaixo.
step-select-alone =
    Olhe uma casa só. { CAPITAL($piece) } está { GENDER($piece) ->
        [m] sozinho
       *[f] sozinha
    } ali, sem nada embaixo.
step-lift-from-stack = Tire { PIECE($piece) }. A casa continua ocupada, porque { PIECE($below) } ainda está lá.
step-lift-from-table = Tire { PIECE($piece) } da mesa. A casa fica vazia, e casa vazia não liga nada.
step-trace-start = Comece { PIECE($start, prep: "em") } e siga os lados encostados.
step-trace-stops = O percurso para depois de { $reached } das { $occupied } casas ocupadas.
step-trace-whole = O percurso alcança todas as casas ocupadas.
step-one-group =
    Um grupo: a colmeia fica inteira sem { PIECE($piece) }, que pode ser { GENDER($piece) ->
        [m] levantado
       *[f] levantada
    }.
step-several-groups =
    { $count } grupos, então pare: { PIECE($piece) } está { GENDER($piece) ->
        [m] sozinho
       *[f] sozinha
    } numa ponte. Está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }.
step-small-group = Grupo { $number }: { LIST($pieces) }.
step-large-group = Grupo { $number }: { PIECE($first) } e mais { $others }.
step-place-first = A mesa está vazia, então a primeira peça vai em qualquer lugar.
step-place-second = { CAPITAL(SIDE($side, form: "owner", thing: "primeira peça")) } vai em qualquer casa junto d{ SIDE($opponent, form: "owner", thing: "peça") }. Só agora uma peça nova pode tocar a outra cor.
step-place-anywhere =
    { GENDER($insect) ->
        [m] Ele
       *[f] Ela
    } precisa de uma casa vazia que toque { SIDE($side, form: "owner", thing: "cor") } e não { SIDE($opponent, form: "owner", thing: "cor") }. { $count ->
        [0] Existem
        [one] Existe
       *[other] Existem
    } { $count }.
step-place-there = A casa está vazia, e toca { SIDE($side, form: "owner", thing: "cor") } e não { SIDE($opponent, form: "owner", thing: "cor") }.
step-how-it-moves =
    { $insect ->
        [queen] Uma Rainha desliza uma casa.
        [spider] Uma Aranha faz exatamente três deslizes.
        [beetle] Um Besouro dá um passo e pode subir.
        [grasshopper] Um Gafanhoto pula reto sobre peças até a primeira casa vazia.
        [ant] Uma Formiga faz quantos deslizes quiser.
        [mosquito] Um Mosquito se move como uma peça que ele toca.
        [ladybug] Uma Joaninha dá dois passos por cima da colmeia e um para descer.
       *[pillbug] Um Tatuzinho desliza uma casa.
    }
step-how-it-copies =
    Ele toca { PIECE($model) }, então pode copiar { INSECT($model) ->
        [queen] uma Rainha, que desliza uma casa
        [spider] uma Aranha, que faz exatamente três deslizes
        [beetle] um Besouro, que dá um passo e pode subir
        [grasshopper] um Gafanhoto, que pula reto sobre peças até a primeira casa vazia
        [ant] uma Formiga, que faz quantos deslizes quiser
        [ladybug] uma Joaninha, que dá dois passos por cima da colmeia e um para descer
       *[pillbug] um Tatuzinho, que desliza uma casa
    }.
step-how-it-moves-on-top = Em cima da colmeia, um Mosquito é um Besouro, que dá um passo e pode subir.
step-how-it-is-relocated =
    { CAPITAL($carrier) }{ INSECT($carrier) ->
        [mosquito] , copiando um Tatuzinho,
       *[pillbug] { "" }
    } passa { PIECE($piece) } por cima de si e { GENDER($piece) ->
        [m] o
       *[f] a
    } deixa numa casa vizinha vazia.
step-hexes-to-check =
    Isso dá { $count } { $count ->
        [0] casas
        [one] casa
       *[other] casas
    } para conferir.
step-leads-somewhere = Portões e contato à parte, isso leva a algum lugar.
step-gets-there = Isso chega lá.
step-gets-there-but-for-gates = Portões e contato à parte, isso chega lá.
step-gates-jumped = Um Gafanhoto pula, então portões e contato não importam para ele.
step-gates-rule-out-none =
    Nada atrapalha, e isso deixa { $left } { $left ->
        [0] destinos
        [one] destino
       *[other] destinos
    }.
step-gates-rule-out =
    Portões e contato eliminam { $lost } { $lost ->
        [one] casa
       *[other] casas
    }, e isso deixa { $left } { $left ->
        [0] destinos
        [one] destino
       *[other] destinos
    }.
step-gates-clear-on-top =
    { $steps ->
        [1] O passo está livre: não
       *[other] Todos os passos estão livres: nenhum
    } passa entre duas pilhas mais altas que a saída e a chegada.
step-gates-clear =
    { $steps ->
        [1] O
       *[other] Cada
    } passo cabe no vão e mantém o contato com a colmeia.

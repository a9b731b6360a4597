summary-nowhere-to-go =
    { CAPITAL(PIECE($piece)) } não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }, mas não tem aonde ir.
summary-nowhere-to-place = Não há onde colocar { PIECE($piece) }.
summary-pin-aside-stopped =
    Fora a cravada, outra coisa também { GENDER($insect) ->
        [m] o
       *[f] a
    } impede aqui.
summary-pin-aside-landings =
    Fora a cravada, o movimento { GENDER($insect) ->
        [m] dele
       *[f] dela
    } leva a { $count } { $count ->
        [0] casas
        [one] casa
       *[other] casas
    } aqui.
summary-pin-aside-clear = Fora a cravada, nada mais impede a jogada aqui.
summary-placements =
    { CAPITAL(PIECE($piece)) } pode ser { GENDER($piece) ->
        [m] colocado
       *[f] colocada
    } em { $count } { $count ->
        [one] casa
       *[other] casas
    }.
summary-relocations =
    { CAPITAL(PIECE($piece)) } pode ser { GENDER($piece) ->
        [m] transportado
       *[f] transportada
    } para { $count } { $count ->
        [one] casa
       *[other] casas
    }.
summary-landings =
    { CAPITAL(PIECE($piece)) } não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    } e pode ir a { $count } { $count ->
        [one] casa
       *[other] casas
    }.
summary-landings-with-relocations =
    { CAPITAL(PIECE($piece)) } não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    } e pode ir a { $count } { $count ->
        [one] casa
       *[other] casas
    }, contando os transportes.
summary-hive-holds = A colmeia fica inteira sem { PIECE($piece) }.
summary-jumps =
    { CAPITAL($piece) } pode sair sem dividir a colmeia e{ $is_borrowed ->
        [yes] , como Gafanhoto,
       *[no] { "" }
    } pula { $count } { $count ->
        [one] casa ocupada
       *[other] casas ocupadas
    } até a primeira vazia.
summary-walks-over =
    { CAPITAL($piece) } pode sair sem dividir a colmeia e{ $is_borrowed ->
        [yes] , como Joaninha,
       *[no] { "" }
    } passa por cima { LIST($crossed, prep: "de") }, depois desce.
summary-steps-onto =
    { CAPITAL($piece) } pode sair sem dividir a colmeia e{ $is_borrowed ->
        [yes] , como Besouro,
       *[no] { "" }
    } vai para cima { PIECE($below, prep: "de") }.
summary-steps-down =
    { CAPITAL($piece) } pode sair sem dividir a colmeia e{ $is_borrowed ->
        [yes] , como Besouro,
       *[no] { "" }
    } desce para o chão.
summary-slides =
    { CAPITAL($piece) } pode sair sem dividir a colmeia e{ $is_borrowed ->
        [yes] , como { NOUN($insect) },
       *[no] { "" }
    } chega lá em { $count } { $count ->
        [one] deslize
       *[other] deslizes
    }.
instead-nothing-frees = Agora, uma jogada só não liberta { PIECE($piece) }.
instead-freeing-moves =
    { $count ->
        [1] Uma jogada libertaria { PIECE($piece) }: { $move }.
       *[other] Há { $count } jogadas que libertariam { PIECE($piece) }: por exemplo, { $move }.
    }
instead-of-passing = Por exemplo, { SIDE($side, form: "verb", sg: "pode", pl: "podem") } { $move }.
instead-place-queen = Coloque antes { SIDE($side, form: "owner", thing: "Rainha") }.
instead-other-opening = Abra com qualquer outra peça.
instead-only-places = { CAPITAL(PIECE($piece)) } só pode parar { LIST($places, joiner: "or") }.
instead-nearest-places = { CAPITAL(PIECE($piece)) } pode ir a { $count } casas. Mais perto: { LIST($places, joiner: "or") }.
instead-some-places = { CAPITAL(PIECE($piece)) } pode ir a { $count } casas. Por exemplo: { LIST($places, joiner: "or") }.
instead-place-if-relocated = { $place } (por transporte)
instead-all-lose = Mas isso perde a partida, agora ou no próximo turno.
instead-relocate =
    Sem se mover, ele { $is_refused ->
        [yes] ainda
       *[no] também
    } pode transportar { LIST($movable, joiner: "or") }.
change-pinned = A jogada crava { LIST($pieces) }.
change-self-pinned = Autocravada: a jogada crava { LIST($pieces) }.
change-released = A jogada desfaz a cravada { LIST($pieces, prep: "de") }.
change-no-pins = Nenhuma cravada foi feita ou desfeita.
change-second-time = Esta jogada faz uma posição ocorrer pela segunda vez. Na terceira, é empate.
change-must-pass = { CAPITAL(SIDE($side)) } não têm como colocar nem mover, e têm de passar.

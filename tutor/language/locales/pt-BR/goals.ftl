goal-prompt = { CAPITAL(LIST($aims)) }
goal-legal = faça qualquer jogada válida
goal-ends-the-game = A jogada vale, mas encerra a partida.
goal-win = cerque a Rainha rival
goal-win-gaps-left =
    A jogada vale, mas a Rainha rival ainda tem { $gaps } { $gaps ->
        [one] vaga
       *[other] vagas
    }.
goal-win-missed = A jogada vale, mas não vence.
goal-draw = empate a partida
goal-draw-missed = A jogada vale, mas não empata.
goal-draw-met = Isso empata.
goal-survive = impeça o rival de vencer no próximo turno
goal-survive-lost = A jogada vale, mas perde na hora.
goal-survive-missed = A jogada vale, mas aí o rival pode vencer com { PIECE($piece) }.
goal-survive-met = O rival não pode vencer no próximo turno.
goal-shut-out = deixe o rival sem onde colocar
goal-shut-out-missed =
    A jogada vale, mas o rival ainda pode colocar { $count ->
        [1] na casa marcada
       *[other] nas casas marcadas
    } com o.
goal-shut-out-met = O rival não tem onde colocar.
goal-force-pass = obrigue o rival a passar
goal-force-pass-missed = A jogada vale, mas o rival não precisa passar.
goal-force-pass-met = O rival tem de passar.
goal-place-any = coloque uma peça da sua mão
goal-place-any-there = coloque uma peça da sua mão { $place }
goal-place-any-missed = A jogada vale, mas não coloca nada.
goal-place =
    coloque { $is_unique ->
        [yes] { PIECE($piece) }
       *[no] { NOUN($piece, article: "um") }
    }
goal-place-there =
    coloque { $is_unique ->
        [yes] { PIECE($piece) }
       *[no] { NOUN($piece, article: "um") }
    } { $place }
goal-place-missed =
    A jogada vale, mas não coloca { $is_unique ->
        [yes] { PIECE($piece) }
       *[no] { NOUN($piece, article: "um") }
    }.
goal-move-any = mova uma peça que está na mesa
goal-move-any-there = mova uma peça da mesa para que pare { $place }
goal-move-any-missed = A jogada vale, mas não move nenhuma peça da mesa.
goal-move = mova { PIECE($piece) }
goal-move-there = mova { PIECE($piece) } para que pare { $place }
goal-move-missed = A jogada vale, mas não move { PIECE($piece) }.
goal-relocate = transporte { PIECE($piece) }
goal-relocate-there = transporte { PIECE($piece) } para que pare { $place }
goal-relocate-missed = A jogada vale, mas não transporta { PIECE($piece) }.
goal-relocate-unaided = A jogada vale, mas { PIECE($piece) } vai até lá por conta própria, sem transporte.
goal-on-named-hex = { FORM($hex, prep: "em") }
goal-beside = ao lado { PIECE($piece, prep: "de") }
goal-where-the-text-says = onde o texto diz
goal-both-places = { $first } e { $second }
goal-reach = ponha uma peça { $place }
goal-reach-missed = A jogada vale, mas não termina { $place }.
goal-reach-secret-missed = A jogada vale, mas termina em outra casa.
goal-no-self-pin = não crave mais nenhuma peça sua
goal-no-self-pin-missed = A jogada vale, mas crava { LIST($pieces) }.
goal-pin = crave { PIECE($piece) }
goal-keep-pinned =
    mantenha { PIECE($piece) } { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }
goal-pin-covered =
    A jogada vale, mas { PIECE($piece) } está { GENDER($piece) ->
        [m] coberto
       *[f] coberta
    }, e não { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }.
goal-pin-missed =
    A jogada vale, mas { PIECE($piece) } não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }.
goal-pin-met =
    { CAPITAL(PIECE($piece)) } está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }.
goal-free = liberte { PIECE($piece) }
goal-keep-free = mantenha { PIECE($piece) } sem cravada
goal-free-covered =
    A jogada vale, mas deixa { PIECE($piece) } { GENDER($piece) ->
        [m] coberto
       *[f] coberta
    }.
goal-free-pinned =
    A jogada vale, mas deixa { PIECE($piece) } { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }.
goal-free-met =
    { CAPITAL(PIECE($piece)) } não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }.
goal-relieve = assuma a cravada sobre { LIST($prisoners) }, para { PIECE($piece) } poder sair
goal-relieve-left = A jogada vale, mas { PIECE($piece) } deve ficar até outra peça segurar a cravada.
goal-relieve-stuck =
    A jogada vale, mas deixa { PIECE($piece) } { GENDER($piece) ->
        [m] preso
       *[f] presa
    }.
goal-relieve-missed = A jogada vale, mas, sem { PIECE($piece) }, não haveria cravada sobre { LIST($prisoners) }.
goal-relieve-met = { CAPITAL(PIECE($piece)) } pode sair.
goal-cover = cubra { PIECE($piece) }
goal-cover-missed = A jogada vale, mas não há nada em cima { PIECE($piece, prep: "de") }.
goal-cover-met =
    { CAPITAL(PIECE($piece)) } está { GENDER($piece) ->
        [m] coberto
       *[f] coberta
    }.
goal-stop = deixe { PIECE($piece) } sem movimento
goal-stop-missed = A jogada vale, mas { PIECE($piece) } ainda pode se mover, como mostra o tabuleiro.
goal-stop-met = { CAPITAL(PIECE($piece)) } não tem movimento neste turno.
goal-to-named-hex = { FORM($hex, prep: "a") }
goal-to-hex = à casa { $place }
goal-gate = feche um portão, para { PIECE($piece) } não chegar { $destination }
goal-gate-open = A jogada vale, mas { PIECE($piece) } ainda pode chegar { $destination }.
goal-gate-climbed = A jogada vale, mas { PIECE($piece) } pode subir na peça que você pôs ali.
goal-gate-missed = A jogada vale, mas não é um portão que detém { PIECE($piece) }.
goal-gate-met = Agora um portão impede { PIECE($piece) } de chegar { $destination }.
goal-price = O preço: isso cravou { LIST($pieces) }.

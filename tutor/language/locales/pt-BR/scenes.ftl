legend-pinned = cravada
legend-freed = já não cravada
legend-frozen = congelada
legend-surrounded = cercada
legend-played-last = última jogada: { PIECE($piece) }
legend-came-from = veio daqui
legend-carried-it = fez o transporte
legend-underneath = { PIECE($piece) }, embaixo
legend-lifted = { PIECE($piece) }, no ar
legend-landing = pode vir aqui
legend-refused = não pode vir aqui
legend-destination = o destino
legend-by-relocation = só por transporte
legend-carrier = transporta
legend-copied = copiada
legend-queen-could-go = a Rainha poderia vir aqui
legend-last-hex = a última vaga
legend-opened = aberta
legend-now-in-reach = agora ao alcance
legend-traced = no percurso
legend-marked-rightly = marca certa
legend-marked-wrongly = marca errada
legend-missed = faltou
label-empty-hex = vazia
label-group = Grupo { $number }
label-one-group = 1 grupo
label-cut-off = isolado
label-game-over = fim de jogo
label-nothing-to-hold = sem apoio
label-stop-here = pare aqui
label-nothing-to-jump = nada a pular
label-not-yet = ainda não
label-not-now = agora não
label-alone = sozinha
label-same-place = mesmo lugar
label-too-far = muito longe
label-not-three = não dá 3
label-not-in-line = fora da reta
label-no-route = sem caminho
label-out-of-turn = fora da vez
label-frozen = congelada
label-on-a-stack = na pilha
label-just-moved = recém movida
label-touches = toca
label-taken = ocupada
label-taken-for-new-piece =
    ocupada: sem { GENDER($insect) ->
        [m] novo
       *[f] nova
    } { NOUN($insect) }
label-wall = parede
label-nothing-to-copy = nada a copiar
label-covered =
    { NOUN($insect) } { GENDER($insect) ->
        [m] coberto
       *[f] coberta
    }
label-cannot-relocate = não transporta

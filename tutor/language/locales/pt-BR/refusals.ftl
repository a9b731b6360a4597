refusal-game-drawn = As duas Rainhas estão cercadas, então a partida acabou empatada. Ninguém mais joga.
refusal-game-won =
    { CAPITAL($queen) } está cercada pelos seis lados, então { $winner } { $winner ->
        [you] venceu
        [they] venceu
       *[colour] venceram
    }. Ninguém mais joga.
refusal-expansion-not-in-game =
    { CAPITAL(NOUN($insect, article: "o")) } é uma peça de expansão, e esta partida ({ $game_type }) é jogada sem { GENDER($insect) ->
        [m] ele
       *[f] ela
    }.
refusal-no-such-piece =
    { CAPITAL($piece) } não existe: cada lado tem { $count } { $count ->
        [one] { NOUN($piece) }
       *[other] { NOUN($piece, form: "plural") }
    }.
refusal-no-such-reference = O lugar para { PIECE($piece) } tem como referência { PIECE($anchor) }, que não está na mesa.
refusal-whose-turn = É { SIDE($side, form: "owner", thing: "vez") }, e essa peça é { PIECE($piece) }.
refusal-own-hand-only = Você só coloca peças da sua própria mão.
refusal-own-pieces-only = Você só move as suas peças.
refusal-no-relocation-there = Você só move as suas peças, e nenhum transporte pode terminar nessa casa.
refusal-mosquito-cannot-relocate =
    { CAPITAL($mosquito) } está ao lado { GENDER($insect) ->
        [m] dele
       *[f] dela
    }, mas não toca nenhum Tatuzinho descoberto, então não pode transportar nada.
refusal-no-pillbug-beside =
    Só o poder do Tatuzinho desloca uma peça do outro lado, e { $side } não { $side ->
        [you] tem
        [they] tem
       *[colour] têm
    } esse poder junto dela.
refusal-pass =
    { CAPITAL($side) } ainda { $side ->
        [you] tem
        [they] tem
       *[colour] têm
    } jogada válida, então é preciso jogar. Só se passa quando não há jogada nenhuma.
refusal-queen-not-placed =
    { CAPITAL(SIDE($side, form: "owner", thing: "Rainha")) } ainda está na mão, então { PIECE($piece) } não pode { $is_relocation ->
        [yes]
            ser { GENDER($piece) ->
                [m] transportado
               *[f] transportada
            }
       *[no] se mover
    }. Até ela entrar, { SIDE($side, form: "verb", sg: "só pode", pl: "só podem") } colocar.
refusal-covered =
    { CAPITAL(LIST($above)) } { COUNT($above) ->
        [1] está
       *[other] estão
    } em cima { PIECE($piece, prep: "de") }. Uma peça coberta fica onde está.
refusal-frozen = { CAPITAL(SIDE($opponent, form: "verb", sg: "transportou", pl: "transportaram")) } { PIECE($piece) } no último turno, então a peça está congelada: neste turno, não pode se mover nem ser transportada.
refusal-carrier-covered = { CAPITAL($carrier) } está coberto, debaixo { PIECE($top, prep: "de") }. Ele não pode transportar { PIECE($piece) }.
refusal-carrier-on-top = { CAPITAL($carrier) } está em cima da colmeia, onde é só um Besouro. Ele não pode transportar { PIECE($piece) }.
refusal-carrier-frozen = { CAPITAL($carrier) } está congelado, porque { SIDE($opponent, form: "verb", sg: "o transportou", pl: "o transportaram") } no último turno. Ele não pode transportar { PIECE($piece) }.
refusal-relocate-stacked = { CAPITAL($piece) } está em cima { PIECE($below, prep: "de") }. { CAPITAL($carrier) } só pode pegar uma peça que esteja sozinha na casa.
refusal-relocate-just-moved =
    { CAPITAL($piece) } mudou de casa no último turno, então { PIECE($carrier) } não pode { GENDER($piece) ->
        [m] transportá-lo
       *[f] transportá-la
    } neste.
refusal-queen-first-turn = { CAPITAL($piece) } não pode ser { SIDE($side, form: "owner", thing: "primeira peça") }. Ela entra no segundo, terceiro ou quarto turno. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = É a regra de torneio: alguns manuais permitem abrir com a Rainha.
refusal-queen-by-fourth-turn =
    Este é { $side ->
        [you] o seu quarto turno
       *[other] o quarto turno { SIDE($side, prep: "de") }
    }, e a Rainha ainda está na mão. Ela tem de entrar agora, então { PIECE($piece) } precisa esperar.
refusal-hex-taken = { CAPITAL($occupant) } está nessa casa.
refusal-place-on-piece = Uma peça nova tem de entrar numa casa vazia.
refusal-place-climber-on-piece = Uma peça nova, mesmo { NOUN($insect, article: "um") }, tem de entrar numa casa vazia.
refusal-place-beside-opponent = Essa casa toca { LIST($touched) }. Uma peça nova só pode tocar a própria cor.
refusal-colour-of-stack = Uma pilha tem a cor da peça do topo.
refusal-place-apart =
    Essa casa não encosta em nenhuma peça, então { PIECE($piece) } ficaria { GENDER($piece) ->
        [m] isolado
       *[f] isolada
    }. Uma peça nova tem de tocar a colmeia.
refusal-one-hive =
    { CAPITAL($piece) } está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }: { GENDER($piece) ->
        [m] levantá-lo
       *[f] levantá-la
    } divide a colmeia em { $count } grupos.
refusal-rejoining = Chegar ali os uniria de novo, mas a colmeia não pode se dividir nem por um instante.
refusal-must-move = { CAPITAL($piece) } terminaria na casa onde começou. Um movimento tem de mudar a peça de casa.
refusal-relocated-on-top = Uma peça transportada tem de descer numa casa vazia.
refusal-mosquito-climbs-as-beetle =
    Um Mosquito só para em cima copiando um Besouro{ $touches_beetle ->
        [yes] { "" }
       *[no] , e este não toca nenhum Besouro descoberto
    }.
refusal-ladybug-comes-down = Uma Joaninha passa por cima da colmeia, mas tem de descer numa casa vazia.
refusal-cannot-climb = { CAPITAL(NOUN($insect, article: "um")) } não pode parar em cima de outra peça.
refusal-off-hive =
    Nessa casa, { PIECE($piece) } não tocaria nenhuma outra peça.{ $is_beside_old_hex ->
        [yes] { " " }A casa de onde sai ficará vazia.
       *[no] { "" }
    } Toda peça tem de terminar ligada à colmeia.
refusal-one-step = Essa casa fica a { $distance } casas { PIECE($piece, prep: "de") }. { CAPITAL(NOUN($insect, article: "um")) } anda só uma.
refusal-spider-miscounted =
    { CAPITAL($piece) } chega lá em { $count } { $count ->
        [one] deslize
       *[other] deslizes
    }, e não em 3. Uma Aranha faz exatamente três deslizes e nunca repete uma casa.
refusal-spider-stops-short = Aqui todos os caminhos acabam antes de três.
refusal-spider-loses-touch = Nenhum número de deslizes leva { PIECE($piece) } a essa casa sem perder o contato com a colmeia.
refusal-spider-gated = Nenhum número de deslizes leva { PIECE($piece) } a essa casa: { LIST($posts) } formam um portão no caminho.
refusal-walled-in =
    { CAPITAL($piece) } está { GENDER($piece) ->
        [m] fechado
       *[f] fechada
    } entre { $count } peças. Só desliza pelo chão, e não há saída.
refusal-walled-out = Essa casa está fechada entre { $count } peças. { CAPITAL($piece) } só desliza pelo chão, e não há entrada.
refusal-grasshopper-line = Essa casa não fica em linha reta com { PIECE($piece) }. Um Gafanhoto pula reto, saindo por um dos seus seis lados.
refusal-nothing-to-jump = A casa a { $direction } { PIECE($piece, prep: "de") } está vazia, então não há o que pular. Um Gafanhoto tem de pular uma peça vizinha.
refusal-jump-too-long = Pulando para { $direction }, { PIECE($piece) } tem de parar na primeira casa vazia, logo depois { PIECE($last, prep: "de") }. Ele não pula casa vazia.
refusal-ladybug-route = Uma Joaninha dá exatamente dois passos por cima da colmeia e um para descer. Nenhum caminho assim leva { PIECE($piece) } a essa casa.
refusal-nothing-to-copy = { CAPITAL($piece) } só toca { LIST($touched) }. Um Mosquito não tem movimento próprio, então não há o que copiar.
refusal-mosquito-on-top = Em cima da colmeia, { PIECE($piece) } só se move como Besouro, toque o que tocar. Essa casa fica a { $distance } passos, e não a 1.
refusal-relocate-reach = Essa casa não fica ao lado { PIECE($carrier, prep: "de") }, que só pode deixar { PIECE($piece) } numa casa vazia vizinha a ele.
refusal-gated-in =
    { CAPITAL($piece) } está { GENDER($piece) ->
        [m] preso
       *[f] presa
    } por um portão e não faz nem um deslize: { LIST($posts) } deixam um vão estreito demais.
refusal-gate = { CAPITAL(LIST($posts)) } formam um portão: o vão é estreito demais para { PIECE($piece) } passar deslizando.
refusal-equal-stacks = Duas pilhas formam um portão: as que têm no topo { LIST($posts) }, ambas de altura { $height }.
refusal-unequal-stacks = Duas pilhas formam um portão: as que têm no topo { LIST($posts) }, de alturas { $first } e { $second }.
refusal-step-heights = Sem contar { PIECE($piece) }, o passo começa na altura { $start } e termina na altura { $end }. Os dois pilares são mais altos.
refusal-relocation-heights =
    Sem contar { PIECE($piece) }, a { $is_up ->
        [yes] subida
       *[no] descida
    } começa na altura { $start } e termina na altura { $end }. Os dois pilares são mais altos.
refusal-lost-contact = Nesse deslize, { PIECE($piece) } perderia o contato com a colmeia: nenhuma peça toca tanto a casa de saída quanto a de chegada.
refusal-lost-contact-on-route = No deslize { $number }, { PIECE($piece) } perderia o contato com a colmeia: nenhuma peça toca tanto a casa de saída quanto a de chegada.
refusal-no-other-way =
    Nenhum outro caminho { $insect ->
        [spider] de três deslizes chega
        [ladybug] de três passos chega
       *[ant] chega
    } lá.

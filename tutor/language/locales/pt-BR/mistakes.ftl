mistake-game-over = A partida acabou
mistake-game-drawn-why = As duas Rainhas estão cercadas, então ninguém mais joga.
mistake-game-won-why = { CAPITAL($queen) } está cercada, então ninguém mais joga.
mistake-pass = { CAPITAL(SIDE($side, form: "verb", sg: "não pode", pl: "não podem")) } passar
mistake-pass-why = { CAPITAL(SIDE($side, form: "verb", sg: "ainda pode", pl: "ainda podem")) } colocar ou mover, então é preciso jogar.
mistake-not-in-game = Essa peça não está no jogo
mistake-not-in-game-why = Esta partida ({ $game_type }) não tem { $piece }.
mistake-no-such-reference = Esse lugar não existe
mistake-no-such-reference-why = A referência dele é { PIECE($anchor) }, que não está na mesa.
mistake-other-sides-piece =
    { CAPITAL(NOUN($insect, article: "esse")) } é { $owner ->
        [you]
            { GENDER($insect) ->
                [m] seu
               *[f] sua
            }
       *[other] { SIDE($owner, prep: "de") }
    }
mistake-not-your-turn = Não é a sua vez
mistake-not-yours =
    { CAPITAL(NOUN($insect, article: "esse")) } não é { GENDER($insect) ->
        [m] seu
       *[f] sua
    }
mistake-out-of-turn-why =
    { $lead ->
        [pin-aside] Fora a cravada, é { SIDE($mover, form: "owner", thing: "vez") }.
       *[none] É { SIDE($mover, form: "owner", thing: "vez") }.
    }
mistake-turn-and-far-start-why =
    { $lead ->
        [pin-aside] Fora a cravada, é { SIDE($mover, form: "owner", thing: "vez") }, e { PIECE($carrier) } só pode transportar uma peça que ele toca.
       *[none] É { SIDE($mover, form: "owner", thing: "vez") }, e { PIECE($carrier) } só pode transportar uma peça que ele toca.
    }
mistake-turn-and-far-landing-why =
    { $lead ->
        [pin-aside] Fora a cravada, é { SIDE($mover, form: "owner", thing: "vez") }, e { PIECE($carrier) } só pode deixar uma peça ao lado dele.
       *[none] É { SIDE($mover, form: "owner", thing: "vez") }, e { PIECE($carrier) } só pode deixar uma peça ao lado dele.
    }
mistake-queen-not-placed = A Rainha ainda não entrou
mistake-queen-not-placed-why =
    { $lead ->
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas nada pode se mover até { SIDE($side, form: "owner", thing: "Rainha") } ser colocada.
       *[none] Nada pode se mover até { SIDE($side, form: "owner", thing: "Rainha") } ser colocada.
    }
mistake-covered =
    { CAPITAL(NOUN($insect, article: "esse")) } está { GENDER($insect) ->
        [m] coberto
       *[f] coberta
    }
mistake-covered-why =
    { $lead ->
        [whose-turn]
            É { SIDE($mover, form: "owner", thing: "vez") }, mas { PIECE($top) } está em cima { GENDER($insect) ->
                [m] dele
               *[f] dela
            }.
       *[none]
            { CAPITAL(PIECE($top)) } está em cima { GENDER($insect) ->
                [m] dele
               *[f] dela
            }.
    }
mistake-frozen =
    { CAPITAL(NOUN($insect, article: "esse")) } está { GENDER($insect) ->
        [m] congelado
       *[f] congelada
    }
mistake-frozen-why = { CAPITAL(SIDE($side, form: "verb", sg: "transportou", pl: "transportaram")) } essa peça no último turno.
mistake-stacked = { CAPITAL(NOUN($insect, article: "esse")) } está numa pilha
mistake-stacked-why =
    { $lead ->
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas só uma peça sozinha na casa pode ser transportada.
       *[none] Só uma peça sozinha na casa pode ser transportada.
    }
mistake-just-moved = { CAPITAL(NOUN($insect, article: "esse")) } acabou de se mover
mistake-just-moved-why =
    { $lead ->
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas a peça que se moveu no último turno não pode ser transportada.
       *[none] A peça que se moveu no último turno não pode ser transportada.
    }
mistake-carrier-unavailable = { CAPITAL(NOUN($insect, article: "o")) } não transporta agora
mistake-carrier-covered-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($carrier) } está coberto.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas { PIECE($carrier) } está coberto.
       *[none] { CAPITAL(PIECE($carrier)) } está coberto.
    }
mistake-carrier-on-top-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($carrier) } está em cima da colmeia.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas { PIECE($carrier) } está em cima da colmeia.
       *[none] { CAPITAL(PIECE($carrier)) } está em cima da colmeia.
    }
mistake-carrier-frozen-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($carrier) } está congelado.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas { PIECE($carrier) } está congelado.
       *[none] { CAPITAL(PIECE($carrier)) } está congelado.
    }
mistake-far-start = { CAPITAL(NOUN($insect, article: "esse")) } está fora de alcance
mistake-far-start-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($carrier) } só pode transportar uma peça que ele toca.
       *[none] { CAPITAL(PIECE($carrier)) } só pode transportar uma peça que ele toca.
    }
mistake-far-landing = Longe demais { NOUN($insect, article: "do") }
mistake-far-landing-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($carrier) } só pode deixar uma peça ao lado dele.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas { PIECE($carrier) } só pode deixar uma peça ao lado dele.
       *[none] { CAPITAL(PIECE($carrier)) } só pode deixar uma peça ao lado dele.
    }
mistake-can-relocate-that = Ele ainda pode transportar { PIECE($neighbour) }: escolha essa peça e depois o destino.
mistake-can-relocate-another = Ele ainda pode transportar outra peça vizinha: escolha essa peça e depois o destino.
mistake-can-relocate = Ele ainda pode transportar uma peça vizinha.
mistake-queen-too-soon = Cedo demais para a Rainha
mistake-queen-too-soon-why = Ela não pode ser { SIDE($side, form: "owner", thing: "primeira peça") }. { queen-first-is-tournament-rule }
mistake-queen-due = A Rainha não pode esperar
mistake-queen-due-why =
    Este é { $side ->
        [you] o seu quarto turno
       *[other] o quarto turno { SIDE($side, prep: "de") }
    }, então ela tem de entrar agora.
mistake-touches-opponent =
    Isso toca uma peça { $opponent ->
        [you] sua
        [they] rival
        [white] branca
       *[black] preta
    }
mistake-touches-opponent-why = Uma peça nova só pode tocar a própria cor.
mistake-place-apart = Aí é longe demais
mistake-place-apart-why = Uma peça nova tem de tocar a colmeia.
mistake-hex-taken = Já há uma peça aí
mistake-place-on-piece-why = Uma peça nova não pode entrar em cima { PIECE($occupant, prep: "de") }.
mistake-relocated-on-top-why =
    { $lead ->
        [pin-aside] Fora a cravada, uma peça transportada tem de descer até a mesa.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas uma peça transportada tem de descer até a mesa.
       *[none] Uma peça transportada tem de descer até a mesa.
    }
mistake-no-beetle-to-copy-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($piece) } não toca nenhum Besouro para copiar, então não pode parar em cima.
       *[none] { CAPITAL(PIECE($piece)) } não toca nenhum Besouro para copiar, então não pode parar em cima.
    }
mistake-cannot-climb-why =
    { $lead ->
        [pin-aside] Fora a cravada, { NOUN($insect, article: "um") } não pode parar em cima { PIECE($occupant, prep: "de") }.
       *[none] { CAPITAL(NOUN($insect, article: "um")) } não pode parar em cima { PIECE($occupant, prep: "de") }.
    }
mistake-goes-nowhere = Isso não sai do lugar
mistake-goes-nowhere-why =
    { $lead ->
        [pin-aside] Fora a cravada, uma peça não pode terminar onde começou.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas uma peça não pode terminar onde começou.
       *[none] Uma peça não pode terminar onde começou.
    }
mistake-off-hive = Isso sai da colmeia
mistake-off-hive-why =
    { $lead ->
        [pin-aside] Fora a cravada, ali { PIECE($piece) } não tocaria nenhuma outra peça.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas ali { PIECE($piece) } não tocaria nenhuma outra peça.
       *[none] Ali { PIECE($piece) } não tocaria nenhuma outra peça.
    }
mistake-step = Longe demais para { NOUN($insect, article: "um") }
mistake-step-why =
    { $is_copying ->
        [yes]
            { $lead ->
                [pin-aside] Fora a cravada, copiando { NOUN($insect, article: "um") }, ele
               *[none] Copiando { NOUN($insect, article: "um") }, ele
            }
       *[no]
            { $lead ->
                [pin-aside] Fora a cravada, { NOUN($insect, article: "um") }
               *[none] { CAPITAL(NOUN($insect, article: "um")) }
            }
    } dá um passo, e até ali são { $distance }.
mistake-spider =
    { $is_too_near ->
        [yes] Perto
       *[no] Longe
    } demais para uma Aranha
mistake-spider-why =
    { $is_copying ->
        [yes]
            { $lead ->
                [pin-aside] Fora a cravada, copiando uma Aranha, ele
               *[none] Copiando uma Aranha, ele
            }
       *[no]
            { $lead ->
                [pin-aside] Fora a cravada, uma Aranha
               *[none] Uma Aranha
            }
    } dá exatamente 3 passos, e até ali { $count ->
        [one] é
       *[other] são
    } { $count }.
mistake-no-way-out = Não há saída
mistake-no-way-out-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($piece) } tem peças por toda a volta e só anda pelo chão.
       *[none] { CAPITAL(PIECE($piece)) } tem peças por toda a volta e só anda pelo chão.
    }
mistake-no-way-in = Não há entrada
mistake-no-way-in-why =
    { $lead ->
        [pin-aside] Fora a cravada, esse buraco é todo fechado, e { PIECE($piece) } só anda pelo chão.
       *[none] Esse buraco é todo fechado, e { PIECE($piece) } só anda pelo chão.
    }
mistake-crooked = Isso não é uma linha reta
mistake-crooked-why =
    { $is_copying ->
        [yes]
            { $lead ->
                [pin-aside] Fora a cravada, copiando um Gafanhoto, ele
               *[none] Copiando um Gafanhoto, ele
            }
       *[no]
            { $lead ->
                [pin-aside] Fora a cravada, um Gafanhoto
               *[none] Um Gafanhoto
            }
    } pula reto, saindo por um dos seus lados.
mistake-long-jump = Esse pulo é longo demais
mistake-long-jump-why =
    { $is_copying ->
        [yes]
            { $lead ->
                [pin-aside] Fora a cravada, copiando um Gafanhoto, ele
               *[none] Copiando um Gafanhoto, ele
            }
       *[no]
            { $lead ->
                [pin-aside] Fora a cravada, um Gafanhoto
               *[none] Um Gafanhoto
            }
    } tem de parar assim que puder, logo depois { PIECE($last, prep: "de") }.
mistake-no-jump = Não há nada para pular
mistake-no-jump-why =
    { $is_copying ->
        [yes]
            { $lead ->
                [pin-aside] Fora a cravada, copiando um Gafanhoto, ele
               *[none] Copiando um Gafanhoto, ele
            }
       *[no]
            { $lead ->
                [pin-aside] Fora a cravada, um Gafanhoto
               *[none] Um Gafanhoto
            }
    } tem de pular uma peça que ele toca.
mistake-ladybug = Uma Joaninha não chega lá
mistake-ladybug-why =
    { $is_copying ->
        [yes]
            { $lead ->
                [pin-aside] Fora a cravada, copiando uma Joaninha, ele
               *[none] Copiando uma Joaninha, ele
            }
       *[no]
            { $lead ->
                [pin-aside] Fora a cravada, uma Joaninha
               *[none] Uma Joaninha
            }
    } dá exatamente dois passos por cima e um para descer.
mistake-nothing-to-copy = Não há nada para copiar
mistake-nothing-to-copy-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($piece) } só toca o outro Mosquito.
       *[none] { CAPITAL(PIECE($piece)) } só toca o outro Mosquito.
    }
mistake-mosquito-on-top = Longe demais lá de cima
mistake-mosquito-on-top-why =
    { $lead ->
        [pin-aside] Fora a cravada, em cima da colmeia um Mosquito dá um passo, e até ali são { $distance }.
       *[none] Em cima da colmeia um Mosquito dá um passo, e até ali são { $distance }.
    }
mistake-loses-touch = Esse passo perde o contato
mistake-loses-touch-why =
    { $lead ->
        [pin-aside] Fora a cravada, no caminho { PIECE($piece) } ficaria sem peça em que se apoiar.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas no caminho { PIECE($piece) } ficaria sem peça em que se apoiar.
       *[none] No caminho { PIECE($piece) } ficaria sem peça em que se apoiar.
    }
mistake-gate = Esse vão é estreito demais
mistake-gate-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($piece) } não cabe entre { LIST($posts) }.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas { PIECE($piece) } não cabe entre { LIST($posts) }.
       *[none] { CAPITAL(PIECE($piece)) } não cabe entre { LIST($posts) }.
    }
mistake-high-gate = Essas pilhas são altas demais
mistake-high-gate-why =
    { $lead ->
        [pin-aside] Fora a cravada, { PIECE($piece) } não passa entre as pilhas que têm no topo { LIST($posts) }.
        [whose-turn] É { SIDE($mover, form: "owner", thing: "vez") }, mas { PIECE($piece) } não passa entre as pilhas que têm no topo { LIST($posts) }.
       *[none] { CAPITAL(PIECE($piece)) } não passa entre as pilhas que têm no topo { LIST($posts) }.
    }
mistake-like-posts =
    { OWNER($piece) ->
        [you]
            { GENDER($piece) ->
                [m] seus
               *[f] suas
            } { NOUN($piece, form: "plural") }
        [they]
            { GENDER($piece) ->
                [m] os
               *[f] as
            } { NOUN($piece, form: "plural") } rivais
        [white]
            { GENDER($piece) ->
                [m] os { NOUN($piece, form: "plural") } brancos
               *[f] as { NOUN($piece, form: "plural") } brancas
            }
       *[black]
            { GENDER($piece) ->
                [m] os { NOUN($piece, form: "plural") } pretos
               *[f] as { NOUN($piece, form: "plural") } pretas
            }
    }

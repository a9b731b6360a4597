coach-gauge =
    { $side ->
        [you] Sua{ "\u00A0" }Rainha
        [they] Rainha{ "\u00A0" }rival
        [white] Rainha{ "\u00A0" }branca
       *[black] Rainha{ "\u00A0" }preta
    }{ "\u00A0" }{ $dots }
coach-both-gauges = { $theirs }{ "   " }{ $yours }
coach-place-a-piece = Coloque uma peça da sua mão.
coach-place-the-queen = Sua Rainha tem de entrar agora.
coach-can-win-now = Você pode vencer agora.
coach-careful = Cuidado!
coach-must-pass = Você tem de passar.
coach-winning-piece =
    Você pode vencer em { SPELLED($turns) }: { $how ->
        [placement] coloque { PIECE($piece) }
        [relocation] transporte { PIECE($piece) }, com a marca h
       *[move] mova { PIECE($piece) }, com a marca h
    }.
coach-chosen-piece =
    O palpite do treinador é { $how ->
        [placement] colocar { PIECE($piece) }
        [relocation] transportar { PIECE($piece) }, com a marca h
       *[move] mover { PIECE($piece) }, com a marca h
    }.
coach-winning-move =
    Você pode vencer em { SPELLED($turns) }: { $how ->
        [placement] coloque { PIECE($piece) } na marca
        [relocation] transporte { PIECE($piece) }, com a marca h, para a outra marca
       *[move] mova { PIECE($piece) }, com a marca h, para a outra marca
    }.
coach-chosen-move =
    O palpite do treinador é { $how ->
        [placement] colocar { PIECE($piece) } na marca
        [relocation] transportar { PIECE($piece) }, com a marca h, para a outra marca
       *[move] mover { PIECE($piece) }, com a marca h, para a outra marca
    }.
coach-ask-again = Peça de novo para ver onde.
coach-merit =
    { $gain ->
        [queen-down] Com { PIECE($piece) } na mesa, suas peças podem se mover.
        [makes-room] Esta jogada dá mais espaço { PIECE($piece, prep: "a") }.
        [frees] Esta jogada liberta { PIECE($piece) }.
        [climbs] Esta jogada leva { PIECE($piece) } por cima da colmeia, rumo à Rainha rival.
        [guards] Esta jogada põe { PIECE($piece) } de guarda ao lado da sua Rainha.
        [new-attacker] Esta jogada traz um novo atacante, que depois poderia ir para o lado da Rainha rival.
        [aims] Depois desta jogada, { PIECE($piece) } poderia ir para o lado da Rainha rival.
        [denies] Esta jogada deixa ao rival menos casas onde colocar.
        [dodges]
            Esta jogada evita que { PIECE($piece) } seja { GENDER($piece) ->
                [m] cravado
               *[f] cravada
            } no próximo turno.
        [approaches] Esta jogada aproxima { PIECE($piece) } da Rainha rival.
        [saves-ants] A primeira peça costuma ficar presa, e esta jogada guarda suas Formigas para depois.
       *[develops] Esta jogada põe mais uma peça em jogo.
    }
coach-would-threaten =
    Você então ameaçaria vencer { $is_relocation ->
        [yes] transportando
       *[no] com
    } { PIECE($piece) }.
coach-outlook =
    { $outlook ->
        [wins] A vitória está provada contra qualquer resposta.
        [saves] O rival ameaça vencer em { SPELLED($turns) }, e esta jogada impede isso.
        [loses] Jogue o que jogar, o rival pode forçar a vitória em até { SPELLED($turns) } turnos.
       *[safe] Depois desta jogada, o rival não pode forçar a vitória em até { SPELLED($turns) } turnos.
    }
caution-surrounds-own = Isso cerca sua própria Rainha e perde na hora.
caution-can-now-win =
    Agora o rival pode vencer { $is_relocation ->
        [yes] transportando
       *[no] com
    } { PIECE($piece) }.
caution-can-still-win =
    O rival ainda pode vencer { $is_relocation ->
        [yes] transportando
       *[no] com
    } { PIECE($piece) }.
caution-crowds = Isso deixa sua Rainha com uma só vaga, marcada com o. Se o rival a ocupar, você perde.
caution-crowded = Sua jogada deixou sua própria Rainha com só { SPELLED($gaps, gender: "f") } vagas.
caution-self-pin = Isso crava { LIST($pieces) }. Pode valer a pena.
moment-missed = { CAPITAL(SIDE($side, form: "verb", sg: "deixou", pl: "deixaram")) } escapar vitória em { SPELLED($turns) }
moment-allowed = { CAPITAL(SIDE($side, form: "verb", sg: "cedeu", pl: "cederam")) } vitória em { SPELLED($turns) }
moment-surrounded-own =
    { $side ->
        [you] Você cercou a própria Rainha
       *[other] { CAPITAL(SIDE($side, form: "verb", sg: "cercou", pl: "cercaram")) } a própria Rainha
    }
moment-missed-and-allowed =
    { CAPITAL(SIDE($side, form: "verb", sg: "deixou", pl: "deixaram")) } escapar vitória em { SPELLED($missed) } e { $side ->
        [you] cedeu
        [they] cedeu
       *[colour] cederam
    } vitória em { SPELLED($allowed) }
moment-missed-and-lost =
    { CAPITAL(SIDE($side, form: "verb", sg: "deixou", pl: "deixaram")) } escapar vitória em { SPELLED($missed) } e { $side ->
        [you] perdeu
        [they] perdeu
       *[colour] perderam
    } na hora
moments-none =
    { $is_yours ->
        [yes] Você não deixou escapar nem cedeu vitória em { SPELLED($turns) }.
       *[no] Ninguém deixou escapar nem cedeu vitória em { SPELLED($turns) }.
    }
moments-summary =
    Olhando { SPELLED($turns) } { $turns ->
        [one] turno
       *[other] turnos
    } à frente, { LIST($tallies, joiner: "semicolon") }.
moments-tally-missed = { SIDE($side, form: "verb", sg: "deixou", pl: "deixaram") } escapar { $missed }
moments-tally-allowed = { SIDE($side, form: "verb", sg: "cedeu", pl: "cederam") } { $allowed }
moments-tally-both =
    { SIDE($side, form: "verb", sg: "deixou", pl: "deixaram") } escapar { $missed } e { $side ->
        [you] cedeu
        [they] cedeu
       *[colour] cederam
    } { $allowed }
moments-wins =
    { $count } { $count ->
        [one] vitória
       *[other] vitórias
    }
moments-forced = O que quer que { SIDE($loser, form: "verb", sg: "fizesse", pl: "fizessem") } na meia-jogada { $ply }, { SIDE($winner, form: "verb", sg: "podia", pl: "podiam") } vencer em até { SPELLED($turns) }.
moments-cleared =
    { CAPITAL(LIST($moves)) } não { COUNT($moves) ->
        [1] mudou
       *[other] mudaram
    } o resultado nesta profundidade.
moments-numbered-move =
    { $side ->
        [you] a sua jogada { $number }
       *[other] a jogada { $number } { SIDE($side, prep: "de") }
    }

idea-subject =
    { $subject ->
        [this-move] Esta jogada
        [games-move] A jogada da partida
       *[that] Isso
    }
idea-effects = { idea-subject } { LIST($effects) }.
idea-effects-apart = { idea-subject } { $first }. Também { $second }.
idea-drops-queen = { idea-subject } põe { PIECE($queen) } num buraco.
idea-effect-on-game =
    { $effect ->
        [draws] cerca as duas Rainhas e empata
        [shuts-out] deixa o rival sem casa para uma peça nova
       *[surrounds] ocupa a última vaga
    }
idea-effect-on-queen =
    { $effect ->
        [surrounds-own] cerca { PIECE($queen) } e perde na hora
        [crowds] ocupa uma casa ao lado { PIECE($queen, prep: "de") }
        [opens] abre uma casa ao lado { PIECE($queen, prep: "de") }
        [moves-gap] muda de lugar a última vaga { PIECE($queen, prep: "de") }
        [moves-queen] tira { PIECE($queen) } dali
        [drags-queen] transporta { PIECE($queen) }
       *[fills] ocupa uma casa ao lado { PIECE($queen, prep: "de") }
    }
idea-effect-on-piece =
    { $effect ->
        [cuts-route]
            crava { PIECE($piece) }: o caminho em volta { GENDER($piece) ->
                [m] dele
               *[f] dela
            } sumiu
        [keeps-stuck] mantém { PIECE($piece) } onde está
        [covers] cobre { PIECE($piece) }
        [freezes] congela { PIECE($piece) } por um turno
        [gates] fecha um portão para { PIECE($piece) }
        [blocks] impede { PIECE($piece) } de chegar à casa de que precisa
        [frees] liberta { PIECE($piece) }
        [unloads]
            liberta { PIECE($piece) }: nada mais depende { GENDER($piece) ->
                [m] dele
               *[f] dela
            }
        [shares-gap] transforma em empate a vitória com { PIECE($piece) }
        [takes-over] assume a cravada sobre { PIECE($piece) }
        [admits] deixa { PIECE($piece) } chegar a uma casa que antes não alcançava
        [ignores] não detém { PIECE($piece) }
       *[pins] crava { PIECE($piece) }
    }
idea-effect-by-moved =
    { $effect ->
        [links] liberta { PIECE($piece) }: { PIECE($moved) } também liga os grupos
       *[hangs-on]
            crava { PIECE($piece) }: { PIECE($moved) } depende só { GENDER($piece) ->
                [m] dele
               *[f] dela
            }
    }
idea-effect-on-relocation =
    { $effect ->
        [gates] fecha um portão, e { PIECE($carrier) } não pode transportar { PIECE($piece) } para a casa necessária
        [admits] deixa { PIECE($carrier) } transportar { PIECE($piece) } para uma casa que antes não alcançava
        [ignores] não impede { PIECE($carrier) } de transportar { PIECE($piece) }
       *[blocks] impede { PIECE($carrier) } de transportar { PIECE($piece) } para a casa necessária
    }
threat-by-move =
    { CAPITAL(PIECE($piece)) } { $is_past ->
        [yes] ameaçava
       *[no] ameaça
    } cercar { PIECE($queen) }.
threat-from-hand =
    { CAPITAL(PIECE($piece)) }, saindo da mão, { $is_past ->
        [yes] ameaçava
       *[no] ameaça
    } cercar { PIECE($queen) }.
threat-by-relocation =
    { CAPITAL(PIECE($carrier)) } { $is_past ->
        [yes] ameaçava
       *[no] ameaça
    } vencer transportando { PIECE($piece) }.
idea-queen-cannot-run =
    { CAPITAL(PIECE($queen)) } fugiria, mas { $rule ->
        [covered] está coberta
        [frozen] está congelada
        [gate] um portão a prende
       *[one-hive] está cravada
    }.
idea-guard-cannot-leave =
    { CAPITAL(PIECE($piece)) } abriria espaço, mas { $rule ->
        [covered]
            está { GENDER($piece) ->
                [m] coberto
               *[f] coberta
            }
        [frozen]
            está { GENDER($piece) ->
                [m] congelado
               *[f] congelada
            }
        [gate]
            um portão { GENDER($piece) ->
                [m] o
               *[f] a
            } prende
       *[one-hive]
            está { GENDER($piece) ->
                [m] cravado
               *[f] cravada
            }
    }.
idea-hint-draw = Daria para empatar?
idea-hint-shut-out = Encoste em todas as casas onde o rival poderia colocar.
idea-hint-on-queen =
    { $effect ->
        [opens] Abra espaço ao lado { PIECE($queen, prep: "de") }.
        [moves-gap] A última vaga { PIECE($queen, prep: "de") } poderia ficar em outro lugar?
        [moves-queen] { CAPITAL(PIECE($queen)) } consegue fugir?
        [drags-queen] Daria para pôr { PIECE($queen) } num lugar pior?
       *[fills] Ocupe uma casa ao lado { PIECE($queen, prep: "de") }, com a peça que não vai fazer falta.
    }
idea-hint-on-piece =
    { $effect ->
        [hangs-on] Ache uma casa que toque { PIECE($piece) } e mais nada.
        [cuts-route] Desfaça o caminho que contorna { PIECE($piece) }.
        [keeps-stuck] Não liberte { PIECE($piece) }.
        [covers] Uma peça coberta não faz nada. Olhe { PIECE($piece) }.
        [freezes] Uma peça transportada tem de descansar. Olhe { PIECE($piece) }.
        [gates] Siga o caminho { PIECE($piece, prep: "de") }. Onde daria para fechar um portão?
        [blocks] Aonde { PIECE($piece) } iria, e o que poderia atrapalhar?
        [frees] Procure um jeito de libertar { PIECE($piece) }.
        [links] Ligue os grupos que { PIECE($piece) } mantém unidos.
        [unloads] Que peça depende { PIECE($piece, prep: "de") }? Ela poderia sair dali?
        [shares-gap] Daria para fazer a vitória com { PIECE($piece) } cercar as duas Rainhas?
        [takes-over] Leve outra peça a uma casa onde ela precise { PIECE($piece, prep: "de") } como ligação.
       *[pins] Procure um jeito de cravar { PIECE($piece) }.
    }
idea-hint-on-relocation =
    { $effect ->
        [gates] Onde { PIECE($carrier) } poria { PIECE($piece) }? Um portão impediria isso?
       *[blocks] Onde { PIECE($carrier) } poria { PIECE($piece) }, e o que poderia atrapalhar?
    }
idea-hint-keep = Guarde { PIECE($piece) } para a última vaga.
idea-hint-clear-way =
    Primeiro abra o caminho { GENDER($insect) ->
        [m] dele
       *[f] dela
    }.
idea-hint-threaten-first = Não ocupe uma casa ainda. Primeiro arme uma ameaça.
idea-hint-win-by-relocation = Um transporte vence. Olhe cada peça que poderia ser transportada.
idea-hint-win-by-placement = A Rainha rival tem uma vaga. Uma peça nova poderia entrar ali?
idea-hint-win-by-move =
    A Rainha rival tem uma vaga. Que peça pode { $insect ->
        [grasshopper] pular
        [beetle] dar um passo
        [ladybug] ir por cima
       *[other] deslizar
    } até lá sem abrir outra?

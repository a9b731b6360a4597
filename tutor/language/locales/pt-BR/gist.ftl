gist-legal-result = Válida. Resultado: { $headline }
gist-ruling =
    { $is_legal ->
        [yes] Válida
       *[no] Inválida
    }: { $headline }
gist-headline-as-sentence = { $headline }.
gist-draw = Empate
gist-repetition = Empate por repetição
gist-lost = Você perdeu
gist-won = { CAPITAL(SIDE($side, form: "verb", sg: "venceu", pl: "venceram")) }
gist-both-surrounded = As duas Rainhas estão cercadas.
gist-surrounded = { CAPITAL($queen) } está cercada.
gist-stood-three-times = A mesma posição já ocorreu três vezes.
gist-pinned =
    { CAPITAL(NOUN($insect, article: "esse")) } está { GENDER($insect) ->
        [m] cravado
       *[f] cravada
    }
gist-not-pinned =
    { CAPITAL(NOUN($insect, article: "esse")) } não está { GENDER($insect) ->
        [m] cravado
       *[f] cravada
    }
gist-would-split = Isso dividiria a colmeia
gist-lift-splits =
    { GENDER($insect) ->
        [m] Levante-o
       *[f] Levante-a
    }, e a colmeia fica em { SPELLED($count) } grupos.
gist-lift-holds =
    { GENDER($insect) ->
        [m] Levante-o
       *[f] Levante-a
    }, e a colmeia continua num grupo só.
gist-pin-aside-clear =
    Fora a cravada, nada mais { GENDER($insect) ->
        [m] o
       *[f] a
    } impede aqui.
gist-nowhere-to-go = { CAPITAL(NOUN($insect, article: "esse")) } não tem aonde ir
gist-places-to-go =
    { CAPITAL($piece) } pode ir a { $count } { $count ->
        [one] lugar
       *[other] lugares
    }
gist-places-marked =
    { $count ->
        [1] Ele está marcado.
       *[other] Eles estão marcados.
    }
gist-can-be-relocated =
    { CAPITAL($carrier) } pode { GENDER($insect) ->
        [m] transportá-lo
       *[f] transportá-la
    }.
gist-gaps-left =
    { CAPITAL($queen) } { $count ->
        [1] só tem uma vaga
       *[other] tem { $count } vagas
    }
gist-must-pass = { CAPITAL(SIDE($side, form: "verb", sg: "tem", pl: "têm")) } de passar
gist-covered =
    { CAPITAL($piece) } está { GENDER($piece) ->
        [m] coberto
       *[f] coberta
    }
gist-now-pinned =
    { CAPITAL($piece) } ficou { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }
gist-no-longer-pinned =
    { CAPITAL($piece) } já não está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }
gist-relocated =
    { CAPITAL($piece) } foi { GENDER($piece) ->
        [m] transportado
       *[f] transportada
    }
gist-moved = { CAPITAL($piece) } se moveu
gist-placed =
    { CAPITAL($piece) } foi { GENDER($piece) ->
        [m] colocado
       *[f] colocada
    }
gist-passed = { CAPITAL(SIDE($side, form: "verb", sg: "passou", pl: "passaram")) }
gist-nothing-else-to-do = Não havia mais nada a fazer.
deed-passed =
    { $is_reply ->
        [yes] Em resposta, { SIDE($side, form: "verb", sg: "passou", pl: "passaram") }.
       *[no] { CAPITAL(SIDE($side, form: "verb", sg: "passou", pl: "passaram")) }.
    }
deed-placed-queen =
    { $is_reply ->
        [yes] Em resposta, { SIDE($side, form: "verb", sg: "colocou", pl: "colocaram") } a Rainha.
       *[no] { CAPITAL(SIDE($side, form: "verb", sg: "colocou", pl: "colocaram")) } a Rainha.
    }
deed-placed =
    { $is_reply ->
        [yes] Em resposta, { SIDE($side, form: "verb", sg: "colocou", pl: "colocaram") } { NOUN($insect, article: "um") }.
       *[no] { CAPITAL(SIDE($side, form: "verb", sg: "colocou", pl: "colocaram")) } { NOUN($insect, article: "um") }.
    }
deed-relocated =
    { $is_reply ->
        [yes] Em resposta, { PIECE($carrier) } transportou { PIECE($piece) }.
       *[no] { CAPITAL(PIECE($carrier)) } transportou { PIECE($piece) }.
    }
deed-jumped =
    { $is_reply ->
        [yes] Em resposta, { PIECE($piece) }
       *[no] { CAPITAL(PIECE($piece)) }
    }{ $is_copying ->
        [yes] , copiando um Gafanhoto,
       *[no] { "" }
    } pulou { $count } { $count ->
        [one] peça
       *[other] peças
    }.
deed-went-over =
    { $is_reply ->
        [yes] Em resposta, { PIECE($piece) }
       *[no] { CAPITAL(PIECE($piece)) }
    }{ $is_copying ->
        [yes] , copiando uma Joaninha,
       *[no] { "" }
    } passou por cima.
deed-climbed =
    { $is_reply ->
        [yes] Em resposta, { PIECE($piece) }
       *[no] { CAPITAL(PIECE($piece)) }
    }{ $is_copying ->
        [yes] , copiando um Besouro,
       *[no] { "" }
    } subiu { PIECE($below, prep: "em") }.
deed-stepped-onto =
    { $is_reply ->
        [yes] Em resposta, { PIECE($piece) } passou para cima { PIECE($below, prep: "de") }.
       *[no] { CAPITAL(PIECE($piece)) } passou para cima { PIECE($below, prep: "de") }.
    }
deed-came-down =
    { $is_reply ->
        [yes] Em resposta, { PIECE($piece) } desceu.
       *[no] { CAPITAL(PIECE($piece)) } desceu.
    }
deed-slid =
    { $is_reply ->
        [yes] Em resposta, { PIECE($piece) }
       *[no] { CAPITAL(PIECE($piece)) }
    }{ $is_copying ->
        [yes] , copiando { NOUN($insect, article: "um") },
       *[no] { "" }
    } deslizou para junto { PIECE($neighbour, prep: "de") }.
gist-play-instead =
    { $is_placement ->
        [yes] Coloque { PIECE($other) } na marca.
       *[no] Mova { PIECE($other) } para a marca.
    }
gist-play-to-free =
    { $is_placement ->
        [yes] Coloque { PIECE($other) } na marca
       *[no] Mova { PIECE($other) } para a marca
    }, e { PIECE($piece) } fica livre.
gist-can-go-where-marked = { CAPITAL($piece) } pode ir para onde houver marca.
gist-loses-at-once = Mas isso perde na hora.

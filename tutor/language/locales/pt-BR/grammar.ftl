### As palavras de que as funções são feitas. As opções de uma chamada chegam aqui como variáveis.

# PIECE($piece): "sua Formiga 2", "o Besouro rival", "a Rainha branca".
# prep: "de", "em" ou "a" põe a preposição, já contraída: "da sua Formiga", "no Besouro rival". LIST a repete em cada item.
piece =
    { $side ->
        [you]
            { $prep ->
                [de] { contracted-article }{ " " }
                [em] { contracted-article }{ " " }
                [a] { contracted-article }{ " " }
               *[none] { "" }
            }{ GENDER($insect) ->
                [m] seu
               *[f] sua
            }
       *[other] { contracted-article }
    } { $is_new ->
        [yes]
            { GENDER($insect) ->
                [m] novo
               *[f] nova
            }{ " " }
       *[no] { "" }
    }{ insect-name }{ $side ->
        [you] { "" }
        [they] { " " }rival
        [white]
            { " " }{ GENDER($insect) ->
                [m] branco
               *[f] branca
            }
       *[black]
            { " " }{ GENDER($insect) ->
                [m] preto
               *[f] preta
            }
    }{ $number ->
        [none] { "" }
       *[other] { " " }{ $number }
    }
contracted-article =
    { $prep ->
        [de]
            { GENDER($insect) ->
                [m] do
               *[f] da
            }
        [em]
            { GENDER($insect) ->
                [m] no
               *[f] na
            }
        [a]
            { GENDER($insect) ->
                [m] ao
               *[f] à
            }
       *[none]
            { GENDER($insect) ->
                [m] o
               *[f] a
            }
    }
# NOUN($piece), com article: "o", "do", "um", "esse" ou "nenhum", que concorda com o inseto, ou com form: "plural".
insect =
    { $article ->
        [o]
            { GENDER($insect) ->
                [m] o
               *[f] a
            }{ " " }
        [do]
            { GENDER($insect) ->
                [m] do
               *[f] da
            }{ " " }
        [um]
            { GENDER($insect) ->
                [m] um
               *[f] uma
            }{ " " }
        [esse]
            { GENDER($insect) ->
                [m] esse
               *[f] essa
            }{ " " }
        [nenhum]
            { GENDER($insect) ->
                [m] nenhum
               *[f] nenhuma
            }{ " " }
       *[none] { "" }
    }{ insect-name }{ $form ->
        [plural] s
       *[singular] { "" }
    }
insect-name =
    { $insect ->
        [queen] Rainha
        [spider] Aranha
        [beetle] Besouro
        [grasshopper] Gafanhoto
        [ant] Formiga
        [mosquito] Mosquito
        [ladybug] Joaninha
       *[pillbug] Tatuzinho
    }
# GENDER($piece). O padrão é o feminino, que é também o de "peça".
gender =
    { $insect ->
        [beetle] m
        [grasshopper] m
        [mosquito] m
        [pillbug] m
       *[other] f
    }
# SIDE($side): "você", "o rival", "as Brancas". Com prep: "de": "das Brancas". Com form: "bare": "Brancas".
# form: "verb" junta o verbo, sg ou pl conforme o lado: "você passou", "as Brancas passaram".
# form: "owner" dá a posse de um nome feminino, thing: "a sua vez", "a vez das Brancas".
side =
    { $form ->
        [verb]
            { side-subject } { $side ->
                [you] { $sg }
                [they] { $sg }
               *[colour] { $pl }
            }
        [owner]
            { $side ->
                [you] a sua { $thing }
               *[other] a { $thing } { whose }
            }
        [bare]
            { $side ->
                [you] você
                [they] rival
                [white] Brancas
               *[black] Pretas
            }
       *[subject]
            { $prep ->
                [de] { whose }
               *[none] { side-subject }
            }
    }
side-subject =
    { $side ->
        [you] você
        [they] o rival
        [white] as Brancas
       *[black] as Pretas
    }
whose =
    { $side ->
        [you] de você
        [they] do rival
        [white] das Brancas
       *[black] das Pretas
    }
direction =
    { $direction ->
        [east] leste
        [north-east] nordeste
        [north-west] noroeste
        [west] oeste
        [south-west] sudoeste
       *[south-east] sudeste
    }
list-separator =
    { $joiner ->
        [sentence] { " " }
        [line] { "\u000A" }
        [comma] { ", " }
        [semicolon] { "; " }
        [dot] { " · " }
        [or]
            { $is_last ->
                [yes] { " ou " }
               *[no] { ", " }
            }
       *[and]
            { $is_last ->
                [yes] { " e " }
               *[no] { ", " }
            }
    }
sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }
# SPELLED($number), e SPELLED($number, gender: "f") para "uma" e "duas".
spelled-number =
    { $number ->
        [1]
            { $gender ->
                [f] uma
               *[m] um
            }
        [2]
            { $gender ->
                [f] duas
               *[m] dois
            }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $number }
    }
thousands-separator = { "." }

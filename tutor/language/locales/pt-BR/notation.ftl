notation-not-a-piece = '{ $text }' não é uma peça. Escreva w ou b, depois uma letra de Q S B G A M L P, depois o número: wA1, bQ.
notation-needs-a-number = '{ $text }' precisa de um número. Você quis dizer '{ $guess }'?
notation-not-on-table = { $piece } não está na mesa.
notation-not-a-move = '{ $text }' não é uma jogada.
notation-needs-a-place = '{ $text }' precisa de um lugar, como '{ $example }'.
notation-backslash-escaped = Uma barra invertida foi lida como escape: ponha o texto entre aspas simples.
notation-how-to-write = Escreva uma peça e um lugar, como 'wA1 -bQ' ou 'wA1 bQ/', com ';' entre as jogadas.
typed-example-beside = formiga a leste da rainha preta
typed-example-on-top = besouro sobre a rainha branca
typed-too-long = '{ $text }' é longo demais para uma jogada: o limite é de { $limit } caracteres.
typed-which = O que você quer dizer com '{ $text }'?
typed-choice = { "  " }{ $notation }   ({ $move })
typed-cannot-read = Não dá para ler a jogada '{ $text }'
typed-backslash-escaped = { typed-cannot-read }: uma barra invertida foi lida como escape. Ponha a jogada entre aspas simples.
typed-none-in-hand = { typed-cannot-read }: não resta { NOUN($insect, article: "nenhum") } n{ SIDE($side, form: "owner", thing: "mão") }.
typed-none-on-table = { typed-cannot-read }: { SIDE($side, form: "verb", sg: "não tem", pl: "não têm") } { NOUN($insect, article: "nenhum") } na mesa.
typed-not-in-line = { typed-cannot-read }: essas duas peças não estão em linha reta. Diga a casa de chegada.
typed-no-such-label =
    { typed-cannot-read }: { $is_star ->
        [yes] não há estrela aqui
       *[no] nenhuma casa aqui tem a marca { $letter }
    }.
typed-too-far = { typed-cannot-read }: é longe demais. O limite é de { $limit } casas.
typed-too-vague = { typed-cannot-read }: isso pode ser muitas casas. Diga uma direção.
typed-table-empty = { typed-cannot-read }: a mesa está vazia. Diga só a primeira peça, como 'wS1'.
typed-no-such-kind =
    { typed-cannot-read }: não há { $side ->
        [white]
            { NOUN($insect) } { GENDER($insect) ->
                [m] branco
               *[f] branca
            }
        [black]
            { NOUN($insect) } { GENDER($insect) ->
                [m] preto
               *[f] preta
            }
       *[either] { NOUN($insect) }
    } na mesa.
typed-no-such-piece =
    { typed-cannot-read }: não há { $side ->
        [white]
            { NOUN($insect) } { GENDER($insect) ->
                [m] branco
               *[f] branca
            }
        [black]
            { NOUN($insect) } { GENDER($insect) ->
                [m] preto
               *[f] preta
            }
       *[either] { NOUN($insect) }
    } { $number } na mesa.
typed-name-another = Indique o lugar por uma peça que esteja na mesa, como { $example }.
typed-ends-early =
    { typed-cannot-read }: ela termina onde deveria vir { $wanted ->
        [direction] uma direção
        [anchor] uma peça de referência
       *[piece] uma peça
    }.
typed-misplaced-word =
    { typed-cannot-read }: '{ $word }' está onde deveria vir { $wanted ->
        [direction] uma direção
        [end] o fim da jogada
       *[piece] uma peça
    }.
typed-unknown-word = { typed-cannot-read }: o tutor não conhece '{ $word }'.
typed-unclear = { typed-cannot-read }: não está claro que peça vai para onde.
typed-how-to-write = Escreva uma peça e um lugar, como 'wA1 -bQ' ou '{ typed-example-beside }'.

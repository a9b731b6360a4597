screen-at-move = Jogada { $number }: { $cause }
screen-illegal-move = A jogada { $number } da partida é inválida.
screen-plays-past-draw = A partida continua após um empate por repetição na jogada { $number }.
screen-forced = O que quer que { SIDE($loser, form: "verb", sg: "fizesse", pl: "fizessem") } na jogada { $number }, { SIDE($winner, form: "verb", sg: "podia", pl: "podiam") } vencer em até { SPELLED($turns) }.
screen-repetition = Empate por repetição.
screen-repeats =
    A mesma posição ocorreu { $is_the_start ->
        [yes]
            no início e após { COUNT($moves) ->
                [1] a jogada
               *[other] as jogadas
            }
       *[no] após as jogadas
    } { LIST($moves) }.
screen-fewer-moves = O cabeçalho conta mais turnos do que há jogadas. O texto pode estar cortado.
screen-no-game-type = O texto não diz quais peças estão em uso. Ele é lido assim: { UNCAPITAL($pieces) }.
screen-too-long = A partida é longa demais. O limite é de { GROUPED($moves) } jogadas para cada lado.
screen-nothing-to-read = Não há nada aqui para ler.
screen-link-has-no-moves = Este link não traz jogadas, e o tutor funciona offline. Baixe a partida no site e abra o arquivo.
screen-unknown-format = '{ $text }' não é uma partida, um link nem uma posição que o tutor possa ler.
screen-position-too-long = Isto é longo demais para uma posição: o limite é de { GROUPED($limit) } caracteres.
screen-position-never-closed = Nesta posição, um '(' nunca é fechado.
screen-position-misplaced = Nesta posição, '{ $text }' no caractere { $index } não pode ficar ali.
screen-position-too-many = Esta posição tem { NOUN($insect, article: "um") } a mais para { SIDE($side) }.
screen-not-in-game = Esta partida não tem { $piece }.
screen-expansion-not-in-game =
    { CAPITAL(NOUN($insect, article: "o")) } é uma peça de expansão, e esta partida é jogada sem { GENDER($insect) ->
        [m] ele
       *[f] ela
    }.
screen-not-in-set = { CAPITAL(PIECE($piece)) } não é uma das peças desta partida.
screen-picture-source = { $pairing }, na jogada { $number }.

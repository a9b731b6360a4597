handout-position = { $standing } ({ $game_type })
handout-question = A pergunta: { $question }
handout-source = { $pairing }, após a meia-jogada { $ply }.
handout-what-would-work = O que daria certo
sheet-title-plain = Hive
sheet-title-general = Hive: conheça as regras
sheet-title-topics = Hive: { LIST($topics) }
sheet-filled-up =
    As questões da lição acabaram, então { $count ->
        [1] a última é um treino
       *[other] as últimas { $count } são treinos
    } das regras dela.
sheet-too-few =
    Você pediu { $asked } questões, mas só há { $count ->
        [1] uma
       *[other] { $count }
    } para papel. Acrescente um tópico para ter mais.
sheet-to-move = Você joga com { SIDE($side) }, e é a sua vez.
sheet-hand = Mão { SIDE($side, prep: "de") }: { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = Mão { SIDE($side, prep: "de") }: vazia.
sheet-hand-pieces =
    { $count ->
        [1] { NOUN($insect) }
       *[other] { NOUN($insect) } ×{ $count }
    }
sheet-how-choose = Por quê?
sheet-how-mark = Circule-as. Como você descobriu?
sheet-how-move = Desenhe sua resposta. Por que ela funciona?
key-move = { CAPITAL($move) }.
key-if-they-reply = Se a resposta do rival for { $move }, então:
key-then = Depois:
key-other-move =
    { $is_beginning ->
        [yes] Ou comece assim
       *[no] Ou
    }: { CAPITAL($move) }.
key-more-moves =
    Mais { $count } { $count ->
        [one] jogada também serviria
       *[other] jogadas também serviriam
    }.
key-to-circle = { $count } para circular, com um tique aqui.
key-none-to-circle = Não há nenhuma.
key-pins = Levante qualquer uma destas, e a colmeia se divide. Levantando qualquer outra, ela fica inteira.
key-trap = A casa com × não: { UNCAPITAL($reason) }
key-way = { $title }: { $text }
key-way-queen = Desliza uma casa.
key-way-placing = Trazer uma peça da mão para uma casa vazia que toque a sua cor e não a do rival.
key-way-relocating = O poder do Tatuzinho, também chamado de arremesso.
key-option =
    { $is_quiz ->
        [yes] Resposta: { $option }
       *[no] { $option }
    }{ $has_stop ->
        [yes] { "" }
       *[no] { "." }
    }
key-not-pinned = Levantar a peça deixa a colmeia num grupo só.
key-wrong-option = { $option }? Não.

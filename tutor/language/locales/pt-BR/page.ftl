page-back = Voltar
page-share-link = Enviar link
page-menu = Menu
page-how-far = Andamento
page-back-to-mistakes = Erros
page-not-you = Você é { $name }. Não é você?
page-board = O tabuleiro
page-board-keys = No tabuleiro, use as setas e Enter.
page-fit = Ajustar
page-hand =
    { $side ->
        [you] Sua mão
       *[other] Mão { SIDE($side, prep: "de") }
    }
page-piece-in-hand =
    { $side ->
        [you]
            { GENDER($insect) ->
                [m] Seu
               *[f] Sua
            } { NOUN($insect) }
       *[other] { NOUN($insect) } { SIDE($side, prep: "de") }
    }, { $count } na mão
page-insect = { NOUN($insect) }
page-checklist = A rotina
page-check =
    { $title }: { $status ->
        [passed] passou
        [failed] falhou
        [skipped] pulado
        [not-reached] não alcançado
       *[waiting] a seguir
    }
page-list-of-moves = Jogadas
page-list-of-entries = Verbetes
page-choose = Escolha
page-help = Ajuda
page-close = Fechar
page-paste-box = Uma partida ou uma posição
page-choose-file = Escolher arquivo
page-open-pasted = Abrir
page-offline = O tutor parou. Esta página continua quando ele for iniciado de novo.
page-needs-script = Para mover uma peça é preciso JavaScript.
page-opened-afresh = Esta página teve de ser reaberta, então seu último toque pode não ter contado.
page-copied = Copiado.
page-not-copied = O navegador não copiou isto. Copie o texto você mesmo, ou salve como arquivo.
page-link-copied = Link copiado. Envie a um amigo.
page-copy-link = Copie este link e envie a um amigo.
page-too-large = Isso passa do limite de { $megabytes } MB do navegador. Abra no aplicativo de terminal.
page-not-a-message = Isso não é uma mensagem do tutor.
page-not-an-event = Isso não é um evento do tutor.
page-field-not-text = O campo '{ $field }' da mensagem deve ser um texto.
page-field-not-hexes = O campo '{ $field }' da mensagem deve ser uma lista de 1 a { $most } casas.
page-field-not-hex = O campo '{ $field }' da mensagem deve ser uma casa.
spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { PIECE($top) } sobre { FORM($below) }
spoken-empty = Vazia
spoken-empty-beside = Vazia, a { $direction } { PIECE($piece, prep: "de") }
spoken-empty-beside-blank = Vazia, a { $direction } de { FORM($tile) }
spoken-empty-far = Vazia, longe da colmeia
spoken-star = a estrela
spoken-hint = a dica
spoken-marked = com marca
spoken-marked-with = com a marca { $sign }
spoken-chosen = peça escolhida
spoken-destination = o destino
spoken-in-the-way = bloqueia o caminho
spoken-on-the-way = parte do caminho
address-too-long = Esse endereço passa do limite de { GROUPED($limit) } caracteres. Em vez dele, cole a partida.
address-leads-nowhere = Não há nada em { $path }.
address-not-a-number = { $text }, no endereço, não é um número de até { $digits } algarismos.
address-illegal-move = { $move }, no endereço, não é uma jogada válida.
address-no-such-lesson = Não há lição chamada { $name }.
address-no-such-puzzle = Não há desafio chamado { $name }.
address-no-such-topic = Não há nada para praticar chamado { $name }.
address-lesson-gone = Essa lição saiu do curso. O que você fez nela continua valendo.
address-puzzle-gone = Esse desafio saiu do tutor. Se você o resolveu, continua valendo.
address-own-puzzles-gone = Esses desafios não estão mais aqui: o arquivo sumiu ou está com defeito.
address-mistakes-gone = Esses erros não estão mais na sua prática.
address-mistake-gone = Esse erro não está na sua prática. A partida foi removida, ou é de outra pessoa.
address-game-gone = Essa partida não está em Suas partidas. Foi removida, ou é de outra pessoa.

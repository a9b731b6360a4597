record-pairing = { $white } x { $black }
record-no-such-ply = Não existe a meia-jogada { $ply }: escolha de 0 a { $last }.
record-damage-at = Meia-jogada { $ply }: { $cause }
record-too-many-plies = A partida passa do limite de { GROUPED($limit) } meias-jogadas.
record-too-many-games = Há mais de { GROUPED($limit) } partidas aqui, e esse é o limite. Divida o arquivo.
record-text-skipped =
    O texto em volta das jogadas foi ignorado: '{ $text }'{ $stretches ->
        [1] { "" }
       *[other] , entre outros
    }.
record-no-skipped-move-played = Nenhuma jogada dele foi considerada feita.
record-out-of-order = As peças são colocadas fora da ordem numérica. Isso não quebra regra; a exportação as renumera.
record-queen-first = Esta partida abre com uma Rainha, como alguns manuais permitem, e é lida assim.
record-plays-past-draw = O registro completo continua após um empate por repetição na meia-jogada { $ply }.
record-resigned = { CAPITAL(SIDE($side)) } desistiram
record-won-on-time = { CAPITAL(SIDE($side)) } venceram por tempo
record-draw-agreed = Os jogadores combinaram o empate
game-string-bad-type = '{ $text }' não é um tipo de jogo: escreva Base, ou Base+ e quaisquer de M, L e P.
game-string-bad-state = No cabeçalho do texto da partida, '{ $text }' não é um estado.
game-string-bad-turn = No cabeçalho do texto da partida, '{ $text }' não é um turno como 'White[3]'.
game-string-has-no-moves = Esta posição foi montada, não jogada, então não tem jogadas para escrever. Use HOP ou YAML.
record-damage-on-line = linha { $line }: { $cause }
tiles-unreadable = '{ $text }' não é uma posição do editor.
hop-too-long = Isto é longo demais para uma posição HOP: o limite é de { GROUPED($limit) } caracteres.
hop-unreadable = '{ $text }' não é uma posição HOP, que é [tipo,]trajeto,lado, com o lado w ou b.
hop-dragonfly = Esta posição tem uma Libélula, que o tutor não conhece. Tire-a e tente de novo.
hop-not-turned = A posição aparece como foi escrita, sem girar nem espelhar.
hop-never-closed = No trajeto HOP, um '(' nunca é fechado.
hop-no-such-piece = No trajeto HOP, '{ $text }' no caractere { $index } se refere à peça { $number }, mas este escopo tem { $count }.
hop-misplaced = No trajeto HOP, '{ $text }' no caractere { $index } não pode ficar ali.
hop-occupied = No trajeto HOP, '{ $text }' no caractere { $index } entra numa casa ocupada.
hop-too-many = No trajeto HOP, '{ $text }' no caractere { $index } é { NOUN($insect, article: "um") } a mais para { SIDE($side) }.
sgf-another-game = Este registro SGF é de outro jogo: GM é '{ $text }', e o do Hive é 27.
sgf-no-setup = Este registro SGF não tem SU[hive...] para dizer quais peças estão em uso.
sgf-ultimate = Isto é Hive-Ultimate, em que os jogadores escolhem suas peças, e o tutor só conhece os conjuntos padrão. Monte a posição no editor.
sgf-unknown-variant = A variante '{ $text }' não é aceita. O tutor lê hive, e hive- com quaisquer de p, l e m.
sgf-black-first = Neste registro as Pretas começam, o que o tutor não aceita. Monte a posição no editor.
sgf-too-deep = O registro tem mais de { $limit } níveis de aninhamento, e esse é o limite.
sgf-too-many-properties = A partida tem mais de { GROUPED($properties) } propriedades. O limite é de { GROUPED($plies) } meias-jogadas.
sgf-too-far = '{ $text }' fica a mais de { $limit } casas da colmeia.
sgf-cut-off = O registro está cortado: falta o ')' final.
sgf-branches = O registro se divide em variantes. O tutor não acompanha isso, então a partida para aqui.
sgf-unreadable-action = Meia-jogada { $ply }: { stop-unreadable-action }
sgf-unsupported-action = Meia-jogada { $ply }: { stop-unsupported-action }
pasted-nothing = Não há nada aqui para ler. 'Base' é a mesa vazia.
pasted-link-has-no-moves = Este link não traz jogadas, e o tutor funciona offline. Baixe a partida em PGN e abra o arquivo, ou use um link com '?uhp=' ou '?hop='.
pasted-only-pieces = '{ $text }' cita peças, mas não traz partida que o tutor possa ler. Uma partida começa só com a primeira peça das Brancas, nesta notação: 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = '{ $text }' não é um texto de partida, um link, PGN, SGF, HOP nem uma posição YAML.
pasted-black-first = Aqui as Pretas começam, e um registro começa pelas Brancas. Em vez disso, monte a posição.
pasted-link-too-long = Este link passa do limite de { GROUPED($limit) } caracteres.
pasted-too-much-talk = Há mais de { GROUPED($limit) } caracteres seguidos sem partida, e esse é o limite. Corte-os.
pasted-too-many-tags = Uma partida tem mais de { $limit } tags, e esse é o limite.
pasted-broken-tag = '{ $text }' não inicia nem uma tag completa nem uma jogada.
pasted-unclear-comment = As chaves do próximo { "{" }comentário{ "}" } não formam pares, então não dá para separar as jogadas dele das da partida. Retire-o.
pasted-cut-off-in-comment = O registro está cortado dentro de um { "{" }comentário{ "}" }.
pasted-unclear-sign = Meia-jogada { $ply }: { stop-unclear-sign }
pasted-unclear-number = '{ $move }' pode ser '{ $first }' ou '{ $second }'. Dê os números das peças.
pasted-misfit-cut-off = Meia-jogada { $ply }: { stop-cut-off }
pasted-misfit-before-junk = Meia-jogada { $ply }: { stop-before-junk }
pasted-misfit-two-lines = Meia-jogada { $ply }: { stop-two-lines }
pasted-misfit-numbers-jump = Meia-jogada { $ply }: { stop-numbers-jump }
pasted-misfit-hidden-move = Meia-jogada { $ply }: { stop-hidden-move }
stop-unreadable-action = não é possível ler a ação '{ $text }'.
stop-unsupported-action =
    o registro tem { $action ->
        [undo] uma jogada desfeita
        [swap] uma troca de cores
        [edit] uma edição
       *[unknown] a ação desconhecida '{ $action }'
    }. O tutor não acompanha isso, então a partida para aqui.
stop-unclear-sign = o sinal abaixo de '{ $move }' pode ser dessa jogada.
stop-cut-off = '{ $move }' não se encaixa: o texto parece cortado ali.
stop-before-junk = '{ $move }' não se encaixa: '{ $next }', que vem depois, não é uma jogada.
stop-two-lines = '{ $move }' não se encaixa: é formada por duas linhas.
stop-numbers-jump = '{ $move }' não se encaixa: os números saltam de { $before } para { $after }, então pode faltar uma jogada.
stop-hidden-move = '{ $move }' não se encaixa: pode haver uma jogada escondida em '{ $text }'.
pasted-no-game-type = O tipo de jogo não foi indicado, então é lido como { $game_type }.
pasted-fewer-moves = O cabeçalho conta mais turnos do que há jogadas: ele está após a meia-jogada { $promised }, e as jogadas terminam na { $plies }. O texto pode estar cortado.
pasted-no-numbers = Algumas peças não têm número. Cada uma é lida como a única possível.
pasted-no-backslash = O texto não tem barras invertidas. Se um chat ou um shell as removeu, cole de novo.

more-heading = Mais
more-last-answer = Última resposta: { $headline }
more-edit = Mudar a posição no editor
more-play-on = Jogar daqui: com o tutor ou um amigo
more-solve = Pedir ao analisador uma vitória forçada
more-copy-answer = Copiar a resposta como texto
more-save-answer-picture = Salvar uma imagem da resposta
more-save-picture = Salvar uma imagem da posição
more-formats = Outras formas de salvar ou copiar…
more-handed-over = O navegador recebeu o pedido de salvar { $name }. Procure nos downloads.
more-formats-heading = Salvar ou copiar
more-save-answer-steps = Salvar a resposta passo a passo (HTML)
more-copy-hop = Copiar a posição numa linha (HOP)
more-copy-page = Copiar a posição como página de lição
more-save-yaml = Salvar a posição (YAML)
more-copy-game = Copiar a partida até aqui (UHP)
more-save-game = Salvar a partida até aqui (PGN)
copy-heading = Copiar
copy-done = Pronto
copy-save = Salvar como arquivo
copy-terminal-asked = O terminal recebeu o pedido de copiar o texto. Alguns, como o Terminal do macOS, o ignoram.
copy-or-save = Se nada for colado, salve como arquivo.
copy-or-select = Se nada for colado, selecione aqui segurando Shift, ou salve como arquivo.
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }

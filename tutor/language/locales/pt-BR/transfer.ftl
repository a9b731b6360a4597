transfer-link =
    { $can_import ->
        [yes] Exportar ou importar progresso
       *[no] Exportar progresso
    }
transfer-title =
    { $can_import ->
        [yes] Exportar ou importar
       *[no] Exportar progresso
    }
transfer-about = Seu progresso cabe num arquivo. Guarde-o como cópia de segurança, leve-o a outro aparelho ou entregue-o ao professor.
transfer-export = Exportar para arquivo
transfer-import = Importar de arquivo
transfer-reading = Lendo o arquivo…
transfer-imported = Seu progresso foi substituído.
transfer-question = Substituir progresso?
transfer-in-file = Em { $name }
transfer-in-copy = No progresso anterior
transfer-here = Aqui agora
transfer-holdings =
    { $lessons } { $lessons ->
        [0] lições concluídas
        [one] lição concluída
       *[other] lições concluídas
    }, { GROUPED($answers) } { $answers ->
        [0] respostas
        [one] resposta
       *[other] respostas
    } e { GROUPED($games) } { $games ->
        [0] partidas
        [one] partida
       *[other] partidas
    }.{ $is_used ->
        [yes] { " " }Último uso: { $date }.
       *[no] { "" }
    }
transfer-what-happens = Os dois não são mesclados. O que está aqui agora fica guardado, e você pode recuperá-lo.
transfer-decline = Não, manter o que está aqui
transfer-replace =
    { $is_copy ->
        [yes] Sim, recuperar o progresso anterior
       *[no] Sim, substituir pelo arquivo
    }
transfer-copies = Recuperar progresso anterior
transfer-copy = Substituído: { $date }
transfer-copy-answers =
    { GROUPED($answers) } { $answers ->
        [0] respostas
        [one] resposta
       *[other] respostas
    }
transfer-refused = { $error } Seu progresso não foi alterado.
transfer-file-empty = Este arquivo está vazio.
transfer-file-cut-off = Este arquivo está cortado. Copie ou exporte de novo.
transfer-file-damaged = Este arquivo está danificado. Copie ou exporte de novo.
transfer-file-newer = Este arquivo foi gravado por um hive-tutor mais novo. Atualize este para importá-lo.
transfer-file-too-large = Este arquivo passa do limite de { $megabytes } MB.
transfer-not-saving = Não é possível salvar o progresso agora, então nada pode ser importado. Tente mais tarde.
keep-safe-reminder = Proteja seu progresso
keep-safe-title = Proteja o progresso
keep-safe-why = Seu progresso está só neste navegador, que pode apagá-lo se faltar espaço ou se você ficar uma semana sem entrar.
keep-safe-how = Instalar o tutor, ou adicioná-lo à tela inicial, diminui esse risco. Um arquivo exportado fica seguro, faça o navegador o que fizer.
keep-safe-dismiss = Agora não

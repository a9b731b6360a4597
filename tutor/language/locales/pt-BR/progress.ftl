exam-title = A prova de regras
exam-score = { $right } de { $total }
work-own-puzzles = Desafios do professor
work-theme = { $theme }: { $count } desafios
work-heading-puzzles = Desafios
work-heading-exam = Prova
work-state =
    { $state ->
        [begun] Iniciada
        [done] Feita
        [skipped] Pulada
       *[not_begun] Não iniciada
    }
work-how-far = fez { $done } de { $total }
work-how-well = { $right } de { $tried } de primeira
work-scores =
    { $count ->
        [1] acertou { LIST($scores, joiner: "comma") }
       *[other] acertou { LIST($scores, joiner: "comma") }, nessa ordem
    }
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }
mastery-level =
    { $level ->
        [shaky] vale rever
        [learning] a caminho
        [mastered] dominada
       *[new] não vista
    }
name-advice = Use até { $longest } letras, algarismos, espaços, hifens e apóstrofos.
progress-unfit-profile-name = '{ $name }' não pode ser nome de perfil.
progress-locked = O progresso não está sendo salvo: { $path } está bloqueado por outro programa. Você pode continuar.
progress-from-newer-release = O progresso não está sendo salvo: { $path } foi gravado por um hive-tutor mais novo e não será alterado. Atualize para usá-lo. Você pode continuar.
progress-unwritable = O progresso não está sendo salvo: não é possível gravar { $path } ({ $cause }). Você pode continuar.
progress-damaged = O progresso não está sendo salvo: não é possível gravar { $path } (está danificado). Você pode continuar.
progress-set-aside = O arquivo de progresso estava danificado. Ele foi guardado como { $path }, e um novo foi criado.
progress-no-such-file = Esse arquivo não existe.
progress-not-a-progress-file = Este não é um arquivo de progresso.
progress-unreadable = Este não é um arquivo de progresso, ou está danificado, ou é de uma versão mais nova.
progress-cannot-copy = { $cause }.
progress-class-already-served = Outro hive-tutor já atende esta turma. Use aquele, ou encerre-o antes.
progress-class-folder-unusable = Não é possível usar a pasta da turma ({ $cause }).
exam-not-stored = Essa prova não está no seu progresso. Pode ser de outra pessoa.
exam-damaged = Essa prova está danificada e não abre.

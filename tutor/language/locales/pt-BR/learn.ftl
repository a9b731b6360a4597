round-plain = Prática
round-today = Prática de hoje
round-any-rule = Qualquer regra
round-mistakes = Seus erros
round-own = Os seus
round-pins = Marque as cravadas
round-landings = Marque os destinos
task-you-play = Você: { SIDE($side, form: "bare") }
task-you-play-black = Desta vez você joga com as Pretas.
task-tried-illegal = Inválida: { UNCAPITAL($headline) }
task-working = Calculando.
task-making = Preparando.
task-choose-piece-first = Escolha primeiro uma peça, depois aonde ela vai.
task-already-solved = Você já resolveu este, então não conta de novo.
task-hint-lead = Dica:
task-check = Conferir
task-show-steps = Ver passo a passo
task-try-again = Tentar de novo
task-restart = Recomeçar a página
task-next = Seguir
lesson-broken = Esta lição está com defeito. { $problem }
lesson-keys = Ou use as setas e Enter.
lesson-page-gone = Essa página saiu da lição, por isso a lição abre em outra.
lesson-changed = Esta lição mudou desde que você começou. O que você já fez continua valendo.
lesson-number = Lição { $number } de { $count }
lesson-number-and-status = Lição { $number } de { $count } · { $status }
lesson-play = Jogar
lesson-skip-game = Pular a partida
lesson-next-lesson = A seguir: { $lesson }
lesson-finish = Concluir
lesson-end-finished = Lição concluída: { $lesson }
lesson-end-unaided =
    { $count ->
        [1] Você acertou o exercício de primeira.
       *[other] Você acertou { $right } de { $count } na primeira tentativa.
    }
lesson-end-share = Você concluiu { $done } das { $count } lições deste capítulo.
lesson-end-unfinished =
    '{ $lesson }' ainda não foi concluída{ $count ->
        [0] { "." }
        [one] : falta { $count } exercício.
       *[other] : faltam { $count } exercícios.
    }
chapter-end-heading = O curso
chapter-end-finished = Capítulo concluído: { $chapter }
chapter-end-share =
    { $left ->
        [0] Era o último: você concluiu o curso inteiro.
       *[other] Você concluiu { $done } dos { $count } capítulos.
    }
round-end-today = A prática de hoje está feita
round-end-finished = Rodada concluída
round-end-tally = Você acertou { $right } de { $answered } na primeira tentativa.
round-end-tally-with-skips = Você acertou { $right } de { $answered } na primeira tentativa e pulou { $skipped }.
round-end-rating = Seu rating nos desafios foi de { $before } para { $after }.
round-end-unfinished = Você pulou { $skipped } de { $count }, então esta rodada não conta como concluída.
round-end-another = Outra rodada
end-next-lesson = Próxima lição
end-next-in-chapter = A seguir, em { $chapter }
end-go-back = Falta concluir
end-go-on = Seguir para: { $lesson }
end-play = Jogar uma partida
end-stop = Parar por enquanto
end-home-with-work = Início, e as tarefas do professor
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = Um dos seus erros
practice-finish = Concluir
practice-rating = Rating { $before } → { $after }
practice-tally = { $right } de { $answered } de primeira
practice-side-and-score = { $side } · { $score }
practice-drill-gone = Esse treino não existe mais. Aqui está outro do mesmo tipo.
practice-level-used-up =
    Não há desafio { $level ->
        [easy] fácil
        [medium] médio
       *[hard] difícil
    } novo em '{ $theme }', então vem um de outro nível.
practice-puzzle-broken = Um desafio está com defeito e ficou de fora. { $problem }
practice-mistake-damaged = Ele está danificado.
exam-introduction = Umas vinte jogadas para julgar, em posições novas, com uma só resposta cada e sem dicas. No fim, você vê quais regras errou e quais lições provavelmente pode pular.
exam-begin-base = O jogo básico
exam-begin-full = Com Mosquito, Joaninha e Tatuzinho
exam-last-result = Ver seu último resultado
exam-resume = Continuar a prova, na questão { $number } de { $count }
exam-or-begin-again = Ou recomece
exam-has-gone-on = Essa questão já passou. Sua prova agora está aqui.
exam-see-result = Ver o resultado
exam-result = Acertos: { $right } de { $total }
exam-skipped =
    Você pulou { $count } { $count ->
        [one] questão
       *[other] questões
    }.
exam-helped =
    Você só respondeu a { $count } { $count ->
        [one] questão
       *[other] questões
    } depois de tentar uma jogada no tabuleiro.
exam-wrong-rules = Regras que você errou, cada uma com sua lição
exam-skippable-lessons = Lições que você provavelmente pode pular
exam-mark-finished =
    { $count ->
        [1] Marcar como concluída
       *[other] Marcar estas { $count } como concluídas
    }
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished =
    { $count } { $count ->
        [one] lição marcada como concluída
       *[other] lições marcadas como concluídas
    }.
sprint-title = A rotina em cinco segundos
sprint-rules = A peça marcada está cravada? Levante-a na imaginação, percorra e conte. São { $questions } questões, com { $seconds } segundos cada. A série acaba antes se você errar { $lives }.
sprint-score = Pontos: { $score } (recorde { $best })
sprint-misses = Erros: { $misses } de { $lives }
sprint-ready = Prepare-se.
sprint-question =
    { CAPITAL(NOUN($insect, article: "esse")) } está { GENDER($insect) ->
        [m] cravado
       *[f] cravada
    }?
sprint-time-up = Acabou o tempo.
sprint-wrong = Não é isso.
sprint-was-pinned =
    Está { GENDER($insect) ->
        [m] cravado
       *[f] cravada
    }: sem { GENDER($insect) ->
        [m] ele
       *[f] ela
    }, restam { $groups } grupos.
sprint-was-not-pinned =
    Não está { GENDER($insect) ->
        [m] cravado
       *[f] cravada
    }: resta um grupo só.
sprint-over = A série acabou. Pontos: { $score }.
sprint-start = Começar
sprint-pinned = Cravada
sprint-not-pinned = Não cravada
sprint-go-on = Seguir
sprint-again = De novo
sprint-done = Pronto
better-heading = Jogada { $number }: { $headline }
better-show-missed = Ver a vitória que escapou
better-show-allowed = Ver a vitória cedida
better-back-to-game = Voltar à partida
better-next-mistake = Próximo erro
preview-heading = { $title } · { $page }
preview-back-to-start = Voltar ao começo
preview-line = Linha { $line }:
preview-whole-file = O arquivo:
preview-checking = Conferindo…
preview-proved = ✓ Provado
preview-problems =
    { $count } { $count ->
        [one] problema
       *[other] problemas
    }

home-motto = Aprenda as regras do Hive. Tente jogar e veja o porquê.
home-start = Comece aqui
home-continue = Continuar
home-course-finished = Você concluiu o curso
home-daily = Prática de hoje
home-resume =
    { $is_with_a_friend ->
        [yes] Sua partida com um amigo
       *[no] Sua partida contra o tutor
    }
home-resume-exam = Prova de regras, questão { $number } de { $count }
home-play = Jogar contra o tutor
home-why-not = Por que não?
home-why-not-note = Testar jogada
home-practise = Praticar
home-practise-note =
    { $due ->
        [0] Desafios, treinos
        [one] { $due } tópico a rever
       *[other] { $due } tópicos a rever
    }
home-practise-done = ✓ Feito hoje
home-play-door = Jogar
home-play-note =
    { $has_unfinished ->
        [yes] Partida aberta
       *[no] Tutor ou amigo
    }
home-course = O curso
home-chapter-finished = Concluído
home-chapter-begun = { $finished } de { $count }
home-chapter-size =
    { $count } { $count ->
        [one] lição
       *[other] lições
    }
home-games = Suas partidas
home-rules = As regras
home-progress = Seu progresso
home-set-work = Do seu professor
home-own-work = Por conta própria
why-not-introduction = Mostre uma posição ao tutor e tente uma jogada. Ele diz se a jogada é válida, e por quê.
why-not-table = Tirar uma dúvida da sua mesa
why-not-table-note = Basta o formato
why-not-last-shape = Seu último formato
why-not-set-up = Montar uma posição
why-not-set-up-note = Peça por peça
why-not-free = Jogo livre
why-not-free-note = Jogue pelos dois lados
why-not-open = Abrir uma partida
why-not-open-note = Colada ou de arquivo
practise-daily-note =
    { $due ->
        [0] { $count } exercícios
        [one] { $count } exercícios, { $due } tópico a rever
       *[other] { $count } exercícios, { $due } tópicos a rever
    }
practise-daily-done = ✓ A prática de hoje está feita
practise-daily-again = Outra rodada
practise-puzzles = Desafios
practise-puzzles-note = Rating { $rating }
practise-drills = Treinos
practise-drills-note = Cravadas, casas, regras
practise-sprint = Rotina em 5 segundos
practise-sprint-note =
    { $best ->
        [0] Cravada ou não?
       *[other] Seu recorde: { $best }
    }
practise-exam = Prova de regras
practise-exam-note = Teste-se
practise-exam-unfinished = Em andamento
practise-exam-score = Última: { $right } de { $count }
play-menu-new-game = Escolha um rival
play-menu-opponent =
    { $opponent ->
        [gentle] Suave
        [steady] Regular
        [firm] Firme
        [strong] Forte
       *[engine] Motor
    }
play-menu-opponent-note =
    { $opponent ->
        [gentle] Para começar
        [steady] Também defende
        [firm] Pensa à frente
        [strong] O melhor do tutor
       *[engine] Seu programa
    }
play-menu-friend = Jogar com um amigo
play-menu-friend-pieces = Peças para jogar com um amigo
play-menu-settings = Opções para jogar com o tutor
chapter-list-row = { $sign } { $label }
chapter-list-drill = Treinar as regras do capítulo
chapter-list-changed = mudou desde o início
chapter-list-new = nova no capítulo
puzzle-menu-rating = Desafios (seu rating: { $rating })
puzzle-menu-level = Nível: { $level }
puzzle-menu-any-level = Nível: perto do seu rating
puzzle-menu-own = Os seus ({ $count })
puzzle-menu-left-out = Alguns desafios ficaram de fora. { $problem }
drill-menu-judge = Válida ou não, e por quê
free-menu-heading = Jogo livre: quais peças?
free-menu-last = Continuar a última partida
progress-screen-heading = Seu progresso
progress-screen-today =
    Hoje: { $count } { $count ->
        [0] exercícios resolvidos
        [one] exercício resolvido
       *[other] exercícios resolvidos
    }, { $unaided } sem ajuda.
progress-screen-week =
    Últimos sete dias: { $count } { $count ->
        [0] exercícios resolvidos
        [one] exercício resolvido
       *[other] exercícios resolvidos
    }, { $unaided } sem ajuda.
progress-screen-finished-lately = Concluiu “{ $lesson }”
progress-screen-nothing-lately = Nada resolvido nos últimos sete dias. Uma lição leva um ou dois minutos.
progress-screen-next-lesson = Próxima lição
progress-screen-went-wrong = Vale rever
progress-screen-to-master = Falta dominar
progress-screen-practise = Praticar “{ $rule }”
progress-screen-so-far = Até agora
progress-screen-lessons = Lições
progress-screen-rules = Regras
progress-screen-rules-note =
    { $mastered ->
        [0]
            { $met } { $met ->
                [0] vistas
                [one] vista
               *[other] vistas
            }
        [one] { $mastered } dominada
       *[other] { $mastered } dominadas
    }
progress-screen-solved =
    { $count } { $count ->
        [0] resolvidos
        [one] resolvido
       *[other] resolvidos
    }
progress-by-rule-heading = Regras que você já viu
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = Nenhuma ainda. Uma regra aparece aqui quando você responde a uma questão sobre ela.
progress-by-theme-first-time = { $right } de { $tried } de primeira
progress-by-theme-all = Todos os temas
game-list-heading = Suas partidas
game-list-empty = As partidas que você termina ou revisa ficam aqui.
game-list-mistakes = Praticar meus erros ({ $count })
game-list-unfinished = { $date } · Inacabada · jogada { $turn }
game-list-rename = Renomear uma partida
game-list-rename-which = Qual partida?
game-list-newer = Mais recentes
game-list-older = Mais antigas
rename-game-heading = Dê um nome à partida
rename-game-limit = Até { $limit } caracteres
rename-game-placeholder = Nome da partida
rename-game-save = Salvar o nome
rename-game-too-long = Esse nome é longo demais. Um nome pode ter até { $limit } caracteres.
lookup-heading = Regras e termos
lookup-placeholder = Digite para buscar
lookup-filler = a o as os um uma eu nós você meu minha seu sua ele ela é são está ser faz fazer pode posso podem deve devo como que quê qual quais quando onde quem por porque para pra de do da dos das em no na ao com se há tem vai acontece significa funciona favor
lookup-asked-as =
    { $topic ->
        [goal] vencer vence vitória vencedor ganhar ganha ganho perder perde derrota objetivo meta fim acaba termina hive jogo partida
        [start] começar começa começo início iniciar inicia preparar montar primeiro primeira abertura abrir jogada jogadas turno vez jogador jogar joga tabuleiro brancas pretas hive jogo partida
        [hand] caixa peças quantas quantos cada
        [placing] colocar coloco pôr nova adicionar peça peças
        [queen-timing] rainha prazo colocar colocada pôr preciso tenho jogar até
        [queen-first-turn] primeira primeiro jogar colocar abrir abertura começar jogada
        [forced-pass] passar passo pular vez turno não consigo sem jogada jogadas mover
        [repetition] empate empatar empata repetir mesma posição jogo partida
        [surrounds] empate empatar empata duas ambas rainhas cercadas jogo partida
       *[other] { "" }
    }
lookup-asked-of-insect = mover move movem movimento anda andar mexe
lookup-no-match = Nada encontrado.
lookup-lesson = Lição: { $lesson }
lookup-drill = Treinar
palette-placeholder = Busque um comando ou uma lição
palette-no-match = Nada encontrado.
palette-command = { $command } ({ $key })
palette-theme =
    { $is_dark ->
        [yes] Tema claro
       *[no] Tema escuro
    }
palette-animation =
    { $is_animated ->
        [yes] Desligar a animação
       *[no] Ligar a animação
    }
palette-walk =
    { $walks_first ->
        [yes] Recusas: primeiro a resposta
       *[no] Recusas: sempre passo a passo
    }
palette-exam = A prova de regras
palette-quit = Sair
palette-lesson = Lição: { $lesson }
profiles-heading = Quem está aprendendo?
profiles-placeholder = Tab, e digite um nome novo
profiles-bad-name = Isso não pode ser nome de perfil. { $advice }
open-heading =
    { $in_browser ->
        [yes] Cole uma partida, um link ou uma posição, ou escolha um arquivo.
       *[no] Cole uma partida, link ou posição, digite o nome de um arquivo ou escolha abaixo.
    }
open-placeholder = Uma partida do hivegame.com ou do Boardspace, por exemplo
open-reading = Lendo…
open-editor = Montar uma posição à mão
open-last-review = Voltar à última partida, na jogada { $number }
open-folder = Em { $path }
open-folder-unreadable = { $reason }.
open-which-game = Qual partida?
open-game-row = { $number }. { $title }
open-later-games = Para uma mais adiante, use: hive-tutor open FILE --game N
save-dialog-heading = Salvar como
save-dialog-save = Salvar (Enter)
save-dialog-rename = Escolher outro nome
save-dialog-replace = Substituir
save-dialog-saved = Salvo em { $path }

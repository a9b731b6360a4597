class-code = Código da turma
class-register-too-new = Foi gravado por um hive-tutor mais novo. Atualize para usá-lo.
class-register-unusable = Não é possível usar o cadastro da turma ({ $cause }).
class-name-missing = Digite um nome.
class-name-unfit = { $name } não pode ser um nome aqui.
class-name-taken = Já há alguém na turma com o nome { $name }.
class-full = A turma está cheia: o limite é de { $limit } alunos.
join-heading = Entrar na turma
join-first-name = Nome
join-initial = Inicial
join-personal-code = Código pessoal, dado pelo professor
join-joined-before = Já entrei antes
join-submit = Entrar
join-add-initial = Acrescente a primeira letra do seu sobrenome. Ou, se for você, use seu código pessoal.
join-wrong-class-code = Esse não é o código da turma. Olhe a tela do professor.
join-wrong-personal-code = Esse código pessoal não é de ninguém. Peça o seu ao professor.
join-too-many-guesses =
    Muitos códigos errados. Releia o código, espere { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    } e tente de novo.
join-you-are = Você é { $name }
join-go-on = Seguir
join-leave = Deixar outra pessoa usar este aparelho
join-coming-back = Para voltar depois, peça seu código pessoal ao professor.
join-in-teachers-browser = Este é o navegador do professor. Entrar por aqui fecha as páginas do professor, até que o link do terminal seja aberto de novo.
join-to-be-saved = As respostas aqui não são salvas. Entrar como aluno
class-lesson-unavailable = Esta lição não pode ser aberta agora. Avise o professor.
class-puzzle-unavailable = Um desafio não pode ser aberto agora e ficou de fora.
teacher-slips = Fichas de código
teacher-slips-note = Imprima esta página e recorte-a. Não a mostre no projetor.
slip-personal-code = Código pessoal
slip-how = Escolha “{ $choice }”.
teacher-new-address = O endereço deste computador agora é { $address }. Os alunos precisam dele e de seus códigos pessoais.
teacher-slip = Ver a ficha
teacher-change-personal-code = Trocar o código pessoal
teacher-removed = Removidos e retirados
teacher-nothing-removed = Não há nada aqui.
teacher-just-removed = Você removeu: { $name }
teacher-just-withdrawn = Tarefa retirada: { $work }
teacher-put-back = Restaurar
teacher-erase = Apagar
teacher-erasure-question = Apagar { $name }?
teacher-erasure-result = O nome, as respostas e as partidas serão apagados. Não é possível desfazer.
teacher-not-set = A tarefa não foi passada: o arquivo está com defeito ou sumiu.
teacher-no-lessons-there = Não há arquivo de lição aí.
poster-heading = Escaneie o quadrado ou acesse
poster-square = Um código para escanear
poster-other-addresses = Em outra rede deste computador: { LIST($addresses, joiner: "comma") }
teacher-heading = Sua turma
teacher-show-poster = Mostrar como entrar
teacher-left-out = Ficou de fora: { $problem }
teacher-nobody = Ninguém entrou ainda.
teacher-file-problems = Seus arquivos de lição têm problemas
teacher-pupils = Alunos
teacher-needs-help = Quem precisa de ajuda
teacher-nobody-stuck = Ninguém está com dificuldade.
teacher-here = Aqui agora: { $count } de { $pupils }
teacher-more = Mais { $count }
teacher-now = Agora
teacher-pupil-away = Ausente
teacher-pupil-choosing = Escolhendo o que fazer
teacher-pupil-on-page = { $lesson }, página { $page } de { $pages }
teacher-pupil-idle =
    { $activity }, sem atividade há { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
teacher-pupil-stuck = Empacou: { $count } erros seguidos
teacher-pupil-unsaved = As respostas não estão sendo salvas
class-troubles = Erros mais comuns
teacher-trouble =
    { $rule }: { $count } de { $pupils } { $pupils ->
        [one] aluno
       *[other] alunos
    }
class-by-chapter = Exercícios feitos, por capítulo (%)
teacher-grid-of-chapters = Por capítulo
teacher-grid-of-rules = Por regra
teacher-column-pupil = Aluno
teacher-column-exam = Prova
teacher-see-mistakes = { $level }: ver os erros
teacher-work-that-is-set = Tarefas passadas
teacher-no-work = Nenhuma tarefa foi passada.
teacher-work-cannot-open = Os alunos não conseguem abri-la
teacher-work-done = Feita por { $done } de { $pupils }.
teacher-work-missing = Os alunos não conseguem abri-la: o arquivo está com defeito ou sumiu. Ela volta quando o arquivo for corrigido.
teacher-column-how-far = Andamento
teacher-column-how-well = Acertos
teacher-withdraw = Retirar
teacher-set-work = Passar tarefa
teacher-work-to-set = Tarefa a passar
teacher-set-it = Passar
teacher-paper = Em papel
teacher-sheet-topic = Tópico { $number }
teacher-sheet-no-topic = Nenhum
teacher-sheet-count = Quantas questões
teacher-sheet-rules = Regras
teacher-sheet-puzzles = Desafios
teacher-make-sheet = Criar folha de exercícios
teacher-reference-card = Cartão de consulta
teacher-sheet-not-numbers = A quantidade e a semente devem ser números inteiros.
teacher-code-note = Quem já entrou continua na turma se ele mudar.
teacher-change-code = Trocar o código
teacher-personal-code = Código pessoal, para outro aparelho: { $code }
teacher-lessons-finished = Lições concluídas ou puladas: { $done } de { $total }
teacher-puzzles-solved = Desafios resolvidos: { $count }
teacher-exam-scores = Prova: { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Erros recentes
teacher-see-their-mistakes = Ver mais erros
teacher-name = Nome
teacher-rename = Renomear
teacher-remove = Remover da turma
teacher-back = Voltar à turma
teacher-removal-question = Remover { $name }?
teacher-removal-result = A sessão é encerrada. O trabalho fica guardado, e você pode restaurar tudo.
teacher-removal-no = Manter
teacher-removal-yes = Remover
teacher-mistakes = Erros
teacher-mistakes-of-pupil = { $name }: { $topic }
teacher-no-mistakes = Nenhum erro foi guardado com sua posição.
teacher-mistakes-limit = São mostrados até { $limit }, primeiro os mais comuns e recentes. Um sinal na grade da turma abre os de um aluno em uma regra.
pupil-mistake-task-routine = A rotina de cinco passos
pupil-mistake-task-judge = Vez { SIDE($side, prep: "de") }: { $move }. É válida?
pupil-mistake-move = Vez { SIDE($side, prep: "de") }: { $move }
pupil-mistake-lift = Levantar { PIECE($piece) }: { $verdict }
pupil-mistake-is-legal = A jogada é válida
pupil-mistake-said-legal = Resposta: válida
pupil-mistake-said-illegal = Resposta: inválida
pupil-mistake-said-rule = Indicou a regra errada: { $rule }
pupil-mistake-said-legal-or-wrong-rule = Respondeu “válida” ou indicou a regra errada
pupil-mistake-said-empty = Resposta: ao levantar, a casa fica vazia
pupil-mistake-said-occupied = Resposta: ao levantar, a casa fica ocupada
pupil-mistake-said-groups =
    Resposta: ao levantar, { $groups ->
        [one] resta { $groups } grupo
       *[other] restam { $groups } grupos
    }
pupil-mistake-marked =
    Marcou { $count } { $count ->
        [one] casa
       *[other] casas
    }.
pupil-mistake-marked-nothing = Não marcou nada.
pupil-mistake-marks-wrong = Erradas (×): { $count }.
pupil-mistake-marks-missed = Faltaram (o): { $count }.
pupil-mistake-missed-landing = Não marcou esta casa
pupil-mistake-wrong-landing = Marcou esta casa
pupil-mistake-pin =
    { $is_pinned ->
        [yes] Não marcou { PIECE($piece) }
       *[no] Marcou { PIECE($piece) }
    }
pupil-mistake-option = Uma resposta errada: { $option }
pupil-mistake-not-kept = A resposta em si não foi guardada
pupil-mistake-missed-goal = Válida, mas não cumpre o pedido
pupil-mistake-times = Respondida errado { $count } vezes
teacher-project = Perguntar à turma
projector-heading = Perguntas para a turma
projector-move = Vez { SIDE($side, prep: "de") }: { $move }
projector-is-it-legal = É válida? Por quê?
projector-does-it-work = Esta jogada resolve?
projector-is-it-pinned =
    { CAPITAL(PIECE($piece)) } está { GENDER($piece) ->
        [m] cravado
       *[f] cravada
    }?
projector-count = { $number } de { $total }
projector-show-answer = Mostrar a resposta
projector-next = Próxima pergunta
projector-back = Voltar
class-report-exam = A prova
class-report-score = { $name }: { $score }
class-report-rules = Regras: { $key }
class-report-trouble =
    { $rule }: { $pupils } { $pupils ->
        [one] aluno
       *[other] alunos
    }, { $mistakes } { $mistakes ->
        [one] erro
       *[other] erros
    }
class-report-not-a-pupil = { $name } (não é aluno)
class-report-work = Tarefa: { $work }
class-report-bad-register = Não é possível ler este cadastro, por isso suas tarefas ficam de fora.
class-report-empty = Ainda não há progresso em { $folder }.
class-report-no-files = Esta pasta não tem arquivos { $suffix }.
class-report-unknown-lessons = Lições concluídas não são contadas sem seus arquivos: { LIST($lessons, joiner: "comma") }. Acrescente --lessons PATH.
class-lessons-left-out = Algumas lições da turma ficaram de fora. { $problem }

class-code = Код класса
class-register-too-new = Файл записан более новой версией hive-tutor. Обновите программу.
class-register-unusable = Журнал класса недоступен ({ $cause }).
class-name-missing = Нужно имя.
class-name-unfit = «{ $name }» не подходит как имя.
class-name-taken = Имя { $name } в классе уже есть.
class-full = Класс заполнен: предел — { $limit } { $limit ->
    [one] ученик
    [few] ученика
   *[other] учеников
}.
join-heading = Вход в класс
join-first-name = Имя
join-initial = Буква фамилии
join-personal-code = Личный код от учителя
join-joined-before = Я уже есть в классе
join-submit = Войти
join-add-initial = Добавь первую букву фамилии. А если это ты, введи свой личный код.
join-wrong-class-code = Это не код класса. Посмотри на экран учителя.
join-wrong-personal-code = Такого личного кода нет. Спроси свой у учителя.
join-too-many-guesses = Слишком много неверных кодов. Перечитай код, подожди { $seconds } { $seconds ->
    [one] секунду
    [few] секунды
   *[other] секунд
} и попробуй снова.
join-you-are = Ты — { $name }
join-go-on = Дальше
join-leave = Уступить устройство другому
join-coming-back = Чтобы потом вернуться, спроси у учителя свой личный код.
join-in-teachers-browser = Это браузер учителя. Если войти здесь, страницы учителя закроются, пока не открыть снова ссылку из терминала.
join-to-be-saved = Ответы здесь не сохраняются. Войти как ученик
class-lesson-unavailable = Этот урок сейчас не открывается. Скажи учителю.
class-puzzle-unavailable = Одна задача сейчас не открывается и пропущена.
teacher-slips = Листки с кодами
teacher-slips-note = Распечатайте и разрежьте эту страницу. Не выводите её на проектор.
slip-personal-code = Личный код
slip-how = Выбери «{ $choice }».
teacher-new-address = Теперь адрес этого ноутбука — { $address }. Ученикам нужны он и их личные коды.
teacher-slip = Листок с кодом
teacher-change-personal-code = Сменить код
teacher-removed = Убранное и отозванное
teacher-nothing-removed = Здесь пусто.
teacher-just-removed = Убрано из класса: { $name }
teacher-just-withdrawn = Отозвано: { $work }
teacher-put-back = Вернуть
teacher-erase = Стереть
teacher-erasure-question = { $name }: стереть данные?
teacher-erasure-result = Имя, ответы и партии будут удалены. Отменить это нельзя.
teacher-not-set = Задание не выдано: его файл испорчен или отсутствует.
teacher-no-lessons-there = Там нет файлов с уроками.
poster-heading = Отсканируй квадрат или открой
poster-square = Код для сканирования
poster-other-addresses = В других сетях этого компьютера: { LIST($addresses, joiner: "comma") }
teacher-heading = Ваш класс
teacher-show-poster = Показать, как войти
teacher-left-out = Пропущено: { $problem }
teacher-nobody = Пока никто не вошёл.
teacher-file-problems = В файлах ваших уроков есть проблемы
teacher-pupils = Ученики
teacher-needs-help = Кому нужна помощь
teacher-nobody-stuck = Никто не застрял.
teacher-here = Сейчас здесь: { $count } из { $pupils }
teacher-more = Ещё { $count }
teacher-now = Сейчас
teacher-pupil-away = Не в сети
teacher-pupil-choosing = Выбирает занятие
teacher-pupil-on-page = { $lesson }, страница { $page } из { $pages }
teacher-pupil-idle = { $activity }, бездействует { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
   *[other] минут
}
teacher-pupil-stuck = Трудности: { $count } { $count ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
} подряд
teacher-pupil-unsaved = Ответы не сохраняются
class-troubles = Частые ошибки
teacher-trouble = { $rule }: { $count } из { $pupils } { $pupils ->
    [one] ученика
    [few] учеников
   *[other] учеников
}
class-by-chapter = Выполнено упражнений по главам (%)
teacher-grid-of-chapters = По главам
teacher-grid-of-rules = По правилам
teacher-column-pupil = Ученик
teacher-column-exam = Экзамен
teacher-see-mistakes = { $level }: посмотреть ошибки
teacher-work-that-is-set = Выданные задания
teacher-no-work = Заданий нет.
teacher-work-cannot-open = У учеников не открывается
teacher-work-done = Выполнили: { $done } из { $pupils }.
teacher-work-missing = У учеников не открывается: файл испорчен или отсутствует. Задание вернётся, когда файл исправят.
teacher-column-how-far = Сколько
teacher-column-how-well = Насколько верно
teacher-withdraw = Отозвать
teacher-set-work = Выдать задание
teacher-work-to-set = Какое задание
teacher-set-it = Выдать
teacher-paper = На бумаге
teacher-sheet-topic = Тема { $number }
teacher-sheet-no-topic = Нет
teacher-sheet-count = Сколько вопросов
teacher-sheet-rules = Правила
teacher-sheet-puzzles = Задачи
teacher-make-sheet = Составить лист
teacher-reference-card = Памятка
teacher-sheet-not-numbers = Число вопросов и номер варианта должны быть целыми.
teacher-code-note = При смене кода вошедшие ученики остаются в классе.
teacher-change-code = Сменить код
teacher-personal-code = Личный код для другого устройства: { $code }
teacher-lessons-finished = Пройдено или пропущено уроков: { $done } из { $total }
teacher-puzzles-solved = Решено задач: { $count }
teacher-exam-scores = Экзамен: { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Недавние ошибки
teacher-see-their-mistakes = Другие ошибки ученика
teacher-name = Имя
teacher-rename = Переименовать
teacher-remove = Убрать из класса
teacher-back = Назад к классу
teacher-removal-question = { $name }: убрать из класса?
teacher-removal-result = Ученик выйдет из класса. Работы сохранятся, и его можно будет вернуть.
teacher-removal-no = Оставить
teacher-removal-yes = Убрать
teacher-mistakes = Ошибки
teacher-mistakes-of-pupil = { $name }: { $topic }
teacher-no-mistakes = Нет ошибок, сохранённых вместе с позицией.
teacher-mistakes-limit = Показано не больше { $limit }, сначала частые и недавние. Значок в таблице класса открывает ошибки одного ученика по одному правилу.
pupil-mistake-task-routine = Алгоритм из пяти шагов
pupil-mistake-task-judge = { CAPITAL(SIDE($side, form: "turn")) }: { $move }. Так можно?
pupil-mistake-move = { CAPITAL(SIDE($side, form: "turn")) }: { $move }
pupil-mistake-lift = Поднять { PIECE($piece, case: "acc") }: { $verdict }
pupil-mistake-is-legal = Так можно
pupil-mistake-said-legal = Ответ: можно
pupil-mistake-said-illegal = Ответ: нельзя
pupil-mistake-said-rule = Названо не то правило: { $rule }
pupil-mistake-said-legal-or-wrong-rule = Ответ «можно» или названо не то правило
pupil-mistake-said-empty = Ответ: после подъёма клетка пуста
pupil-mistake-said-occupied = Ответ: после подъёма клетка занята
pupil-mistake-said-groups = Ответ: после подъёма { $groups } { $groups ->
    [one] группа
    [few] группы
   *[other] групп
}
pupil-mistake-marked = Отмечено клеток: { $count }.
pupil-mistake-marked-nothing = Ничего не отмечено.
pupil-mistake-marks-wrong = Неверно (×): { $count }.
pupil-mistake-marks-missed = Пропущено (o): { $count }.
pupil-mistake-missed-landing = Эта клетка не отмечена
pupil-mistake-wrong-landing = Эта клетка отмечена
pupil-mistake-pin = { CAPITAL($piece) } { $is_pinned ->
    [yes] не{ " " }
   *[no] { "" }
}{ GENDER($piece) ->
    [m] отмечен
   *[f] отмечена
}
pupil-mistake-option = Неверный ответ: { $option }
pupil-mistake-not-kept = Сам ответ не сохранился
pupil-mistake-missed-goal = Так можно, но задание не выполнено
pupil-mistake-times = Неверных ответов: { $count }
teacher-project = Спросить класс
projector-heading = Вопросы классу
projector-move = { CAPITAL(SIDE($side, form: "turn")) }: { $move }
projector-is-it-legal = Так можно? Почему?
projector-does-it-work = Подходит ли этот ход?
projector-is-it-pinned = { GENDER($piece) ->
    [m] Связан
   *[f] Связана
} ли { PIECE($piece) }?
projector-count = { $number } из { $total }
projector-show-answer = Показать ответ
projector-next = Следующий вопрос
projector-back = Назад
class-report-exam = Экзамен
class-report-score = { $name }: { $score }
class-report-rules = Правила: { $key }
class-report-trouble = { $rule }: { $pupils } { $pupils ->
    [one] ученик
    [few] ученика
   *[other] учеников
}, { $mistakes } { $mistakes ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
}
class-report-not-a-pupil = { $name } (не ученик)
class-report-work = Задание: { $work }
class-report-bad-register = Этот журнал не читается, поэтому его задания пропущены.
class-report-empty = В { $folder } пока нет результатов.
class-report-no-files = В этой папке нет файлов { $suffix }.
class-report-unknown-lessons = Пройденные уроки не учтены без их файлов: { LIST($lessons, joiner: "comma") }. Добавьте --lessons PATH.
class-lessons-left-out = Часть уроков класса пропущена. { $problem }

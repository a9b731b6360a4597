home-motto = Учи правила «Улья». Пробуй любой ход и узнавай почему.
home-start = Начни здесь
home-continue = Продолжить
home-course-finished = Курс пройден
home-daily = Практика на сегодня
home-resume = { $is_with_a_friend ->
    [yes] Твоя партия с другом
   *[no] Твоя партия с тренажёром
}
home-resume-exam = Экзамен, вопрос { $number } из { $count }
home-play = Играть с тренажёром
home-why-not = А почему?
home-why-not-note = Проверь ход
home-practise = Практика
home-practise-note = { $due ->
    [0] Задачи, правила
    [one] Ждёт { $due } тема
    [few] Ждут { $due } темы
   *[other] Ждут { $due } тем
}
home-practise-done = ✓ Сделано
home-play-door = Игра
home-play-note = { $has_unfinished ->
    [yes] Партия ждёт
   *[no] Соло или вдвоём
}
home-course = Курс
home-chapter-finished = Пройдена
home-chapter-begun = { $finished } из { $count }
home-chapter-size = { $count } { $count ->
    [one] урок
    [few] урока
   *[other] уроков
}
home-games = Твои партии
home-rules = Правила
home-progress = Твой прогресс
home-set-work = От учителя
home-own-work = Самостоятельно
why-not-introduction = Покажи тренажёру позицию и попробуй ход. Он скажет, можно ли так и почему.
why-not-table = Решить спор за столом
why-not-table-note = Нужна только форма
why-not-last-shape = Прошлая форма
why-not-set-up = Расставить позицию
why-not-set-up-note = Фишка за фишкой
why-not-free = Свободная игра
why-not-free-note = За обе стороны
why-not-open = Открыть партию
why-not-open-note = Текст или файл
practise-daily-note = { $count } { $count ->
    [one] упражнение
    [few] упражнения
   *[other] упражнений
}{ $due ->
    [0] { "" }
    [one] , ждёт { $due } тема
    [few] , ждут { $due } темы
   *[other] , ждут { $due } тем
}
practise-daily-done = ✓ На сегодня всё
practise-daily-again = Ещё серия
practise-puzzles = Задачи
practise-puzzles-note = Рейтинг { $rating }
practise-drills = Тренировки
practise-drills-note = Связки, ходы, правила
practise-sprint = За пять секунд
practise-sprint-note = { $best ->
    [0] Связана или нет?
   *[other] Рекорд: { $best }
}
practise-exam = Экзамен
practise-exam-note = Проверь себя
practise-exam-unfinished = Начат
practise-exam-score = Было: { $right } из { $count }
play-menu-new-game = Выбери соперника
play-menu-opponent = { $opponent ->
    [gentle] Мягкий
    [steady] Ровный
    [firm] Крепкий
    [strong] Сильный
   *[engine] Движок
}
play-menu-opponent-note = { $opponent ->
    [gentle] Для первых партий
    [steady] Ещё и защищается
    [firm] Думает наперёд
    [strong] В полную силу
   *[engine] Твоя программа
}
play-menu-friend = Играть с другом
play-menu-friend-pieces = Фишки для партии с другом
play-menu-settings = Настройки партии с тренажёром
chapter-list-row = { $sign } { $label }
chapter-list-drill = Тренировать правила главы
chapter-list-changed = урок изменился
chapter-list-new = новый в главе
puzzle-menu-rating = Задачи (твой рейтинг: { $rating })
puzzle-menu-level = Уровень: { $level }
puzzle-menu-any-level = Уровень: по рейтингу
puzzle-menu-own = Свои ({ $count })
puzzle-menu-left-out = Часть задач пропущена. { $problem }
drill-menu-judge = Можно или нет и почему
free-menu-heading = Свободная игра: какие фишки?
free-menu-last = Продолжить прошлую партию
progress-screen-heading = Твой прогресс
progress-screen-today = Сегодня решено упражнений: { $count }, без помощи — { $unaided }.
progress-screen-week = За семь дней решено упражнений: { $count }, без помощи — { $unaided }.
progress-screen-finished-lately = Пройден урок «{ $lesson }»
progress-screen-nothing-lately = За семь дней ничего не решено. Урок займёт пару минут.
progress-screen-next-lesson = Следующий урок
progress-screen-went-wrong = Стоит повторить
progress-screen-to-master = Осталось освоить
progress-screen-practise = Тренировать «{ $rule }»
progress-screen-so-far = Итоги
progress-screen-lessons = Уроки
progress-screen-rules = Правила
progress-screen-rules-note = { $mastered ->
    [0] Знакомо: { $met }
   *[other] Освоено: { $mastered }
}
progress-screen-solved = Решено: { $count }
progress-by-rule-heading = Знакомые тебе правила
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = Пока пусто. Правило появится здесь, когда ты ответишь на вопрос о нём.
progress-by-theme-first-time = сразу верно: { $right } из { $tried }
progress-by-theme-all = Все темы
game-list-heading = Твои партии
game-list-empty = Здесь хранятся сыгранные и разобранные партии.
game-list-mistakes = Работа над ошибками ({ $count })
game-list-unfinished = { $date } · Не окончена · ход { $turn }
game-list-rename = Переименовать партию
game-list-rename-which = Какую партию?
game-list-newer = Партии новее
game-list-older = Партии старше
rename-game-heading = Назови партию
rename-game-limit = Знаков: до { $limit }
rename-game-placeholder = Название партии
rename-game-save = Сохранить название
rename-game-too-long = Слишком длинное название. Предел знаков: { $limit }.
lookup-heading = Правила и термины
lookup-placeholder = Введи, что искать
lookup-filler = а и я мы ты вы мой моя твой твоя он она оно это ли же бы как что такое когда где куда какой какая кто почему зачем в во на у о об к с со по для из если есть можно могу может нужно надо будет значит означает делать работает пожалуйста
lookup-asked-as = { $topic ->
    [goal] победа победить выиграть выигрыш выигрывает проиграть поражение цель конец закончить заканчивается улей игра игры
    [start] начало начать начинать начинает старт расстановка первый первым дебют ход ходит игрок играть доска поле белые чёрные улей игра игру
    [hand] коробка набор запас рука фишки фишек сколько каждого
    [placing] ставить поставить выставить положить новая новую добавить фишка фишку фишки
    [queen-timing] королева королеву срок ставить поставить выставить обязательно должен
    [queen-first-turn] первый первым первой ставить поставить начать начало дебют ход ходом
    [forced-pass] пас пасовать пропустить пропуск ход хода ходов не нет нельзя ходить
    [repetition] ничья ничью пат повтор повторение одинаковая позиция игра
    [surrounds] ничья ничью обе королевы окружены игра
   *[other] { "" }
}
lookup-asked-of-insect = ход ходы ходит ходить ходят двигается движение
lookup-no-match = Ничего не найдено.
lookup-lesson = Урок: { $lesson }
lookup-drill = Тренировать
palette-placeholder = Найти команду или урок
palette-no-match = Ничего не найдено.
palette-command = { $command } ({ $key })
palette-theme = { $is_dark ->
    [yes] Светлая тема
   *[no] Тёмная тема
}
palette-animation = { $is_animated ->
    [yes] Выключить анимацию
   *[no] Включить анимацию
}
palette-walk = { $walks_first ->
    [yes] Отказы: сначала ответ
   *[no] Отказы: всегда по шагам
}
palette-exam = Экзамен по правилам
palette-quit = Выход
palette-lesson = Урок: { $lesson }
profiles-heading = Кто учится?
profiles-placeholder = Нажми Tab и введи новое имя
profiles-bad-name = Так профиль назвать нельзя. { $advice }
open-heading = { $in_browser ->
    [yes] Вставь партию, ссылку или позицию либо выбери файл.
   *[no] Вставь партию, ссылку или позицию, введи имя файла или выбери ниже.
}
open-placeholder = Например, партия с hivegame.com или Boardspace
open-reading = Чтение…
open-editor = Расставить позицию вручную
open-last-review = К прошлой партии, ход { $number }
open-folder = В папке { $path }
open-folder-unreadable = { $reason }.
open-which-game = Какую партию?
open-game-row = { $number }. { $title }
open-later-games = Для следующих: hive-tutor open FILE --game N
save-dialog-heading = Сохранить как
save-dialog-save = Сохранить (Enter)
save-dialog-rename = Выбрать другое имя
save-dialog-replace = Заменить
save-dialog-saved = Сохранено: { $path }

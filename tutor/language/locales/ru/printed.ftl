printed-note = Примечание: { $note }
printed-system-error = { $reason }.
printed-misleading-ending = В { $path } записан { $format }, что бы ни говорило имя. Смени окончание имени на { $ending }.
printed-file-exists = { $path } уже существует. Добавь --force, чтобы заменить.
printed-no-input = Стандартного ввода нет, читать нечего.
printed-no-terminal = Приложению нужен терминал. В скрипте или конвейере используй 'hive-tutor why' или 'hive-tutor show'.
printed-no-game-files = в этой папке нет файлов партий ({ LIST($endings, joiner: "comma") }).
printed-process-killed = Один из рабочих процессов был прерван, возможно из-за нехватки памяти. Работа не закончена. Попробуй ещё раз.
printed-unsaved = Не удалось сохранить { $count } { $count ->
    [one] ответ
    [few] ответа
   *[other] ответов
} в { $path }.
printed-empty-table = (стол пуст)
printed-plies = { $plies } { $plies ->
    [one] полуход
    [few] полухода
   *[other] полуходов
}
printed-games = { $games } { $games ->
    [one] партия
    [few] партии
   *[other] партий
}
printed-bar-reading = Чтение
printed-bar-reviewing = Разбор
printed-bar-searching = Поиск
printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (не дошли)
printed-why-notation = В нотации: { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Добавь --if-free, чтобы забыть о связке и проверить остальное.
printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Прошлый ход: { $action }.
printed-show-pinned = Под связкой: { LIST($pieces) }.
printed-show-none-pinned = Связанных фишек нет.
printed-show-hand = { page-hand }: { $codes }
printed-show-hand-empty = { page-hand }: пусто
printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game }: { printed-plies }, всё по правилам.
printed-review-illegal = { $game }: { printed-plies } по правилам, затем полуход { $ply } — против правил.
printed-review-total = { printed-games }, с ходом против правил: { $illegal }{ $unread ->
    [0] .
   *[other] , прочитано не полностью: { $unread }.
}
printed-review-out-of-time = Время поиска вышло на полуходе { $ply }, остальное не выяснено. Увеличь --seconds.
printed-coach-proved = Доказано перебором:
printed-coach-moment = Полуход { $ply } ({ $notation }): { $headline }.
printed-coach-win-begins = Победа начинается с { $notation }.
printed-coach-instead = Вместо этого стоило { $move } ({ $notation }).
printed-coach-line = После сделанного хода: { LIST($line, joiner: "semicolon") }
printed-coach-deeper = Считать глубже: --turns { $turns }.
printed-story-heading = Оценка, а не доказательство: кто стоял лучше. Каждый ? — вероятная ошибка.
printed-story-white-ahead = { $bars } лучше у белых
printed-story-axis = { $axis } полуход { $plies }
printed-story-black-ahead = { $bars } лучше у чёрных
printed-story-point = Вероятная ошибка на полуходе { $ply } ({ $notation }): { $better } выглядит лучше.
printed-story-out-of-time = Время вышло раньше, чем нашлись вероятные ошибки.
printed-solve-win = У { SIDE($side, case: "gen") } верная победа за { printed-plies }. К ней ведёт:
printed-solve-line = При самой упорной защите: { LIST($line, joiner: "semicolon") }
printed-solve-no-line = На весь вариант не хватило времени. Увеличь --seconds.
printed-solve-over = Партия уже окончена.
printed-solve-no-win = У { SIDE($side, case: "gen") } нет верной победы за { printed-plies }.
printed-solve-out-of-time = Время поиска победы вышло через { $seconds } с.{ $plies ->
    [0] { "" }
   *[other] { " " }У { SIDE($side, case: "gen") } её нет за { printed-plies }; дальше ничего не выяснено.
} Увеличь --seconds.
printed-mine-total = Просмотрено: { printed-games }. Найдено: { $puzzles } { $puzzles ->
    [one] задача
    [few] задачи
   *[other] задач
}.
printed-mine-practise = Решать их: hive-tutor --lessons { $path }
printed-worksheet-made = { $count } { $count ->
    [one] вопрос
    [few] вопроса
   *[other] вопросов
}, вариант { $seed }.
printed-worksheet-open = Откройте { $path } в браузере и распечатайте.
printed-worksheet-pdf = Чтобы получить PDF, при печати из браузера выберите сохранение в PDF.
printed-progress-no-profile = В { $folder } нет профиля '{ $profile }', так что пока ничего не сделано.
printed-progress-lesson-left-out = Один урок пропущен.
printed-progress-lessons = Пройдено уроков: { $done } из { $total }.
printed-progress-next = Далее: { $lesson }.
printed-progress-untested = Ещё не проверено правил: { $count } из { $total }.
printed-progress-share = { $done } из { $total }
printed-progress-in-all = Всего
printed-column-chapter = Глава
printed-column-exercises = Упражнения
printed-column-rule = Правило
printed-column-mastery = Освоение
printed-column-right = Верно
printed-column-mistakes = Ошибки
printed-column-puzzles = Задачи
printed-column-solved = Решено

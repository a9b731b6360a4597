page-back = Назад
page-share-link = Поделиться ссылкой
page-menu = Меню
page-how-far = Сколько пройдено
page-back-to-mistakes = Ошибки
page-not-you = Ты — { $name }. Не ты?
page-board = Поле
page-board-keys = На поле работают стрелки и Enter.
page-fit = Весь
page-hand = { $side ->
    [you] Твой запас
   *[other] Запас { SIDE($side, case: "gen") }
}
page-piece-in-hand = { NOUN($insect) }, в запасе у { SIDE($side, case: "gen") }: { $count }
page-insect = { NOUN($insect) }
page-checklist = Алгоритм
page-check = { $title }: { $status ->
    [passed] пройдено
    [failed] не пройдено
    [skipped] пропущено
    [not-reached] не дошли
   *[waiting] впереди
}
page-list-of-moves = Ходы
page-list-of-entries = Статьи
page-choose = Выбери
page-help = Справка
page-close = Закрыть
page-paste-box = Партия или позиция
page-choose-file = Выбрать файл
page-open-pasted = Открыть
page-offline = Тренажёр остановлен. Страница продолжит работу, когда его запустят снова.
page-needs-script = Чтобы двигать фишки, нужен JavaScript.
page-opened-afresh = Страницу пришлось открыть заново, последнее нажатие могло не сработать.
page-copied = Скопировано в буфер обмена.
page-not-copied = Браузер не дал скопировать. Скопируй текст вручную или сохрани в файл.
page-link-copied = Ссылка скопирована. Отправь её другу.
page-copy-link = Скопируй эту ссылку и отправь другу.
page-too-large = Это больше предела для браузера ({ $megabytes } МБ). Открой в терминальной версии.
page-not-a-message = Это не сообщение тренажёра.
page-not-an-event = Это не событие тренажёра.
page-field-not-text = Поле '{ $field }' в сообщении должно быть текстом.
page-field-not-hexes = Поле '{ $field }' в сообщении должно быть списком клеток: от 1 до { $most }.
page-field-not-hex = Поле '{ $field }' в сообщении должно быть клеткой.
spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { $case ->
    [prep] { PIECE($top, case: "prep") }
   *[nom] { PIECE($top) }
} на { FORM($below, case: "prep") }
spoken-empty = Пусто
spoken-empty-beside = Пусто, { FORM($direction, form: "to") } от { PIECE($piece, case: "gen") }
spoken-empty-beside-blank = Пусто, { FORM($direction, form: "to") } от { FORM($tile, case: "gen") }
spoken-empty-far = Пусто, вдали от улья
spoken-star = звезда
spoken-hint = совет
spoken-marked = отмечено
spoken-marked-with = метка { $sign }
spoken-chosen = выбрано
spoken-destination = цель
spoken-in-the-way = мешает
spoken-on-the-way = на пути
address-too-long = Адрес слишком длинный, предел знаков: { GROUPED($limit) }. Лучше вставь саму партию.
address-leads-nowhere = По адресу { $path } ничего нет.
address-not-a-number = { $text } в адресе должно быть числом. Предел цифр: { $digits }.
address-illegal-move = { $move } в адресе — не ход по правилам.
address-no-such-lesson = Урока { $name } нет.
address-no-such-puzzle = Задачи { $name } нет.
address-no-such-topic = Темы { $name } для практики нет.
address-lesson-gone = Этого урока в курсе больше нет. Сделанное в нём засчитано.
address-puzzle-gone = Этой задачи в тренажёре больше нет. Если она решена, это засчитано.
address-own-puzzles-gone = Этих задач больше нет: их файл отсутствует или испорчен.
address-mistakes-gone = Этих ошибок в твоей практике больше нет.
address-mistake-gone = Этой ошибки нет в твоей практике. Партия удалена или она чужая.
address-game-gone = Этой партии нет в разделе «Твои партии». Она удалена или чужая.

more-heading = Ещё
more-last-answer = Последний ответ: { $headline }
more-edit = Изменить позицию в редакторе
more-play-on = Доиграть: с тренажёром или другом
more-solve = Поискать решателем верную победу
more-copy-answer = Скопировать ответ как текст
more-save-answer-picture = Сохранить картинку ответа
more-save-picture = Сохранить картинку позиции
more-formats = Сохранить или скопировать иначе…
more-handed-over = Браузеру передан на сохранение файл { $name }. Поищи его в загрузках.
more-formats-heading = Сохранить или скопировать
more-save-answer-steps = Сохранить ответ по шагам (HTML)
more-copy-hop = Скопировать позицию строкой (HOP)
more-copy-page = Скопировать как страницу урока
more-save-yaml = Сохранить позицию (YAML)
more-copy-game = Скопировать партию (UHP)
more-save-game = Сохранить партию (PGN)
copy-heading = Копирование
copy-done = Готово
copy-save = Сохранить в файл
copy-terminal-asked = Терминал получил просьбу скопировать текст. Некоторые, например Терминал macOS, её не выполняют.
copy-or-save = Если ничего не вставляется, сохрани в файл.
copy-or-select = Если ничего не вставляется, выдели текст здесь с зажатым Shift или сохрани в файл.
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }

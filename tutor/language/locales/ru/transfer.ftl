transfer-link = { $can_import ->
    [yes] Экспорт и импорт прогресса
   *[no] Экспорт прогресса
}
transfer-title = { $can_import ->
    [yes] Экспорт и импорт
   *[no] Экспорт прогресса
}
transfer-about = Твой прогресс умещается в одном файле. Храни его как копию, возьми на другое устройство или отдай учителю.
transfer-export = Экспорт в файл
transfer-import = Импорт из файла
transfer-reading = Чтение файла…
transfer-imported = Твой прогресс заменён.
transfer-question = Заменить прогресс?
transfer-in-file = В файле { $name }
transfer-in-copy = В прежнем прогрессе
transfer-here = Здесь сейчас
transfer-holdings = Пройдено уроков: { $lessons }, ответов: { GROUPED($answers) }, партий: { GROUPED($games) }.{ $is_used ->
    [yes] { " " }Последнее занятие: { $date }.
   *[no] { "" }
}
transfer-what-happens = Они не объединяются. То, что здесь сейчас, будет отложено, и это можно вернуть.
transfer-decline = Нет, оставить как есть
transfer-replace = { $is_copy ->
    [yes] Да, вернуть прежний прогресс
   *[no] Да, заменить файлом
}
transfer-copies = Вернуть прежний прогресс
transfer-copy = Заменён: { $date }
transfer-copy-answers = { GROUPED($answers) } { $answers ->
    [one] ответ
    [few] ответа
   *[other] ответов
}
transfer-refused = { $error } Твой прогресс не изменился.
transfer-file-empty = Этот файл пуст.
transfer-file-cut-off = Этот файл оборван. Скопируй или экспортируй его заново.
transfer-file-damaged = Этот файл повреждён. Скопируй или экспортируй его заново.
transfer-file-newer = Этот файл записан более новой версией hive-tutor. Для импорта обнови эту.
transfer-file-too-large = Этот файл больше предела в { $megabytes } МБ.
transfer-not-saving = Сейчас прогресс не сохраняется, поэтому импорт невозможен. Попробуй позже.
keep-safe-reminder = Сбереги свой прогресс
keep-safe-title = Сбереги прогресс
keep-safe-why = Твой прогресс есть только в этом браузере, а он может стереть его, если мало места или тебя не было неделю.
keep-safe-how = Если установить тренажёр или добавить на главный экран, риск меньше. А экспортированному файлу браузер не страшен.
keep-safe-dismiss = Не сейчас

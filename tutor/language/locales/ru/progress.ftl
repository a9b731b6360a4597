exam-title = Экзамен по правилам
exam-score = { $right } из { $total }
work-own-puzzles = Задачи от учителя
work-theme = { $theme }: { $count } { $count ->
    [one] задача
    [few] задачи
   *[other] задач
}
work-heading-puzzles = Задачи
work-heading-exam = Экзамен
work-state = { $state ->
    [begun] Начато
    [done] Сделано
    [skipped] Пропущено
   *[not_begun] Не начато
}
work-how-far = сделано { $done } из { $total }
work-how-well = сразу верно { $right } из { $tried }
work-scores = { $count ->
    [1] результат
   *[other] результаты по порядку
}: { LIST($scores, joiner: "comma") }
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }
mastery-level = { $level ->
    [shaky] стоит повторить
    [learning] осваивается
    [mastered] освоено
   *[new] не встречалось
}
name-advice = Подойдут буквы, цифры, пробелы, дефисы и апострофы, всего до { $longest }.
progress-unfit-profile-name = '{ $name }' не подходит как имя профиля.
progress-locked = Прогресс не сохраняется: файл { $path } занят другой программой. Можно продолжать.
progress-from-newer-release = Прогресс не сохраняется: файл { $path } записан более новой версией hive-tutor и оставлен как есть. Для него нужно обновление. Можно продолжать.
progress-unwritable = Прогресс не сохраняется: не удаётся записать { $path } ({ $cause }). Можно продолжать.
progress-damaged = Прогресс не сохраняется: не удаётся записать { $path } (файл повреждён). Можно продолжать.
progress-set-aside = Файл прогресса был повреждён. Он сохранён как { $path }, и начат новый.
progress-no-such-file = Такого файла нет.
progress-not-a-progress-file = Это не файл прогресса.
progress-unreadable = Это не файл прогресса, либо он повреждён, либо он из более новой версии.
progress-cannot-copy = { $cause }.
progress-class-already-served = Этот класс уже обслуживает другой hive-tutor. Используйте его или сначала остановите.
progress-class-folder-unusable = Папка класса недоступна ({ $cause }).
exam-not-stored = Этого экзамена нет в твоём прогрессе. Возможно, он чужой.
exam-damaged = Этот экзамен повреждён и не открывается.

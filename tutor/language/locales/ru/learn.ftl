round-plain = Практика
round-today = Практика на сегодня
round-any-rule = Любое правило
round-mistakes = Твои ошибки
round-own = Свои задачи
round-pins = Отметь связки
round-landings = Отметь, куда можно
task-you-play = Ты за { SIDE($side, case: "acc") }
task-you-play-black = На этот раз ты за чёрных.
task-tried-illegal = Нельзя: { $headline }
task-working = Думаю.
task-making = Готовлю задание.
task-choose-piece-first = Сначала выбери фишку, потом — куда ей идти.
task-already-solved = Это уже решено, второй раз не засчитывается.
task-hint-lead = Совет:
task-check = Проверить
task-show-steps = Показать по шагам
task-try-again = Ещё раз
task-restart = Начать страницу заново
task-next = Далее
lesson-broken = Этот урок испорчен. { $problem }
lesson-keys = Или стрелками и Enter.
lesson-page-gone = Этой страницы в уроке больше нет, поэтому открыта другая.
lesson-changed = Урок изменился с прошлого раза. Сделанное раньше засчитано.
lesson-number = Урок { $number } из { $count }
lesson-number-and-status = Урок { $number } из { $count } · { $status }
lesson-play = Играть
lesson-skip-game = Пропустить партию
lesson-next-lesson = Далее: { $lesson }
lesson-finish = Завершить
lesson-end-finished = Урок пройден: { $lesson }
lesson-end-unaided = { $count ->
    [1] Упражнение решено с первого раза.
   *[other] С первого раза верно: { $right } из { $count }.
}
lesson-end-share = В этой главе пройдено уроков: { $done } из { $count }.
lesson-end-unfinished = Урок «{ $lesson }» ещё не пройден{ $count ->
    [0] .
    [one] : осталось { $count } упражнение.
    [few] : осталось { $count } упражнения.
   *[other] : осталось { $count } упражнений.
}
chapter-end-heading = Курс
chapter-end-finished = Глава пройдена: { $chapter }
chapter-end-share = { $left ->
    [0] Это была последняя: весь курс пройден.
   *[other] Пройдено глав: { $done } из { $count }.
}
round-end-today = Практика на сегодня выполнена
round-end-finished = Серия завершена
round-end-tally = С первого раза верно: { $right } из { $answered }.
round-end-tally-with-skips = С первого раза верно: { $right } из { $answered }, пропущено: { $skipped }.
round-end-rating = Твой рейтинг в задачах: был { $before }, стал { $after }.
round-end-unfinished = Пропущено { $skipped } из { $count }, поэтому серия не засчитана.
round-end-another = Ещё серия
end-next-lesson = Следующий урок
end-next-in-chapter = Далее, глава «{ $chapter }»
end-go-back = Осталось пройти
end-go-on = Дальше: { $lesson }
end-play = Сыграть партию
end-stop = Пока хватит
end-home-with-work = На главную, к заданиям учителя
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = Одна из твоих ошибок
practice-finish = Завершить
practice-rating = Рейтинг { $before } → { $after }
practice-tally = Сразу верно: { $right } из { $answered }
practice-side-and-score = { $side } · { $score }
practice-drill-gone = Этой тренировки больше нет. Вот похожая.
practice-level-used-up = В теме «{ $theme }» нет новых { $level ->
    [easy] лёгких
    [medium] средних
   *[hard] трудных
} задач, поэтому уровень будет другой.
practice-puzzle-broken = Одна задача испорчена и пропущена. { $problem }
practice-mistake-damaged = Она повреждена.
exam-introduction = Около двадцати ходов в новых позициях: реши, можно ли так. Одна попытка, без советов. Потом ты узнаешь, какие правила путаешь и какие уроки, наверное, можно пропустить.
exam-begin-base = Базовая игра
exam-begin-full = С Комаром, Божьей коровкой и Мокрицей
exam-last-result = Прошлый результат
exam-resume = Продолжить экзамен: вопрос { $number } из { $count }
exam-or-begin-again = Или начать заново
exam-has-gone-on = Тот вопрос уже позади. Сейчас экзамен на этом месте.
exam-see-result = Узнать результат
exam-result = Верно: { $right } из { $total }
exam-skipped = Пропущено вопросов: { $count }.
exam-helped = На { $count } { $count ->
    [one] вопрос
    [few] вопроса
   *[other] вопросов
} ответ дан только после пробы хода на поле.
exam-wrong-rules = Правила с ошибками и уроки к ним
exam-skippable-lessons = Уроки, которые, наверное, можно пропустить
exam-mark-finished = { $count ->
    [1] Отметить как пройденный
   *[other] Отметить как пройденные ({ $count })
}
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = Отмечено пройденных уроков: { $count }.
sprint-title = Алгоритм за пять секунд
sprint-rules = Связана ли отмеченная фишка? Мысленно подними её, пройди по улью и посчитай группы. Будет { $questions } { $questions ->
    [one] вопрос
    [few] вопроса
   *[other] вопросов
}, на каждый — { $seconds } с. { $lives } { $lives ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
} — и забег окончен.
sprint-score = Счёт { $score } (рекорд { $best })
sprint-misses = Ошибки: { $misses } из { $lives }
sprint-ready = Приготовься.
sprint-question = { this-insect } { GENDER($insect) ->
    [m] связан
   *[f] связана
}?
sprint-time-up = Время вышло.
sprint-wrong = Не так.
sprint-was-pinned = { GENDER($insect) ->
    [m] Он связан: без него
   *[f] Она связана: без неё
} остаётся { $groups } { $groups ->
    [one] группа
    [few] группы
   *[other] групп
}.
sprint-was-not-pinned = { GENDER($insect) ->
    [m] Он не связан
   *[f] Она не связана
}: остаётся одна группа.
sprint-over = Забег окончен, счёт — { $score }.
sprint-start = Старт
sprint-pinned = Связана
sprint-not-pinned = Не связана
sprint-go-on = Дальше
sprint-again = Ещё забег
sprint-done = Готово
better-heading = Ход { $number }: { $headline }
better-show-missed = Показать упущенную победу
better-show-allowed = Показать подаренную победу
better-back-to-game = Назад к партии
better-next-mistake = Следующая ошибка
preview-heading = { $title } · { $page }
preview-back-to-start = В начало
preview-line = Строка { $line }:
preview-whole-file = Файл:
preview-checking = Проверка…
preview-proved = ✓ Доказано
preview-problems = { $count } { $count ->
    [one] проблема
    [few] проблемы
   *[other] проблем
}

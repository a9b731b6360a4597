course-own-chapter = Твои уроки
course-no-such-path = { $path }: такого файла или папки нет.
course-empty-folder = { $path }: в этой папке нет файлов .yaml.
theme-best-move = Лучший ход
theme-win-in-one = Победа в 1 ход
theme-win-in-two = Победа в 2 хода
theme-win-in-three = Победа в 3 хода
theme-stop-their-win = Не дай выиграть
theme-pin-that-piece = Свяжи фишку
theme-pin-two = Свяжи две сразу
theme-hand-over-a-pin = Передай связку
theme-free-your-piece = Освободи фишку
theme-cover = Накрой
theme-close-a-gate = Закрой ворота
theme-shut-out = Не дай ставить
theme-use-the-pillbug = Сыграй Мокрицей
theme-only-one-is-legal = Можно лишь одно
puzzle-level-easy = легко
puzzle-level-medium = средне
puzzle-level-hard = трудно
moment-page-chose = В партии твой ход был таким: { $move }.
moment-page-also-allowed = К тому же он дал сопернику выиграть в { SPELLED($turns) } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}.
moment-page-lost-at-once = Он сразу проиграл партию.
selection-bad-total = Вопросов на листе может быть от 1 до { $most }.
selection-nothing-for-paper = Там нет вопросов, на которые можно ответить на бумаге.
selection-unknown-source = «{ $name }» — не урок, не правило, не тема задач и не файл.
selection-see-check = Все проблемы покажет 'hive-tutor check'.

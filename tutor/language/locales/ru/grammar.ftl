### Options that this language adds. They can be combined.
###   case: "gen", "dat", "acc", "ins" or "prep", for PIECE, NOUN, SIDE, LIST and FORM. The default is the nominative.
###   own: "yes", for PIECE and SIDE, says "свой" for "твой". Use it only where the learner is the subject.
###   SIDE has form: "turn" (твой ход), "queen" (твоя Королева, in any case), "colour" (твоего цвета) and "pieces" (твои фишки).
###   FORM($direction, form: "to") gives "к востоку". A move is always an infinitive.
### GENDER is m or f. A blank tile is f, as "фишка" is. The learner's gender is unknown, so "ты" never takes a past tense.

piece = { $side ->
    [they] { piece-without-owner } соперника
    [you] { whose } { piece-without-owner }
   *[other] { $is_new ->
        [yes] нов{ adjective-ending } { whose } { insect }
       *[no] { whose } { piece-without-owner }
    }
}
piece-without-owner = { $is_new ->
    [yes] нов{ adjective-ending } { insect }
   *[no] { insect }{ $number ->
        [none] { "" }
       *[other] { " " }{ $number }
    }
}
adjective-ending = { GENDER($insect) ->
    [m] { $case ->
        [gen] ого
        [dat] ому
        [acc] ого
        [ins] ым
        [prep] ом
       *[nom] ый
    }
   *[f] { $case ->
        [gen] ой
        [dat] ой
        [acc] ую
        [ins] ой
        [prep] ой
       *[nom] ая
    }
}
insect = { $form ->
    [plural] { $insect ->
        [queen] Королев{ $case ->
            [ins] ами
           *[nom] ы
        }
        [spider] Паук{ $case ->
            [ins] ами
           *[nom] и
        }
        [beetle] Жук{ $case ->
            [ins] ами
           *[nom] и
        }
        [grasshopper] Кузнечик{ $case ->
            [ins] ами
           *[nom] и
        }
        [ant] Муравь{ $case ->
            [ins] ями
           *[nom] и
        }
        [mosquito] Комар{ $case ->
            [ins] ами
           *[nom] ы
        }
        [ladybug] { $case ->
            [ins] Божьими коровками
           *[nom] Божьи коровки
        }
       *[pillbug] Мокриц{ $case ->
            [ins] ами
           *[nom] ы
        }
    }
   *[singular] { insect-name }
}
insect-name = { $insect ->
    [queen] { $case ->
        [gen] Королевы
        [dat] Королеве
        [acc] Королеву
        [ins] Королевой
        [prep] Королеве
       *[nom] Королева
    }
    [spider] { $case ->
        [gen] Паука
        [dat] Пауку
        [acc] Паука
        [ins] Пауком
        [prep] Пауке
       *[nom] Паук
    }
    [beetle] { $case ->
        [gen] Жука
        [dat] Жуку
        [acc] Жука
        [ins] Жуком
        [prep] Жуке
       *[nom] Жук
    }
    [grasshopper] { $case ->
        [gen] Кузнечика
        [dat] Кузнечику
        [acc] Кузнечика
        [ins] Кузнечиком
        [prep] Кузнечике
       *[nom] Кузнечик
    }
    [ant] { $case ->
        [gen] Муравья
        [dat] Муравью
        [acc] Муравья
        [ins] Муравьём
        [prep] Муравье
       *[nom] Муравей
    }
    [mosquito] { $case ->
        [gen] Комара
        [dat] Комару
        [acc] Комара
        [ins] Комаром
        [prep] Комаре
       *[nom] Комар
    }
    [ladybug] { $case ->
        [gen] Божьей коровки
        [dat] Божьей коровке
        [acc] Божью коровку
        [ins] Божьей коровкой
        [prep] Божьей коровке
       *[nom] Божья коровка
    }
   *[pillbug] { $case ->
        [gen] Мокрицы
        [dat] Мокрице
        [acc] Мокрицу
        [ins] Мокрицей
        [prep] Мокрице
       *[nom] Мокрица
    }
}
gender = { $insect ->
    [queen] f
    [spider] m
    [beetle] m
    [grasshopper] m
    [ant] m
    [mosquito] m
    [ladybug] f
   *[pillbug] f
}
side = { $form ->
    [turn] { $side ->
        [you] твой ход
        [they] ход соперника
        [white] ход белых
       *[black] ход чёрных
    }
    [queen] { $side ->
        [you] { your-stem }{ $case ->
            [gen] ей
            [dat] ей
            [acc] ю
            [ins] ей
            [prep] ей
           *[nom] я
        } { side-queen }
        [they] { side-queen } соперника
        [white] бел{ $case ->
            [gen] ой
            [dat] ой
            [acc] ую
            [ins] ой
            [prep] ой
           *[nom] ая
        } { side-queen }
       *[black] чёрн{ $case ->
            [gen] ой
            [dat] ой
            [acc] ую
            [ins] ой
            [prep] ой
           *[nom] ая
        } { side-queen }
    }
    [colour] { $side ->
        [you] твоего цвета
        [they] цвета соперника
        [white] белого цвета
       *[black] чёрного цвета
    }
    [pieces] { $side ->
        [you] твои фишки
        [they] фишки соперника
        [white] фишки белых
       *[black] фишки чёрных
    }
   *[subject] { $side ->
        [you] { $case ->
            [gen] тебя
            [dat] тебе
            [acc] тебя
            [ins] тобой
            [prep] тебе
           *[nom] ты
        }
        [they] { $case ->
            [gen] соперника
            [dat] сопернику
            [acc] соперника
            [ins] соперником
            [prep] сопернике
           *[nom] соперник
        }
        [white] { $case ->
            [gen] белых
            [dat] белым
            [acc] белых
            [ins] белыми
            [prep] белых
           *[nom] белые
        }
       *[black] { $case ->
            [gen] чёрных
            [dat] чёрным
            [acc] чёрных
            [ins] чёрными
            [prep] чёрных
           *[nom] чёрные
        }
    }
}
side-queen = { $case ->
    [gen] Королевы
    [dat] Королеве
    [acc] Королеву
    [ins] Королевой
    [prep] Королеве
   *[nom] Королева
}
your-stem = { $own ->
    [yes] сво
   *[no] тво
}
whose = { $side ->
    [you] { your-stem }{ GENDER($insect) ->
        [m] { $case ->
            [gen] его
            [dat] ему
            [acc] его
            [ins] им
            [prep] ём
           *[nom] й
        }
       *[f] { $case ->
            [gen] ей
            [dat] ей
            [acc] ю
            [ins] ей
            [prep] ей
           *[nom] я
        }
    }
    [they] соперника
    [white] бел{ adjective-ending }
   *[black] чёрн{ adjective-ending }
}
direction = { $form ->
    [to] { $direction ->
        [east] к востоку
        [north-east] к северо-востоку
        [north-west] к северо-западу
        [west] к западу
        [south-west] к юго-западу
       *[south-east] к юго-востоку
    }
   *[plain] { $direction ->
        [east] восток
        [north-east] северо-восток
        [north-west] северо-запад
        [west] запад
        [south-west] юго-запад
       *[south-east] юго-восток
    }
}
list-separator = { $joiner ->
    [sentence] { " " }
    [line] { "\u000A" }
    [comma] { ", " }
    [semicolon] { "; " }
    [dot] { " · " }
    [or] { $is_last ->
        [yes] { " или " }
       *[no] { ", " }
    }
   *[and] { $is_last ->
        [yes] { " и " }
       *[no] { ", " }
    }
}
sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }
spelled-number = { $number ->
    [1] один
    [2] два
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
    [7] семь
    [8] восемь
    [9] девять
   *[other] { $number }
}
thousands-separator = { "\u00A0" }

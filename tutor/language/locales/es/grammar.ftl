# PIECE($piece) da «tu Hormiga 2», «la Hormiga rival» o «el Escarabajo 1 blanco».
# Con prep: "a" o prep: "de" lleva delante la preposición, contraída si hace falta: «al Escarabajo rival». LIST también la admite.
piece = { $side ->
    [you] { preposition }tu
   *[other] { GENDER($insect) ->
        [m] { $prep ->
            [a] al
            [de] del
           *[none] el
        }
       *[f] { preposition }la
    }
} { $is_new ->
    [yes] nuev{ GENDER($insect, form: "ending") } { insect-name }
   *[no] { insect-name }{ $number ->
        [none] { "" }
       *[other] { " " }{ $number }
    }
}{ $side ->
    [you] { "" }
    [they] { " " }rival
    [white] { " " }blanc{ GENDER($insect, form: "ending") }
   *[black] { " " }negr{ GENDER($insect, form: "ending") }
}
preposition = { $prep ->
    [a] a{ " " }
    [de] de{ " " }
   *[none] { "" }
}
# NOUN admite form: "plural" y article: "a" (un), "the" (el), "of-the" (del), "that" (ese) o "no" (ningún).
insect = { GENDER($insect) ->
    [m] { $article ->
        [a] un{ " " }
        [the] el{ " " }
        [of-the] del{ " " }
        [that] ese{ " " }
        [no] ningún{ " " }
       *[none] { "" }
    }
   *[f] { $article ->
        [a] una{ " " }
        [the] la{ " " }
        [of-the] de la{ " " }
        [that] esa{ " " }
        [no] ninguna{ " " }
       *[none] { "" }
    }
}{ insect-name }{ $form ->
    [plural] { $insect ->
        [grasshopper] { "" }
       *[other] s
    }
   *[singular] { "" }
}
insect-name = { $insect ->
    [queen] Reina
    [spider] Araña
    [beetle] Escarabajo
    [grasshopper] Saltamontes
    [ant] Hormiga
    [mosquito] Mosquito
    [ladybug] Mariquita
   *[pillbug] Cochinilla
}
# GENDER($piece) da m o f. Con form: "ending" da la terminación (o, a), y con form: "pronoun", «él» o «ella».
# Una ficha sin nombre concuerda con «pieza».
gender = { $insect ->
    [beetle] { masculine }
    [grasshopper] { masculine }
    [mosquito] { masculine }
   *[other] { feminine }
}
masculine = { $form ->
    [ending] o
    [pronoun] él
   *[key] m
}
feminine = { $form ->
    [ending] a
    [pronoun] ella
   *[key] f
}
# SIDE($side) da el sujeto: «tú», «tu rival», «las blancas». Las demás formas:
#   "does"             sujeto y verbo, que se da en you, they y them (un color): «ganas», «tu rival gana», «las blancas ganan»
#   "owns"             lo que posee, que se da en the y noun: «tu mano», «la mano de las blancas»
#   "label"            «Blancas»
#   "queen", "turn"    «la Reina blanca»; «el turno de las blancas»
#   "piece", "pieces"  el adjetivo para «pieza» o «piezas»: «tuya», «rivales»
side = { $form ->
    [does] { $side ->
        [you] { $you }
        [they] tu rival { $they }
       *[other] { side-subject } { $them }
    }
    [owns] { $side ->
        [you] tu { $noun }
       *[other] { $the } { $noun } de { side-subject }
    }
    [label] { $side ->
        [you] Tú
        [they] Rival
        [white] Blancas
       *[black] Negras
    }
    [queen] { $side ->
        [you] tu Reina
       *[other] la Reina { whose }
    }
    [turn] { $side ->
        [you] tu turno
       *[other] el turno de { side-subject }
    }
    [piece] { whose }
    [pieces] { $side ->
        [they] rivales
       *[other] { whose }s
    }
   *[subject] { side-subject }
}
side-subject = { $side ->
    [you] tú
    [they] tu rival
    [white] las blancas
   *[black] las negras
}
whose = { $side ->
    [you] tuya
    [they] rival
    [white] blanca
   *[black] negra
}
direction = { $direction ->
    [east] este
    [north-east] noreste
    [north-west] noroeste
    [west] oeste
    [south-west] suroeste
   *[south-east] sureste
}
list-separator = { $joiner ->
    [sentence] { " " }
    [line] { "\u000A" }
    [comma] { ", " }
    [semicolon] { "; " }
    [dot] { " · " }
    [or] { $is_last ->
        [yes] { " o " }
       *[no] { ", " }
    }
   *[and] { $is_last ->
        [yes] { " y " }
       *[no] { ", " }
    }
}
sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }
# SPELLED(1) da «una», como en «victoria en una». Con gender: "m" da «un».
spelled-number = { $number ->
    [1] { $gender ->
        [m] un
       *[f] una
    }
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $number }
}
thousands-separator = { "\u00A0" }

# PIECE, NOUN and LIST take case: "gen", "acc", "ins" or "loc", and are nominative without it.
# With own: "yes", PIECE says "swój" for "twój", as an order to the learner needs.
# With prep: "z", a piece or an insect comes after "z" or "ze", whichever its first word needs.
piece = { $prep ->
    [z] { $side ->
        [they] { z-before-insect }
       *[other] z
    }{ " " }
   *[none] { "" }
}{ $side ->
    [they] { piece-unowned } rywala
   *[other] { whose } { piece-unowned }
}
z-before-insect = { $insect ->
    [pillbug] ze
   *[other] z
}
piece-unowned = { $is_new ->
    [yes] now{ adjective-ending } { insect-alone }
   *[no] { insect-alone }{ $number ->
        [none] { "" }
       *[other] { " " }{ $number }
    }
}
adjective-ending = { GENDER($insect) ->
    [f] { $case ->
        [gen] ej
        [acc] ą
        [ins] ą
        [loc] ej
       *[nom] a
    }
   *[m] { $case ->
        [gen] ego
        [acc] ego
        [ins] ym
        [loc] ym
       *[nom] y
    }
}

# With form: "plural", only the nominative and the instrumental are to be had.
insect = { $prep ->
    [z] { z-before-insect } { insect-alone }
   *[none] { insect-alone }
}
insect-alone = { $form ->
    [plural] { insect-plural }
   *[singular] { insect-name }
}
insect-name = { $insect ->
    [queen] { $case ->
        [gen] Królowej
        [acc] Królową
        [ins] Królową
        [loc] Królowej
       *[nom] Królowa
    }
    [spider] { $case ->
        [gen] Pająka
        [acc] Pająka
        [ins] Pająkiem
        [loc] Pająku
       *[nom] Pająk
    }
    [beetle] { $case ->
        [gen] Żuka
        [acc] Żuka
        [ins] Żukiem
        [loc] Żuku
       *[nom] Żuk
    }
    [grasshopper] { $case ->
        [gen] Konika
        [acc] Konika
        [ins] Konikiem
        [loc] Koniku
       *[nom] Konik
    }
    [ant] { $case ->
        [gen] Mrówki
        [acc] Mrówkę
        [ins] Mrówką
        [loc] Mrówce
       *[nom] Mrówka
    }
    [mosquito] { $case ->
        [gen] Komara
        [acc] Komara
        [ins] Komarem
        [loc] Komarze
       *[nom] Komar
    }
    [ladybug] { $case ->
        [gen] Biedronki
        [acc] Biedronkę
        [ins] Biedronką
        [loc] Biedronce
       *[nom] Biedronka
    }
   *[pillbug] { $case ->
        [gen] Stonogi
        [acc] Stonogę
        [ins] Stonogą
        [loc] Stonodze
       *[nom] Stonoga
    }
}
insect-plural = { $case ->
    [ins] { $insect ->
        [queen] Królowymi
        [spider] Pająkami
        [beetle] Żukami
        [grasshopper] Konikami
        [ant] Mrówkami
        [mosquito] Komarami
        [ladybug] Biedronkami
       *[pillbug] Stonogami
    }
   *[nom] { $insect ->
        [queen] Królowe
        [spider] Pająki
        [beetle] Żuki
        [grasshopper] Koniki
        [ant] Mrówki
        [mosquito] Komary
        [ladybug] Biedronki
       *[pillbug] Stonogi
    }
}

# A piece whose insect is not known is a "pion", which is masculine.
gender = { $insect ->
    [queen] f
    [ant] f
    [ladybug] f
    [pillbug] f
   *[other] m
}

# SIDE takes case: "gen" or "ins". Possessives stand before or after their noun, so each form gives a whole phrase:
# "turn", "move", "queen", "hand" and "pieces" are nominative, and "colour" is genitive.
# The learner's gender is unknown, so "ty" never takes a past tense.
side = { $form ->
    [turn] { $side ->
        [you] twoja tura
        [they] tura rywala
       *[colour] tura { side-genitive }
    }
    [move] { $side ->
        [you] twój ruch
        [they] ruch rywala
       *[colour] ruch { side-genitive }
    }
    [queen] { $side ->
        [you] twoja Królowa
        [they] Królowa rywala
        [white] biała Królowa
       *[black] czarna Królowa
    }
    [hand] { $side ->
        [you] twoja ręka
        [they] ręka rywala
       *[colour] ręka { side-genitive }
    }
    [pieces] { $side ->
        [you] twoje piony
        [they] piony rywala
       *[colour] piony { side-genitive }
    }
    [colour] { $side ->
        [you] twojego koloru
        [they] koloru rywala
        [white] białego koloru
       *[black] czarnego koloru
    }
    [possessive] { side-genitive }
    [standalone] { side-genitive }
   *[subject] { $case ->
        [gen] { side-genitive }
        [ins] { $side ->
            [you] tobą
            [they] rywalem
            [white] białymi
           *[black] czarnymi
        }
       *[nom] { $side ->
            [you] ty
            [they] rywal
            [white] białe
           *[black] czarne
        }
    }
}
side-genitive = { $side ->
    [you] ciebie
    [they] rywala
    [white] białych
   *[black] czarnych
}
whose = { $side ->
    [you] { $own ->
        [yes] sw
       *[no] tw
    }{ possessive-ending }
    [they] rywala
    [white] biał{ adjective-ending }
   *[black] czarn{ adjective-ending }
}
possessive-ending = { GENDER($insect) ->
    [f] { $case ->
        [gen] ojej
        [acc] oją
        [ins] oją
        [loc] ojej
       *[nom] oja
    }
   *[m] { $case ->
        [gen] ojego
        [acc] ojego
        [ins] oim
        [loc] oim
       *[nom] ój
    }
}

# Each follows "na".
direction = { $direction ->
    [east] wschód
    [north-east] północny wschód
    [north-west] północny zachód
    [west] zachód
    [south-west] południowy zachód
   *[south-east] południowy wschód
}
list-separator = { $joiner ->
    [sentence] { " " }
    [line] { "\u000A" }
    [comma] { ", " }
    [semicolon] { "; " }
    [dot] { " · " }
    [or] { $is_last ->
        [yes] { " lub " }
       *[no] { ", " }
    }
   *[and] { $is_last ->
        [yes] { " i " }
       *[no] { ", " }
    }
}
sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }

# SPELLED is masculine nominative, or takes case: "gen". Three forms count turns: "in-turns" gives "w dwóch turach",
# "within" gives "w ciągu dwóch tur", and "turns" gives the accusative "dwie tury".
spelled-number = { $form ->
    [in-turns] { $number ->
        [1] w jednej turze
       *[other] w { number-genitive } turach
    }
    [within] { $number ->
        [1] w ciągu jednej tury
       *[other] w ciągu { number-genitive } tur
    }
    [turns] { $number ->
        [1] jedną turę
        [2] dwie tury
        [few] { number-nominative } tury
       *[other] { number-nominative } tur
    }
   *[plain] { $case ->
        [gen] { number-genitive }
       *[nom] { number-nominative }
    }
}
number-nominative = { $number ->
    [1] jeden
    [2] dwa
    [3] trzy
    [4] cztery
    [5] pięć
    [6] sześć
    [7] siedem
    [8] osiem
    [9] dziewięć
   *[other] { $number }
}
number-genitive = { $number ->
    [1] jednego
    [2] dwóch
    [3] trzech
    [4] czterech
    [5] pięciu
    [6] sześciu
    [7] siedmiu
    [8] ośmiu
    [9] dziewięciu
   *[other] { $number }
}
thousands-separator = { "\u00A0" }

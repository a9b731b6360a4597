### Les mots dont les fonctions sont faites. Les options d'un appel, comme `prep: "de"`, arrivent ici comme variables.
### Les camps sont « tu », « l'adversaire », « Blanc » et « Noir », tous au singulier.

# PIECE($piece) : « ta Fourmi 2 », « l'Araignée adverse ». Avec prep: "de" : « de ta Fourmi », « du Scarabée noir ».
# Avec prep: "to" : « à ta Fourmi », « au Scarabée noir ».
piece = { $side ->
    [you] { $prep ->
        [de] de{ " " }
        [to] à{ " " }
       *[none] { "" }
    }{ $is_new ->
        [yes] { GENDER($insect) ->
            [m] ton nouveau
           *[f] ta nouvelle
        }
       *[no] { $insect ->
            [spider] ton
           *[other] { GENDER($insect) ->
                [m] ton
               *[f] ta
            }
        }
    } { insect-name }
   *[other] { $is_new ->
        [yes] { $prep ->
            [de] { GENDER($insect) ->
                [m] du nouveau
               *[f] de la nouvelle
            }
            [to] { GENDER($insect) ->
                [m] au nouveau
               *[f] à la nouvelle
            }
           *[none] { GENDER($insect) ->
                [m] le nouveau
               *[f] la nouvelle
            }
        } { insect-name }
       *[no] { $prep ->
            [de] { insect-du }
            [to] { GENDER($insect) ->
                [m] au { insect-name }
               *[f] à { insect-le }
            }
           *[none] { insect-le }
        }
    } { whose }
}{ $number ->
    [none] { "" }
   *[other] { " " }{ $number }
}

whose = { $side ->
    [you] à toi
    [white] { GENDER($insect) ->
        [m] blanc
       *[f] blanche
    }
    [black] { GENDER($insect) ->
        [m] noir
       *[f] noire
    }
   *[they] adverse
}

# NOUN($piece). L'option article vaut "un", "le", "du", "ce" ou "de" (« pas d'Araignée »). form: "plural" donne le pluriel.
insect = { $article ->
    [un] { GENDER($insect) ->
        [m] un
       *[f] une
    } { insect-name }
    [le] { insect-le }
    [du] { insect-du }
    [ce] { GENDER($insect) ->
        [m] ce
       *[f] cette
    } { insect-name }
    [de] { $insect ->
        [spider] d'Araignée
       *[other] de { insect-name }
    }
   *[none] { insect-name }
}{ $form ->
    [plural] s
   *[singular] { "" }
}

insect-le = { $insect ->
    [spider] l'Araignée
   *[other] { GENDER($insect) ->
        [m] le
       *[f] la
    } { insect-name }
}

insect-du = { $insect ->
    [spider] de l'Araignée
   *[other] { GENDER($insect) ->
        [m] du
       *[f] de la
    } { insect-name }
}

insect-name = { $insect ->
    [queen] Reine
    [spider] Araignée
    [beetle] Scarabée
    [grasshopper] Sauterelle
    [ant] Fourmi
    [mosquito] Moustique
    [ladybug] Coccinelle
   *[pillbug] Cloporte
}

# GENDER($piece). Une pièce inconnue est féminine, comme le mot « pièce ».
gender = { $insect ->
    [beetle] m
    [mosquito] m
    [pillbug] m
   *[other] f
}

# SIDE($side) est un sujet. Une seule option à la fois :
#   prep: "to" ou "de" : « à toi », « de Blanc »
#   verb: "has", "hasnt", "can", "cannot" ou "must" : le sujet et son verbe, « tu as », « Noir ne peut »
#   form: "stressed" (« toi »), ou ce que le camp possède : "queen", "colour", "hand", "pieces", "first" ou "fourth"
side = { $form ->
    [stressed] { side-stressed }
    [queen] { $side ->
        [you] ta Reine
       *[other] la Reine { side-feminine }
    }
    [colour] { $side ->
        [you] ta couleur
       *[other] la couleur { side-feminine }
    }
    [hand] { $side ->
        [you] ta main
       *[other] main de { side-stressed }
    }
    [pieces] { $side ->
        [you] tes pièces
       *[other] les pièces { side-feminine }s
    }
    [first] { $side ->
        [you] ta première pièce
       *[other] la première pièce { side-feminine }
    }
    [fourth] { $side ->
        [you] ton quatrième tour
       *[other] le quatrième tour de { side-stressed }
    }
   *[plain] { $prep ->
        [to] à { side-stressed }
        [de] de { side-stressed }
       *[none] { $side ->
            [you] tu
           *[other] { side-stressed }
        }{ side-verb }
    }
}

side-stressed = { $side ->
    [you] toi
    [they] l'adversaire
    [white] Blanc
   *[black] Noir
}

side-feminine = { $side ->
    [white] blanche
    [black] noire
   *[they] adverse
}

side-verb = { $verb ->
    [has] { " " }{ $side ->
        [you] as
       *[other] a
    }
    [hasnt] { " " }{ $side ->
        [you] n'as
       *[other] n'a
    }
    [can] { " " }{ $side ->
        [you] peux
       *[other] peut
    }
    [cannot] { " " }{ $side ->
        [you] ne peux
       *[other] ne peut
    }
    [must] { " " }{ $side ->
        [you] dois
       *[other] doit
    }
   *[none] { "" }
}

# FORM($direction, form: "at") donne « à l'est », et form: "towards" donne « vers l'est ».
direction = { $form ->
    [at] { $direction ->
        [east] à l'
        [west] à l'
       *[other] au{ " " }
    }
    [towards] { $direction ->
        [east] vers l'
        [west] vers l'
       *[other] vers le{ " " }
    }
   *[bare] { "" }
}{ $direction ->
    [east] est
    [north-east] nord-est
    [north-west] nord-ouest
    [west] ouest
    [south-west] sud-ouest
   *[south-east] sud-est
}

list-separator = { $joiner ->
    [sentence] { " " }
    [line] { "\u000A" }
    [comma] { ", " }
    [semicolon] { "\u00A0; " }
    [dot] { " · " }
    [or] { $is_last ->
        [yes] { " ou " }
       *[no] { ", " }
    }
   *[and] { $is_last ->
        [yes] { " et " }
       *[no] { ", " }
    }
}

sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }

spelled-number = { $number ->
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
   *[other] { $number }
}

thousands-separator = { "\u00A0" }

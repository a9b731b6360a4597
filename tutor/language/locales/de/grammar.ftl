### The words that the functions are made of. German has these options:
###   case: "acc", "dat", "gen", or "von" for the dative with "von" before it. The default is the nominative.
###   NOUN: article: "der", "ein", "kein" or "dieser"; form: "plural", or "pronoun" for er/sie.
###   SIDE: form: "queen" (deine Königin), "to-move" (du bist am Zug), "colour" (deine Farbe) or "before-plural".
### A move is always an infinitive phrase. A place says where to, or with case: "dat", where.
# PIECE($piece). $number is "none" where the piece needs none.
piece = { GENDER($insect) ->
    [f] { whose-feminine }
   *[m] { whose-masculine }
} { insect-singular }{ $number ->
    [none] { "" }
   *[other] { " " }{ $number }
}
whose-feminine = { $case ->
    [von] von { whose-feminine-oblique }
    [dat] { whose-feminine-oblique }
    [gen] { whose-feminine-oblique }
   *[nom] { $side ->
        [you] deine{ $is_new ->
            [yes] { " " }neue
           *[no] { "" }
        }
       *[other] die { $is_new ->
            [yes] neue{ " " }
           *[no] { "" }
        }{ side-adjective }
    }
}
whose-feminine-oblique = { $side ->
    [you] deiner{ $is_new ->
        [yes] { " " }neuen
       *[no] { "" }
    }
   *[other] der { $is_new ->
        [yes] neuen{ " " }
       *[no] { "" }
    }{ side-adjective }n
}
whose-masculine = { $side ->
    [you] { $case ->
        [acc] deinen
        [dat] deinem
        [gen] deines
        [von] von deinem
       *[nom] dein
    }{ $is_new ->
        [yes] { " " }neue{ $case ->
            [acc] n
            [dat] n
            [gen] n
            [von] n
           *[nom] r
        }
       *[no] { "" }
    }
   *[other] { der-masculine } { $is_new ->
        [yes] neue{ weak-ending }{ " " }
       *[no] { "" }
    }{ side-adjective }{ weak-ending }
}
weak-ending = { $case ->
    [acc] n
    [dat] n
    [gen] n
    [von] n
   *[nom] { "" }
}
der-masculine = { $case ->
    [acc] den
    [dat] dem
    [gen] des
    [von] vom
   *[nom] der
}
side-adjective = { $side ->
    [they] gegnerische
    [white] weiße
   *[black] schwarze
}

# NOUN($piece)
insect = { $form ->
    [pronoun] { GENDER($insect) ->
        [f] { $case ->
            [dat] ihr
           *[nom] sie
        }
       *[m] { $case ->
            [acc] ihn
            [dat] ihm
           *[nom] er
        }
    }
    [plural] { insect-name }{ $insect ->
        [queen] nen
        [spider] n
        [ant] n
        [pillbug] n
        [mosquito] s
       *[other] { $case ->
            [dat] n
            [von] n
           *[nom] { "" }
        }
    }
   *[singular] { insect-article }{ insect-singular }
}
insect-article = { $article ->
    [der] { GENDER($insect) ->
        [f] { $case ->
            [dat] der
            [gen] der
            [von] von der
           *[nom] die
        }
       *[m] { der-masculine }
    }{ " " }
    [ein] { von }ein{ ein-ending }{ " " }
    [kein] { von }kein{ ein-ending }{ " " }
    [dieser] { von }dies{ GENDER($insect) ->
        [f] { ein-ending }
       *[m] { $case ->
            [acc] en
            [dat] em
            [von] em
            [gen] es
           *[nom] er
        }
    }{ " " }
   *[none] { "" }
}
von = { $case ->
    [von] von{ " " }
   *[nom] { "" }
}
ein-ending = { GENDER($insect) ->
    [f] { $case ->
        [dat] er
        [gen] er
        [von] er
       *[nom] e
    }
   *[m] { $case ->
        [acc] en
        [dat] em
        [von] em
        [gen] es
       *[nom] { "" }
    }
}
insect-singular = { insect-name }{ $case ->
    [gen] { GENDER($insect) ->
        [f] { "" }
       *[m] s
    }
   *[nom] { "" }
}
insect-name = { $insect ->
    [queen] Königin
    [spider] Spinne
    [beetle] Käfer
    [grasshopper] Grashüpfer
    [ant] Ameise
    [mosquito] Moskito
    [ladybug] Marienkäfer
   *[pillbug] Assel
}

# GENDER($piece), to select on.
gender = { $insect ->
    [queen] f
    [spider] f
    [ant] f
    [pillbug] f
   *[other] m
}

# SIDE($side). "They" is "der Gegner", so only "du" needs a verb of its own.
side = { $form ->
    [queen] { $side ->
        [you] deine
       *[other] die { side-adjective }
    } Königin
    [to-move] { side-name } { $side ->
        [you] bist
       *[other] ist
    } am Zug
    [colour] { $side ->
        [you] deine Farbe
        [they] die Farbe des Gegners
        [white] Weiß
       *[black] Schwarz
    }
    [before-plural] { whose }
   *[subject] { side-name }
}
side-name = { $side ->
    [you] { $case ->
        [acc] dich
        [dat] dir
        [gen] von dir
        [von] von dir
       *[nom] du
    }
    [they] { der-masculine } Gegner{ $case ->
        [gen] s
       *[nom] { "" }
    }
    [white] { von-before-colour }Weiß
   *[black] { von-before-colour }Schwarz
}

# A colour has no genitive: "der Zug des Gegners", but "der Zug von Weiß".
von-before-colour = { $case ->
    [gen] von{ " " }
   *[nom] { von }
}

# Before a plural, as in "den weißen Ameisen".
whose = { $side ->
    [you] { $case ->
        [dat] deinen
       *[nom] deine
    }
   *[other] { $case ->
        [dat] den
       *[nom] die
    } { side-adjective }n
}
direction = { $direction ->
    [east] östlich
    [north-east] nordöstlich
    [north-west] nordwestlich
    [west] westlich
    [south-west] südwestlich
   *[south-east] südöstlich
}
list-separator = { $joiner ->
    [sentence] { " " }
    [line] { "\u000A" }
    [comma] { ", " }
    [semicolon] { "; " }
    [dot] { " · " }
    [or] { $is_last ->
        [yes] { " oder " }
       *[no] { ", " }
    }
   *[and] { $is_last ->
        [yes] { " und " }
       *[no] { ", " }
    }
}
sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }

# SPELLED($number). One is "ein", which takes an ending, so a message that can meet it says it itself.
spelled-number = { $number ->
    [1] ein
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $number }
}

# $turns after "in".
turns-dative = { $turns ->
    [one] einem Zug
   *[other] { SPELLED($turns) } Zügen
}
thousands-separator = { "." }

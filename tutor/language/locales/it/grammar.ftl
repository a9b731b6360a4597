### The words that the functions are made of. A call's named options arrive here as variables.
###
### prep: "di", "a", "da", "su", "in" or "per" puts that preposition first, joined to the article: "dello Scarabeo".
### PIECE, LIST, SIDE and NOUN with article: "the" all take it. Write "sopra", "con" and "tra" in the sentence itself.

# PIECE($piece): "la tua Formica 2", "lo Scarabeo bianco", "il nuovo Ragno avversario".
piece = { $side ->
    [you] { GENDER($insect) ->
        [f] { article-la }tua
       *[m] { article-il }tuo
    } { $is_new ->
        [yes] { adjective-new }{ " " }
       *[no] { "" }
    }{ insect-name }
   *[other] { $is_new ->
        [yes] { GENDER($insect) ->
            [f] { article-la }
           *[m] { article-il }
        }{ adjective-new }{ " " }
       *[no] { insect-article }
    }{ insect-name } { GENDER($insect) ->
        [f] { owner-feminine }
       *[m] { owner-masculine }
    }
}{ $number ->
    [none] { "" }
   *[other] { " " }{ $number }
}

adjective-new = { GENDER($insect) ->
    [f] nuova
   *[m] nuovo
}
owner-feminine = { $side ->
    [you] tua
    [they] avversaria
    [white] bianca
   *[black] nera
}
owner-masculine = { $side ->
    [you] tuo
    [they] avversario
    [white] bianco
   *[black] nero
}

# NOUN($piece) is bare. It takes article: "a" (uno), "the" (lo), "that" (quello) or "no" (nessuno), or form: "plural".
insect = { $article ->
    [a] { $insect ->
        [beetle] uno
        [spider] un
        [pillbug] un
       *[other] una
    }{ " " }
    [the] { insect-article }
    [that] { $insect ->
        [beetle] quello{ " " }
        [spider] quel{ " " }
        [pillbug] quell'
       *[other] quella{ " " }
    }
    [no] { $insect ->
        [beetle] nessuno
        [spider] nessun
        [pillbug] nessun
       *[other] nessuna
    }{ " " }
   *[none] { "" }
}{ $form ->
    [plural] { insect-plural }
   *[singular] { insect-name }
}

insect-name = { $insect ->
    [queen] Regina
    [spider] Ragno
    [beetle] Scarabeo
    [grasshopper] Cavalletta
    [ant] Formica
    [mosquito] Zanzara
    [ladybug] Coccinella
   *[pillbug] Onisco
}

insect-plural = { $insect ->
    [queen] Regine
    [spider] Ragni
    [beetle] Scarabei
    [grasshopper] Cavallette
    [ant] Formiche
    [mosquito] Zanzare
    [ladybug] Coccinelle
   *[pillbug] Onischi
}

insect-article = { $insect ->
    [spider] { article-il }
    [beetle] { article-lo }
    [pillbug] { article-elided }
   *[other] { article-la }
}

# Each article, joined to the preposition that was asked for, with the space that follows it.
article-la = { $prep ->
    [di] della
    [a] alla
    [da] dalla
    [su] sulla
    [in] nella
    [per] per la
   *[none] la
}{ " " }
article-il = { $prep ->
    [di] del
    [a] al
    [da] dal
    [su] sul
    [in] nel
    [per] per il
   *[none] il
}{ " " }
article-lo = { $prep ->
    [di] dello
    [a] allo
    [da] dallo
    [su] sullo
    [in] nello
    [per] per lo
   *[none] lo
}{ " " }
article-elided = { $prep ->
    [di] dell'
    [a] all'
    [da] dall'
    [su] sull'
    [in] nell'
    [per] per l'
   *[none] l'
}
article-i = { $prep ->
    [di] dei
    [a] ai
    [da] dai
    [su] sui
    [in] nei
    [per] per i
   *[none] i
}{ " " }
# The preposition alone, before a word that has no definite article.
preposition = { $prep ->
    [di] di{ " " }
    [a] a{ " " }
    [da] da{ " " }
    [su] su{ " " }
    [in] in{ " " }
    [per] per{ " " }
   *[none] { "" }
}

# GENDER($piece), to select on. A blank tile is "un pezzo", so masculine is the default.
gender = { $insect ->
    [queen] f
    [grasshopper] f
    [ant] f
    [mosquito] f
    [ladybug] f
   *[other] m
}

# SIDE($side) is "tu", "l'avversario", "il Bianco" or "il Nero". A sentence drops "tu", and selects on [you] for its verb.
# form: "bare" has no article. "possessive" is "tuo" or "del Bianco", and "pieces" is the adjective after "pezzi".
# "queen", "colour", "first" and "hand" are the side's Queen, colour, first piece and hand.
side = { $form ->
    [bare] { $side ->
        [you] tu
        [they] avversario
        [white] Bianco
       *[black] Nero
    }
    [possessive] { whose }
    [pieces] { $side ->
        [you] tuoi
        [they] avversari
        [white] bianchi
       *[black] neri
    }
    [queen] { $side ->
        [you] la tua Regina
       *[other] la Regina { owner-feminine }
    }
    [colour] { $side ->
        [you] il tuo colore
       *[other] il colore { owner-masculine }
    }
    [first] { $side ->
        [you] il tuo primo pezzo
       *[other] il primo pezzo { owner-masculine }
    }
    [hand] { $side ->
        [you] la tua mano
       *[other] mano { whose }
    }
   *[subject] { $side ->
        [you] { $prep ->
            [a] a te
            [di] di te
            [da] da te
            [per] per te
           *[none] tu
        }
        [they] { article-elided }avversario
        [white] { article-il }Bianco
       *[black] { article-il }Nero
    }
}

whose = { $side ->
    [you] tuo
    [they] dell'avversario
    [white] del Bianco
   *[black] del Nero
}

direction = { $direction ->
    [east] est
    [north-east] nord-est
    [north-west] nord-ovest
    [west] ovest
    [south-west] sud-ovest
   *[south-east] sud-est
}

# What stands between two items of LIST($items, joiner: "or").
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
        [yes] { " e " }
       *[no] { ", " }
    }
}

sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }

# SPELLED($number). One is feminine, as in "vittoria in una", unless form: "masculine" is given.
spelled-number = { $number ->
    [1] { $form ->
        [masculine] un
       *[feminine] una
    }
    [2] due
    [3] tre
    [4] quattro
    [5] cinque
    [6] sei
    [7] sette
    [8] otto
    [9] nove
   *[other] { $number }
}

# GROUPED($number)
thousands-separator = { "." }

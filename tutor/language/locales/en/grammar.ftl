### The words that the functions are made of. A call's named options, such as `article: "a"`, arrive here as variables.

# PIECE($piece). $number is "none" where the piece needs none.
piece = { $is_new ->
    [yes] { whose } new { insect }
   *[no] { whose } { insect }{ $number ->
        [none] { "" }
       *[other] { " " }{ $number }
    }
}

# NOUN($piece), NOUN($piece, article: "a") and NOUN($piece, form: "plural").
insect = { $article ->
    [a] { $insect ->
        [ant] an
       *[other] a
    }{ " " }
   *[none] { "" }
}{ insect-name }{ $form ->
    [plural] s
   *[singular] { "" }
}

insect-name = { $insect ->
    [queen] Queen
    [spider] Spider
    [beetle] Beetle
    [grasshopper] Grasshopper
    [ant] Ant
    [mosquito] Mosquito
    [ladybug] Ladybug
   *[pillbug] Pillbug
}

# GENDER($piece), to select on. In English only the Queen is "she".
gender = { $insect ->
    [queen] f
   *[other] n
}

# SIDE($side), SIDE($side, form: "possessive"), and SIDE($side, form: "standalone") for "yours". Given a piece, SIDE names its owner.
side = { $form ->
    [possessive] { whose }
    [standalone] { $side ->
        [you] yours
        [they] theirs
       *[colour] { whose }
    }
   *[subject] { $side ->
        [you] you
        [they] they
        [white] White
       *[black] Black
    }
}

whose = { $side ->
    [you] your
    [they] their
    [white] White's
   *[black] Black's
}

direction = { $direction ->
    [east] east
    [north-east] north-east
    [north-west] north-west
    [west] west
    [south-west] south-west
   *[south-east] south-east
}

# What stands between two items of LIST($items, joiner: "or").
list-separator = { $joiner ->
    [sentence] { " " }
    [line] { "\u000A" }
    [comma] { ", " }
    [semicolon] { "; " }
    [dot] { " · " }
    [or] { $is_last ->
        [yes] { " or " }
       *[no] { ", " }
    }
   *[and] { $is_last ->
        [yes] { " and " }
       *[no] { ", " }
    }
}

sentences = { LIST($parts, joiner: "sentence") }
lines = { LIST($parts, joiner: "line") }

# SPELLED($number)
spelled-number = { $number ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $number }
}

# GROUPED($number)
thousands-separator = ,

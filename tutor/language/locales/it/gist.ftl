gist-legal-result = Legale. Esito: { UNCAPITAL($headline) }
gist-ruling = { $is_legal ->
    [yes] Legale
   *[no] Illegale
}: { UNCAPITAL($headline) }
gist-headline-as-sentence = { $headline }.

gist-draw = Patta
gist-repetition = Patta per ripetizione
gist-lost = Hai perso
gist-won = { $side ->
    [you] Hai vinto
   *[other] Ha vinto { SIDE($side) }
}
gist-both-surrounded = Entrambe le Regine sono circondate.
gist-surrounded = { CAPITAL(PIECE($queen)) } è circondata.
gist-stood-three-times = La stessa posizione si è presentata tre volte.

gist-pinned = { CAPITAL(NOUN($insect, article: "that")) } è { GENDER($insect) ->
    [f] inchiodata
   *[m] inchiodato
}
gist-not-pinned = { CAPITAL(NOUN($insect, article: "that")) } non è { GENDER($insect) ->
    [f] inchiodata
   *[m] inchiodato
}
gist-would-split = Così l'alveare si divide
gist-lift-splits = Se { GENDER($insect) ->
    [f] la
   *[m] lo
} sollevi, l'alveare si divide in { SPELLED($count) } gruppi.
gist-lift-holds = Se { GENDER($insect) ->
    [f] la
   *[m] lo
} sollevi, l'alveare resta un solo gruppo.
gist-pin-aside-clear = Inchiodatura a parte, qui nient'altro { GENDER($insect) ->
    [f] la
   *[m] lo
} ferma.

gist-nowhere-to-go = { CAPITAL(NOUN($insect, article: "that")) } non ha dove andare
gist-places-to-go = { CAPITAL(PIECE($piece)) } può andare in { $count } { $count ->
    [one] casella
   *[other] caselle
}
gist-places-marked = { $count ->
    [1] È segnata.
   *[other] Sono segnate.
}
gist-can-be-relocated = { CAPITAL(PIECE($carrier)) } può { GENDER($insect) ->
    [f] trasportarla
   *[m] trasportarlo
}.

gist-gaps-left = { CAPITAL(PIECE($queen)) } ha { $count ->
    [1] un solo spazio
   *[other] ancora { $count } spazi
}
gist-must-pass = { $side ->
    [you] Devi
   *[other] { CAPITAL(SIDE($side)) } deve
} passare
gist-covered = { CAPITAL(PIECE($piece)) } è { GENDER($piece) ->
    [f] coperta
   *[m] coperto
}
gist-now-pinned = Ora { PIECE($piece) } è { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}
gist-no-longer-pinned = { CAPITAL(PIECE($piece)) } non è più { GENDER($piece) ->
    [f] inchiodata
   *[m] inchiodato
}
gist-relocated = { CAPITAL(PIECE($piece)) } viene { GENDER($piece) ->
    [f] trasportata
   *[m] trasportato
}
gist-moved = { CAPITAL(PIECE($piece)) } si è { GENDER($piece) ->
    [f] mossa
   *[m] mosso
}
gist-placed = { CAPITAL(PIECE($piece)) } è in gioco
gist-passed = { $side ->
    [you] Hai
   *[other] { CAPITAL(SIDE($side)) } ha
} passato
gist-nothing-else-to-do = Non c'era altro da fare.

deed-passed = { $is_reply ->
    [yes] In risposta, { $side ->
        [you] hai
       *[other] { SIDE($side) } ha
    }
   *[no] { $side ->
        [you] Hai
       *[other] { CAPITAL(SIDE($side)) } ha
    }
} passato.
deed-placed-queen = { $is_reply ->
    [yes] In risposta, { $side ->
        [you] hai
       *[other] { SIDE($side) } ha
    }
   *[no] { $side ->
        [you] Hai
       *[other] { CAPITAL(SIDE($side)) } ha
    }
} piazzato la Regina.
deed-placed = { $is_reply ->
    [yes] In risposta, { $side ->
        [you] hai
       *[other] { SIDE($side) } ha
    }
   *[no] { $side ->
        [you] Hai
       *[other] { CAPITAL(SIDE($side)) } ha
    }
} piazzato { NOUN($insect, article: "a") }.
deed-relocated = { $is_reply ->
    [yes] In risposta, { PIECE($carrier) }
   *[no] { CAPITAL(PIECE($carrier)) }
} ha trasportato { PIECE($piece) }.
deed-jumped = { $is_reply ->
    [yes] In risposta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando una Cavalletta,
   *[no] { "" }
} ha saltato { $count } { $count ->
    [one] pezzo
   *[other] pezzi
}.
deed-went-over = { $is_reply ->
    [yes] In risposta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando una Coccinella,
   *[no] { "" }
} è { GENDER($piece) ->
    [f] passata
   *[m] passato
} sopra l'alveare.
deed-climbed = { $is_reply ->
    [yes] In risposta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando uno Scarabeo,
   *[no] { "" }
} è { GENDER($piece) ->
    [f] salita
   *[m] salito
} { PIECE($below, prep: "su") }.
deed-stepped-onto = { $is_reply ->
    [yes] In risposta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
} è { GENDER($piece) ->
    [f] passata
   *[m] passato
} { PIECE($below, prep: "su") }.
deed-came-down = { $is_reply ->
    [yes] In risposta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
} è { GENDER($piece) ->
    [f] scesa
   *[m] sceso
}.
deed-slid = { $is_reply ->
    [yes] In risposta, { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}{ $is_copying ->
    [yes] , copiando { NOUN($insect, article: "a") },
   *[no] { "" }
} è { GENDER($piece) ->
    [f] scivolata
   *[m] scivolato
} accanto { PIECE($neighbour, prep: "a") }.

gist-play-instead = { $is_placement ->
    [yes] Piazza
   *[no] Muovi
} { PIECE($other) } sul segno.
gist-play-to-free = { $is_placement ->
    [yes] Piazza
   *[no] Muovi
} { PIECE($other) } sul segno, e { PIECE($piece) } è { GENDER($piece) ->
    [f] libera
   *[m] libero
}.
gist-can-go-where-marked = { CAPITAL(PIECE($piece)) } può andare dove c'è il segno.
gist-loses-at-once = Ma così si perde subito.

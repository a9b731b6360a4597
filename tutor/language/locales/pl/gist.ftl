gist-legal-result = Dozwolony. Skutek: { $headline }
gist-ruling = { $is_legal ->
    [yes] Dozwolony: { $headline }
   *[no] Niedozwolony: { $headline }
}
gist-headline-as-sentence = { $headline }.
gist-draw = Remis
gist-repetition = Remis przez powtórzenie
gist-lost = Przegrywasz
gist-won = { $side ->
    [you] Wygrywasz
    [they] Rywal wygrywa
   *[colour] { CAPITAL(SIDE($side)) } wygrywają
}
gist-both-surrounded = Obie Królowe są otoczone.
gist-surrounded = { CAPITAL(PIECE($queen)) } jest otoczona.
gist-stood-three-times = Ta sama pozycja pojawiła się trzeci raz.
gist-pinned = { that-insect } jest { GENDER($insect) ->
    [f] związana
   *[m] związany
}
that-insect = { GENDER($insect) ->
    [f] Ta
   *[m] Ten
} { NOUN($insect) }
gist-not-pinned = { that-insect } nie jest { GENDER($insect) ->
    [f] związana
   *[m] związany
}
gist-would-split = To rozerwałoby rój
gist-lift-splits = Podnieś { GENDER($insect) ->
    [f] ją
   *[m] go
}, a rój rozpadnie się na { $count ->
    [2] dwie
   *[other] { SPELLED($count) }
} grupy.
gist-lift-holds = Podnieś { GENDER($insect) ->
    [f] ją
   *[m] go
}, a rój nadal będzie jedną grupą.
gist-pin-aside-clear = Poza związaniem nic { GENDER($insect) ->
    [f] jej
   *[m] go
} tu nie zatrzymuje.
gist-nowhere-to-go = { that-insect } nie ma dokąd pójść
gist-places-to-go = { CAPITAL(PIECE($piece)) } ma { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
} do wyboru
gist-places-marked = { $count ->
    [1] Jest zaznaczone.
   *[other] Są zaznaczone.
}
gist-can-be-relocated = { CAPITAL(PIECE($carrier)) } może { GENDER($insect) ->
    [f] ją
   *[m] go
} przenieść.
gist-gaps-left = { CAPITAL(PIECE($queen)) } ma już tylko { $count ->
    [1] jedną lukę
    [few] { $count } luki
   *[other] { $count } luk
}
gist-must-pass = { $side ->
    [you] Musisz
    [they] Rywal musi
   *[colour] { CAPITAL(SIDE($side)) } muszą
} spasować
gist-covered = { CAPITAL(PIECE($piece)) } jest { GENDER($piece) ->
    [f] przykryta
   *[m] przykryty
}
gist-now-pinned = { CAPITAL(PIECE($piece)) } jest teraz { GENDER($piece) ->
    [f] związana
   *[m] związany
}
gist-no-longer-pinned = { CAPITAL(PIECE($piece)) } nie jest już { GENDER($piece) ->
    [f] związana
   *[m] związany
}
gist-relocated = Przeniesiono { PIECE($piece, case: "acc") }
gist-moved = { CAPITAL(PIECE($piece)) } zmienia pole
gist-placed = Dołożono { PIECE($piece, case: "acc") }
gist-passed = { $side ->
    [you] Pasujesz
    [they] Rywal pasuje
   *[colour] { CAPITAL(SIDE($side)) } pasują
}
gist-nothing-else-to-do = Nic innego nie dało się zrobić.
deed-passed = { $is_reply ->
    [yes] W odpowiedzi { $side ->
        [you] pasujesz
        [they] rywal pasuje
       *[colour] { SIDE($side) } pasują
    }
   *[no] { $side ->
        [you] Pasujesz
        [they] Rywal pasuje
       *[colour] { CAPITAL(SIDE($side)) } pasują
    }
}.
deed-side-places = { $is_reply ->
    [yes] W odpowiedzi { $side ->
        [you] dokładasz
        [they] rywal dokłada
       *[colour] { SIDE($side) } dokładają
    }
   *[no] { $side ->
        [you] Dokładasz
        [they] Rywal dokłada
       *[colour] { CAPITAL(SIDE($side)) } dokładają
    }
}
deed-mover = { $is_reply ->
    [yes] W odpowiedzi { PIECE($piece) }
   *[no] { CAPITAL(PIECE($piece)) }
}
deed-placed-queen = { deed-side-places } Królową.
deed-placed = { deed-side-places } { NOUN($insect, case: "acc") }.
deed-relocated = { $is_reply ->
    [yes] W odpowiedzi { PIECE($carrier) }
   *[no] { CAPITAL(PIECE($carrier)) }
} przenosi { PIECE($piece, case: "acc") }.
deed-jumped = { deed-mover }{ $is_copying ->
    [yes] , naśladując Konika,
   *[no] { "" }
} przeskakuje { $count ->
    [one] { $count } pion
    [few] { $count } piony
   *[other] { $count } pionów
}.
deed-went-over = { deed-mover }{ $is_copying ->
    [yes] , naśladując Biedronkę,
   *[no] { "" }
} przechodzi górą.
deed-climbed = { deed-mover }{ $is_copying ->
    [yes] , naśladując Żuka,
   *[no] { "" }
} wspina się na { PIECE($below, case: "acc") }.
deed-stepped-onto = { deed-mover } przechodzi na { PIECE($below, case: "acc") }.
deed-came-down = { deed-mover } schodzi na stół.
deed-slid = { deed-mover }{ $is_copying ->
    [yes] , naśladując { NOUN($insect, case: "acc") },
   *[no] { "" }
} sunie do { PIECE($neighbour, case: "gen") }.
gist-play-instead = { $is_placement ->
    [yes] Dołóż
   *[no] Przesuń
} { PIECE($other, case: "acc", own: "yes") } na zaznaczone pole.
gist-play-to-free = { $is_placement ->
    [yes] Dołóż
   *[no] Przesuń
} { PIECE($other, case: "acc", own: "yes") } na zaznaczone pole, a { PIECE($piece) } będzie { GENDER($piece) ->
    [f] wolna
   *[m] wolny
}.
gist-can-go-where-marked = { CAPITAL(PIECE($piece)) } może pójść tam, gdzie zaznaczono.
gist-loses-at-once = Ale to od razu przegrywa.

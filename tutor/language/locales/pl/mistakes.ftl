mistake-game-over = Partia się skończyła
# Each of these three is a sentence that may open an explanation.
lead-pin = { $lead ->
    [pin-aside] Pomińmy związanie.{ " " }
   *[none] { "" }
}
lead-turn = { $lead ->
    [whose-turn] Teraz { SIDE($mover, form: "turn") }.{ " " }
   *[none] { "" }
}
lead-either = { $lead ->
    [pin-aside] Pomińmy związanie.{ " " }
    [whose-turn] Teraz { SIDE($mover, form: "turn") }.{ " " }
   *[none] { "" }
}
mistake-game-drawn-why = Obie Królowe są otoczone, więc nikt już nie gra.
mistake-game-won-why = { CAPITAL(PIECE($queen)) } jest otoczona, więc nikt już nie gra.
mistake-pass = { $side ->
    [you] Nie możesz
    [they] Rywal nie może
   *[colour] { CAPITAL(SIDE($side)) } nie mogą
} spasować
mistake-pass-why = { $side ->
    [you] Możesz
    [they] Rywal może
   *[colour] { CAPITAL(SIDE($side)) } mogą
} jeszcze dołożyć lub ruszyć pion, więc { $side ->
    [you] musisz
    [they] musi
   *[colour] muszą
}.
mistake-not-in-game = W tej grze nie ma tego piona
mistake-not-in-game-why = { $piece } nie występuje w tej grze ({ $game_type }).
mistake-no-such-reference = Nie ma takiego miejsca
mistake-no-such-reference-why = Wskazuje je { PIECE($anchor) }, a tego piona nie ma na stole.
mistake-other-sides-piece = { that-insect } należy do { SIDE($owner, case: "gen") }
mistake-not-your-turn = To nie twoja tura
mistake-not-yours = { that-insect } nie jest { GENDER($insect) ->
    [f] twoja
   *[m] twój
}
mistake-out-of-turn-why = { lead-pin }Teraz { SIDE($mover, form: "turn") }.
mistake-turn-and-far-start-why = { lead-pin }Teraz { SIDE($mover, form: "turn") }, a { PIECE($carrier) } może przenieść tylko pion, którego dotyka.
mistake-turn-and-far-landing-why = { lead-pin }Teraz { SIDE($mover, form: "turn") }, a { PIECE($carrier) } może odłożyć pion tylko obok siebie.
mistake-queen-not-placed = Królowa jest jeszcze w ręce
mistake-queen-not-placed-why = { lead-turn }Nic nie może się ruszyć, dopóki { SIDE($side, form: "queen") } nie trafi na stół.
mistake-covered = { that-insect } jest { GENDER($insect) ->
    [f] przykryta
   *[m] przykryty
}
mistake-covered-why = { lead-turn }Stoi na { GENDER($insect) ->
    [f] niej
   *[m] nim
} { PIECE($top) }.
mistake-frozen = { that-insect } jest { GENDER($insect) ->
    [f] zamrożona
   *[m] zamrożony
}
mistake-frozen-why = W ostatniej turze { $side ->
    [you] przeniósł { GENDER($insect) ->
        [f] ją
       *[m] go
    } twój pion
    [they] przeniósł { GENDER($insect) ->
        [f] ją
       *[m] go
    } rywal
   *[colour] przeniosły { GENDER($insect) ->
        [f] ją
       *[m] go
    } { SIDE($side) }
}.
mistake-stacked = { that-insect } stoi na stosie
mistake-stacked-why = { lead-turn }Przenieść można tylko pion, który jest na polu sam.
mistake-just-moved = { that-insect } dopiero się { GENDER($insect) ->
    [f] ruszyła
   *[m] ruszył
}
mistake-just-moved-why = { lead-turn }Nie można przenieść piona, który ruszył się w ostatniej turze.
mistake-carrier-unavailable = { NOUN($insect) } nie może teraz przenosić
mistake-carrier-covered-why = { lead-either }{ CAPITAL(PIECE($carrier)) } jest { GENDER($carrier) ->
    [f] przykryta
   *[m] przykryty
}.
mistake-carrier-on-top-why = { lead-either }{ CAPITAL(PIECE($carrier)) } stoi na wierzchu roju.
mistake-carrier-frozen-why = { lead-either }{ CAPITAL(PIECE($carrier)) } jest { GENDER($carrier) ->
    [f] zamrożona
   *[m] zamrożony
}.
mistake-far-start = { that-insect } jest poza zasięgiem
mistake-far-start-why = { lead-pin }{ CAPITAL(PIECE($carrier)) } może przenieść tylko pion, którego dotyka.
mistake-far-landing = Za daleko od { NOUN($insect, case: "gen") }
mistake-far-landing-why = { lead-either }{ CAPITAL(PIECE($carrier)) } może odłożyć pion tylko obok siebie.
mistake-can-relocate-that = Nadal może przenieść { PIECE($neighbour, case: "acc") }: wybierz najpierw ten pion, potem pole.
mistake-can-relocate-another = Nadal może przenieść innego sąsiada: wybierz najpierw ten pion, potem pole.
mistake-can-relocate = Nadal może przenieść sąsiada.
mistake-queen-too-soon = Za wcześnie na Królową
mistake-queen-too-soon-why = Nie może być { $side ->
    [you] twoim pierwszym pionem
    [they] pierwszym pionem rywala
   *[colour] pierwszym pionem { SIDE($side, case: "gen") }
}. { queen-first-is-tournament-rule }
mistake-queen-due = Królowa nie może czekać
mistake-queen-due-why = To { $side ->
    [you] twoja czwarta tura
    [they] czwarta tura rywala
   *[colour] czwarta tura { SIDE($side, case: "gen") }
}, więc trzeba ją dołożyć teraz.
mistake-touches-opponent = To pole dotyka { $opponent ->
    [you] twojego piona
    [they] piona rywala
   *[colour] piona { SIDE($opponent, case: "gen") }
}
mistake-touches-opponent-why = Nowy pion może dotykać tylko swojego koloru.
mistake-place-apart = To za daleko od roju
mistake-place-apart-why = Nowy pion musi dotykać roju.
mistake-hex-taken = Tam już stoi pion
mistake-place-on-piece-why = Nowego piona nie można położyć na { PIECE($occupant, case: "loc") }.
mistake-relocated-on-top-why = { lead-either }Przenoszony pion trzeba odłożyć na stół.
mistake-no-beetle-to-copy-why = { lead-pin }{ CAPITAL(PIECE($piece)) } nie dotyka Żuka do naśladowania, więc nie może stanąć na górze.
mistake-cannot-climb-why = { lead-pin }{ NOUN($insect) } nie może stanąć na { PIECE($occupant, case: "loc") }.
mistake-goes-nowhere = To ruch donikąd
mistake-goes-nowhere-why = { lead-either }Pion nie może skończyć tam, gdzie zaczął.
mistake-off-hive = To poza rojem
mistake-off-hive-why = { lead-either }Tam { PIECE($piece) } nie { GENDER($piece) ->
    [f] dotykałaby
   *[m] dotykałby
} żadnego piona.
mistake-step = Za daleko dla { NOUN($insect, case: "gen") }
mistake-step-why = { lead-pin }{ $is_copying ->
    [yes] Naśladując { NOUN($insect, case: "acc") },
   *[no] { NOUN($insect) }
} robi jeden krok, a tu trzeba { $distance }.
mistake-spider = { $is_too_near ->
    [yes] Za blisko dla Pająka
   *[no] Za daleko dla Pająka
}
mistake-spider-why = { lead-pin }{ $is_copying ->
    [yes] Naśladując Pająka,
   *[no] Pająk
} robi dokładnie 3 kroki, a tu wychodzi { $count }.
mistake-no-way-out = Nie ma wyjścia
mistake-no-way-out-why = { lead-pin }{ CAPITAL(PIECE($piece)) } ma wokół mur, a chodzi tylko po stole.
mistake-no-way-in = Nie ma wejścia
mistake-no-way-in-why = { lead-pin }Tę dziurę otacza mur, a { PIECE($piece) } chodzi tylko po stole.
mistake-crooked = To nie jest linia prosta
mistake-crooked-why = { lead-pin }{ $is_copying ->
    [yes] Naśladując Konika,
   *[no] Konik
} skacze prosto, przez jeden ze swoich boków.
mistake-long-jump = Ten skok jest za długi
mistake-long-jump-why = { lead-pin }{ $is_copying ->
    [yes] Naśladując Konika,
   *[no] Konik
} musi stanąć jak najbliżej, tuż za { PIECE($last, case: "ins") }.
mistake-no-jump = Nie ma czego przeskoczyć
mistake-no-jump-why = { lead-pin }{ $is_copying ->
    [yes] Naśladując Konika,
   *[no] Konik
} musi przeskoczyć pion, którego dotyka.
mistake-ladybug = Biedronka tam nie dotrze
mistake-ladybug-why = { lead-pin }{ $is_copying ->
    [yes] Naśladując Biedronkę,
   *[no] Biedronka
} robi dokładnie dwa kroki górą i jeden w dół.
mistake-nothing-to-copy = Nie ma kogo naśladować
mistake-nothing-to-copy-why = { lead-pin }{ CAPITAL(PIECE($piece)) } dotyka tylko drugiego Komara.
mistake-mosquito-on-top = Z góry to za daleko
mistake-mosquito-on-top-why = { lead-pin }Na wierzchu roju Komar robi jeden krok, a tu trzeba { $distance }.
mistake-loses-touch = Ten krok gubi kontakt
mistake-loses-touch-why = { lead-either }Po drodze { PIECE($piece) } nie { GENDER($piece) ->
    [f] miałaby
   *[m] miałby
} się czego trzymać.
mistake-gate = Ta szczelina jest za wąska
mistake-gate-why = { lead-either }{ CAPITAL(PIECE($piece)) } nie przeciśnie się między { LIST($posts, case: "ins") }.
mistake-high-gate = Te stosy są za wysokie
mistake-high-gate-why = { lead-either }{ CAPITAL(PIECE($piece)) } nie przejdzie między stosami, na których stoją { LIST($posts) }.
mistake-like-posts = { $case ->
    [ins] { OWNER($piece) ->
        [you] twoimi { NOUN($piece, form: "plural", case: "ins") }
        [they] { NOUN($piece, form: "plural", case: "ins") } rywala
       *[colour] { SIDE($piece, case: "ins") } { NOUN($piece, form: "plural", case: "ins") }
    }
   *[nom] { OWNER($piece) ->
        [you] twoje { NOUN($piece, form: "plural") }
        [they] { NOUN($piece, form: "plural") } rywala
       *[colour] { SIDE($piece) } { NOUN($piece, form: "plural") }
    }
}

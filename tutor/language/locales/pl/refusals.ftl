refusal-game-drawn = Obie Królowe są otoczone, więc partia skończyła się remisem. Nikt już nie gra.
refusal-game-won = { CAPITAL(PIECE($queen)) } jest otoczona ze wszystkich sześciu stron, więc { $winner ->
    [you] wygrywasz
    [they] rywal wygrywa
   *[colour] { SIDE($winner) } wygrywają
}. Nikt już nie gra.
refusal-expansion-not-in-game = { NOUN($insect) } to pion z dodatku, a ta gra ({ $game_type }) toczy się bez niego.
refusal-no-such-piece = { CAPITAL(PIECE($piece)) } nie istnieje: każda strona ma { $count ->
    [1] tylko { GENDER($piece) ->
        [f] jedną
       *[m] jednego
    } { NOUN($piece, case: "acc") }
   *[other] { $count } { NOUN($piece, form: "plural") }
}.
refusal-no-such-reference = Miejsce dla { PIECE($piece, case: "gen") } wskazuje { PIECE($anchor) }, a tego piona nie ma na stole.
refusal-whose-turn = Teraz { SIDE($side, form: "turn") }, a to jest { PIECE($piece) }.
refusal-own-hand-only = Dokładasz tylko z własnej ręki.
refusal-own-pieces-only = Ruszasz tylko własne piony.
refusal-no-relocation-there = Ruszasz tylko własne piony, a żadne przeniesienie nie może skończyć się na tym polu.
refusal-mosquito-cannot-relocate = { CAPITAL(PIECE($mosquito)) } stoi obok, ale nie dotyka odkrytej Stonogi, więc nie może niczego przenieść.
refusal-no-pillbug-beside = Pion przeciwnika można ruszyć tylko mocą Stonogi, a { $side ->
    [you] ty nie masz
    [they] rywal nie ma
   *[colour] { SIDE($side) } nie mają
} obok piona z taką mocą.
refusal-pass = { $side ->
    [you] Masz jeszcze dozwolony ruch, więc musisz
    [they] Rywal ma jeszcze dozwolony ruch, więc musi
   *[colour] { CAPITAL(SIDE($side)) } mają jeszcze dozwolony ruch, więc muszą
} zagrać. Pasuje się tylko wtedy, gdy nic nie można zrobić.
refusal-queen-not-placed = { CAPITAL(SIDE($side, form: "queen")) } jest jeszcze w ręce, więc { $is_relocation ->
    [yes] nie można przenieść { PIECE($piece, case: "gen") }
   *[no] { PIECE($piece) } nie może się ruszyć
}. Dopóki Królowej nie ma na stole, { $side ->
    [you] możesz
    [they] rywal może
   *[colour] { SIDE($side) } mogą
} tylko dokładać.
refusal-covered = { CAPITAL(PIECE($piece)) } jest pod { LIST($above, case: "ins") }. Przykryty pion zostaje na miejscu.
refusal-frozen = W ostatniej turze { $opponent ->
    [you] twój pion przeniósł
    [they] rywal przeniósł
   *[colour] { SIDE($opponent) } przeniosły
} { PIECE($piece, case: "acc") }, więc { GENDER($piece) ->
    [f] jest ona zamrożona
   *[m] { NOUN($piece) } jest zamrożony
}: w tej turze nie może się ruszyć ani zostać { GENDER($piece) ->
    [f] przeniesiona
   *[m] przeniesiony
}.
refusal-carrier-covered = { CAPITAL(PIECE($carrier)) } jest pod { PIECE($top, case: "ins") }. Nie może przenieść { PIECE($piece, case: "gen") }.
refusal-carrier-on-top = { CAPITAL(PIECE($carrier)) } stoi na wierzchu roju, gdzie jest tylko Żukiem. Nie może przenieść { PIECE($piece, case: "gen") }.
refusal-carrier-frozen = { CAPITAL(PIECE($carrier)) } jest { GENDER($carrier) ->
    [f] zamrożona
   *[m] zamrożony
}, bo w ostatniej turze { $opponent ->
    [you] twój pion przeniósł
    [they] rywal przeniósł
   *[colour] { SIDE($opponent) } przeniosły
} { GENDER($carrier) ->
    [f] ją
   *[m] go
} na inne pole. Nie może przenieść { PIECE($piece, case: "gen") }.
refusal-relocate-stacked = { CAPITAL(PIECE($piece)) } stoi na { PIECE($below, case: "loc") }. { CAPITAL(PIECE($carrier)) } może podnieść tylko pion, który jest na polu sam.
refusal-relocate-just-moved = { CAPITAL(PIECE($piece)) } { GENDER($piece) ->
    [f] zmieniła
   *[m] zmienił
} pole w ostatniej turze, więc { PIECE($carrier) } nie może { GENDER($piece) ->
    [f] jej
   *[m] go
} teraz przenieść.
refusal-queen-first-turn = { CAPITAL(PIECE($piece)) } nie może być { $side ->
    [you] twoim pierwszym pionem
    [they] pierwszym pionem rywala
   *[colour] pierwszym pionem { SIDE($side, case: "gen") }
}. Wchodzi w drugiej, trzeciej lub czwartej turze. { queen-first-is-tournament-rule }
queen-first-is-tournament-rule = To zasada turniejowa: niektóre instrukcje pozwalają zacząć Królową.
refusal-queen-by-fourth-turn = To { $side ->
    [you] twoja czwarta tura
    [they] czwarta tura rywala
   *[colour] czwarta tura { SIDE($side, case: "gen") }
}, a Królowa jest jeszcze w ręce. Trzeba ją dołożyć teraz, więc { PIECE($piece) } musi poczekać.
refusal-hex-taken = Na tym polu stoi { PIECE($occupant) }.
refusal-place-on-piece = Nowy pion musi trafić na puste.
refusal-place-climber-on-piece = Nowy pion, nawet { NOUN($insect) }, musi trafić na puste.
refusal-place-beside-opponent = To pole dotyka { LIST($touched, case: "gen") }. Nowy pion może dotykać tylko swojego koloru.
refusal-colour-of-stack = Stos ma kolor swojego górnego piona.
refusal-place-apart = To pole nie ma wspólnego boku z żadnym pionem, więc { PIECE($piece) } { GENDER($piece) ->
    [f] byłaby odcięta
   *[m] byłby odcięty
}. Nowy pion musi dotykać roju.
refusal-one-hive = { CAPITAL(PIECE($piece)) } jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}: { GENDER($piece) ->
    [f] jej
   *[m] jego
} podniesienie rozrywa rój na { $count ->
    [one] { $count } grupę
    [few] { $count } grupy
   *[other] { $count } grup
}.
refusal-rejoining = Po tym ruchu znów by się połączyły, ale rój nie może się rozerwać nawet na chwilę.
refusal-must-move = { CAPITAL(PIECE($piece)) } { GENDER($piece) ->
    [f] skończyłaby
   *[m] skończyłby
} na swoim polu startowym. Ruch musi zmienić pole piona.
refusal-relocated-on-top = Przenoszony pion trzeba odłożyć na puste pole.
refusal-mosquito-climbs-as-beetle = Komar staje na górze tylko wtedy, gdy naśladuje Żuka{ $touches_beetle ->
    [yes] .
   *[no] , a ten nie dotyka odkrytego Żuka.
}
refusal-ladybug-comes-down = Biedronka idzie po wierzchu roju, ale musi zejść na puste pole.
refusal-cannot-climb = { NOUN($insect) } nie może skończyć ruchu na innym pionie.
refusal-off-hive = Na tym polu { PIECE($piece) } nie { GENDER($piece) ->
    [f] dotykałaby
   *[m] dotykałby
} żadnego piona.{ $is_beside_old_hex ->
    [yes] { " " }Pole startowe będzie przecież puste.
   *[no] { "" }
} Po ruchu każdy pion musi łączyć się z rojem.
refusal-one-step = To pole leży o { $distance ->
    [one] { $distance } pole
    [few] { $distance } pola
   *[other] { $distance } pól
} od { PIECE($piece, case: "gen") }. { NOUN($insect) } rusza się tylko o jedno.
refusal-spider-miscounted = { CAPITAL(PIECE($piece)) } dociera tam w { $count ->
    [one] { $count } ślizgu
    [few] { $count } ślizgach
   *[other] { $count } ślizgach
}, a nie w 3. Pająk robi dokładnie trzy ślizgi i nie wraca na żadne pole.
refusal-spider-stops-short = Tu każda droga kończy się przed trzecim.
refusal-spider-loses-touch = Żadna liczba ślizgów nie doprowadzi { PIECE($piece, case: "gen") } na to pole bez utraty kontaktu z rojem.
refusal-spider-gated = Żadna liczba ślizgów nie doprowadzi { PIECE($piece, case: "gen") } na to pole: { LIST($posts) } tworzą po drodze bramę.
refusal-walled-in = { CAPITAL(PIECE($piece)) } ma wokół mur z { $count ->
    [one] { $count } piona
    [few] { $count } pionów
   *[other] { $count } pionów
}. Sunie tylko po stole, a wyjścia nie ma.
refusal-walled-out = To pole otacza mur z { $count ->
    [one] { $count } piona
    [few] { $count } pionów
   *[other] { $count } pionów
}. { CAPITAL(PIECE($piece)) } sunie tylko po stole, a wejścia nie ma.
refusal-grasshopper-line = To pole nie leży w linii prostej od { PIECE($piece, case: "gen") }. Konik skacze prosto, przez jeden ze swoich sześciu boków.
refusal-nothing-to-jump = Pole na { $direction } od { PIECE($piece, case: "gen") } jest puste, więc nie ma czego przeskoczyć. Konik musi przeskoczyć sąsiedni pion.
refusal-jump-too-long = Skacząc na { $direction }, { PIECE($piece) } musi wylądować na pierwszym pustym polu, tuż za { PIECE($last, case: "ins") }. Pustego pola nie przeskoczy.
refusal-ladybug-route = Biedronka robi dokładnie dwa kroki po wierzchu roju i jeden w dół. Żadna taka droga nie prowadzi { PIECE($piece, case: "gen") } na to pole.
refusal-nothing-to-copy = { CAPITAL(PIECE($piece)) } dotyka tylko { LIST($touched, case: "gen") }. Komar nie ma własnego ruchu, więc nie ma czego naśladować.
refusal-mosquito-on-top = Na wierzchu roju { PIECE($piece) } rusza się tylko jak Żuk, czegokolwiek dotyka. To pole leży o { $distance ->
    [one] { $distance } krok
    [few] { $distance } kroki
   *[other] { $distance } kroków
} stąd, a nie o 1.
refusal-relocate-reach = To pole nie leży obok { PIECE($carrier, case: "gen") }, { GENDER($carrier) ->
    [f] która
   *[m] który
} może odłożyć { PIECE($piece, case: "acc") } tylko na puste pole obok siebie.
refusal-gated-in = { CAPITAL(PIECE($piece)) } jest { GENDER($piece) ->
    [f] zamknięta
   *[m] zamknięty
} bramą i nie zrobi ani jednego ślizgu: { LIST($posts) } zostawiają za wąską szczelinę.
refusal-gate = { CAPITAL(LIST($posts)) } tworzą bramę: szczelina między nimi jest za wąska dla { PIECE($piece, case: "gen") }.
refusal-equal-stacks = Bramę tworzą dwa stosy o wysokości { $height }. Na ich szczytach stoją { LIST($posts) }.
refusal-unequal-stacks = Bramę tworzą dwa stosy o wysokościach { $first } i { $second }. Na ich szczytach stoją { LIST($posts) }.
refusal-step-heights = Po podniesieniu { PIECE($piece, case: "gen") } krok zaczyna się na wysokości { $start }, a kończy na { $end }. Oba słupki są wyższe.
refusal-relocation-heights = Po podniesieniu { PIECE($piece, case: "gen") } krok w { $is_up ->
    [yes] górę
   *[no] dół
} zaczyna się na wysokości { $start }, a kończy na { $end }. Oba słupki są wyższe.
refusal-lost-contact = W tym ślizgu { PIECE($piece) } { GENDER($piece) ->
    [f] straciłaby
   *[m] straciłby
} kontakt z rojem: żaden pion nie dotyka obu pól, starego i nowego.
refusal-lost-contact-on-route = W ślizgu nr { $number } { PIECE($piece) } { GENDER($piece) ->
    [f] straciłaby
   *[m] straciłby
} kontakt z rojem: żaden pion nie dotyka obu pól, starego i nowego.
refusal-no-other-way = { $insect ->
    [spider] Żadne inne trzy ślizgi tam nie prowadzą.
    [ladybug] Żadne inne trzy kroki tam nie prowadzą.
   *[ant] Żadna inna droga tam nie prowadzi.
}

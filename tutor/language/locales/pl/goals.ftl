goal-prompt = { CAPITAL(LIST($aims)) }
goal-legal = zagraj cokolwiek dozwolonego
goal-ends-the-game = Tak wolno, ale to kończy partię.
goal-win = otocz Królową rywala
goal-win-gaps-left = Tak wolno, ale Królowa rywala ma jeszcze { $gaps ->
    [one] { $gaps } lukę
    [few] { $gaps } luki
   *[other] { $gaps } luk
}.
goal-win-missed = Tak wolno, ale to nie wygrywa.
goal-draw = doprowadź do remisu
goal-draw-missed = Tak wolno, ale to nie remis.
goal-draw-met = To daje remis.
goal-survive = nie daj rywalowi wygrać w następnej turze
goal-survive-lost = Tak wolno, ale to od razu przegrywa.
goal-survive-missed = Tak wolno, ale wtedy wygraną rywalowi może dać { PIECE($piece) }.
goal-survive-met = Rywal nie wygra w następnej turze.
goal-shut-out = nie zostaw rywalowi pola do dokładania
goal-shut-out-missed = Tak wolno, ale rywal nadal może dołożyć pion na { $count ->
    [1] polu
   *[other] polach
} ze znakiem o.
goal-shut-out-met = Rywal nie ma gdzie dokładać.
goal-force-pass = zmuś rywala do pasa
goal-force-pass-missed = Tak wolno, ale rywal nie musi pasować.
goal-force-pass-met = Rywal musi spasować.
goal-place-any = dołóż pion z ręki
goal-place-any-there = dołóż pion z ręki { $place }
goal-place-any-missed = Tak wolno, ale ten ruch niczego nie dokłada.
goal-place = dołóż { $is_unique ->
    [yes] { PIECE($piece, case: "acc", own: "yes") }
   *[no] { NOUN($piece, case: "acc") }
}
goal-place-there = dołóż { $is_unique ->
    [yes] { PIECE($piece, case: "acc", own: "yes") }
   *[no] { NOUN($piece, case: "acc") }
} { $place }
goal-place-missed = Tak wolno, ale to nie jest dołożenie { $is_unique ->
    [yes] { PIECE($piece, case: "gen") }
   *[no] { NOUN($piece, case: "gen") }
}.
goal-move-any = przesuń pion, który jest na stole
goal-move-any-there = przesuń pion ze stołu tak, by trafił { $place }
goal-move-any-missed = Tak wolno, ale to nie przesuwa żadnego piona na stole.
goal-move = przesuń { PIECE($piece, case: "acc", own: "yes") }
goal-move-there = przesuń { PIECE($piece, case: "acc", own: "yes") } tak, by { GENDER($piece) ->
    [f] trafiła
   *[m] trafił
} { $place }
goal-move-missed = Tak wolno, ale to nie jest ruch { PIECE($piece, case: "gen") }.
goal-relocate = przenieś { PIECE($piece, case: "acc", own: "yes") }
goal-relocate-there = przenieś { PIECE($piece, case: "acc", own: "yes") } tak, by { GENDER($piece) ->
    [f] trafiła
   *[m] trafił
} { $place }
goal-relocate-missed = Tak wolno, ale to nie jest przeniesienie { PIECE($piece, case: "gen") }.
goal-relocate-unaided = Tak wolno, ale { PIECE($piece) } idzie tam o własnych siłach, bez przenoszenia.
goal-on-named-hex = na { $hex }
goal-beside = obok { PIECE($piece, case: "gen") }
goal-where-the-text-says = tam, gdzie mówi tekst
goal-both-places = { $first } i zarazem { $second }
goal-reach = wprowadź pion { $place }
goal-reach-missed = Tak wolno, ale pion nie trafia { $place }.
goal-reach-secret-missed = Tak wolno, ale pion trafia na inne pole.
goal-no-self-pin = nie zwiąż przy tym żadnego swojego piona
goal-no-self-pin-missed = Tak wolno, ale to wiąże { LIST($pieces, case: "acc") }.
goal-pin = zwiąż { PIECE($piece, case: "acc", own: "yes") }
goal-keep-pinned = utrzymaj związanie { PIECE($piece, case: "gen") }
goal-pin-covered = Tak wolno, ale { PIECE($piece) } jest { GENDER($piece) ->
    [f] przykryta, a nie związana
   *[m] przykryty, a nie związany
}.
goal-pin-missed = Tak wolno, ale { PIECE($piece) } nie jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}.
goal-pin-met = { CAPITAL(PIECE($piece)) } jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}.
goal-free = uwolnij { PIECE($piece, case: "acc", own: "yes") }
goal-keep-free = unikaj związania { PIECE($piece, case: "gen", own: "yes") }
goal-free-covered = Tak wolno, ale po tym ruchu { PIECE($piece) } jest { GENDER($piece) ->
    [f] przykryta
   *[m] przykryty
}.
goal-free-pinned = Tak wolno, ale po tym ruchu { PIECE($piece) } jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}.
goal-free-met = { CAPITAL(PIECE($piece)) } nie jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}.
goal-relieve = przejmij związanie { LIST($prisoners, case: "gen") }, by { PIECE($piece) } { GENDER($piece) ->
    [f] mogła
   *[m] mógł
} odejść
goal-relieve-left = Tak wolno, ale { PIECE($piece) } ma zostać, aż związanie przejmie inny pion.
goal-relieve-stuck = Tak wolno, ale po tym ruchu { PIECE($piece) } nie może się ruszyć.
goal-relieve-missed = Tak wolno, ale bez { PIECE($piece, case: "gen") } nic nie wiązałoby { LIST($prisoners, case: "gen") }.
goal-relieve-met = { CAPITAL(PIECE($piece)) } może odejść.
goal-cover = przykryj { PIECE($piece, case: "acc", own: "yes") }
goal-cover-missed = Tak wolno, ale nic nie stoi na { PIECE($piece, case: "loc") }.
goal-cover-met = { CAPITAL(PIECE($piece)) } jest { GENDER($piece) ->
    [f] przykryta
   *[m] przykryty
}.
goal-stop = zostaw { PIECE($piece, case: "acc", own: "yes") } bez ruchu
goal-stop-missed = Tak wolno, ale { PIECE($piece) } nadal może się ruszyć, co widać na planszy.
goal-stop-met = { CAPITAL(PIECE($piece)) } nie ma ruchu w tej turze.
goal-to-named-hex = na { $hex }
goal-to-hex = na pole { $place }
goal-gate = zamknij bramę, by { PIECE($piece) } nie { GENDER($piece) ->
    [f] mogła
   *[m] mógł
} wejść { $destination }
goal-gate-open = Tak wolno, ale { PIECE($piece) } nadal może wejść { $destination }.
goal-gate-climbed = Tak wolno, ale { PIECE($piece) } może wspiąć się na postawiony tam pion.
goal-gate-missed = Tak wolno, ale to nie brama zatrzymuje { PIECE($piece, case: "acc") }.
goal-gate-met = Z powodu bramy { PIECE($piece) } nie może teraz wejść { $destination }.
goal-price = Cena: związanie { LIST($pieces, case: "gen") }.

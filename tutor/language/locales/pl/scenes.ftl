legend-pinned = związany
legend-freed = już niezwiązany
legend-frozen = zamrożony
legend-surrounded = otoczona
legend-played-last = ostatni ruch: { PIECE($piece) }
legend-came-from = stąd { GENDER($insect) ->
    [f] przyszła
   *[m] przyszedł
}
legend-carried-it = pion, który { GENDER($insect) ->
    [f] ją
   *[m] go
} przeniósł
legend-underneath = { PIECE($piece) }, pod spodem
legend-lifted = { PIECE($piece) }, { GENDER($piece) ->
    [f] podniesiona
   *[m] podniesiony
}
legend-landing = tu może pójść
legend-refused = tu nie może pójść
legend-destination = cel
legend-by-relocation = tylko przez przeniesienie
legend-carrier = przenosi
legend-copied = naśladowany
legend-queen-could-go = tu może trafić Królowa
legend-last-hex = ostatnia luka
legend-opened = zwolnione
legend-now-in-reach = teraz w zasięgu
legend-traced = tu sięga ślad
legend-marked-rightly = dobry znak
legend-marked-wrongly = błędny znak
legend-missed = brak znaku
label-empty-hex = puste
label-group = Grupa { $number }
label-one-group = 1 grupa
label-cut-off = odcięte
label-game-over = koniec gry
label-nothing-to-hold = brak oparcia
label-stop-here = tu stop
label-nothing-to-jump = nic do skoku
label-not-yet = jeszcze nie
label-not-now = nie teraz
label-alone = osobno
label-same-place = to samo pole
label-too-far = za daleko
label-not-three = nie 3
label-not-in-line = nie w linii
label-no-route = brak drogi
label-out-of-turn = nie jego tura
label-frozen = zamrożony
label-on-a-stack = na stosie
label-just-moved = tuż po ruchu
label-touches = dotyka
label-taken = zajęte
label-taken-for-new-piece = zajęte: { GENDER($insect) ->
    [f] nowa
   *[m] nowy
} { NOUN($insect) } nie wejdzie
label-wall = mur
label-nothing-to-copy = brak wzoru
label-covered = { NOUN($insect) } { GENDER($insect) ->
    [f] przykryta
   *[m] przykryty
}
label-cannot-relocate = nie może przenosić

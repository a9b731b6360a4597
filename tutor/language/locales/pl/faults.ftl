fault-of-start = { $flaw ->
    [white-has-not-started] Zaczynają białe, a nie mają piona na stole.
   *[black-has-not-started] Czarne nie mają piona na stole, więc białe muszą mieć tylko jeden, a tura musi należeć do czarnych.
}
fault-split = Piony tworzą { $groups ->
    [one] { $groups } grupę
    [few] { $groups } grupy
   *[other] { $groups } grup
}, a nie jeden rój: { PIECE($stray) } nie łączy się z { PIECE($other, case: "ins") }.
fault-not-in-set = { CAPITAL(PIECE($piece)) } nie należy do gry { $game_type }.
fault-too-many-turns = { CAPITAL(SIDE($opponent)) } mają za dużo pionów na stole: { SIDE($side) } nie dołożyły Królowej, więc miały { $turns ->
    [one] { $turns } turę
    [few] { $turns } tury
   *[other] { $turns } tur
}, a skoro teraz { SIDE($mover, form: "turn") }, to { SIDE($opponent) } miały ich { $opponents_turns }.
fault-of-piece = { $flaw ->
    [cannot-climb] { CAPITAL(PIECE($piece)) } stoi na innym pionie. Może tak stać tylko Żuk lub Komar.
    [climbed-too-soon] { CAPITAL(PIECE($piece)) } stoi na górze, a żaden pion nie może się ruszyć przed dołożeniem swojej Królowej.
    [queen-overdue] { CAPITAL(PIECE($piece)) } się spóźnia: musi być wśród czterech pierwszych pionów { SIDE($piece, case: "gen") }.
    [last-moved-absent] { CAPITAL(PIECE($piece)) } ma znak ostatniego ruchu, ale nie leży na stole.
    [last-moved-covered] { CAPITAL(PIECE($piece)) } ma znak ostatniego ruchu, ale jest { GENDER($piece) ->
        [f] przykryta
       *[m] przykryty
    }.
    [last-moved-too-soon] { CAPITAL(PIECE($piece)) } ma znak ostatniego ruchu, ale { SIDE($opponent, form: "queen") } nie leży jeszcze na stole.
   *[last-moved-by-nothing] { CAPITAL(PIECE($piece)) } ma znak ostatniego ruchu, ale ostatnią turę miały { SIDE($opponent) }, a żadna ich Stonoga ani Komar nie mogły { GENDER($piece) ->
        [f] jej
       *[m] go
    } tam przenieść.
}

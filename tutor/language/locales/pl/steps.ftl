step-not-reached = Nie sprawdzono: ruch odpadł już wcześniej.
step-skipped-for-pass = Pominięto: pas nie rusza żadnego piona.
step-skipped-for-placement = Pominięto: dokładanie niczego nie podnosi, więc nie rozerwie roju.
step-pin-aside = Pomińmy związanie.
step-suppose = Załóżmy, że idzie { $place }.
step-way-relocated = Przeniesienie przez { PIECE($carrier, case: "acc") }: { $text }
step-way-copying = Jak { NOUN($insect) }: { $text }
step-way-own = O własnych siłach: { $text }
step-turn-in-hand = Teraz { SIDE($side, form: "turn") }, a { PIECE($piece) } jest w ręce.
step-turn-carrier = Teraz { SIDE($side, form: "turn") }, a { PIECE($carrier) } stoi obok { PIECE($piece, case: "gen") } i może przenosić.
step-turn-free = Teraz { SIDE($side, form: "turn") }, { SIDE($side, form: "queen") } jest na stole i nic nie stoi na { PIECE($piece, case: "loc") }.
step-must-pass = { $side ->
    [you] Musisz
    [they] Rywal musi
   *[colour] { CAPITAL(SIDE($side)) } muszą
} spasować.
step-nowhere-to-place = { $side ->
    [you] Każde puste pole przy twoich pionach dotyka piona rywala.
    [they] Każde puste pole przy pionach rywala dotyka twojego piona.
   *[colour] Każde puste pole przy pionach { SIDE($side, case: "gen") } dotyka piona { SIDE($opponent, case: "gen") }.
}
step-hand-empty = Ręka jest pusta.
step-stuck-pieces = { CAPITAL(SIDE($side, form: "pieces")) }, które { $rule ->
    [queen-not-placed] czekają na Królową
    [covered] są przykryte
    [frozen] są zamrożone
   *[one-hive] są związane
}: { LIST($pieces) }.
step-pieces-without-landing = { CAPITAL(SIDE($side, form: "pieces")) }, które nie mają dokąd pójść: { LIST($pieces) }.
step-nothing-to-relocate = Niczego nie da się przenieść.
step-bare-piece = { $number ->
    [0] { NOUN($piece) }
   *[other] { NOUN($piece) } { $number }
}
step-ignore-landings = Nie szukaj jeszcze celu. Najpierw zapytaj, czy { PIECE($piece) } w ogóle może opuścić swoje pole.
step-ignore-destination = Zapomnij o celu. Żaden cel nie usprawiedliwi złego podniesienia.
step-select-on-stack = Spójrz na jedno pole. { CAPITAL(PIECE($piece)) } stoi na szczycie stosu, nad { LIST($below, case: "ins") }.
step-select-alone = Spójrz na jedno pole. { CAPITAL(PIECE($piece)) } stoi tam { GENDER($piece) ->
    [f] sama
   *[m] sam
}, pod spodem nic nie ma.
step-lift-from-stack = Zdejmij { PIECE($piece, case: "acc", own: "yes") }. Pole pozostaje zajęte, bo nadal jest tam { PIECE($below) }.
step-lift-from-table = Zdejmij { PIECE($piece, case: "acc", own: "yes") } ze stołu. Pole jest teraz puste, a puste pole niczego nie łączy.
step-trace-start = Zacznij od { PIECE($start, case: "gen", own: "yes") } i idź po wspólnych bokach.
step-trace-stops = Ślad urywa się po { $reached } z { $occupied } zajętych pól.
step-trace-whole = Ślad dociera do każdego zajętego pola.
step-one-group = Jedna grupa: rój trzyma się bez { PIECE($piece, case: "gen") }, więc wolno { GENDER($piece) ->
    [f] ją
   *[m] go
} podnieść.
step-several-groups = { $count ->
    [one] { $count } grupa
    [few] { $count } grupy
   *[other] { $count } grup
}, więc stop: { PIECE($piece) } stoi { GENDER($piece) ->
    [f] sama na moście. Jest związana
   *[m] sam na moście. Jest związany
}.
step-small-group = Grupa { $number }: { LIST($pieces) }.
step-large-group = Grupa { $number }: { PIECE($first) } i jeszcze { $others }.
step-place-first = Stół jest pusty, więc pierwszy pion można położyć gdziekolwiek.
step-place-second = { $side ->
    [you] Twój pierwszy pion
    [they] Pierwszy pion rywala
   *[colour] Pierwszy pion { SIDE($side, case: "gen") }
} trafia na dowolne pole obok { $opponent ->
    [you] twojego
    [they] piona rywala
   *[colour] piona { SIDE($opponent, case: "gen") }
}. Tylko teraz nowy pion może dotykać drugiego koloru.
step-place-anywhere = Potrzebuje pustego pola, które dotyka { SIDE($side, form: "colour") }, a nie dotyka { SIDE($opponent, form: "colour") }. { $count ->
    [one] Jest { $count } takie.
    [few] Są { $count } takie.
   *[other] Jest { $count } takich.
}
step-place-there = Pole jest puste, dotyka { SIDE($side, form: "colour") } i nie dotyka { SIDE($opponent, form: "colour") }.
step-how-it-moves = { $insect ->
    [queen] Królowa sunie o jedno pole.
    [spider] Pająk robi dokładnie trzy ślizgi.
    [beetle] Żuk robi jeden krok i może się wspinać.
    [grasshopper] Konik skacze prosto nad pionami na pierwsze puste pole.
    [ant] Mrówka robi dowolnie wiele ślizgów.
    [mosquito] Komar rusza się jak pion, którego dotyka.
    [ladybug] Biedronka robi dwa kroki po wierzchu roju i jeden w dół.
   *[pillbug] Stonoga sunie o jedno pole.
}
step-how-it-copies = Dotyka { PIECE($model, case: "gen") }, więc może naśladować { INSECT($model) ->
    [queen] Królową, która sunie o jedno pole.
    [spider] Pająka, który robi dokładnie trzy ślizgi.
    [beetle] Żuka, który robi jeden krok i może się wspinać.
    [grasshopper] Konika, który skacze prosto nad pionami na pierwsze puste pole.
    [ant] Mrówkę, która robi dowolnie wiele ślizgów.
    [ladybug] Biedronkę, która robi dwa kroki po wierzchu roju i jeden w dół.
   *[pillbug] Stonogę, która sunie o jedno pole.
}
step-how-it-moves-on-top = Na wierzchu roju Komar jest Żukiem, który robi jeden krok i może się wspinać.
step-how-it-is-relocated = { CAPITAL(PIECE($carrier)) }{ INSECT($carrier) ->
    [mosquito] , naśladując Stonogę,
   *[pillbug] { "" }
} przenosi { PIECE($piece, case: "acc") } nad sobą i odkłada na puste sąsiednie pole.
step-hexes-to-check = To daje { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
} do sprawdzenia.
step-leads-somewhere = Jeśli pominąć bramy i kontakt, taki ruch dokądś prowadzi.
step-gets-there = Taki ruch tam prowadzi.
step-gets-there-but-for-gates = Jeśli pominąć bramy i kontakt, taki ruch tam prowadzi.
step-gates-jumped = Konik skacze, więc bramy i kontakt go nie dotyczą.
step-gates-rule-out-none = Nic nie przeszkadza, więc { $left ->
    [one] zostaje { $left } pole
    [few] zostają { $left } pola
   *[other] zostaje { $left } pól
}.
step-gates-rule-out = Bramy i kontakt wykluczają { $lost ->
    [one] { $lost } pole
    [few] { $lost } pola
   *[other] { $lost } pól
}, więc { $left ->
    [one] zostaje { $left } pole
    [few] zostają { $left } pola
   *[other] zostaje { $left } pól
}.
step-gates-clear-on-top = { $steps ->
    [1] Droga wolna: krok
   *[other] Droga wolna: żaden krok
} nie biegnie między dwoma stosami wyższymi i od jego początku, i od końca.
step-gates-clear = { $steps ->
    [1] Krok
   *[other] Każdy krok
} mieści się w szczelinie i zachowuje kontakt z rojem.

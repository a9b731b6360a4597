feedback-right = Dobrze
feedback-not-yet = Jeszcze nie
feedback-wrong-option = To nie to
hint-answer-option = Odpowiedź: { $option }.
hint-checks-in-order = Pytaj po kolei: czy wolno teraz użyć piona, czy wolno go podnieść, czy tak się rusza i czy się zmieści?
quiz-prompt = Wybierz odpowiedź
quiz-hint = Sprawdź każdą na planszy.
choose-prompt = Tylko jeden z tych ruchów jest dozwolony. Który?
choose-hint-piece = Zwróć uwagę zwłaszcza na { PIECE($piece, case: "acc", own: "yes") }.
choose-hint-hex = Czy dotrze na pokazane pole?
judge-prompt = { CAPITAL($move) }. Czy tak wolno?
judge-option-legal = Dozwolony
judge-option-illegal = Niedozwolony
judge-wrong = Niestety nie
judge-is-legal = Ten ruch jest dozwolony.
judge-is-illegal = Ten ruch jest niedozwolony.
judge-rule-prompt = Którą zasadę łamie?
judge-rule-is = Ta zasada to: { $title }.
judge-hint-piece = Zacznij od { PIECE($piece, case: "gen", own: "yes") } i tego, czego dotyka.
judge-hint-hexes = Przyjrzyj się temu, co widać na planszy.
marks-missed = Brakuje { $missed ->
    [one] { $missed } pola
    [few] { $missed } pól
   *[other] { $missed } pól
}
marks-wrong = { $wrong ->
    [one] { $wrong } błędny znak
    [few] { $wrong } błędne znaki
   *[other] { $wrong } błędnych znaków
}
marks-wrong-and-missed = { marks-wrong } i brakuje { $missed ->
    [one] { $missed } pola
    [few] { $missed } pól
   *[other] { $missed } pól
}
hint-nothing-to-mark = Odpowiedź: nie ma żadnych. Sprawdź, nic nie zaznaczając.
hint-count-to-mark = Trzeba zaznaczyć { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}.
hint-one-to-mark = Oto jedno z nich.
hint-answer-marked = Odpowiedź widać na planszy.
mark-pins-prompt = Zaznacz wszystkie związane piony obu kolorów
mark-pins-hint = Podnieś w myślach każdy pion. Czy reszta zostaje jedną grupą?
mark-pins-none = Żaden pion nie jest związany.
mark-pins-empty-hex = Zaznaczone pole jest puste. Związany może być tylko pion.
mark-pins-missed = { CAPITAL(PIECE($piece)) } jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}.
mark-pins-on-stack = { CAPITAL(PIECE($piece)) } nie jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}. Stoi na stosie, więc pole pozostaje zajęte.
mark-pins-free = { CAPITAL(PIECE($piece)) } nie jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}. Po podniesieniu reszta to nadal jedna grupa.
mark-landings-prompt = Zaznacz każde pole, na które może pójść { PIECE($piece) }
mark-landings-hint = Czy wolno { GENDER($insect) ->
    [f] ją
   *[m] go
} podnieść? Potem sprawdź każdą drogę.
mark-placements-prompt = Zaznacz każde pole, gdzie można dołożyć { PIECE($piece, case: "acc") }
mark-placements-hint = Które puste pola dotykają tylko twojego koloru?
mark-landings-missed-one = Znak o pokazuje przeoczone pole.
mark-landings-missed-several = Znak o pokazuje jedno z przeoczonych pól.
mark-landings-look-on = Spójrz na znak na { PIECE($piece, case: "loc") }.
mark-landings-look-at = Spójrz na znak postawiony { $place }.
mark-group-lifted = { CAPITAL(PIECE($piece)) } jest { GENDER($piece) ->
    [f] podniesiona
   *[m] podniesiony
}.
mark-group-prompt = Zaznacz piony nadal połączone { PIECE($piece, case: "ins", prep: "z") }, jeśli są
mark-group-hint = Zaznacz { GENDER($insect) ->
    [f] jej
   *[m] jego
} sąsiadów, potem ich sąsiadów. Nie przechodź przez puste pola.
mark-group-empty-hex = Zaznaczone pole jest puste. Ślad biegnie tylko przez piony.
mark-group-not-joined = Żaden łańcuch wspólnych boków nie łączy teraz { PIECE($piece, case: "gen") } { PIECE($start, case: "ins", prep: "z") }.
mark-group-missed = Wspólne boki prowadzą dalej, do { PIECE($piece, case: "gen") }.
mark-group-count = Bez { GENDER($insect) ->
    [f] niej
   *[m] niego
} rój to { $groups ->
    [one] { $groups } grupa
    [few] { $groups } grupy
   *[other] { $groups } grup
}.
mark-gate-prompt = { CAPITAL($move) }? Przeszkadza brama. Zaznacz oba jej słupki
mark-gate-hint = Przy każdym kroku spójrz na dwa pola, które dotykają i jego początku, i końca.
practise-lift-prompt = { CAPITAL($move) }? Kroki 1–3: zapomnij o celu, wybierz pion, podnieś go. Jakie jest wtedy jego pole?
practise-lift-option-empty = Puste
practise-lift-option-occupied = Nadal zajęte
practise-lift-hint = Czy pion stoi na polu sam, czy na szczycie stosu?
practise-lift-wrong = Spójrz jeszcze raz
practise-lift-occupied = Po podniesieniu { PIECE($piece, case: "gen") } pole nadal zajmuje pion spod spodu.
practise-lift-empty = Po podniesieniu { PIECE($piece, case: "gen") } pole jest puste i niczego nie łączy.
practise-trace-step = Krok 4: prześledź rój.
practise-trace-right = Dalej ślad nie sięga.
practise-count-prompt = Krok 5. Ile jest grup?
practise-count-option = { $groups ->
    [1] Jedna: wolno { GENDER($insect) ->
        [f] ją
       *[m] go
    } podnieść
    [2] Dwie: jest { GENDER($insect) ->
        [f] związana
       *[m] związany
    }
   *[3] Trzy: jest { GENDER($insect) ->
        [f] związana
       *[m] związany
    }
}
practise-count-hint = Czy ślad dotarł do każdego piona? Jeśli nie, zacznij znów od pominiętego.
practise-count-right = Dobrze: { $groups ->
    [one] { $groups } grupa
    [few] { $groups } grupy
   *[other] { $groups } grup
}
practise-count-wrong = Policz jeszcze raz
practise-count-wrong-reason = Podniesienie daje { $groups ->
    [one] { $groups } grupę
    [few] { $groups } grupy
   *[other] { $groups } grup
}.
practise-pinned = Jest { GENDER($insect) ->
    [f] związana
   *[m] związany
}.
practise-free = Wolno { GENDER($insect) ->
    [f] ją
   *[m] go
} podnieść{ $is_legal ->
    [yes] .
   *[no] , ale ruch zawodzi później.
}
hint-any-move = Spójrz na każdy pion, który może się ruszyć, i na rękę. Próbować można wszystkiego.
hint-use-piece = Użyj { PIECE($piece, case: "gen", own: "yes") }.
hint-relocate-piece = Przenieś { PIECE($piece, case: "acc", own: "yes") }.
hint-piece-in-hand = Weź { PIECE($piece, case: "acc", own: "yes") } z ręki.
hint-put-on-star = Postaw { PIECE($piece, case: "acc", own: "yes") } na gwiazdce.
hint-put-on-mark = Postaw { PIECE($piece, case: "acc", own: "yes") } na zaznaczonym polu.
hint-answer-move = Odpowiedź: { $move }.
hint-answer-where = Odpowiedź: wybierz { PIECE($piece, case: "acc", own: "yes") } i zapytaj, dokąd może pójść.
try-prompt = Spróbuj: { $move }
try-ask-prompt = Zapytaj: { $move }
try-hint = Nic tu nie zepsujesz: próbować można każdego ruchu, nawet niedozwolonego.
try-other-move = Inny ruch
try-other-legal = Tak wolno, ale nie o ten ruch chodziło.
try-other-also = Poza tym nie o ten ruch chodziło.
star-prompt = { $moves ->
    [1] Dotrzyj do gwiazdki
    [few] Dotrzyj do gwiazdki w { SPELLED($moves, case: "gen") } ruchach
   *[other] Dotrzyj do gwiazdki w { SPELLED($moves, case: "gen") } ruchach
}
star-last-prompt = Jeszcze jeden ruch
star-hint = Wybierz swój pion, a potem pole dla niego.
star-on-the-way = Dobrze
star-reached = Gwiazdka zdobyta
star-too-far = Tak wolno, ale gwiazdka jest teraz za daleko.
star-missed = Tak wolno, ale ten ruch nie trafia na gwiazdkę.
star-not-a-move = Tak wolno, ale tu liczy się tylko przesunięcie piona.
win-prompt = { $turns ->
    [1] Wygraj jednym ruchem
   *[other] Wygraj { SPELLED($turns, form: "in-turns") }, cokolwiek zrobi rywal
}
win-won = Wygrywasz
win-too-slow = Rywal jest szybszy
win-no-threat = To jeszcze nie grozi wygraną
win-stopped = Rywal może się obronić
win-threatened = { $is_relocation ->
    [yes] Twój ruch groził wygraną przez przeniesienie { PIECE($piece, case: "gen") }.
   *[no] Po twoim ruchu wygraną { GENDER($piece) ->
        [f] groziła
       *[m] groził
    } { PIECE($piece) }.
}
win-every-reply-loses = Twój ruch niczym nie groził, ale każda odpowiedź daje ci wygraną.
win-by-their-own-move = Cokolwiek zrobi rywal, otoczy własną Królową.
win-out-of-reach = { $turns ->
    [1] Teraz nie wygrasz w następnej turze.
   *[other] Teraz nie wygrasz już { SPELLED($turns, form: "within") }.
}
best-move-prompt = Znajdź najlepszy ruch
best-move-hint = Policz puste pola przy każdej Królowej. Które piony mogą tam dotrzeć?
best-move-found = { $merit ->
    [win-in-two] Wygrana w dwóch turach
    [win-in-three] Wygrana w trzech turach
   *[only-defence] Jedyna obrona
}{ $device ->
    [pin] , ze związaniem
    [gate] , z bramą
   *[none] { "" }
}
best-move-slower = To też wygrywa, ale można szybciej
best-move-missed = Jest lepszy ruch
best-move-others-lose = Każdy inny ruch przegrywa { SPELLED($turns, form: "within") }.
defend-prompt = { $turns ->
    [1] Znajdź ruch, po którym rywal nie wygra w następnej turze
   *[other] Znajdź ruch, po którym rywal nie wygra { SPELLED($turns, form: "within") }
}
defend-they-win = Rywal wygrywa { SPELLED($turns, form: "in-turns") }
defend-safe = { $turns ->
    [1] Po tym ruchu rywal nie wygra w następnej turze.
   *[other] Po tym ruchu rywal nie wymusi wygranej { SPELLED($turns, form: "within") }.
}
defend-hint = Po ruchu z partii droga rywala do wygranej zaczyna się od { $is_relocation ->
    [yes] przeniesienia
   *[no] ruchu
} { PIECE($piece, case: "gen") }. Przygotuj się na to.
defend-answer-ready = Jeśli nastąpi { $is_attack_a_relocation ->
    [yes] przeniesienie
   *[no] ruch
} { PIECE($attacker, case: "gen") }, możesz odpowiedzieć { $is_answer_a_relocation ->
    [yes] przeniesieniem { PIECE($defender, case: "gen", own: "yes") }
   *[no] { PIECE($defender, case: "ins", own: "yes") }
}.

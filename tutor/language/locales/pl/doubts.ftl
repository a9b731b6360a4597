doubt-lay = Odwzoruj kształt swojego roju.
doubt-lay-note = Wybierz pole dla każdego piona lub przeciągnij po polach. Wybierz znów, by dać pion na wierzch.
doubt-erase = Wybierz płytkę, by ją zdjąć.
doubt-switch = { $is_erasing ->
    [yes] Układaj płytki
   *[no] Zdejmuj płytki
}
doubt-done = Kształt gotowy
doubt-tile-count = { $count ->
    [one] { $count } płytka
    [few] { $count } płytki
   *[other] { $count } płytek
}
doubt-legend-apart = bez połączenia z resztą
doubt-too-many-tiles = W grze nie ma więcej pionów niż { $most }.
doubt-too-tall = Stos może mieć wysokość najwyżej { $most }.
doubt-too-few-tiles = Najpierw ułóż cały rój. Płytki muszą leżeć na co najmniej dwóch polach.
doubt-not-one-hive = Rój to zawsze jedna grupa. Połącz zaznaczone płytki z resztą albo je zdejmij.
doubt-not-a-hex = { $text } nie jest polem.
doubt-address-damaged = Ten adres jest uszkodzony: jego pion nie pasuje do roju.
doubt-which-piece = Który pion ma się ruszyć?
doubt-pins = { $count ->
    [0] Żaden pion nie jest związany.
    [1] Zaznaczony pion jest związany: jego podniesienie rozerwałoby rój.
   *[other] Zaznaczone piony są związane: podniesienie któregoś rozerwałoby rój.
}
doubt-new-piece = Nowy pion, z ręki
doubt-change-shape = Zmień kształt
doubt-which-insect = { $is_theirs ->
    [yes] Który to owad rywala?
   *[no] Twoja tura. Który to z twoich owadów?
}
doubt-insect = { NOUN($insect) }
doubt-buried = Jest pod spodem
doubt-theirs = Nie jest mój
doubt-where = Dokąd ma pójść { PIECE($piece) }?
doubt-ask-expansions = Jakimi pionami gracie?
doubt-ask-expansions-note = Tutor to zapamięta.
doubt-ask-colours = Czego dotyka to pole?
doubt-answer-colours = { $touches_theirs ->
    [yes] Choć jednego piona rywala
   *[no] Tylko moich pionów
}
doubt-only-the-top = W stosie liczy się tylko górny pion.
doubt-ask-touched = Czy twój Komar dotyka któregoś z tych owadów?
doubt-either-colour = Kolor nie ma znaczenia.
doubt-ask-carrier = Czym jest pion ze znakiem „?”
doubt-ask-carrier-note = Być może potrafi przenieść ten pion. Przykryta Stonoga się nie liczy.
doubt-answer-carrier = { $insect ->
    [mosquito] Mój Komar, przy Stonodze
   *[pillbug] Moja Stonoga
}
doubt-ask-last-moved = Który pion rywal ruszył w ostatniej turze?
doubt-ask-last-moved-note = Przeniesienie Stonogą się liczy. Dołożenie nowego piona nie.
doubt-answer-moved = { CAPITAL($piece) }
doubt-answer-none = { $topic ->
    [touched] Żadnego z nich
    [carrier] Coś innego
   *[last-moved] Inny pion albo żaden
}
doubt-legal = Dozwolony
doubt-assumptions = Zakładamy, że partia trwa, jest twoja tura, a twoja Królowa leży na stole.
doubt-premise-no-pillbug = Gracie bez Stonogi.
doubt-premise-no-carrier = Według twojej odpowiedzi żaden twój pion nie może { GENDER($insect) ->
    [f] jej
   *[m] go
} tam przenieść.
doubt-premise-unmoved = Według twojej odpowiedzi rywal nie ruszył { PIECE($piece, case: "gen") } w ostatniej turze.
doubt-another-move = Inny ruch
doubt-name-every-piece = Nazwij każdy pion
doubt-change-expansions = Jakimi pionami gramy
doubt-frees-needs-all = To zależy od tego, czym i czyj jest każdy pion. Edytor zachowa ten kształt do uzupełnienia.
doubt-point-to-the-carried = Aby zapytać o przeniesienie, wskaż pion, który ma zostać przeniesiony.
doubt-theirs-pinned = Ruszasz tylko własne piony. Ten pion jest też związany, więc nawet Stonoga by go nie przeniosła.
doubt-theirs-stacked = Ruszasz tylko własne piony. Ten pion stoi na stosie, więc nawet Stonoga by go nie przeniosła.
doubt-copies = Dotyka { NOUN($insect, case: "gen") }, więc może ruszać się tak samo.
doubt-mosquito-cannot = Komar tam nie dotrze
doubt-touches-none = Aby tam dotrzeć, { PIECE($piece) } musiałby naśladować { LIST($insects, joiner: "or", case: "acc") }. Nie dotyka takiego piona.
doubt-an-insect = { $case ->
    [acc] { NOUN($insect, case: "acc") }
   *[nom] { NOUN($insect) }
}
doubt-no-insect-gets-there = Żaden owad w tej partii nie dotarłby tam z tego pola, więc nieważne, czego dotyka { PIECE($piece) }.
doubt-place-beside-opponent = To pole dotyka piona rywala. Nowy pion może dotykać tylko swojego koloru.
doubt-trace-start = Zacznij od dowolnego piona i idź po wspólnych bokach.
doubt-legend-leads-here = tu prowadzi ruch piona
doubt-another-piece = { $case ->
    [gen] innego piona
    [ins] innym pionem
    [loc] innym pionie
   *[nom] inny pion
}
doubt-marked-pieces = { $case ->
    [gen] dwóch zaznaczonych pionów
    [ins] dwoma zaznaczonymi pionami
    [loc] dwóch zaznaczonych pionach
   *[nom] dwa zaznaczone piony
}
doubt-row-of-pieces = { $case ->
    [gen] rzędu pionów
    [ins] rzędem pionów
    [loc] rzędzie pionów
   *[nom] rząd pionów
}
doubt-some-pieces = { $case ->
    [gen] { SPELLED($count, case: "gen") } { $count ->
        [one] piona
        [few] pionów
       *[other] pionów
    }
    [ins] { $count ->
        [1] jednym pionem
       *[other] { $count } pionami
    }
    [loc] { $count ->
        [1] jednym pionie
       *[other] { SPELLED($count, case: "gen") } pionach
    }
   *[nom] { SPELLED($count) } { $count ->
        [one] pion
        [few] piony
       *[other] pionów
    }
}

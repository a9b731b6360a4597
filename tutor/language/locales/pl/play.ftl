game-type-base = Gra podstawowa
game-type-with = { COUNT($insects) ->
    [1] { CAPITAL(LIST($insects, case: "ins", prep: "z")) }
   *[other] Z { LIST($insects, case: "ins") }
}
editor-heading = Edytor
editor-empty = Stół jest pusty
editor-sound = Pozycja jest poprawna
editor-unsound = Jeszcze niegotowe
editor-advice = Weź pion z ręki i połóż go gdziekolwiek.
editor-propose = Spróbuj ruchu
editor-settings = Ustawienia
editor-settings-help = Ustaw ostatnio ruszony pion lub rodzaj gry albo wyczyść stół
editor-to-move = { CAPITAL(SIDE($side, form: "turn")) } (zmień)
editor-left-to-name = { $count ->
    [one] { $count } płytka
    [few] { $count } płytki
   *[other] { $count } płytek
} do nazwania
editor-name-tile = Jakim pionem jest zaznaczona płytka? Wybierz go z ręki.
editor-name-level = Nazwij ten stos od dołu. Który pion ma numer { $level } z { $height }?
editor-remove-tile = Usuń tę płytkę
editor-name-first = Najpierw nazwij lub usuń wszystkie puste płytki.
editor-last-moved = Ostatni ruch: { PIECE($piece) }
editor-none-last-moved = Ostatni ruch: brak
editor-game-type = Piony: { UNCAPITAL($pieces) }
editor-clear = Wyczyść stół
editor-ask-last-moved = Który pion zmienił pole w ostatniej turze? To ważne tylko ze Stonogą.
editor-no-piece = Żaden
editor-ask-game-type = Jakimi pionami toczy się gra?
editor-share = Ta pozycja
editor-changed = Ta pozycja została potem zmieniona. Możesz to cofnąć.
editor-too-far = To pole jest za daleko od innych pionów.
editor-no-such-piece = W żadnym zestawie nie ma { PIECE($piece, case: "gen") }.
editor-mend-first = Najpierw to popraw. { $fault }
free-play-heading = Swobodna gra
free-play-welcome = Grasz za obie strony. Wybierz dowolny pion, potem dowolne pole.
new-match-heading = Zagraj z tutorem
new-match-how = Wybierz ustawienie, by je zmienić.
new-match-resume = Wróć do partii (ruch { $turn })
new-match-start = Start
new-match-start-another = Zacznij nową partię
new-match-opponent = Rywal: { $opponent ->
    [gentle] łagodny
    [steady] spokojny
    [firm] twardy
    [strong] mocny
   *[engine] silnik
}
new-match-side = Grasz: { SIDE($side, case: "ins") }
new-match-warnings = Ostrzeżenia: { $warnings ->
    [losses] zagrożona Królowa
    [all] zagrożona Królowa, samozwiązanie
   *[none] brak
}
new-match-pieces = Piony: { UNCAPITAL($pieces) }
new-match-friend = Zamiast tego graj stąd we dwoje
new-match-which-pieces = Jakie piony?
new-match-nothing-to-resume = Nie masz partii do dokończenia.
new-match-damaged = Twoja niedokończona partia jest uszkodzona i nie da się jej otworzyć. Odłożono ją w pliku postępów.
sparring-heading = Grasz { SIDE($side, case: "ins") }
sparring-your-move = Twój ruch
sparring-first-advice = Prowadź swoje piony do Królowej rywala.
sparring-first-piece = Tylko pierwszy pion strony wolno dołożyć obok drugiego koloru.
sparring-they-passed = Rywal nie miał dozwolonego ruchu, więc spasował.
sparring-they-think = Rywal myśli…
sparring-seeking-hint = Myślę…
sparring-hint-lead = Rada:
sparring-their-turn = Teraz tura rywala. Wybierz coś z panelu.
sparring-already-drawn = Ten ruch jest dozwolony, ale partia skończyła się remisem przez powtórzenie.
sparring-gone-on = Ta partia potoczyła się dalej. Tak wygląda teraz.
sparring-remove = Usuń tę niedokończoną partię
sparring-are-you-sure = Na pewno?
sparring-take-back = Cofnij ruch
sparring-play-anyway = Zagraj mimo to
sparring-stop-self-pin-warnings = Nie ostrzegaj o samozwiązaniu
sparring-no-engine = To partia z silnikiem. Aby grać dalej, uruchom tutora z --engine COMMAND.
sparring-engine-failed = Silnik nie wykonał ruchu
sparring-game-is-kept = Twoja partia jest zachowana.
sparring-ask-again = Zapytaj znów
sparring-firm-instead = Graj dalej z twardym rywalem
sparring-paused = Pauza.
sparring-let-them-move = Niech rywal zagra
sparring-draw = Remis
sparring-repetition = Ta sama pozycja pojawiła się trzy razy.
sparring-onward = Wróć do kursu
sparring-review = Przejrzyj partię
sparring-again = Zagraj znów
sparring-home = Ekran główny
friend-heading = Gra we dwoje
friend-turn = { CAPITAL(SIDE($side, form: "turn")) }
friend-must-pass = { CAPITAL(SIDE($side)) } nie mają dozwolonego ruchu i muszą spasować.
match-resign-or-remove = Poddaj lub usuń tę partię…
match-resign-heading = Poddać partię?
match-resign-warning = Kto się poddaje, przegrywa. Partia zostanie w Twoich partiach.
match-keep-playing = Nie, gram dalej
match-resign = Tak, poddaję się
match-side-resigns = { CAPITAL(SIDE($side)) } się poddają
match-you-resigned = Poddajesz partię
match-is-kept = Partia zostaje w Twoich partiach.
match-side-resigned = { CAPITAL(SIDE($side)) } się poddały.
match-already-resigned = Ten ruch jest dozwolony, ale partię już poddano.
player-learner = { $is_first ->
    [yes] Ty
   *[no] ty
}
player-friend = { CAPITAL(SIDE($side)) }
player-opponent = { $is_first ->
    [yes] { $opponent ->
        [gentle] Łagodny rywal
        [steady] Spokojny rywal
        [firm] Twardy rywal
        [strong] Mocny rywal
       *[engine] Silnik
    }
   *[no] { $opponent ->
        [gentle] łagodny rywal
        [steady] spokojny rywal
        [firm] twardy rywal
        [strong] mocny rywal
       *[engine] silnik
    }
}
kept-game-missing = Tej partii nie ma w Twoich partiach. Usunięto ją albo należy do kogoś innego.
kept-game-damaged = Ta partia jest uszkodzona i nie da się jej otworzyć. Zostaje w pliku postępów.
kept-game-reading = Czytam…
kept-game-unnamed = Partia
kept-game-moves = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
   *[other] { $moves } ruchów
}
kept-game-with-a-friend = We dwoje
kept-game-facts = { $date } · { $result } · { kept-game-moves }
kept-game-earlier-facts = { $date } · { $title }
kept-game-you-won = Wygrana
kept-game-you-lost = { $is_resigned ->
    [yes] Poddana
   *[no] Przegrana
}
kept-game-won = { $is_resigned ->
    [yes] { CAPITAL(SIDE($loser)) } się poddały
   *[no] { CAPITAL(SIDE($winner)) } wygrały
}
kept-game-no-winner = { $outcome ->
    [illegal-move] Niedozwolony ruch
    [cut-off] Urwana
    [draw] Remis
   *[no-winner] Bez wyniku
}
kept-game-undated = Bez daty
kept-game-today = Dziś
kept-game-date = { $day } { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maj
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
}
kept-game-date-and-year = { kept-game-date } { $year }
kept-mistake-from-pairing = Z partii { $pairing }, ruch { $number }.
kept-mistake-from-unnamed = Z partii liczącej { kept-game-moves }, ruch { $number }.
review-heading = Przegląd
review-own-line = Próba innych ruchów
review-illegal-move = { CAPITAL(SIDE($side, form: "move")) } nr { $number } jest niedozwolony
review-welcome = Przeglądaj partię i w dowolnej chwili spróbuj innego ruchu.
review-how-to-ask = Aby zapytać o ruch, wybierz dowolny pion, potem dowolne pole.
review-return = Wróć do partii
review-remove = Usuń tę partię z Twoich partii
review-row-start = Początek
review-row-piece = { $number } { $side ->
    [white] Białe
   *[black] Czarne
} { $is_new ->
    [yes] +
   *[no] { "" }
}{ $insect ->
    [queen] Królowa
    [spider] Pająk
    [beetle] Żuk
    [grasshopper] Konik
    [ant] Mrówka
    [mosquito] Komar
    [ladybug] Biedronka
   *[pillbug] Stonoga
}
review-row-relocation = { review-row-mover } przenoszą
review-row-pass = { review-row-mover } pasują
review-row-repetition = { review-row-mover } powtarzają
review-row-illegal = { review-row-mover } wbrew zasadom
review-row-missed = { review-row-mover } mogły wygrać
review-row-allowed = { review-row-mover } dają wygrać
review-row-lost = { review-row-mover } przegrywają
review-row-notation = { review-row-mover } { $notation }
review-row-mover = { $number } { CAPITAL(SIDE($side)) }
review-coach-heading = Trener
review-coach-searching = Szukam wygranych { SPELLED($turns, form: "in-turns") }: ruch { $number } z { $moves }
review-coach-still-looking = Wciąż szukam.
review-coach-no-moment = Trener nie widzi błędu w tym ruchu.
review-coach-practice-note = Błędy, na których trenujesz, wracają w codziennym treningu.
review-coach-next-mistake = Przejdź do kolejnego błędu
review-coach-practise = Trenuj na moich błędach
review-coach-practise-as = Trenuj na moich błędach ({ SIDE($side) })
review-coach-other-side = Mój kolor to { SIDE($side) }, nie { SIDE($other) }
review-coach-forced-win = Pokaż wymuszoną wygraną
review-coach-deeper = Szukaj na { SPELLED($turns, form: "turns") }
review-coach-stop = Przestań szukać
review-coach-back = Wróć do partii
line-heading-solver = Solver
line-heading-from-move = Od ruchu { SIDE($side, case: "gen") } nr { $number }
line-heading-after-move = Po ruchu { SIDE($side, case: "gen") } nr { $number }
line-searching = Szukam…
line-wins-in = { $side ->
    [you] Wygrywasz
    [they] Rywal wygrywa
   *[colour] { CAPITAL(SIDE($side)) } wygrywają
} { SPELLED($turns, form: "in-turns") }
line-longest-defence = Oto ta wygrana, przy najdłuższej obronie.
line-game-move = Ruch z partii
line-attack-goes-on = Atak trwa
line-no-defence = Żadna obrona nie pomoże
line-better-move = { $turns ->
    [1] Za to ten ruch nie daje rywalowi wygrać w następnej turze
   *[other] Za to ten ruch nie daje rywalowi wygrać { SPELLED($turns, form: "within") }
}
line-same-attack = Ten sam atak
line-answer = Teraz jest na niego odpowiedź
line-no-win = { $side ->
    [you] Nie masz
    [they] Rywal nie ma
   *[colour] { CAPITAL(SIDE($side)) } nie mają
} wymuszonej wygranej { SPELLED($turns, form: "in-turns") }
line-not-settled = Nie rozstrzygnięto
line-out-of-time = Zabrakło czasu na szukanie, więc dłuższa wygrana nie jest wykluczona.
line-next = Dalej
line-done = Gotowe
line-stop = Przerwij
line-return = Wróć do wariantu

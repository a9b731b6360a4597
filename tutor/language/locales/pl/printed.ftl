printed-note = Uwaga: { $note }
printed-system-error = { $reason }.
printed-misleading-ending = { $path } zawiera { $format }, wbrew swojej nazwie. Zmień jej końcówkę na { $ending }.
printed-file-exists = { $path } już istnieje. Dodaj --force, by zastąpić plik.
printed-no-input = Brak standardowego wejścia do odczytu.
printed-no-terminal = Aplikacja wymaga terminala. W skrypcie lub potoku użyj 'hive-tutor why' albo 'hive-tutor show'.
printed-no-game-files = w tym folderze nie ma plików partii ({ LIST($endings, joiner: "comma") }).
printed-process-killed = Jeden z procesów dzielących pracę został zabity, być może z braku pamięci. Praca nie jest skończona. Spróbuj ponownie.
printed-unsaved = Nie udało się zapisać { $count ->
    [one] { $count } odpowiedzi
    [few] { $count } odpowiedzi
   *[other] { $count } odpowiedzi
} w { $path }.
printed-empty-table = (stół jest pusty)
printed-plies = { $plies ->
    [one] { $plies } półruch
    [few] { $plies } półruchy
   *[other] { $plies } półruchów
}
printed-within-plies = w ciągu { $plies ->
    [one] { $plies } półruchu
    [few] { $plies } półruchów
   *[other] { $plies } półruchów
}
printed-games = { $games ->
    [one] { $games } partia
    [few] { $games } partie
   *[other] { $games } partii
}
printed-bar-reading = Odczyt
printed-bar-reviewing = Przegląd
printed-bar-searching = Szukanie
printed-why-headline = { $headline } [{ $rule }]
printed-why-not-reached = { $step } (nie sprawdzono)
printed-why-notation = W notacji: { LIST($moves, joiner: "semicolon") }
printed-why-if-free = Dodaj --if-free, by pominąć związanie i sprawdzić resztę.
printed-show-standing = { $game_type }. { $standing }
printed-show-last-turn = Ostatnia tura: { UNCAPITAL($action) }.
printed-show-pinned = Związane piony: { LIST($pieces) }.
printed-show-none-pinned = Żaden pion nie jest związany.
printed-show-hand = { CAPITAL(SIDE($side, form: "hand")) }: { $codes }
printed-show-hand-empty = { CAPITAL(SIDE($side, form: "hand")) }: pusta
printed-review-game = { $place } ({ $pairing })
printed-review-legal = { $game }: { printed-plies }, wszystko zgodnie z zasadami.
printed-review-illegal = { $game }: { printed-plies } zgodnie z zasadami, potem niedozwolony półruch { $ply }.
printed-review-total = { printed-games }. Z niedozwolonym ruchem: { $illegal }.{ $unread ->
    [0] { "" }
   *[other] { " " }Nieodczytane w całości: { $unread }.
}
printed-review-out-of-time = Czas szukania skończył się na półruchu { $ply } i reszty nie rozstrzygnięto. Zwiększ --seconds.
printed-coach-proved = Dowiedzione przeszukiwaniem:
printed-coach-moment = Półruch { $ply } ({ $notation }): { $headline }.
printed-coach-win-begins = Wygrana rywala zaczyna się od { $notation }.
printed-coach-instead = Zamiast tego { $move } ({ $notation }).
printed-coach-line = Po zagranym ruchu: { LIST($line, joiner: "semicolon") }
printed-coach-deeper = Głębiej szuka opcja --turns { $turns }.
printed-story-heading = Szacunek, nie dowód: kto stał lepiej. Każdy ? to prawdopodobny błąd.
printed-story-white-ahead = { $bars } lepiej białe
printed-story-axis = { $axis } półruch { $plies }
printed-story-black-ahead = { $bars } lepiej czarne
printed-story-point = Prawdopodobny błąd w półruchu { $ply } ({ $notation }): lepiej wygląda { $better }.
printed-story-out-of-time = Czas się skończył, zanim znaleziono prawdopodobne błędy.
printed-solve-win = { CAPITAL(SIDE($side)) } wymuszają wygraną { printed-within-plies }, grając:
printed-solve-line = Przy najtwardszej obronie: { LIST($line, joiner: "semicolon") }
printed-solve-no-line = Zabrakło czasu na wyliczenie całego wariantu. Zwiększ --seconds.
printed-solve-over = Partia już się skończyła.
printed-solve-no-win = { CAPITAL(SIDE($side)) } nie mają wymuszonej wygranej { printed-within-plies }.
printed-solve-out-of-time = Czas szukania wygranej skończył się po { $seconds } s. { $plies ->
    [0] Zwiększ --seconds.
   *[other] { CAPITAL(SIDE($side)) } nie mają jej { printed-within-plies }; dalej nic nie rozstrzygnięto. Zwiększ --seconds.
}
printed-mine-total = { $puzzles ->
    [one] { $puzzles } zagadka
    [few] { $puzzles } zagadki
   *[other] { $puzzles } zagadek
} z { $games ->
    [one] { $games } partii
    [few] { $games } partii
   *[other] { $games } partii
}.
printed-mine-practise = Trenuj na nich tak: hive-tutor --lessons { $path }
printed-worksheet-made = { $count ->
    [one] { $count } pytanie
    [few] { $count } pytania
   *[other] { $count } pytań
}, ziarno { $seed }.
printed-worksheet-open = Otwórz { $path } w przeglądarce i wydrukuj.
printed-worksheet-pdf = Aby uzyskać PDF, drukuj z przeglądarki i wybierz zapis jako PDF.
printed-progress-no-profile = W { $folder } nie ma profilu '{ $profile }', więc nic jeszcze nie zrobiono.
printed-progress-lesson-left-out = Pominięto lekcję.
printed-progress-lessons = Ukończone lekcje: { $done } z { $total }.
printed-progress-next = Dalej: { $lesson }.
printed-progress-untested = Zasady jeszcze niesprawdzone: { $count } z { $total }.
printed-progress-share = { $done } z { $total }
printed-progress-in-all = Razem
printed-column-chapter = Rozdział
printed-column-exercises = Zadania
printed-column-rule = Zasada
printed-column-mastery = Opanowanie
printed-column-right = Dobrze
printed-column-mistakes = Błędy
printed-column-puzzles = Zagadki
printed-column-solved = Rozwiązane

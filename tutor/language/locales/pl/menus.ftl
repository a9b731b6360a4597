home-motto = Poznaj zasady Hive. Próbuj ruchów i patrz, dlaczego.
home-start = Zacznij tutaj
home-continue = Kontynuuj
home-course-finished = Cały kurs za tobą
home-daily = Trening na dziś
home-resume = { $is_with_a_friend ->
    [yes] Twoja partia we dwoje
   *[no] Twoja partia z tutorem
}
home-resume-exam = Egzamin z zasad, pytanie { $number } z { $count }
home-play = Zagraj z tutorem
home-why-not = Czemu nie?
home-why-not-note = Sprawdź ruch
home-practise = Trenuj
home-practise-note = { $due ->
    [0] Różne zadania
    [one] { $due } powtórka
    [few] { $due } powtórki
   *[other] { $due } powtórek
}
home-practise-done = ✓ Zrobione
home-play-door = Graj
home-play-note = { $has_unfinished ->
    [yes] Partia czeka
   *[no] Tutor lub gość
}
home-course = Kurs
home-chapter-finished = Ukończony
home-chapter-begun = { $finished } z { $count }
home-chapter-size = { $count ->
    [one] { $count } lekcja
    [few] { $count } lekcje
   *[other] { $count } lekcji
}
home-games = Twoje partie
home-rules = Zasady
home-progress = Twoje postępy
home-set-work = Od nauczyciela
home-own-work = Samodzielnie
why-not-introduction = Pokaż tutorowi pozycję i spróbuj ruchu. Powie, czy tak wolno i dlaczego.
why-not-table = Rozstrzygnij spór przy stole
why-not-table-note = Wystarczy sam kształt
why-not-last-shape = Twój ostatni kształt
why-not-set-up = Ustaw pozycję
why-not-set-up-note = Pion po pionie
why-not-free = Swobodna gra
why-not-free-note = Grasz za obie strony
why-not-open = Otwórz partię
why-not-open-note = Wklejoną lub z pliku
practise-daily-note = { $count ->
    [one] { $count } zadanie
    [few] { $count } zadania
   *[other] { $count } zadań
}{ $due ->
    [0] { "" }
    [one] , { $due } powtórka
    [few] , { $due } powtórki
   *[other] , { $due } powtórek
}
practise-daily-done = ✓ Trening na dziś zrobiony
practise-daily-again = Kolejna runda
practise-puzzles = Zagadki
practise-puzzles-note = Ranking { $rating }
practise-drills = Ćwiczenia
practise-drills-note = Związania, pola, zasady
practise-sprint = Procedura w 5 sekund
practise-sprint-note = { $best ->
    [0] Związany czy nie?
   *[other] Twój rekord: { $best }
}
practise-exam = Egzamin z zasad
practise-exam-note = Sprawdź się
practise-exam-unfinished = W toku
practise-exam-score = Ostatnio: { $right } z { $count }
play-menu-new-game = Wybierz rywala
play-menu-opponent = { $opponent ->
    [gentle] Łagodny
    [steady] Spokojny
    [firm] Twardy
    [strong] Mocny
   *[engine] Silnik
}
play-menu-opponent-note = { $opponent ->
    [gentle] Na początek
    [steady] Też się broni
    [firm] Myśli naprzód
    [strong] Pełna siła
   *[engine] Twój program
}
play-menu-friend = Graj we dwoje
play-menu-friend-pieces = Piony do gry we dwoje
play-menu-settings = Opcje gry z tutorem
chapter-list-row = { $sign } { $label }
chapter-list-drill = Przećwicz zasady rozdziału
chapter-list-changed = zmieniona od rozpoczęcia
chapter-list-new = nowa w rozdziale
puzzle-menu-rating = Zagadki (twój ranking: { $rating })
puzzle-menu-level = Poziom: { $level }
puzzle-menu-any-level = Poziom: według rankingu
puzzle-menu-own = Twoje własne ({ $count })
puzzle-menu-left-out = Pominięto niektóre zagadki. { $problem }
drill-menu-judge = Wolno czy nie i dlaczego
free-menu-heading = Swobodna gra: jakie piony?
free-menu-last = Wróć do ostatniej partii
progress-screen-heading = Twoje postępy
progress-screen-today = Dziś rozwiązano { $count ->
    [one] { $count } zadanie
    [few] { $count } zadania
   *[other] { $count } zadań
}, w tym { $unaided } bez pomocy.
progress-screen-week = Przez ostatnie siedem dni rozwiązano { $count ->
    [one] { $count } zadanie
    [few] { $count } zadania
   *[other] { $count } zadań
}, w tym { $unaided } bez pomocy.
progress-screen-finished-lately = Ukończono „{ $lesson }”
progress-screen-nothing-lately = Od siedmiu dni nic nie rozwiązano. Lekcja zajmuje minutę lub dwie.
progress-screen-next-lesson = Następna lekcja
progress-screen-went-wrong = Warto powtórzyć
progress-screen-to-master = Do opanowania
progress-screen-practise = Przećwicz „{ $rule }”
progress-screen-so-far = Do tej pory
progress-screen-lessons = Lekcje
progress-screen-rules = Zasady
progress-screen-rules-note = { $mastered ->
    [0] Poznane: { $met }
   *[other] Opanowane: { $mastered }
}
progress-screen-solved = Rozwiązane: { $count }
progress-by-rule-heading = Poznane zasady
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = Na razie brak. Zasada trafi tu, gdy odpowiesz na pytanie o nią.
progress-by-theme-first-time = od razu dobrze: { $right } z { $tried }
progress-by-theme-all = Wszystkie motywy
game-list-heading = Twoje partie
game-list-empty = Tu trafiają partie, które ukończysz lub przejrzysz.
game-list-mistakes = Trenuj na moich błędach ({ $count })
game-list-unfinished = { $date } · W toku · ruch { $turn }
game-list-rename = Zmień nazwę partii
game-list-rename-which = Która partia?
game-list-newer = Nowsze partie
game-list-older = Starsze partie
rename-game-heading = Nazwij partię
rename-game-limit = Limit znaków: { $limit }
rename-game-placeholder = Nazwa partii
rename-game-save = Zapisz nazwę
rename-game-too-long = Ta nazwa jest za długa. Limit znaków: { $limit }.
lookup-heading = Zasady i pojęcia
lookup-placeholder = Wpisz, by szukać
lookup-filler = a i o u w z ze na do od po dla za to ten ta te się ja my ty mój moja twój twoja jego jej jest są być czy co czym jak kiedy gdzie dokąd który która które kto czemu dlaczego jeśli gdy mogę może można wolno trzeba znaczy oznacza działa dzieje proszę
lookup-asked-as = { $topic ->
    [goal] wygrać wygrywa wygrana wygram zwycięstwo zwycięzca przegrać przegrywa przegrana cel koniec kończy hive rój gra gry grę
    [start] start zacząć zaczyna zaczynać początek przygotowanie ustawienie pierwszy otwarcie ruch tura gracz grać plansza białe czarne hive rój gra gry grę
    [hand] pudełko pudełku piony pionów pionki pionków ile każdy
    [placing] dołożyć dokładać położyć postawić dodać nowy pion piony pionek
    [queen-timing] królowa królową królowej termin dołożyć położyć postawić muszę najpóźniej zagrać
    [queen-first-turn] pierwszy pierwsza pierwszym zagrać dołożyć otwarcie zacząć ruch
    [forced-pass] pas pasować spasować pominąć tura turę nie brak mam ruch ruchu
    [repetition] remis pat powtórzenie powtórka sama pozycja gra
    [surrounds] remis obie królowe otoczone gra
   *[other] { "" }
}
lookup-asked-of-insect = ruch ruchy rusza ruszać porusza poruszać chodzi
lookup-no-match = Nic nie znaleziono.
lookup-lesson = Lekcja: { $lesson }
lookup-drill = Przećwicz
palette-placeholder = Znajdź komendę lub lekcję
palette-no-match = Nic nie znaleziono.
palette-command = { $command } ({ $key })
palette-theme = { $is_dark ->
    [yes] Jasny wygląd
   *[no] Ciemny wygląd
}
palette-animation = { $is_animated ->
    [yes] Wyłącz animację
   *[no] Włącz animację
}
palette-walk = { $walks_first ->
    [yes] Odmowy: najpierw odpowiedź
   *[no] Odmowy: zawsze krok po kroku
}
palette-exam = Egzamin z zasad
palette-quit = Wyjdź
palette-lesson = Lekcja: { $lesson }
profiles-heading = Kto się uczy?
profiles-placeholder = Tab i wpisz nowe imię
profiles-bad-name = To nie może być nazwa profilu. { $advice }
open-heading = { $in_browser ->
    [yes] Wklej partię, link lub pozycję albo wybierz plik.
   *[no] Wklej partię, link lub pozycję, wpisz nazwę pliku albo wybierz niżej.
}
open-placeholder = Na przykład partia z hivegame.com lub Boardspace
open-reading = Czytam…
open-editor = Ustaw pozycję ręcznie
open-last-review = Wróć do ostatniej partii, ruch { $number }
open-folder = W { $path }
open-folder-unreadable = { $reason }.
open-which-game = Która partia?
open-game-row = { $number }. { $title }
open-later-games = Dalsze otworzysz tak: hive-tutor open FILE --game N
save-dialog-heading = Zapisz jako
save-dialog-save = Zapisz (Enter)
save-dialog-rename = Wybierz inną nazwę
save-dialog-replace = Zastąp plik
save-dialog-saved = Zapisano { $path }

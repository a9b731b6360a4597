round-plain = Trening
round-today = Trening na dziś
round-any-rule = Dowolna zasada
round-mistakes = Twoje błędy
round-own = Twoje własne
round-pins = Zaznacz związane
round-landings = Zaznacz pola ruchu
task-you-play = Grasz { SIDE($side, case: "ins") }
task-you-play-black = Tym razem grasz czarnymi.
task-tried-illegal = Nie wolno: { $headline }
task-working = Liczę.
task-making = Układam zadanie.
task-choose-piece-first = Najpierw wybierz pion, a potem pole.
task-already-solved = To zadanie masz już rozwiązane, więc nie liczy się ponownie.
task-hint-lead = Rada:
task-check = Sprawdź
task-show-steps = Pokaż krok po kroku
task-try-again = Jeszcze raz
task-restart = Zacznij stronę od nowa
task-next = Dalej
lesson-broken = Ta lekcja jest uszkodzona. { $problem }
lesson-keys = Albo użyj strzałek i Entera.
lesson-page-gone = Tej strony nie ma już w lekcji, więc otwiera się inna.
lesson-changed = Ta lekcja zmieniła się od czasu jej rozpoczęcia. Twoja praca nadal się liczy.
lesson-number = Lekcja { $number } z { $count }
lesson-number-and-status = Lekcja { $number } z { $count } · { $status }
lesson-play = Graj
lesson-skip-game = Pomiń partię
lesson-next-lesson = Dalej: { $lesson }
lesson-finish = Zakończ
lesson-end-finished = Lekcja ukończona: { $lesson }
lesson-end-unaided = { $count ->
    [1] Zadanie udało się za pierwszym razem.
   *[other] Dobrze za pierwszym razem: { $right } z { $count }.
}
lesson-end-share = Ukończone lekcje w tym rozdziale: { $done } z { $count }.
lesson-end-unfinished = Lekcja „{ $lesson }” nie jest jeszcze ukończona{ $count ->
    [0] .
    [one] : zostało { $count } zadanie.
    [few] : zostały { $count } zadania.
   *[other] : zostało { $count } zadań.
}
chapter-end-heading = Kurs
chapter-end-finished = Rozdział ukończony: { $chapter }
chapter-end-share = { $left ->
    [0] To był ostatni: cały kurs za tobą.
   *[other] Ukończone rozdziały: { $done } z { $count }.
}
round-end-today = Trening na dziś zrobiony
round-end-finished = Runda ukończona
round-end-tally = Dobrze za pierwszym razem: { $right } z { $answered }.
round-end-tally-with-skips = Dobrze za pierwszym razem: { $right } z { $answered }. Pominięte: { $skipped }.
round-end-rating = Twój ranking w zagadkach zmienił się z { $before } na { $after }.
round-end-unfinished = Pominięto { $skipped } z { $count }, więc runda nie liczy się jako ukończona.
round-end-another = Kolejna runda
end-next-lesson = Następna lekcja
end-next-in-chapter = Dalej, w rozdziale { $chapter }
end-go-back = Do dokończenia
end-go-on = Przejdź do: { $lesson }
end-play = Zagraj partię
end-stop = Na razie koniec
end-home-with-work = Ekran główny i praca od nauczyciela
practice-puzzle-title = { $theme } · { $level }
practice-mistake-title = Jeden z twoich błędów
practice-finish = Zakończ
practice-rating = Ranking { $before } → { $after }
practice-tally = Od razu dobrze: { $right } z { $answered }
practice-side-and-score = { $side } · { $score }
practice-drill-gone = Tego ćwiczenia już nie ma. Oto podobne.
practice-level-used-up = W motywie „{ $theme }” nie ma nowej { $level ->
    [easy] łatwej
    [medium] średniej
   *[hard] trudnej
} zagadki, więc dostajesz inny poziom.
practice-puzzle-broken = Pominięto uszkodzoną zagadkę. { $problem }
practice-mistake-damaged = Jest uszkodzona.
exam-introduction = Około dwudziestu ruchów do oceny w nowych pozycjach, po jednej próbie i bez rad. Potem zobaczysz, które zasady mylisz i które lekcje zapewne możesz pominąć.
exam-begin-base = Gra podstawowa
exam-begin-full = Z Komarem, Biedronką i Stonogą
exam-last-result = Zobacz ostatni wynik
exam-resume = Wróć do egzaminu: pytanie { $number } z { $count }
exam-or-begin-again = Albo zacznij od nowa
exam-has-gone-on = Tamto pytanie już za tobą. Twój egzamin jest teraz tutaj.
exam-see-result = Zobacz wynik
exam-result = Dobrze: { $right } z { $total }
exam-skipped = Pominięto { $count ->
    [one] { $count } pytanie
    [few] { $count } pytania
   *[other] { $count } pytań
}.
exam-helped = Na { $count ->
    [one] { $count } pytanie
    [few] { $count } pytania
   *[other] { $count } pytań
} odpowiedź padła dopiero po próbie ruchu na planszy.
exam-wrong-rules = Pomylone zasady i ich lekcje
exam-skippable-lessons = Lekcje, które zapewne możesz pominąć
exam-mark-finished = { $count ->
    [1] Oznacz ją jako ukończoną
   *[other] Oznacz je jako ukończone ({ $count })
}
exam-skippable-lesson = { "  " }{ $lesson }
exam-marked-finished = Oznaczono { $count ->
    [one] { $count } lekcję jako ukończoną
    [few] { $count } lekcje jako ukończone
   *[other] { $count } lekcji jako ukończone
}.
sprint-title = Procedura w pięć sekund
sprint-rules = Czy zaznaczony pion jest związany? Podnieś go w myślach, prześledź rój i policz. Masz { $questions ->
    [one] { $questions } pytanie
    [few] { $questions } pytania
   *[other] { $questions } pytań
}, po { $seconds } s na każde. Seria kończy się wcześniej po { $lives ->
    [one] { $lives } pomyłce
    [few] { $lives } pomyłkach
   *[other] { $lives } pomyłkach
}.
sprint-score = Wynik { $score } (rekord { $best })
sprint-misses = Pomyłki: { $misses } z { $lives }
sprint-ready = Uwaga.
sprint-question = Czy { GENDER($insect) ->
    [f] ta
   *[m] ten
} { NOUN($insect) } jest { GENDER($insect) ->
    [f] związana
   *[m] związany
}?
sprint-time-up = Koniec czasu.
sprint-wrong = Niestety nie.
sprint-was-pinned = Jest { GENDER($insect) ->
    [f] związana
   *[m] związany
}: podniesienie daje { $groups ->
    [one] { $groups } grupę
    [few] { $groups } grupy
   *[other] { $groups } grup
}.
sprint-was-not-pinned = Nie jest { GENDER($insect) ->
    [f] związana
   *[m] związany
}: zostaje jedna grupa.
sprint-over = Koniec serii. Wynik: { $score }.
sprint-start = Start
sprint-pinned = Związany
sprint-not-pinned = Niezwiązany
sprint-go-on = Dalej
sprint-again = Jeszcze raz
sprint-done = Gotowe
better-heading = Ruch { $number }: { $headline }
better-show-missed = Pokaż przeoczoną wygraną
better-show-allowed = Pokaż wygraną rywala
better-back-to-game = Wróć do partii
better-next-mistake = Kolejny błąd
preview-heading = { $title } · { $page }
preview-back-to-start = Wróć na początek
preview-line = Wiersz { $line }:
preview-whole-file = Plik:
preview-checking = Sprawdzam…
preview-proved = ✓ Dowiedzione
preview-problems = { $count ->
    [one] { $count } problem
    [few] { $count } problemy
   *[other] { $count } problemów
}

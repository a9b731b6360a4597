class-code = Kod klasy
class-register-too-new = Zapisała go nowsza wersja hive-tutor. Zaktualizuj program, by go użyć.
class-register-unusable = Nie można użyć dziennika klasy ({ $cause }).
class-name-missing = Podaj imię.
class-name-unfit = { $name } nie może tu być imieniem.
class-name-taken = W klasie jest już ktoś o imieniu { $name }.
class-full = Klasa jest pełna. Limit uczniów: { $limit }.
join-heading = Dołącz do klasy
join-first-name = Imię
join-initial = Inicjał
join-personal-code = Kod osobisty od nauczyciela
join-joined-before = Jestem już w tej klasie
join-submit = Dołącz
join-add-initial = Dodaj pierwszą literę nazwiska. A jeśli to ty, użyj swojego kodu osobistego.
join-wrong-class-code = To nie jest kod klasy. Spójrz na ekran nauczyciela.
join-wrong-personal-code = Nikt nie ma takiego kodu osobistego. Poproś nauczyciela o swój.
join-too-many-guesses = Za dużo błędnych kodów. Przeczytaj kod jeszcze raz, odczekaj { $seconds ->
    [one] { $seconds } sekundę
    [few] { $seconds } sekundy
   *[other] { $seconds } sekund
} i spróbuj ponownie.
join-you-are = Jesteś tu jako { $name }
join-go-on = Dalej
join-leave = Oddaj urządzenie komuś innemu
join-coming-back = Aby potem wrócić, poproś nauczyciela o swój kod osobisty.
join-in-teachers-browser = To przeglądarka nauczyciela. Dołączenie tutaj zamknie strony nauczyciela do czasu ponownego otwarcia linku z terminala.
join-to-be-saved = Odpowiedzi nie są tu zapisywane. Dołącz jako uczeń
class-lesson-unavailable = Nie można teraz otworzyć tej lekcji. Powiedz o tym nauczycielowi.
class-puzzle-unavailable = Jednej zagadki nie można teraz otworzyć, więc ją pominięto.
teacher-slips = Karteczki z kodami
teacher-slips-note = Wydrukuj tę stronę i ją potnij. Nie pokazuj jej na projektorze.
slip-personal-code = Kod osobisty
slip-how = Wybierz „{ $choice }”.
teacher-new-address = Adres tego laptopa to teraz { $address }. Uczniowie potrzebują go oraz swoich kodów osobistych.
teacher-slip = Karteczka
teacher-change-personal-code = Zmień kod osobisty
teacher-removed = Usunięte i wycofane
teacher-nothing-removed = Nic tu nie ma.
teacher-just-removed = Usunięto: { $name }
teacher-just-withdrawn = Wycofano: { $work }
teacher-put-back = Przywróć
teacher-erase = Wymaż
teacher-erasure-question = { $name }: wymazać dane?
teacher-erasure-result = Imię, odpowiedzi i partie zostaną skasowane. Nie da się tego cofnąć.
teacher-not-set = Nie zadano tej pracy: jej plik jest uszkodzony lub go brak.
teacher-no-lessons-there = Nie ma tam pliku lekcji.
poster-heading = Zeskanuj kwadrat lub wejdź na
poster-square = Kod do zeskanowania
poster-other-addresses = W innej sieci tego komputera: { LIST($addresses, joiner: "comma") }
teacher-heading = Twoja klasa
teacher-show-poster = Pokaż, jak dołączyć
teacher-left-out = Pominięto: { $problem }
teacher-nobody = Nikt jeszcze nie dołączył.
teacher-file-problems = W twoich plikach lekcji są problemy
teacher-pupils = Uczniowie
teacher-needs-help = Kto potrzebuje pomocy
teacher-nobody-stuck = Nikt nie utknął.
teacher-here = Obecni: { $count } z { $pupils }
teacher-more = Jeszcze { $count }
teacher-now = Teraz
teacher-pupil-away = Poza tutorem
teacher-pupil-choosing = Wybiera, co robić
teacher-pupil-on-page = { $lesson }, strona { $page } z { $pages }
teacher-pupil-idle = { $activity }, bezczynność od { $minutes ->
    [one] { $minutes } minuty
    [few] { $minutes } minut
   *[other] { $minutes } minut
}
teacher-pupil-stuck = Ma kłopot. Błędy z rzędu: { $count }
teacher-pupil-unsaved = Odpowiedzi tej osoby nie są zapisywane
class-troubles = Najczęstsze błędy
teacher-trouble = { $rule }: { $count } z { $pupils ->
    [one] { $pupils } ucznia
    [few] { $pupils } uczniów
   *[other] { $pupils } uczniów
}
class-by-chapter = Zrobione zadania według rozdziałów (%)
teacher-grid-of-chapters = Rozdziały
teacher-grid-of-rules = Zasady
teacher-column-pupil = Uczeń
teacher-column-exam = Egzamin
teacher-see-mistakes = { $level }: zobacz błędy
teacher-work-that-is-set = Zadane prace
teacher-no-work = Nic nie zadano.
teacher-work-cannot-open = Uczniowie nie mogą jej otworzyć
teacher-work-done = Zrobione: { $done } z { $pupils }.
teacher-work-missing = Uczniowie nie mogą otworzyć tej pracy: jej plik jest uszkodzony lub go brak. Wróci po naprawieniu pliku.
teacher-column-how-far = Postęp
teacher-column-how-well = Wynik
teacher-withdraw = Wycofaj
teacher-set-work = Zadaj pracę
teacher-work-to-set = Praca do zadania
teacher-set-it = Zadaj
teacher-paper = Do druku
teacher-sheet-topic = Temat { $number }
teacher-sheet-no-topic = Brak
teacher-sheet-count = Liczba pytań
teacher-sheet-rules = Zasady
teacher-sheet-puzzles = Zagadki
teacher-make-sheet = Utwórz kartę pracy
teacher-reference-card = Ściąga z zasad
teacher-sheet-not-numbers = Liczba pytań i ziarno muszą być liczbami całkowitymi.
teacher-code-note = Po jego zmianie uczniowie, którzy dołączyli, zostają w klasie.
teacher-change-code = Zmień kod
teacher-personal-code = Kod osobisty na inne urządzenie: { $code }
teacher-lessons-finished = Lekcje ukończone lub pominięte: { $done } z { $total }
teacher-puzzles-solved = Rozwiązane zagadki: { $count }
teacher-exam-scores = Egzamin: { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Ostatnie błędy
teacher-see-their-mistakes = Więcej błędów tej osoby
teacher-name = Imię
teacher-rename = Zmień imię
teacher-remove = Usuń z klasy
teacher-back = Wróć do klasy
teacher-removal-question = { $name }: usunąć z klasy?
teacher-removal-result = Ta osoba zostanie wylogowana. Jej praca się zachowa i będzie można ją przywrócić.
teacher-removal-no = Zostaw
teacher-removal-yes = Usuń
teacher-mistakes = Błędy
teacher-mistakes-of-pupil = { $name }: { $topic }
teacher-no-mistakes = Nie zachowano żadnego błędu wraz z pozycją.
teacher-mistakes-limit = Widać najwyżej { $limit }, od najczęstszych i najnowszych. Znak w tabeli klasy otwiera błędy jednego ucznia w jednej zasadzie.
pupil-mistake-task-routine = Procedura pięciu kroków
pupil-mistake-task-judge = { CAPITAL(SIDE($side, form: "turn")) }: { $move }. Czy tak wolno?
pupil-mistake-move = { CAPITAL(SIDE($side, form: "turn")) }: { $move }
pupil-mistake-lift = Podnieś { PIECE($piece, case: "acc", own: "yes") }: { $verdict }
pupil-mistake-is-legal = Ruch jest dozwolony
pupil-mistake-said-legal = Odpowiedź: dozwolony
pupil-mistake-said-illegal = Odpowiedź: niedozwolony
pupil-mistake-said-rule = Wskazano złą zasadę: { $rule }
pupil-mistake-said-legal-or-wrong-rule = Odpowiedziano „dozwolony” lub wskazano złą zasadę
pupil-mistake-said-empty = Odpowiedź: po podniesieniu pole jest puste
pupil-mistake-said-occupied = Odpowiedź: po podniesieniu pole jest zajęte
pupil-mistake-said-groups = Odpowiedź: podniesienie daje { $groups ->
    [one] { $groups } grupę
    [few] { $groups } grupy
   *[other] { $groups } grup
}
pupil-mistake-marked = Zaznaczono { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[other] { $count } pól
}.
pupil-mistake-marked-nothing = Nic nie zaznaczono.
pupil-mistake-marks-wrong = Błędne (×): { $count }.
pupil-mistake-marks-missed = Przeoczone (o): { $count }.
pupil-mistake-missed-landing = Nie zaznaczono tego pola
pupil-mistake-wrong-landing = Zaznaczono to pole
pupil-mistake-pin = { $is_pinned ->
    [yes] Nie zaznaczono { PIECE($piece, case: "gen") }
   *[no] Zaznaczono { PIECE($piece, case: "acc") }
}
pupil-mistake-option = Błędna odpowiedź: { $option }
pupil-mistake-not-kept = Samej odpowiedzi nie zachowano
pupil-mistake-missed-goal = Ruch dozwolony, ale nie wykonuje zadania
pupil-mistake-times = Błędne odpowiedzi: { $count }
teacher-project = Zapytaj klasę
projector-heading = Pytania do klasy
projector-move = { CAPITAL(SIDE($side, form: "turn")) }: { $move }
projector-is-it-legal = Czy tak wolno? Dlaczego?
projector-does-it-work = Czy ten ruch wykonuje zadanie?
projector-is-it-pinned = Czy { PIECE($piece) } jest { GENDER($piece) ->
    [f] związana
   *[m] związany
}?
projector-count = { $number } z { $total }
projector-show-answer = Pokaż odpowiedź
projector-next = Następne pytanie
projector-back = Wstecz
class-report-exam = Egzamin
class-report-score = { $name }: { $score }
class-report-rules = Zasady: { $key }
class-report-trouble = { $rule }: { $pupils ->
    [one] { $pupils } uczeń
    [few] { $pupils } uczniów
   *[other] { $pupils } uczniów
}, { $mistakes ->
    [one] { $mistakes } błąd
    [few] { $mistakes } błędy
   *[other] { $mistakes } błędów
}
class-report-not-a-pupil = { $name } (spoza klasy)
class-report-work = Zadana praca: { $work }
class-report-bad-register = Nie można odczytać tego dziennika, więc pominięto zadane w nim prace.
class-report-empty = W { $folder } nie ma jeszcze postępów.
class-report-no-files = W tym folderze nie ma plików { $suffix }.
class-report-unknown-lessons = Ukończone lekcje nie są liczone bez ich plików: { LIST($lessons, joiner: "comma") }. Dodaj --lessons PATH.
class-lessons-left-out = Pominięto niektóre lekcje klasy. { $problem }

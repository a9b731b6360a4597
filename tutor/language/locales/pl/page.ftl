page-back = Wróć
page-share-link = Udostępnij link
page-menu = Menu
page-how-far = Postęp
page-back-to-mistakes = Błędy
page-not-you = Jesteś tu jako { $name }. To nie ty?
page-board = Plansza
page-board-keys = Na planszy używaj strzałek i Entera.
page-fit = Całość
page-hand = { CAPITAL(SIDE($side, form: "hand")) }
page-piece-in-hand = { NOUN($insect) }, { SIDE($side, form: "hand") }: { $count }
page-insect = { NOUN($insect) }
page-checklist = Procedura
page-check = { $title }: { $status ->
    [passed] zaliczone
    [failed] niezaliczone
    [skipped] pominięte
    [not-reached] niesprawdzone
   *[waiting] przed nami
}
page-list-of-moves = Ruchy
page-list-of-entries = Hasła
page-choose = Wybierz
page-help = Pomoc
page-close = Zamknij
page-paste-box = Partia lub pozycja
page-choose-file = Wybierz plik
page-open-pasted = Otwórz
page-offline = Tutor przestał działać. Ta strona ruszy, gdy zostanie znów uruchomiony.
page-needs-script = Do ruszania pionów potrzebny jest JavaScript.
page-opened-afresh = Stronę trzeba było otworzyć od nowa, więc ostatnie stuknięcie mogło przepaść.
page-copied = Skopiowano do schowka.
page-not-copied = Przeglądarka nie chce tego skopiować. Skopiuj tekst ręcznie lub zapisz go jako plik.
page-link-copied = Link skopiowany. Wyślij go znajomym.
page-copy-link = Skopiuj ten link i wyślij go znajomym.
page-too-large = To przekracza limit przeglądarki, { $megabytes } MB. Otwórz to w aplikacji terminalowej.
page-not-a-message = To nie jest komunikat tutora.
page-not-an-event = To nie jest zdarzenie tutora.
page-field-not-text = '{ $field }' w komunikacie musi być tekstem.
page-field-not-hexes = '{ $field }' w komunikacie musi być listą od 1 do { $most } pól.
page-field-not-hex = '{ $field }' w komunikacie musi być polem.
spoken-hex = { LIST($parts, joiner: "comma") }
spoken-stack = { $case ->
    [loc] { PIECE($top, case: "loc") }
   *[nom] { PIECE($top) }
} na { FORM($below, case: "loc") }
spoken-empty = Puste
spoken-empty-beside = Puste, na { $direction } od { PIECE($piece, case: "gen") }
spoken-empty-beside-blank = Puste, na { $direction } od { FORM($tile, case: "gen") }
spoken-empty-far = Puste, z dala od roju
spoken-star = gwiazdka
spoken-hint = rada
spoken-marked = zaznaczono
spoken-marked-with = ze znakiem { $sign }
spoken-chosen = wybrano
spoken-destination = cel
spoken-in-the-way = przeszkadza
spoken-on-the-way = po drodze
address-too-long = Ten adres przekracza limit znaków ({ GROUPED($limit) }). Zamiast tego wklej partię.
address-leads-nowhere = Pod adresem { $path } nic nie ma.
address-not-a-number = { $text } w adresie nie jest liczbą o najwyżej { $digits ->
    [one] { $digits } cyfrze
    [few] { $digits } cyfrach
   *[other] { $digits } cyfrach
}.
address-illegal-move = { $move } w adresie nie jest dozwolonym ruchem.
address-no-such-lesson = Nie ma lekcji o nazwie { $name }.
address-no-such-puzzle = Nie ma zagadki o nazwie { $name }.
address-no-such-topic = Nie ma tematu treningu o nazwie { $name }.
address-lesson-gone = Tej lekcji nie ma już w kursie. Twoja praca w niej nadal się liczy.
address-puzzle-gone = Tej zagadki nie ma już w tutorze. Jeśli była rozwiązana, nadal się liczy.
address-own-puzzles-gone = Tych zagadek już nie ma: ich plik zniknął lub jest uszkodzony.
address-mistakes-gone = Tych błędów nie ma już w twoim treningu.
address-mistake-gone = Tego błędu nie ma w twoim treningu. Jego partię usunięto albo należy do kogoś innego.
address-game-gone = Tej partii nie ma w Twoich partiach. Usunięto ją albo należy do kogoś innego.

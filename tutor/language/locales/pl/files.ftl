file-cannot-be-read = { $reason }.
file-too-large = Przekroczono limit { $megabytes } MB. Podziel plik na mniejsze.
file-not-text = To nie jest plik tekstowy.
archive-no-games = W tym archiwum nie ma plików partii ({ LIST($suffixes, joiner: "comma") }).
archive-too-large = Po rozpakowaniu to archiwum przekracza limit { $megabytes } MB. Rozpakuj je i podaj folder.
archive-unusual = To archiwum ma nietypową kompresję. Rozpakuj je i podaj folder.
archive-spoilt = Nie można odczytać tego archiwum zip: { $detail }.
source-is-json = To JSON, którego tutor nie czyta. Pobierz partię jako PGN i otwórz ten plik.
source-no-such-game = Nie ma partii { $number }: wybierz od 1 do { $count }.
source-first-of-several = To pierwsza z { $count ->
    [one] { $count } partii
    [few] { $count } partii
   *[other] { $count } partii
}. Inną wybierzesz przez --game N.
source-place = { LIST($parts, joiner: "comma") }
source-game-number = partia { $number }
save-not-a-file = { $path } nie jest zwykłym plikiem, więc nie można go zapisać.
save-already-there = { $path } już istnieje.
save-failed = Nie można zapisać { $path }: { $reason }.

exam-title = Egzamin z zasad
exam-score = { $right } z { $total }
work-own-puzzles = Zagadki od nauczyciela
work-theme = { $theme }: { $count ->
    [one] { $count } zagadka
    [few] { $count } zagadki
   *[other] { $count } zagadek
}
work-heading-puzzles = Zagadki
work-heading-exam = Egzamin
work-state = { $state ->
    [begun] Zaczęto
    [done] Zrobiono
    [skipped] Pominięto
   *[not_begun] Nie zaczęto
}
work-how-far = Zrobiono { $done } z { $total }
work-how-well = od razu dobrze: { $right } z { $tried }
work-scores = { $count ->
    [1] wynik:
   *[other] kolejne wyniki:
} { LIST($scores, joiner: "comma") }
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }
mastery-level = { $level ->
    [shaky] warto powtórzyć
    [learning] w trakcie
    [mastered] opanowana
   *[new] niepoznana
}
name-advice = Użyj liter, cyfr, spacji, łączników i apostrofów, razem najwyżej { $longest }.
progress-unfit-profile-name = '{ $name }' nie może być nazwą profilu.
progress-locked = Postępy nie są zapisywane: plik { $path } blokuje inny program. Możesz kontynuować.
progress-from-newer-release = Postępy nie są zapisywane: plik { $path } zapisała nowsza wersja hive-tutor, więc zostaje bez zmian. Zaktualizuj program, by go użyć. Możesz kontynuować.
progress-unwritable = Postępy nie są zapisywane: nie można zapisać { $path } ({ $cause }). Możesz kontynuować.
progress-damaged = Postępy nie są zapisywane: nie można zapisać { $path } (plik jest uszkodzony). Możesz kontynuować.
progress-set-aside = Plik postępów był uszkodzony. Zachowano go jako { $path } i założono nowy.
progress-no-such-file = Nie ma takiego pliku.
progress-not-a-progress-file = To nie jest plik postępów.
progress-unreadable = To nie jest plik postępów albo jest uszkodzony, albo pochodzi z nowszej wersji.
progress-cannot-copy = { $cause }.
progress-class-already-served = Tę klasę obsługuje już inny hive-tutor. Użyj tamtego albo najpierw go zatrzymaj.
progress-class-folder-unusable = Nie można użyć folderu klasy ({ $cause }).
exam-not-stored = Tego egzaminu nie ma w twoich postępach. Może należy do kogoś innego.
exam-damaged = Ten egzamin jest uszkodzony i nie da się go otworzyć.

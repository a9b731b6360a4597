transfer-link = { $can_import ->
    [yes] Eksport lub import postępów
   *[no] Eksport postępów
}
transfer-title = { $can_import ->
    [yes] Eksport lub import
   *[no] Eksport postępów
}
transfer-about = Twoje postępy mieszczą się w jednym pliku. Zachowaj go jako kopię, przenieś na inne urządzenie lub daj nauczycielowi.
transfer-export = Eksportuj do pliku
transfer-import = Importuj z pliku
transfer-reading = Czytam plik…
transfer-imported = Twoje postępy zostały zastąpione.
transfer-question = Zastąpić postępy?
transfer-in-file = W pliku { $name }
transfer-in-copy = We wcześniejszych postępach
transfer-here = Teraz tutaj
transfer-holdings = { $lessons ->
    [one] { $lessons } ukończona lekcja
    [few] { $lessons } ukończone lekcje
   *[other] { $lessons } ukończonych lekcji
}, { transfer-copy-answers } i { GROUPED($games) } { $games ->
    [one] partia
    [few] partie
   *[other] partii
}.{ $is_used ->
    [yes] { " " }Ostatnie użycie: { $date }.
   *[no] { "" }
}
transfer-what-happens = Postępy nie zostaną połączone. Obecne będą odłożone i można je przywrócić.
transfer-decline = Nie, zostaw obecne
transfer-replace = { $is_copy ->
    [yes] Tak, przywróć wcześniejsze postępy
   *[no] Tak, zastąp je plikiem
}
transfer-copies = Przywróć wcześniejsze postępy
transfer-copy = Zastąpiono: { $date }
transfer-copy-answers = { GROUPED($answers) } { $answers ->
    [one] odpowiedź
    [few] odpowiedzi
   *[other] odpowiedzi
}
transfer-refused = { $error } Twoje postępy się nie zmieniły.
transfer-file-empty = Ten plik jest pusty.
transfer-file-cut-off = Ten plik jest urwany. Skopiuj go lub wyeksportuj ponownie.
transfer-file-damaged = Ten plik jest uszkodzony. Skopiuj go lub wyeksportuj ponownie.
transfer-file-newer = Ten plik zapisała nowsza wersja hive-tutor. Zaktualizuj program, by go zaimportować.
transfer-file-too-large = Ten plik przekracza limit { $megabytes } MB.
transfer-not-saving = Nie można teraz zapisywać postępów, więc import nie działa. Spróbuj później.
keep-safe-reminder = Zabezpiecz swoje postępy
keep-safe-title = Zabezpiecz postępy
keep-safe-why = Twoje postępy są tylko w tej przeglądarce, która może je skasować, gdy zabraknie miejsca lub nie zajrzysz przez tydzień.
keep-safe-how = Zainstalowanie tutora lub dodanie go do ekranu głównego zmniejsza to ryzyko. Wyeksportowany plik jest bezpieczny, cokolwiek zrobi przeglądarka.
keep-safe-dismiss = Nie teraz

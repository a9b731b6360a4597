more-heading = Więcej
more-last-answer = Ostatnia odpowiedź: { $headline }
more-edit = Zmień pozycję w edytorze
more-play-on = Graj stąd: z tutorem lub we dwoje
more-solve = Zapytaj solver o wymuszoną wygraną
more-copy-answer = Skopiuj odpowiedź jako tekst
more-save-answer-picture = Zapisz obrazek odpowiedzi
more-save-picture = Zapisz obrazek pozycji
more-formats = Inne sposoby zapisu i kopiowania…
more-handed-over = Przeglądarka dostała do zapisania plik { $name }. Poszukaj go w pobranych.
more-formats-heading = Zapisz lub skopiuj
more-save-answer-steps = Zapisz odpowiedź krok po kroku (HTML)
more-copy-hop = Skopiuj pozycję w jednym wierszu (HOP)
more-copy-page = Skopiuj pozycję jako stronę lekcji
more-save-yaml = Zapisz pozycję (YAML)
more-copy-game = Skopiuj dotychczasową partię (UHP)
more-save-game = Zapisz dotychczasową partię (PGN)
copy-heading = Kopiowanie
copy-done = Gotowe
copy-save = Zapisz jako plik
copy-terminal-asked = Terminal dostał tekst do skopiowania. Niektóre, jak Terminal w macOS, to ignorują.
copy-or-save = Jeśli nic się nie wkleja, zapisz tekst jako plik.
copy-or-select = Jeśli nic się nie wkleja, zaznacz tekst z wciśniętym Shiftem lub zapisz go jako plik.
copied-answer =
    { $sign }{ $question }
    { $sign }{ $ruling }
    { $position }
text-file = { $text }{ "\u000A" }

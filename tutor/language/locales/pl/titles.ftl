rule-title = { $rule ->
    [game-over] Partia się skończyła
    [not-in-game] Nie ma go w tej grze
    [no-such-reference] Brak piona odniesienia
    [not-your-piece] To nie twój pion
    [pass-not-allowed] Pas tylko z musu
    [queen-not-placed] Bez Królowej nie ma ruchów
    [covered] Przykryty
    [frozen] Zamrożony na turę
    [relocate-unavailable] Teraz nie może przenosić
    [relocate-stacked] Stosów się nie przenosi
    [relocate-just-moved] Dopiero się ruszył
    [queen-first-turn] Królowa nie w 1. turze
    [queen-by-fourth-turn] Królowa do 4. tury
    [place-on-piece] Nie dokładaj na wierzch
    [place-beside-opponent] Nie dokładaj przy rywalu
    [place-apart] Nowy pion dotyka roju
    [one-hive] Jeden rój
    [must-move] Ruch musi zmienić pole
    [occupied] Pole jest zajęte
    [off-hive] Poza rojem
    [one-step] Tylko jeden krok
    [spider-three-steps] Dokładnie trzy ślizgi
    [enclosed] Za murem
    [grasshopper-line] Skacze się prosto
    [grasshopper-jump] Skok na pierwsze puste pole
    [ladybug-route] Dwa górą, jeden w dół
    [mosquito-nothing-to-copy] Nie ma kogo naśladować
    [mosquito-on-top] Na górze jest Żukiem
    [relocate-reach] Poza zasięgiem Stonogi
    [gate] Wolność ruchu: brama
    [height-gate] Wolność ruchu: wysoka brama
   *[lost-contact] Zachowaj kontakt
}
step-title = { $step ->
    [turn] Czy wolno go teraz użyć?
    [ignore-destination] Zapomnij o celu
    [select] Wybierz pion
    [lift] Podnieś go
    [trace] Prześledź rój
    [count-groups] Policz grupy
    [placement] Czy może tam stanąć?
    [movement] Czy tak się rusza?
   *[gates] Czy się zmieści?
}
step-numbered-title = { $number } { step-title }
step-check = { $step ->
    [turn] Tura
    [ignore-destination] Zapomnij o celu
    [select] Wybierz pion
    [lift] Podnieś go
    [trace] Prześledź rój
    [count-groups] Policz grupy
    [placement] Dokładanie
    [movement] Ruch
   *[gates] Bramy
}
step-word = { $step ->
    [turn] Tura
    [ignore-destination] Zapomnij
    [select] Wybierz
    [lift] Podnieś
    [trace] Śledź
    [count-groups] Policz
    [placement] Dokładanie
    [movement] Ruch
   *[gates] Bramy
}

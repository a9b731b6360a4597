screen-at-move = Ruch { $number }: { $cause }
screen-illegal-move = Ruch { $number } tej partii jest niedozwolony.
screen-plays-past-draw = Partia toczy się dalej mimo remisu przez powtórzenie w ruchu { $number }.
screen-forced = Bez względu na { SIDE($loser, form: "move") } nr { $number } { $winner ->
    [you] wygrana była w twoim zasięgu
    [they] rywal mógł wygrać
   *[colour] { SIDE($winner) } mogły wygrać
} { SPELLED($turns, form: "within") }.
screen-repetition = Remis przez powtórzenie.
screen-repeats = { $is_the_start ->
    [yes] Ta sama pozycja była na początku oraz po { COUNT($moves) ->
        [1] ruchu
       *[other] ruchach
    } { LIST($moves) }.
   *[no] Ta sama pozycja była po ruchach { LIST($moves) }.
}
screen-fewer-moves = Nagłówek liczy więcej tur, niż jest ruchów. Tekst może być urwany.
screen-no-game-type = Tekst nie mówi, jakie piony są w grze. Przyjęto: { UNCAPITAL($pieces) }.
screen-too-long = Partia jest za długa. Limit ruchów każdej strony: { GROUPED($moves) }.
screen-nothing-to-read = Nie ma tu nic do odczytania.
screen-link-has-no-moves = W tym linku nie ma ruchów, a tutor działa bez sieci. Pobierz partię z jej strony i otwórz plik.
screen-unknown-format = '{ $text }' nie jest partią, linkiem ani pozycją, którą tutor umie odczytać.
screen-position-too-long = To za dużo jak na pozycję. Limit znaków: { GROUPED($limit) }.
screen-position-never-closed = W tej pozycji nie zamknięto nawiasu '('.
screen-position-misplaced = W tej pozycji '{ $text }' (znak { $index }) nie może stać w tym miejscu.
screen-position-too-many = W tej pozycji { SIDE($side) } mają o { GENDER($insect) ->
    [f] jedną
   *[m] jednego
} { NOUN($insect, case: "acc") } za dużo.
screen-not-in-game = { $piece } nie występuje w tej grze.
screen-expansion-not-in-game = { NOUN($insect) } to pion z dodatku, a ta gra toczy się bez niego.
screen-not-in-set = { CAPITAL(PIECE($piece)) } nie należy do pionów, którymi toczy się ta gra.
screen-picture-source = { $pairing }, ruch { $number }.

notation-not-a-piece = '{ $text }' nie jest pionem. Napisz w lub b, potem jedną z liter Q S B G A M L P, potem numer: wA1, bQ.
notation-needs-a-number = '{ $text }' wymaga numeru. Czy chodzi o '{ $guess }'?
notation-not-on-table = { $piece } nie leży na stole.
notation-not-a-move = '{ $text }' nie jest ruchem.
notation-needs-a-place = '{ $text }' wymaga miejsca, na przykład '{ $example }'.
notation-backslash-escaped = Ukośnik wsteczny odczytano jako znak ucieczki: ujmij tekst w apostrofy.
notation-how-to-write = Napisz pion i miejsce, na przykład 'wA1 -bQ' lub 'wA1 bQ/', a ruchy oddziel znakiem ';'.
typed-example-beside = mrówka na wschód od czarnej królowej
typed-example-on-top = żuk na białą królową
typed-too-long = '{ $text }' to za dużo jak na ruch. Limit znaków: { $limit }.
typed-which = O który ruch chodzi w '{ $text }'?
typed-choice = { "  " }{ $notation }   ({ $move })
typed-cannot-read = Nie można odczytać ruchu '{ $text }'
typed-backslash-escaped = { typed-cannot-read }: ukośnik wsteczny odczytano jako znak ucieczki. Ujmij ruch w apostrofy.
typed-none-in-hand = { typed-cannot-read }: { SIDE($side) } nie mają już { NOUN($insect, case: "gen") } w ręce.
typed-none-on-table = { typed-cannot-read }: { SIDE($side) } nie mają { NOUN($insect, case: "gen") } na stole.
typed-not-in-line = { typed-cannot-read }: te dwa piony nie leżą w linii prostej. Podaj pole docelowe.
typed-no-such-label = { typed-cannot-read }: { $is_star ->
    [yes] nie ma tu gwiazdki
   *[no] żadne pole nie ma tu znaku { $letter }
}.
typed-too-far = { typed-cannot-read }: to za daleko. Limit pól: { $limit }.
typed-too-vague = { typed-cannot-read }: to może być wiele pól. Podaj jeden kierunek.
typed-table-empty = { typed-cannot-read }: stół jest pusty. Podaj sam pierwszy pion, na przykład 'wS1'.
typed-no-such-kind = { typed-cannot-read }: na stole nie ma { typed-missing-kind }.
typed-missing-kind = { $side ->
    [white] { GENDER($insect) ->
        [f] białej
       *[m] białego
    } { NOUN($insect, case: "gen") }
    [black] { GENDER($insect) ->
        [f] czarnej
       *[m] czarnego
    } { NOUN($insect, case: "gen") }
   *[either] { NOUN($insect, case: "gen") }
}
typed-no-such-piece = { typed-cannot-read }: na stole nie ma { typed-missing-kind } { $number }.
typed-name-another = Wskaż miejsce pionem, który tam jest, na przykład { $example }.
typed-ends-early = { typed-cannot-read }: na końcu brakuje { $wanted ->
    [direction] kierunku
    [anchor] piona, od którego trzeba liczyć
   *[piece] piona
}.
typed-misplaced-word = { typed-cannot-read }: '{ $word }' stoi tam, gdzie powinien być { $wanted ->
    [direction] kierunek
    [end] koniec ruchu
   *[piece] pion
}.
typed-unknown-word = { typed-cannot-read }: tutor nie zna słowa '{ $word }'.
typed-unclear = { typed-cannot-read }: nie wiadomo, który pion dokąd idzie.
typed-how-to-write = Napisz pion i miejsce, na przykład 'wA1 -bQ' lub '{ typed-example-beside }'.

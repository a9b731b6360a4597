chart-estimate = szacunek
chart-terminal-caption = Szacunek: ▲białe ▼czarne
chart-spoken = Wykres, który szacuje, kto stał lepiej.
chart-spoken-chance = Tu szanse białych to około { $percent }%.
chart-spoken-marks = { COUNT($numbers) ->
    [1] Zaznaczono ruch
   *[other] Zaznaczono ruchy
} { LIST($numbers) }.
story-which-side = Który kolor był twój?
story-i-was = Mój kolor to { SIDE($side) }
story-searching = Szukam prawdopodobnych błędów
story-search-failed = Trener nie zdołał dokończyć szukania prawdopodobnych błędów.
story-first-mistake = Znajdź lepsze ruchy
story-try-this-one = Znajdź lepszy
story-estimate-lead = { $sign } Szacunek:
story-proved-lead = { $sign } Dowiedzione:
story-biggest = Twój największy błąd to ruch { $number }.
story-biggest-with-idea = Twój największy błąd to ruch { $number }: { UNCAPITAL($idea) }.
story-turned-here = Ten ruch to prawdopodobnie błąd.
story-is-proved = To jest dowiedzione.
story-row = { review-row-mover } błąd?
story-heading = Ruch { $number }: prawdopodobny błąd
story-find-better = Znajdź lepszy ruch.
story-legend = { $sign } { CAPITAL($legend) }.
story-show-me = Pokaż
story-shown = Ruch trenera
story-hint-piece = Trener zagrałby { PIECE($piece, case: "ins") }.
story-same-move = To ruch z partii.
story-not-as-good = Twoja próba: { FORM($move, mood: "infinitive") }. Trener szacuje, że inny ruch jest lepszy.
story-found-it = To ruch trenera
story-as-good = Twój ruch wygląda równie dobrze
story-study = Poucz się tego
study-from-games = Z twoich partii
study-next = Do nauki: { UNCAPITAL($idea) }
study-lesson = Lekcja: { $lesson }
study-puzzles = Zagadki: { $theme }
study-total = Trener szacuje, że w przejrzanych partiach zaszkodziło ci to { study-times }.
study-others = Także w twoich partiach
study-times = { $count ->
    [1] raz
    [few] { $count } razy
   *[other] { $count } razy
}

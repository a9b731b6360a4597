card-title = Hive w pigułce
card-search = Szukaj w zasadach
card-box-title = Pudełko
card-box = Każda strona: 1 Królowa, 2 Pająki, 2 Żuki, 3 Koniki i 3 Mrówki.
card-start-title = Start
card-start = Planszy nie ma. Białe kładą pion, czarne dokładają swój tuż obok.
card-turn-title = Tura
card-turn = Dołóż pion lub przesuń swój. Pasuj tylko, gdy nic nie możesz.
card-placing-title = Nowy pion
card-placing = Od 2. tury: na puste pole przy twoim kolorze, nie przy rywalu.
card-deadline-title = Termin
card-deadline = Dołóż Królową w 2., 3. lub 4. turze. Bez niej nic nie ruszasz.
card-one-hive-title = Jeden rój
card-one-hive = Pion jest związany i stoi, jeśli jego podniesienie rozrywa rój.
card-gates-title = Bramy
card-gates = Wolność ruchu: pion sunie przy roju i nie wciśnie się między dwa piony. Górą też nie, jeśli to stosy sięgające jego poziomu.
card-stacks-title = Stosy
card-stacks = Rusza się tylko górny pion i to on nadaje stosowi kolor.
card-win-title = Wygrana
card-win = Otocz Królową rywala z sześciu stron pionami dowolnych kolorów.
card-draw-title = Remis
card-draw = Obie Królowe otoczone naraz lub trzeci raz ta sama pozycja.
card-insects = Ruchy (* dodatek, po jednym na stronę)
card-insect = { $is_expansion ->
    [yes] { NOUN($insect) }*
   *[no] { NOUN($insect) }
}
card-move = { $insect ->
    [spider] Sunie o dokładnie trzy pola, na żadne nie wraca.
    [beetle] Robi jeden krok: po stole, na rój, po roju lub w dół.
    [grasshopper] Skacze prosto nad pionem lub pionami na pierwsze puste pole.
    [ant] Sunie o dowolną liczbę pól.
    [mosquito] Naśladuje sąsiada, ale nie Komara. Na górze jest Żukiem.
    [ladybug] Robi dwa kroki po wierzchu roju i jeden w dół.
    [pillbug] Sunie o jedno pole lub przenosi dowolnego niezwiązanego sąsiada spoza stosu na puste pole obok siebie. Pion, który turę temu zmienił pole, nie rusza się, nie przenosi i nie da się przenieść.
   *[queen] Sunie o jedno pole.
}
card-routine = Czy mogę go ruszyć? Procedura
card-outcome = Dwie grupy lub więcej: jest związany. Jedna: czy tak się rusza i czy się zmieści?

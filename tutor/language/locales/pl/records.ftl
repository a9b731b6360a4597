record-pairing = { $white } – { $black }
record-no-such-ply = Nie ma półruchu { $ply }: wybierz od 0 do { $last }.
record-damage-at = Półruch { $ply }: { $cause }
record-too-many-plies = Partia przekracza limit półruchów ({ GROUPED($limit) }).
record-too-many-games = Przekroczono limit partii ({ GROUPED($limit) }). Podziel plik.
record-text-skipped = Pominięto tekst wokół ruchów: '{ $text }'{ $stretches ->
    [1] .
   *[other] { " " }i więcej.
}
record-no-skipped-move-played = Żadnego ruchu z niego nie uznano za zagrany.
record-out-of-order = Piony dokładano nie po kolei według numerów. To nie łamie zasad; eksport je przenumeruje.
record-queen-first = Ta partia zaczyna się od Królowej, na co pozwalają niektóre instrukcje, więc tak ją odczytano.
record-plays-past-draw = Pełny zapis toczy się dalej mimo remisu przez powtórzenie w półruchu { $ply }.
record-resigned = { CAPITAL(SIDE($side)) } się poddały
record-won-on-time = { CAPITAL(SIDE($side)) } wygrały na czas
record-draw-agreed = Gracze zgodzili się na remis
game-string-bad-type = '{ $text }' nie jest rodzajem gry: napisz Base albo Base+ i dowolne z liter M, L, P.
game-string-bad-state = '{ $text }' w nagłówku zapisu partii nie jest stanem gry.
game-string-bad-turn = '{ $text }' w nagłówku zapisu partii nie jest turą, taką jak 'White[3]'.
game-string-has-no-moves = Tę pozycję ustawiono, a nie rozegrano, więc nie ma ruchów do zapisania. Użyj HOP lub YAML.
record-damage-on-line = wiersz { $line }: { $cause }
tiles-unreadable = '{ $text }' nie jest pozycją z edytora.
hop-too-long = To za dużo jak na pozycję HOP. Limit znaków: { GROUPED($limit) }.
hop-unreadable = '{ $text }' nie jest pozycją HOP, która ma postać [rodzaj,]ścieżka,strona, gdzie strona to w lub b.
hop-dragonfly = W tej pozycji jest Ważka, której tutor nie zna. Usuń ją i spróbuj ponownie.
hop-not-turned = Pozycję pokazano tak, jak ją zapisano, bez obrotu i odbicia.
hop-never-closed = W ścieżce HOP nie zamknięto nawiasu '('.
hop-no-such-piece = W ścieżce HOP '{ $text }' (znak { $index }) odsyła do piona { $number }, a w tym zakresie jest ich { $count }.
hop-misplaced = W ścieżce HOP '{ $text }' (znak { $index }) nie może stać w tym miejscu.
hop-occupied = W ścieżce HOP '{ $text }' (znak { $index }) wchodzi na zajęte pole.
hop-too-many = W ścieżce HOP '{ $text }' (znak { $index }) to o { GENDER($insect) ->
    [f] jedną
   *[m] jednego
} { NOUN($insect, case: "acc") } za dużo dla { SIDE($side, case: "gen") }.
sgf-another-game = Ten zapis SGF dotyczy innej gry: GM to '{ $text }', a Hive ma 27.
sgf-no-setup = W tym zapisie SGF brak SU[hive...], które mówi, jakie piony są w grze.
sgf-ultimate = To Hive-Ultimate, gdzie gracze sami wybierają piony, a tutor zna tylko standardowe zestawy. Ustaw pozycję w edytorze.
sgf-unknown-variant = Odmiana '{ $text }' nie jest obsługiwana. Tutor czyta hive oraz hive- z dowolnymi z liter p, l, m.
sgf-black-first = W tym zapisie zaczynają czarne, czego tutor nie obsługuje. Ustaw pozycję w edytorze.
sgf-too-deep = Zapis przekracza limit zagnieżdżenia ({ $limit }).
sgf-too-many-properties = Partia ma ponad { GROUPED($properties) } właściwości. Limit półruchów: { GROUPED($plies) }.
sgf-too-far = '{ $text }' leży dalej od roju, niż pozwala limit pól ({ $limit }).
sgf-cut-off = Zapis jest urwany: brak zamykającego ')'.
sgf-branches = Zapis rozgałęzia się na warianty. Tutor tego nie obsługuje, więc partia kończy się tutaj.
sgf-unreadable-action = Półruch { $ply }: { stop-unreadable-action }
sgf-unsupported-action = Półruch { $ply }: { stop-unsupported-action }
pasted-nothing = Nie ma tu nic do odczytania. 'Base' to pusty stół.
pasted-link-has-no-moves = W tym linku nie ma ruchów, a tutor działa bez sieci. Pobierz partię jako PGN i otwórz plik albo użyj linku z '?uhp=' lub '?hop='.
pasted-only-pieces = '{ $text }' wymienia piony, ale nie zawiera partii, którą tutor umie odczytać. Partia zaczyna się od samego pierwszego piona białych, w takiej notacji: 'wS1;bG1 wS1-;wQ -wS1'.
pasted-unknown-format = '{ $text }' nie jest zapisem partii, linkiem, PGN, SGF, HOP ani pozycją YAML.
pasted-black-first = Tu zaczynają czarne, a zapis zaczyna się od białych. Zamiast tego ustaw pozycję.
pasted-link-too-long = Ten link przekracza limit znaków ({ GROUPED($limit) }).
pasted-too-much-talk = Fragment bez partii przekracza limit znaków ({ GROUPED($limit) }). Wytnij go.
pasted-too-many-tags = Partia przekracza limit znaczników ({ $limit }).
pasted-broken-tag = '{ $text }' nie zaczyna ani całego znacznika, ani ruchu.
pasted-unclear-comment = Klamry następnego { "{" }komentarza{ "}" } nie tworzą par, więc nie da się odróżnić jego ruchów od ruchów partii. Usuń go.
pasted-cut-off-in-comment = Zapis urywa się wewnątrz { "{" }komentarza{ "}" }.
pasted-unclear-sign = Półruch { $ply }: { stop-unclear-sign }
pasted-unclear-number = '{ $move }' może znaczyć '{ $first }' lub '{ $second }'. Podaj numery pionów.
pasted-misfit-cut-off = Półruch { $ply }: { stop-cut-off }
pasted-misfit-before-junk = Półruch { $ply }: { stop-before-junk }
pasted-misfit-two-lines = Półruch { $ply }: { stop-two-lines }
pasted-misfit-numbers-jump = Półruch { $ply }: { stop-numbers-jump }
pasted-misfit-hidden-move = Półruch { $ply }: { stop-hidden-move }
stop-unreadable-action = nie można odczytać działania '{ $text }'.
stop-unsupported-action = zapis zawiera { $action ->
    [undo] cofnięcie ruchu
    [swap] zamianę kolorów
    [edit] edycję
   *[unknown] nieznane działanie '{ $action }'
}. Tutor tego nie obsługuje, więc partia kończy się tutaj.
stop-unclear-sign = znak pod '{ $move }' może należeć do tego ruchu.
stop-cut-off = '{ $move }' nie pasuje: tekst wygląda tam na urwany.
stop-before-junk = '{ $move }' nie pasuje: następujące po nim '{ $next }' nie jest ruchem.
stop-two-lines = '{ $move }' nie pasuje: składa się z dwóch wierszy.
stop-numbers-jump = '{ $move }' nie pasuje: numery skaczą z { $before } na { $after }, więc może brakować ruchu.
stop-hidden-move = '{ $move }' nie pasuje: w '{ $text }' może kryć się ruch.
pasted-no-game-type = Nie podano rodzaju gry, więc przyjęto { $game_type }.
pasted-fewer-moves = Nagłówek liczy więcej tur, niż jest ruchów: wskazuje półruch { $promised }, a ruchy kończą się na półruchu { $plies }. Tekst może być urwany.
pasted-no-numbers = Niektóre piony nie mają numeru. Każdy odczytano jako jedyny, o który może chodzić.
pasted-no-backslash = W tekście nie ma ukośników wstecznych. Jeśli usunął je czat lub powłoka, wklej go ponownie.

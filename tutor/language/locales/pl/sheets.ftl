handout-position = { $standing } ({ $game_type })
handout-question = Pytanie: { $question }
handout-source = { $pairing }, po półruchu { $ply }.
handout-what-would-work = Co by się udało
sheet-title-plain = Hive
sheet-title-general = Hive: poznaj zasady
sheet-title-topics = Hive: { LIST($topics) }
sheet-filled-up = Pytania z lekcji się skończyły, więc { $count ->
    [1] ostatnie jest ćwiczeniem
   *[other] ostatnie ({ $count }) są ćwiczeniami
} z jej zasad.
sheet-too-few = Zamówiono { $asked ->
    [one] { $asked } pytanie
    [few] { $asked } pytania
   *[other] { $asked } pytań
}, ale do druku { $count ->
    [1] jest tylko jedno
    [few] są tylko { $count }
   *[other] jest tylko { $count }
}. Dodaj temat, by mieć więcej.
sheet-to-move = Grasz { SIDE($side, case: "ins") }, twój ruch.
sheet-hand = { CAPITAL(SIDE($side, form: "hand")) }: { LIST($pieces, joiner: "comma") }.
sheet-hand-empty = { CAPITAL(SIDE($side, form: "hand")) }: pusta.
sheet-hand-pieces = { $count ->
    [1] { NOUN($insect) }
   *[other] { NOUN($insect) } ×{ $count }
}
sheet-how-choose = Dlaczego?
sheet-how-mark = Zakreśl je. Skąd to wiesz?
sheet-how-move = Narysuj odpowiedź. Dlaczego to działa?
key-move = { CAPITAL($move) }.
key-if-they-reply = Jeśli odpowiedzią będzie „{ $move }”, to:
key-then = Potem:
key-other-move = { $is_beginning ->
    [yes] Albo zacznij: { CAPITAL($move) }.
   *[no] Albo: { CAPITAL($move) }.
}
key-more-moves = { $count ->
    [one] Dobry jest jeszcze { $count } ruch.
    [few] Dobre są jeszcze { $count } ruchy.
   *[other] Dobrych jest jeszcze { $count } ruchów.
}
key-to-circle = Do zakreślenia: { $count }, tu z haczykiem.
key-none-to-circle = Nie ma żadnych.
key-pins = Podnieś którykolwiek z nich, a rój się rozerwie. Po podniesieniu każdego innego zostaje cały.
key-trap = Pole ze znakiem × odpada. { $reason }
key-way = { $title }: { $text }
key-way-queen = Sunie o jedno pole.
key-way-placing = Położenie piona z ręki na puste pole, które dotyka twojego koloru, a nie dotyka koloru rywala.
key-way-relocating = Moc Stonogi, zwana też przerzucaniem.
key-option = { $is_quiz ->
    [yes] Odpowiedź: { $option }
   *[no] { $option }
}{ $has_stop ->
    [yes] { "" }
   *[no] .
}
key-not-pinned = Po podniesieniu piona rój zostaje jedną grupą.
key-wrong-option = { $option }? Nie.

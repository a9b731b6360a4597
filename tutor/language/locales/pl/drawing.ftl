# "Królowa" is too long for the narrowest tile, which shows the beekeeper's word. The help and her lesson explain it.
tile-names = { $insect ->
    [queen] KRÓLOWA, MATKA, Q
    [spider] Pająk, S
    [beetle] Żuk, B
    [grasshopper] Konik, G
    [ant] Mrówka, A
    [mosquito] Komar, M
    [ladybug] Biedronka, L
   *[pillbug] Stonoga, P
}
tile-on = na
tile-via = via
tile-height = wys. { $height }
tile-blank = pion
tile-owner = { $colour ->
    [white] białe
   *[black] czarne
}
drawing-board = Plansza
booklet-begin = Krok po kroku
booklet-next = Dalej
booklet-previous = Wstecz
booklet-start-again = Od początku
booklet-page = { $number } z { $count }
worksheet-name = Imię
worksheet-answers = Odpowiedzi. { $title }
worksheet-seed = Ziarno { $seed }
blank-tile = { $case ->
    [gen] płytki
    [loc] płytce
   *[nom] płytka
}
blank-insect = { $case ->
    [gen] { NOUN($insect, case: "gen") }
    [loc] { NOUN($insect, case: "loc") }
   *[nom] { NOUN($insect) }
}
blank-stack = { $case ->
    [gen] stosu
    [loc] stosie
   *[nom] stos
} o wysokości { $height }
blank-stack-on = { $case ->
    [gen] { FORM($top, case: "gen") }
    [loc] { FORM($top, case: "loc") }
   *[nom] { FORM($top) }
} na { FORM($below, case: "loc") }

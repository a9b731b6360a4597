idea-subject = { $subject ->
    [this-move] Ten ruch
    [games-move] Ruch z partii
   *[that] To
}
idea-effects = { idea-subject } { LIST($effects) }.
idea-effects-apart = { idea-subject } { $first }. Ponadto { $second }.
idea-drops-queen = { idea-subject } wrzuca { PIECE($queen, case: "acc") } do dziury.
idea-effect-on-game = { $effect ->
    [draws] otacza obie Królowe i daje remis
    [shuts-out] nie zostawia rywalowi pola na nowy pion
   *[surrounds] zapełnia ostatnią lukę
}
idea-effect-on-queen = { $effect ->
    [surrounds-own] otacza { PIECE($queen, case: "acc") } i od razu przegrywa
    [crowds] zapełnia pole obok { PIECE($queen, case: "gen") }
    [opens] zwalnia pole obok { PIECE($queen, case: "gen") }
    [moves-gap] przesuwa ostatnią lukę obok { PIECE($queen, case: "gen") }
    [moves-queen] wyprowadza { PIECE($queen, case: "acc") }
    [drags-queen] przenosi { PIECE($queen, case: "acc") }
   *[fills] zapełnia pole obok { PIECE($queen, case: "gen") }
}
idea-effect-on-piece = { $effect ->
    [cuts-route] wiąże { PIECE($piece, case: "acc") }: znika droga wokół { GENDER($piece) ->
        [f] niej
       *[m] niego
    }
    [keeps-stuck] trzyma { PIECE($piece, case: "acc") } w miejscu
    [covers] przykrywa { PIECE($piece, case: "acc") }
    [freezes] zamraża { PIECE($piece, case: "acc") } na turę
    [gates] zamyka bramę przed { PIECE($piece, case: "ins") }
    [blocks] nie dopuszcza { PIECE($piece, case: "gen") } do potrzebnego pola
    [frees] uwalnia { PIECE($piece, case: "acc") }
    [unloads] uwalnia { PIECE($piece, case: "acc") }: nic już na { GENDER($piece) ->
        [f] niej
       *[m] nim
    } nie wisi
    [shares-gap] zmienia wygrywający ruch { PIECE($piece, case: "gen") } w remis
    [takes-over] przejmuje związanie { PIECE($piece, case: "gen") }
    [admits] wpuszcza { PIECE($piece, case: "acc") } na dotąd niedostępne pole
    [ignores] nie zatrzymuje { PIECE($piece, case: "gen") }
   *[pins] wiąże { PIECE($piece, case: "acc") }
}
idea-effect-by-moved = { $effect ->
    [links] uwalnia { PIECE($piece, case: "acc") }: grupy łączy też { PIECE($moved) }
   *[hangs-on] wiąże { PIECE($piece, case: "acc") }: { PIECE($moved) } wisi tylko na { GENDER($piece) ->
        [f] niej
       *[m] nim
    }
}
idea-effect-on-relocation = { $effect ->
    [gates] zamyka bramę, więc { PIECE($carrier) } nie przeniesie { PIECE($piece, case: "gen") } na potrzebne pole
    [admits] sprawia, że { PIECE($carrier) } może przenieść { PIECE($piece, case: "acc") } na dotąd niedostępne pole
    [ignores] nie zapobiega temu, że { PIECE($carrier) } przeniesie { PIECE($piece, case: "acc") }
   *[blocks] sprawia, że { PIECE($carrier) } nie przeniesie { PIECE($piece, case: "gen") } na potrzebne pole
}
threat-by-move = { CAPITAL(PIECE($piece)) } { $is_past ->
    [yes] { GENDER($piece) ->
        [f] groziła
       *[m] groził
    }
   *[no] grozi
} otoczeniem { PIECE($queen, case: "gen") }.
threat-from-hand = Dołożenie { PIECE($piece, case: "gen") } z ręki { $is_past ->
    [yes] groziło
   *[no] grozi
} otoczeniem { PIECE($queen, case: "gen") }.
threat-by-relocation = { CAPITAL(PIECE($carrier)) } { $is_past ->
    [yes] { GENDER($carrier) ->
        [f] groziła
       *[m] groził
    }
   *[no] grozi
} wygraną przez przeniesienie { PIECE($piece, case: "gen") }.
idea-queen-cannot-run = { CAPITAL(PIECE($queen)) } chętnie by uciekła, ale jest { $rule ->
    [covered] przykryta
    [frozen] zamrożona
    [gate] zamknięta bramą
   *[one-hive] związana
}.
idea-guard-cannot-leave = { CAPITAL(PIECE($piece)) } { GENDER($piece) ->
    [f] zrobiłaby
   *[m] zrobiłby
} miejsce, ale jest { $rule ->
    [covered] { GENDER($piece) ->
        [f] przykryta
       *[m] przykryty
    }
    [frozen] { GENDER($piece) ->
        [f] zamrożona
       *[m] zamrożony
    }
    [gate] { GENDER($piece) ->
        [f] zamknięta
       *[m] zamknięty
    } bramą
   *[one-hive] { GENDER($piece) ->
        [f] związana
       *[m] związany
    }
}.
idea-hint-draw = Czy da się zremisować?
idea-hint-shut-out = Stań obok każdego pola, na które rywal może dokładać.
idea-hint-on-queen = { $effect ->
    [opens] Zrób miejsce obok { PIECE($queen, case: "gen", own: "yes") }.
    [moves-gap] Czy ostatnia luka obok { PIECE($queen, case: "gen") } może być gdzie indziej?
    [moves-queen] Czy { PIECE($queen) } może uciec?
    [drags-queen] Czy da się przenieść { PIECE($queen, case: "acc") } w gorsze miejsce?
   *[fills] Zapełnij pole obok { PIECE($queen, case: "gen") } pionem, którego nie potrzebujesz gdzie indziej.
}
idea-hint-on-piece = { $effect ->
    [hangs-on] Znajdź pole, które dotyka tylko { PIECE($piece, case: "gen") }.
    [cuts-route] Przerwij drogę, która omija { PIECE($piece, case: "acc") }.
    [keeps-stuck] Nie uwalniaj { PIECE($piece, case: "gen") }.
    [covers] Przykryty pion nic nie może. Spójrz na { PIECE($piece, case: "acc", own: "yes") }.
    [freezes] Przeniesiony pion musi odpocząć. Spójrz na { PIECE($piece, case: "acc", own: "yes") }.
    [gates] Prześledź drogę { PIECE($piece, case: "gen") }. Gdzie da się zamknąć bramę?
    [blocks] Dokąd chce pójść { PIECE($piece) } i co może to popsuć?
    [frees] Poszukaj sposobu, by uwolnić { PIECE($piece, case: "acc", own: "yes") }.
    [links] Połącz grupy, które spina { PIECE($piece) }.
    [unloads] Co wisi na { PIECE($piece, case: "loc") }? Czy może stamtąd odejść?
    [shares-gap] Czy wygrywający ruch { PIECE($piece, case: "gen") } mógłby otoczyć obie Królowe?
    [takes-over] Wprowadź inny pion tam, gdzie z rojem połączy go tylko { PIECE($piece) }.
   *[pins] Poszukaj sposobu, by związać { PIECE($piece, case: "acc") }.
}
idea-hint-on-relocation = { $effect ->
    [gates] Dokąd { PIECE($carrier) } chce przenieść { PIECE($piece, case: "acc") }? Czy brama może w tym przeszkodzić?
   *[blocks] Dokąd { PIECE($carrier) } chce przenieść { PIECE($piece, case: "acc") } i co może to popsuć?
}
idea-hint-keep = Zachowaj { PIECE($piece, case: "acc", own: "yes") } na ostatnią lukę.
idea-hint-clear-way = Najpierw utoruj { GENDER($insect) ->
    [f] jej
   *[m] mu
} drogę.
idea-hint-threaten-first = Nie zapełniaj jeszcze pola. Najpierw przygotuj groźbę.
idea-hint-win-by-relocation = Wygrywa przeniesienie. Spójrz na każdy pion, który da się przenieść.
idea-hint-win-by-placement = Królowa rywala ma jedną lukę. Czy można tam dołożyć nowy pion?
idea-hint-win-by-move = Królowa rywala ma jedną lukę. Który pion może { $insect ->
    [grasshopper] tam wskoczyć
    [beetle] tam wejść jednym krokiem
    [ladybug] tam dojść górą
   *[other] się tam wsunąć
}, nie otwierając innej?

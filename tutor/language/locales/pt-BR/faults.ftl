fault-of-start =
    { $flaw ->
        [white-has-not-started] As Brancas começam, mas não têm peça na mesa.
       *[black-has-not-started] As Pretas não têm peça na mesa, então as Brancas devem ter só uma, e a vez deve ser das Pretas.
    }
fault-split = As peças formam { $groups } grupos, e não uma colmeia só: { PIECE($stray) } não se liga { PIECE($other, prep: "a") }.
fault-not-in-set = { CAPITAL(PIECE($piece)) } não faz parte de uma partida { $game_type }.
fault-too-many-turns =
    { CAPITAL(SIDE($opponent)) } têm peças demais na mesa: { SIDE($side) } ainda não têm Rainha, logo jogaram { $turns } { $turns ->
        [0] turnos
        [one] turno
       *[other] turnos
    }, e, na vez { SIDE($mover, prep: "de") }, { SIDE($opponent) } jogaram { $opponents_turns }.
fault-of-piece =
    { $flaw ->
        [cannot-climb] { CAPITAL(PIECE($piece)) } está em cima de uma peça. Só um Besouro ou um Mosquito pode estar.
        [climbed-too-soon] { CAPITAL(PIECE($piece)) } subiu, mas nenhuma peça pode se mover antes de a Rainha da mesma cor ser colocada.
        [queen-overdue] { CAPITAL(PIECE($piece)) } está atrasada: ela deve ser uma das quatro primeiras peças { SIDE($piece, prep: "de") }.
        [last-moved-absent] { CAPITAL(PIECE($piece)) } consta como a última peça movida, mas não está na mesa.
        [last-moved-covered]
            { CAPITAL(PIECE($piece)) } consta como a última peça movida, mas está { GENDER($piece) ->
                [m] coberto
               *[f] coberta
            }.
        [last-moved-too-soon] { CAPITAL(PIECE($piece)) } consta como a última peça movida, mas { SIDE($opponent, form: "owner", thing: "Rainha") } ainda não foi colocada.
       *[last-moved-by-nothing] { CAPITAL(PIECE($piece)) } consta como a última peça movida, mas { SIDE($opponent) } jogaram por último e não têm Tatuzinho nem Mosquito que possa ter posto a peça ali.
    }

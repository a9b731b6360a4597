turning-title =
    { $idea ->
        [self-pin] Cravar a própria peça
        [crowded-queen] Apertar a própria Rainha
        [released-pin] Deixar uma peça se libertar
        [eased-attack] Dar espaço à Rainha rival
        [allowed-pin] Permitir uma cravada
        [allowed-cover] Permitir uma cobertura
        [missed-pin] Não ver uma cravada
        [missed-cover] Não ver uma cobertura
        [missed-escape] Não dar espaço à sua Rainha
        [missed-attack] Não ver um ataque
        [missed-release] Deixar uma peça presa
       *[missed-placement] Deixar uma peça na mão
    }
turning-estimate =
    O treinador estima que o erro custou { $side ->
        [they] ao rival
        [you] a você
       *[other] às { SIDE($side, form: "bare") }
    } cerca de { $wins } vitórias em 100 partidas.
turning-unexplained = O treinador não acha um motivo simples para outra jogada ser melhor.
turning-none =
    O treinador não achou erro provável { $side ->
        [you] nas suas jogadas
       *[other] nas jogadas { SIDE($side, prep: "de") }
    }.
turning-fact-on-piece =
    { $idea ->
        [self-pin] Esta jogada cravou { PIECE($piece) }.
        [released-pin] Esta jogada libertou { PIECE($piece) }.
        [allowed-pin] Depois desta jogada, dava para cravar { PIECE($piece) }.
        [allowed-cover] Depois desta jogada, dava para cobrir { PIECE($piece) }.
        [missed-pin] A jogada melhor crava { PIECE($piece) }.
        [missed-cover] A jogada melhor cobre { PIECE($piece) }.
        [missed-release] A jogada melhor liberta { PIECE($piece) }.
       *[missed-placement] A jogada melhor põe { PIECE($piece) } em jogo.
    }
turning-lasting-self-pin = Esta jogada cravou { PIECE($piece) }, que nunca mais se moveu.
turning-fact-on-queen =
    { $idea ->
        [crowded-queen] Esta jogada apertou { PIECE($queen) }, com
        [eased-attack] Esta jogada deu mais espaço { PIECE($queen, prep: "a") }, com só
        [missed-escape] A jogada melhor dá mais espaço { PIECE($queen, prep: "a") }, com só
       *[missed-attack] A jogada melhor aperta { PIECE($queen) }, com
    } { SPELLED($sides) } dos seis lados { $sides ->
        [one] ocupado
       *[other] ocupados
    }.
turning-legend-played = { PIECE($piece) } veio para cá
turning-legend-better = { PIECE($piece) } parece melhor aqui
turning-legend-both = { PIECE($played) } veio para cá, e { PIECE($better) } parece melhor aqui
turning-legend-source = uma jogada começa aqui

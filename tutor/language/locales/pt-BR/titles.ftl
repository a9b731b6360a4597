rule-title =
    { $rule ->
        [game-over] A partida acabou
        [not-in-game] Fora desta partida
        [no-such-reference] Referência inexistente
        [not-your-piece] A peça não é sua
        [pass-not-allowed] Não se passa por escolha
        [queen-not-placed] Sem Rainha, nada se move
        [covered] Coberta
        [frozen] Congelada por um turno
        [relocate-unavailable] Não pode transportar agora
        [relocate-stacked] Pilha não se transporta
        [relocate-just-moved] Acabou de se mover
        [queen-first-turn] Sem Rainha no 1º turno
        [queen-by-fourth-turn] Rainha até o 4º turno
        [place-on-piece] Não se coloca em cima
        [place-beside-opponent] Não se coloca junto do rival
        [place-apart] Peça nova toca a colmeia
        [one-hive] Uma Colmeia Só
        [must-move] É preciso sair do lugar
        [occupied] A casa está ocupada
        [off-hive] Fora da colmeia
        [one-step] Só um passo
        [spider-three-steps] Exatamente três deslizes
        [enclosed] Buraco fechado
        [grasshopper-line] O pulo é reto
        [grasshopper-jump] Pulo até a 1ª casa vazia
        [ladybug-route] Dois por cima, um desce
        [mosquito-nothing-to-copy] Nada para copiar
        [mosquito-on-top] No topo, é um Besouro
        [relocate-reach] Longe do Tatuzinho
        [gate] Espaço para Mover: portão
        [height-gate] Espaço para Mover: portão alto
       *[lost-contact] Mantenha o contato
    }
step-title =
    { $step ->
        [turn] Pode ser usada agora?
        [ignore-destination] Ignore o destino
        [select] Escolha a peça
        [lift] Levante-a
        [trace] Percorra a colmeia
        [count-groups] Conte os grupos
        [placement] Pode entrar ali?
        [movement] Ela se move assim?
       *[gates] Ela cabe?
    }
step-numbered-title = { $number } { step-title }
step-check =
    { $step ->
        [turn] Vez
        [ignore-destination] Ignore o destino
        [select] Escolha a peça
        [lift] Levante-a
        [trace] Percorra a colmeia
        [count-groups] Conte os grupos
        [placement] Colocação
        [movement] Movimento
       *[gates] Portões
    }
step-word =
    { $step ->
        [turn] Vez
        [ignore-destination] Ignorar
        [select] Escolher
        [lift] Levantar
        [trace] Percorrer
        [count-groups] Contar
        [placement] Colocação
        [movement] Mover
       *[gates] Portões
    }

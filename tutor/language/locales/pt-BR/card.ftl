card-title = Hive em resumo
card-search = Buscar nas regras
card-box-title = A caixa
card-box = Cada lado: 1 Rainha, 2 Aranhas, 2 Besouros, 3 Gafanhotos, 3 Formigas.
card-start-title = Início
card-start = Sem tabuleiro. As Brancas põem uma peça; as Pretas, outra junto.
card-turn-title = Um turno
card-turn = Coloque uma peça ou mova uma sua. Só passe se nada for válido.
card-placing-title = Colocar
card-placing = Do 2º turno em diante, em casa vazia que toque só a sua cor.
card-deadline-title = Prazo
card-deadline = Coloque a Rainha no turno 2, 3 ou 4. Até lá, você não move nada.
card-one-hive-title = Colmeia
card-one-hive = Se levantar a peça divide a colmeia, ela está cravada e não se move.
card-gates-title = Portões
card-gates = Espaço para Mover: a peça desliza rente à colmeia e não passa entre duas outras. Nem por cima, se forem pilhas tão altas quanto ela vai.
card-stacks-title = Pilhas
card-stacks = Só a peça do topo pode se mover, e é ela que dá a cor à pilha.
card-win-title = Vitória
card-win = Cerque a Rainha rival pelos seis lados, com peças de qualquer cor.
card-draw-title = Empate
card-draw = As duas Rainhas cercadas de uma vez, ou a mesma posição três vezes.
card-insects = Movimentos (* expansão, um por lado)
card-insect =
    { $is_expansion ->
        [yes] { NOUN($insect) }*
       *[no] { NOUN($insect) }
    }
card-move =
    { $insect ->
        [spider] Desliza exatamente três casas, sem repetir nenhuma.
        [beetle] Dá um passo: no chão, subindo, por cima ou descendo da colmeia.
        [grasshopper] Pula reto sobre uma ou mais peças, até a primeira casa vazia.
        [ant] Desliza quantas casas quiser.
        [mosquito] Copia um vizinho, menos um Mosquito. No topo, é um Besouro.
        [ladybug] Dá dois passos por cima da colmeia e um para descer.
        [pillbug] Desliza uma casa, ou transporta uma vizinha de qualquer cor, fora de pilha e não cravada, para uma casa vazia a seu lado. A movida no último turno não se move, transporta nem é transportada neste.
       *[queen] Desliza uma casa.
    }
card-routine = Posso mover? A rotina
card-outcome = Dois grupos ou mais: está cravada. Um grupo: ela se move assim? E cabe?

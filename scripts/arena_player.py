"""Play one side of one game for `arena.py`, with the code of any checkout from ba3eca6 on.

Usage: python scripts/arena_player.py CHECKOUT LEVEL EXPANSIONS SEED

Each line of input is a JSON list of the opponent's new actions. Each line of output is an action and its CPU seconds.
"""

import json
import sys
import time
from importlib import import_module
from pathlib import Path
from random import Random


def main(checkout: str, level: str, expansions: str, seed: str) -> None:
    """Answer each line of input with a move."""
    sys.path.insert(0, checkout)
    time.monotonic = time.process_time  # A search's deadline goes by this clock.

    from tutor.rules.game import GameState
    from tutor.rules.hexes import Hex
    from tutor.rules.pieces import Colour, GameType, Insect, Piece
    from tutor.rules.position import PieceMove, Position

    is_first_layout = Path(checkout, "tutor", "tactics").is_dir()  # The searches were in that folder at ba3eca6.
    opponent = import_module("tutor.tactics.opponent" if is_first_layout else "tutor.search.opponent")
    random = Random(int(seed))
    game = GameState(Position(game_type=GameType(frozenset(map(Insect, expansions)))))
    for line in sys.stdin:
        for move in json.loads(line):
            if move is None:
                game = game.after(None)
            else:
                (colour, insect, number), target = move
                game = game.after(PieceMove(Piece(Colour(colour), Insect(insect), number), Hex(*target)))
        start = time.process_time()
        game = game.after(opponent.choose(game, opponent.Level(level), random))
        print(json.dumps([game.action, time.process_time() - start]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

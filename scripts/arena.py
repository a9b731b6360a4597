"""Play the strong level against the firm one, with each colour and with and without the expansions.

Usage: python scripts/arena.py [GAMES [FIRST_SEED]]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from tutor.coach.match import Match
from tutor.rules.game import GameState
from tutor.rules.pieces import BASE, FULL, Colour
from tutor.rules.position import Position
from tutor.search.opponent import Level, choose

LONGEST_GAME = 160  # plies, after which it counts as a draw


def play(seed: int) -> tuple[float, int, float]:
    """The strong level's score, the plies, and its slowest move in seconds."""
    side, random, slowest = list(Colour)[seed % 2], Random(seed), 0.0
    game = GameState(Position(game_type=FULL if seed % 4 > 1 else BASE))
    while game.ply < LONGEST_GAME and not Match(game).is_over:
        level, start = Level.STRONG if game.position.to_move is side else Level.FIRM, time.perf_counter()
        game = game.after(choose(game, level, random))
        slowest = max(slowest, time.perf_counter() - start) if level is Level.STRONG else slowest
    winner = (result := game.position.result()) and result.winner
    return float(winner is side) if winner else 0.5, game.ply, slowest


def main(games: int = 60, first_seed: int = 0) -> None:
    scores, slowest, seeds = [], 0.0, range(first_seed, first_seed + games)
    with ProcessPoolExecutor() as pool:
        for seed, (score, plies, seconds) in zip(seeds, pool.map(play, seeds), strict=True):
            scores, slowest = [*scores, score], max(slowest, seconds)
            print(f"Seed {seed}: {score:g} in {plies} plies, slowest move {seconds:.2f} s", flush=True)
    tally = f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}"
    print(f"The strong level {tally}: {sum(scores) / games:.0%}. Its slowest move took {slowest:.2f} s.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

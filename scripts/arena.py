"""Play the strong level against the firm one, with each colour and with and without the expansions.

Usage: python scripts/arena.py [GAMES [FIRST_SEED]]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

from tutor.coach.match import Match
from tutor.rules.game import GameState
from tutor.rules.pieces import BASE, FULL, Colour
from tutor.rules.position import Position
from tutor.search.opponent import Level, choose

LONGEST_GAME = 160  # After this many plies, a game counts as a draw.
SETUPS = [(side, game_type) for game_type in (BASE, FULL) for side in Colour]  # The seeds take these in turn.


class Outcome(NamedTuple):
    """How one game went for the strong level."""

    score: float
    plies: int
    slowest_seconds: float


def play(seed: int) -> Outcome:
    """Play one game. The seed also chooses the strong level's colour, and the pieces in use."""
    strong_side, game_type = SETUPS[seed % len(SETUPS)]
    random = Random(seed)
    game = GameState(Position(game_type=game_type))
    slowest_seconds = 0.0
    while game.ply < LONGEST_GAME and not Match(game).is_over:
        level = Level.STRONG if game.position.to_move is strong_side else Level.FIRM
        start = time.perf_counter()
        game = game.after(choose(game, level, random))
        if level is Level.STRONG:
            slowest_seconds = max(slowest_seconds, time.perf_counter() - start)
    result = game.position.result()
    score = float(result.winner is strong_side) if result and result.winner else 0.5
    return Outcome(score, game.ply, slowest_seconds)


def main(games: int = 60, first_seed: int = 0) -> None:
    """Play the games on every core, and print each result and then the tally."""
    seeds = range(first_seed, first_seed + games)
    scores = []
    slowest_seconds = 0.0
    with ProcessPoolExecutor() as pool:
        for seed, (score, plies, seconds) in zip(seeds, pool.map(play, seeds), strict=True):
            scores.append(score)
            slowest_seconds = max(slowest_seconds, seconds)
            print(f"Seed {seed}: {score:g} in {plies} plies, slowest move {seconds:.2f} s", flush=True)
    tally = f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}"
    print(f"The strong level {tally}: {sum(scores) / games:.0%}. Its slowest move took {slowest_seconds:.2f} s.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

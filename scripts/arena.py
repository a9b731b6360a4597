"""Play one level against another, with each colour and with and without the expansions.

Usage: python scripts/arena.py LEVEL OTHER_LEVEL [--games N] [--first-seed N] [--other-checkout PATH]

With --other-checkout, the other level is played by the code in that folder, such as an earlier release's.
Both sides' clocks count CPU time, so other work on the machine weakens neither.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple, cast

from tutor.coach.match import Match
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import BASE, FULL, Colour, Insect, Piece
from tutor.rules.position import PASS, Action, PieceMove, Position

LONGEST_GAME = 160  # After this many plies, a game counts as a draw.
SETUPS = [(side, game_type) for game_type in (BASE, FULL) for side in Colour]  # The seeds take these in turn.
THIS_CHECKOUT = Path(__file__).parent.parent


class Entrant(NamedTuple):
    """A level, and the checkout whose code plays it."""

    level: str
    checkout: Path


class Player:
    """One side of one game, played by `arena_player.py` in a process of its own."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._moves_in = cast("IO[str]", process.stdin)
        self._moves_out = cast("IO[str]", process.stdout)
        self.slowest_seconds = 0.0

    def reply_to(self, actions: list[Action]) -> Action:
        """Tell the player the opponent's last action, if there has been one, and return its own."""
        print(json.dumps(actions), file=self._moves_in, flush=True)
        move, seconds = json.loads(self._moves_out.readline())
        self.slowest_seconds = max(self.slowest_seconds, seconds)
        if move is None:
            return PASS
        (colour, insect, number), target = move
        return PieceMove(Piece(Colour(colour), Insect(insect), number), Hex(*target))


@contextmanager
def seated(entrant: Entrant, game: GameState, seed: int) -> Iterator[Player]:
    """Start an entrant's process for one game."""
    expansions = "".join(game.position.game_type.expansions)
    script = Path(__file__).with_name("arena_player.py")
    command = [sys.executable, str(script), str(entrant.checkout), entrant.level, expansions, str(seed)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Player(process)


class Outcome(NamedTuple):
    """How one game went for the first entrant."""

    score: float
    plies: int
    slowest_seconds: float


def play(first: Entrant, other: Entrant, seed: int) -> Outcome:
    """Play one game. The seed also chooses the first entrant's colour, and the pieces in use."""
    side, game_type = SETUPS[seed % len(SETUPS)]
    game = GameState(Position(game_type=game_type))
    with seated(first, game, 2 * seed) as player, seated(other, game, 2 * seed + 1) as opponent:
        while game.ply < LONGEST_GAME and not Match(game).is_over:
            mover = player if game.position.to_move is side else opponent
            game = game.after(mover.reply_to([game.action] if game.ply else []))
    result = game.position.result()
    score = float(result.winner is side) if result and result.winner else 0.5
    return Outcome(score, game.ply, player.slowest_seconds)


def main() -> None:
    """Play the games, and print each result and then the tally."""
    parser = argparse.ArgumentParser(description="Play one level against another.")
    parser.add_argument("level")
    parser.add_argument("other_level")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--other-checkout", type=Path, default=THIS_CHECKOUT)
    arguments = parser.parse_args()
    first = Entrant(arguments.level, THIS_CHECKOUT)
    other = Entrant(arguments.other_level, arguments.other_checkout)
    outcomes = []
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
        score, plies, seconds = outcome = play(first, other, seed)
        outcomes.append(outcome)
        print(f"Seed {seed}: {score:g} in {plies} plies, slowest move {seconds:.2f} s", flush=True)
    scores = [outcome.score for outcome in outcomes]
    tally = f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}"
    slowest = max(outcome.slowest_seconds for outcome in outcomes)
    print(f"The {first.level} level {tally}: {sum(scores) / len(scores):.0%}. Its slowest move took {slowest:.2f} s.")


if __name__ == "__main__":
    main()

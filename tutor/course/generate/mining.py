"""Finding puzzles in games."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, islice
from random import Random

from tutor.coach.ideas import threats
from tutor.course.generate.finders import FEW, QUIET_FINDERS, WIN_THEMES, Find, defences, wins
from tutor.rules.game import GameState
from tutor.rules.position import Position
from tutor.rules.symmetry import shape
from tutor.search.solver import Solver

FEWEST_PIECES = 7
_QUIET_POSITIONS = 16  # of one game, that are searched for the themes with no threat in them
_DEEP_PLIES = 12  # from the end of a game, that are searched for a win in three

Step = tuple[GameState, bool]  # a position, and whether it is to be searched for the quiet themes


def mine(game: GameState, watch: Callable[[list[Step]], Iterable[Step]] = iter) -> list[Find]:
    """At most one puzzle of each theme. A win or a defence that a player missed comes before any other.

    `watch` is given the steps of the work, and may show how it goes.
    """
    history, found = game.history(), dict[str, Find]()
    live = [now for now in history if not now.position.result() and len(now.position.board.where) >= FEWEST_PIECES]
    sample = Random(shape(game.position)).sample(live, min(len(live), _QUIET_POSITIONS))
    for now, is_quiet in watch([*((now, False) for now in live), *((now, True) for now in sample)]):
        position, later = now.position, history[now.ply + 1] if now.ply < game.ply else None
        if is_quiet:
            wanted = [theme for theme in QUIET_FINDERS if theme not in found]
            is_used = any(position == find.position for find in found.values())
            found |= {find.theme: find for find in islice(finds(position, wanted), 0 if is_used else 1)}
            continue
        won = next(wins(position, 3 if game.ply - now.ply < _DEEP_PLIES else 2), None)
        sharp = won or next(defences(position, math.inf), None)
        if sharp and later and later.action not in sharp.solutions:
            what = "win" if won else "defence"
            found[sharp.theme] = sharp._replace(say=f"At ply {later.ply}, {position.to_move.word} missed this {what}.")
        elif sharp and len(sharp.solutions) <= FEW:
            found.setdefault(sharp.theme, sharp)
    return list(found.values())


def finds(position: Position, themes: Collection[str]) -> Iterator[Find]:
    """The puzzles of these themes, with few solutions, that a position holds."""
    quiet = (find for theme, finder in QUIET_FINDERS.items() if theme in themes for find in finder(position))
    if Solver().wins(position, 3):  # any other task would be beside the point
        found = wins(position, 2)
    else:
        found = chain(
            wins(position) if WIN_THEMES[2] in themes else (), defences(position) if threats(position) else quiet
        )
    return (find for find in found if find.theme in themes and len(find.solutions) <= FEW)

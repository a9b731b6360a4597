"""Finding puzzles in games."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from tutor.coach.ideas import threats
from tutor.course.generate.find import FEW, Find
from tutor.course.generate.finders import QUIET_FINDERS, defences, wins
from tutor.rules.game import GameState
from tutor.rules.position import Position
from tutor.rules.symmetry import shape
from tutor.search.solver import Solver

FEWEST_PIECES = 7
_QUIET_POSITIONS = 16  # This many of a game's positions are searched for the themes that have no threat in them.
_DEEP_PLIES = 12  # This many plies at the end of a game are searched for a win in three.


class Step(NamedTuple):
    """One search of one of a game's positions."""

    game: GameState
    is_quiet: bool  # If so, the search is for the quiet themes, and otherwise for a win or a defence.


def mine(game: GameState, watch: Callable[[list[Step]], Iterable[Step]] = iter) -> list[Find]:
    """Return at most one puzzle of each theme. A win or a defence that a player missed comes before any other.

    `watch` is given the steps of the work, and may show how it goes.
    """
    history = game.history()
    by_theme: dict[str, Find] = {}
    for step in watch(_steps(game)):
        if step.is_quiet:
            _add_quiet_find(by_theme, step.game.position)
        else:
            _add_sharp_find(by_theme, history, step.game.ply)
    return list(by_theme.values())


def _steps(game: GameState) -> list[Step]:
    """Return a search of every position that is full enough, and then a quiet search of a sample of them."""
    live = [
        state
        for state in game.history()
        if not state.position.result() and len(state.position.board.where) >= FEWEST_PIECES
    ]
    sample = Random(shape(game.position)).sample(live, min(len(live), _QUIET_POSITIONS))
    return [Step(state, is_quiet=False) for state in live] + [Step(state, is_quiet=True) for state in sample]


def _add_quiet_find(by_theme: dict[str, Find], position: Position) -> None:
    """Add a puzzle of a quiet theme that is still wanted, unless the position has given a puzzle already."""
    if any(position == find.position for find in by_theme.values()):
        return
    wanted = [theme for theme in QUIET_FINDERS if theme not in by_theme]
    if find := next(_finds(position, wanted), None):
        by_theme[find.theme] = find


def _add_sharp_find(by_theme: dict[str, Find], history: Sequence[GameState], ply: int) -> None:
    """Add the win or the defence that there was after this ply. One that was missed replaces any other."""
    position = history[ply].position
    plies_left = history[-1].ply - ply
    win = next(wins(position, 3 if plies_left < _DEEP_PLIES else 2), None)
    find = win or next(defences(position, math.inf), None)
    if find is None:
        return
    if plies_left and history[ply + 1].action not in find.solutions:
        # A mined file is an export, so this is English. Once loaded, it is the user's own text.
        side = position.to_move.name.capitalize()
        chance = "win" if win else "defence"
        by_theme[find.theme] = find._replace(say=f"At ply {ply + 1}, {side} missed this {chance}.")
    elif len(find.solutions) <= FEW:
        by_theme.setdefault(find.theme, find)


def _finds(position: Position, themes: Collection[str]) -> Iterator[Find]:
    """Return the puzzles of these themes, with few solutions, that a position holds."""
    if Solver().wins(position, 3):
        candidates = wins(position, 2)  # With a win in two at hand, any other task would be beside the point.
    else:
        candidates = defences(position) if threats(position) else _quiet_finds(position, themes)
    return (find for find in candidates if find.theme in themes and len(find.solutions) <= FEW)


def _quiet_finds(position: Position, themes: Collection[str]) -> Iterator[Find]:
    for theme, finder in QUIET_FINDERS.items():
        if theme in themes:
            yield from finder(position)

"""Finding puzzles in games."""

import math
from collections.abc import Collection, Iterator
from itertools import chain
from random import Random

from tutor.course.finders import FEW, QUIET_FINDERS, WIN_THEMES, Find, defences, wins
from tutor.rules.game import GameState
from tutor.rules.position import Position
from tutor.rules.symmetry import shape
from tutor.tactics.ideas import threats
from tutor.tactics.solver import Solver

FEWEST_PIECES = 7
_MOST_ASKED = 24  # positions of one game that are searched for a quiet theme, and for a win in three


def mine(game: GameState) -> list[Find]:
    """At most one puzzle of each theme. A win or a defence that a player missed comes before any other."""
    history, found = game.history(), dict[str, Find]()
    live = [now for now in history if not now.position.result() and len(now.position.board.where) >= FEWEST_PIECES]
    for now in live:
        position, later = now.position, history[now.ply + 1] if now.ply < game.ply else None
        turns = 3 if game.ply - now.ply < _MOST_ASKED else 2
        won = next(wins(position, turns), None)
        sharp = won or next(defences(position, math.inf), None)
        if sharp and later and later.action not in sharp.solutions:
            what = "win" if won else "defence"
            found[sharp.theme] = sharp._replace(say=f"At ply {later.ply}, {position.to_move.word} missed this {what}.")
        elif sharp and len(sharp.solutions) <= FEW:
            found.setdefault(sharp.theme, sharp)
    asked = Random(shape(game.position)).sample(live, min(len(live), _MOST_ASKED))
    for now in asked:
        wanted = [theme for theme in QUIET_FINDERS if theme not in found]
        if all(now.position != find.position for find in found.values()) and (
            find := next(finds(now.position, wanted), None)
        ):
            found[find.theme] = find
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

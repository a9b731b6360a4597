"""The moments of a game at which a forced win was missed or allowed. Repetition is not counted."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice, pairwise
from typing import NamedTuple

from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.position import Action, Position, Result
from tutor.tactics.solver import Solver

MAX_TURNS = 3
_DEFENCES = 3  # the most that are given


class Kind(StrEnum):
    MISSED = "missed-win"
    ALLOWED = "allowed-win"


class Moment(NamedTuple):
    game: GameState  # just after the move
    kind: Kind
    turns: int  # of the shortest win; 0 if the move itself loses
    better: list[Action]

    @property
    def before(self) -> Position:
        assert self.game.previous is not None
        return self.game.previous.position


def moments_by_ply(game: GameState, turns: int, solver: Solver) -> Iterator[list[Moment]]:
    """Each ply's moments in turn, so that a caller knows how far the search got before it ran out of time."""
    history = game.history()
    had = _turns_to_win(history[0].position, turns, solver)
    for before, after in pairwise(history):
        position, found = before.position, []
        left = _turns_to_win(after.position, turns, solver)
        if had and not solver.action_wins(position, after.action, 2 * turns - 1):
            wins = [one for one in legal_actions(position) if solver.action_wins(position, one, 2 * had - 1)]
            found.append(Moment(after, Kind.MISSED, had, wins))
        is_lost = left or after.position.result() is Result.win_for(position.to_move.opponent)
        if is_lost and (better := list(islice(_defences(position, turns, solver), _DEFENCES))):
            found.append(Moment(after, Kind.ALLOWED, left, better))
        yield found
        had = left


def _turns_to_win(position: Position, most: int, solver: Solver) -> int:
    """The turns of the mover's shortest forced win, or 0 if there is none that short."""
    if position.result() or not solver.wins(position, 2 * most - 1):
        return 0
    return next((turns for turns in range(1, most) if solver.wins(position, 2 * turns - 1)), most)


def _defences(position: Position, turns: int, solver: Solver) -> Iterator[Action]:
    loss = Result.win_for(position.to_move.opponent)
    for action in legal_actions(position):
        after = position.after(action)
        if (result := after.result()) is not loss and (result or not solver.wins(after, 2 * turns - 1)):
            yield action

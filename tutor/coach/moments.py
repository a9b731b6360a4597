"""The moments of a game at which a forced win was missed or allowed. Repetition is not counted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, Position, Result
from tutor.search.solver import Solver

USUAL_TURNS = 2
_DEFENCES = 3  # the most that are given


class Kind(StrEnum):
    MISSED = "missed-win"
    ALLOWED = "allowed-win"


class Moment(NamedTuple):
    ply: int
    before: Position
    played: Action
    kind: Kind
    turns: int  # of the shortest win; 0 if the move itself loses
    better: list[Action]


class Searched(NamedTuple):
    """What the search found at one ply."""

    moments: list[Moment]
    turns_left: int  # of the shortest win that the opponent has after it; 0 if they have none


def search_plies(
    position: Position, actions: Iterable[Action], turns: int, solver: Solver, first_ply: int = 1
) -> Iterator[Searched]:
    """Each ply in turn, so that a caller knows how far the search got before it ran out of time."""
    had, plies = solver.turns_to_win(position, turns), 2 * turns - 1
    for ply, played in enumerate(actions, first_ply):
        after, found = position.after(played), []
        left = solver.turns_to_win(after, turns)
        if had and not solver.action_wins(position, played, plies):
            found.append(Moment(ply, position, played, Kind.MISSED, had, solver.winners(position, 2 * had - 1)))
        if left or after.result() is Result.win_for(after.to_move):
            safe = (one for one in legal_actions(position) if not solver.action_loses(position, one, plies))
            if better := list(islice(safe, _DEFENCES)):
                found.append(Moment(ply, position, played, Kind.ALLOWED, left, better))
        yield Searched(found, left)
        position, had = after, left


def search_game(game: GameState, turns: int, solver: Solver) -> Iterator[Searched]:
    start, *later = game.history()
    return search_plies(start.position, [one.action for one in later], turns, solver)


def forced_from(game: GameState, searched: Sequence[Searched], winner: Colour) -> int | None:
    """The ply after which the winner had a forced win to the end, if no move at that ply would have avoided it."""
    ply, found = game.ply - (game.position.to_move is not winner), None
    if ply == game.ply and game.position.result():  # the loser surrounded their own Queen
        is_chosen = any(one.kind is Kind.ALLOWED for one in searched[ply - 1].moments)
        ply, found = ply - 2, None if is_chosen else ply
    while ply > 0 and searched[ply - 1].turns_left and not any(one.moments for one in searched[ply : ply + 1]):
        ply, found = ply - 2, ply
    is_avoidable = found and any(one.kind is Kind.ALLOWED for one in searched[found - 1].moments)
    return None if is_avoidable else found

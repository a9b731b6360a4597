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
from tutor.search.solver import Solver, plies_in

USUAL_TURNS = 2  # The coach looks this far ahead, unless it is asked to look further.
_MOST_DEFENCES = 3  # An allowed win is given with no more than this many moves that would have avoided it.


class Kind(StrEnum):
    """What went wrong at a moment. Each value is stored, and printed in JSON."""

    MISSED = "missed-win"  # The mover could force a win, and the move played does not.
    ALLOWED = "allowed-win"  # The opponent can force a win after the move played, and could not after some other.


class Moment(NamedTuple):
    """A move of a game that is proved to be a mistake."""

    ply: int
    before: Position
    played: Action
    kind: Kind
    turns: int  # The shortest such win takes this many turns. It is 0 if the move itself loses.
    better: list[Action]


class Searched(NamedTuple):
    """What the search found at one ply."""

    moments: list[Moment]  # A move can both miss a win and allow one, and then they come in that order.
    turns_left: int  # The opponent's shortest win after the move takes this many turns. It is 0 if they have none.

    @property
    def allows_a_win(self) -> bool:
        """The move allows a win if it loses, and some other move would not have."""
        return any(moment.kind is Kind.ALLOWED for moment in self.moments)


def search_plies(
    position: Position, actions: Iterable[Action], turns: int, solver: Solver, first_ply: int = 1
) -> Iterator[Searched]:
    """Yield the findings for each action in turn, so that a caller knows how far a search got before it was stopped."""
    plies = plies_in(turns)
    movers_turns = solver.turns_to_win(position, turns)
    for ply, played in enumerate(actions, first_ply):
        after = position.after(played)
        opponents_turns = solver.turns_to_win(after, turns)
        moments = []
        if movers_turns and not solver.action_wins(position, played, plies):
            winners = solver.winners(position, plies_in(movers_turns))
            moments.append(Moment(ply, position, played, Kind.MISSED, movers_turns, winners))
        if opponents_turns or after.result() is Result.win_for(after.to_move):
            safe = (action for action in legal_actions(position) if not solver.action_loses(position, action, plies))
            if defences := list(islice(safe, _MOST_DEFENCES)):
                moments.append(Moment(ply, position, played, Kind.ALLOWED, opponents_turns, defences))
        yield Searched(moments, opponents_turns)
        position = after
        movers_turns = opponents_turns


def search_game(game: GameState, turns: int, solver: Solver) -> Iterator[Searched]:
    """Yield the findings for each ply of a game, from its first."""
    start, *later = game.history()
    return search_plies(start.position, [state.action for state in later], turns, solver)


def forced_from(game: GameState, searched: Sequence[Searched], winner: Colour) -> int | None:
    """Return the ply after which the winner had a forced win to the end, if no move at that ply would have avoided it.

    The search goes back through the loser's plies, from their last. Plies count from 1, and `searched` from 0.
    """
    has_loser_moved_last = game.position.to_move is winner
    ply = game.ply if has_loser_moved_last else game.ply - 1
    earliest = None
    if ply and has_loser_moved_last and game.position.result():  # The loser surrounded their own Queen.
        earliest = ply
        ply -= 2
    while ply > 0 and searched[ply - 1].turns_left:
        has_winner_slipped = ply < len(searched) and searched[ply].moments
        if has_winner_slipped:
            break
        earliest = ply
        ply -= 2
    if earliest is None or searched[earliest - 1].allows_a_win:
        return None
    return earliest

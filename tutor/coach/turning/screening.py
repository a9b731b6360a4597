"""Screening a move with the forecast, to find the others that it would much rather have.

A move's cost beside another is the gap between the mover's chances after the two, at once or after the best reply,
whichever is wider. If that is nearly enough, the gap one ply later is taken instead. A gap must outlast the reply.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from tutor.coach.turning.forecast import Outlooks
from tutor.coach.turning.point import LEAST_COST
from tutor.rules.pieces import QUEENS
from tutor.rules.position import PieceMove, Position
from tutor.search.budget import Budget
from tutor.search.candidates import promising
from tutor.search.evaluation import FORECAST, PLAY, chance, chance_from
from tutor.search.lookahead import Lookahead

_MOST_RIVALS = 4
_LASTING_GAP = 0.05  # Of a gap that shows at once, at least this much must be left after the reply.
_PLIES = 3


class Breadth(NamedTuple):
    """How widely a move is screened."""

    moves: int  # This many of the best-looking moves are set against the move played.
    growing_gap: float  # A gap that is not enough at once is followed up only if it is this wide after the reply.


NARROW = Breadth(16, 0.09)
WIDE = Breadth(60, 0.04)


class Rival(NamedTuple):
    """What the forecast says of a move that it prefers to the move played."""

    end: Position  # This is the position after the best reply.
    cost: float  # The move played costs this much beside it.


class Suspect(NamedTuple):
    """A move that the forecast finds costly, with the moves that it would rather have."""

    ply: int
    position: Position
    played: PieceMove
    end: Position  # This is the position after the best reply.
    rivals: dict[PieceMove, Rival]

    @property
    def cost(self) -> float:
        """This is the cost beside the strongest rival."""
        return max(rival.cost for rival in self.rivals.values())


def screen(ply: int, position: Position, played: PieceMove, breadth: Breadth) -> Suspect | None:
    """Return a move as a suspect, if it costs enough beside some other."""
    if QUEENS[position.to_move] not in position.board.where:
        return None  # This early, the forecast tells which openings strong players like, and not what a move did.
    outlooks = Outlooks(position)
    outlook = outlooks.of(played)
    if outlook.chance + _LASTING_GAP >= 1:
        return None
    lookahead = Lookahead(Budget(), FORECAST)

    @cache
    def chance_at(plies: int, move: PieceMove) -> float:
        if plies == 1:
            return chance(position.after(move), position.to_move)
        return chance_from(lookahead.score(position, move, plies))

    others = [action for action in promising(position) if action and action != played]
    others.sort(key=lambda action: PLAY.score(position.after(action)))
    rivals = {}
    for move in others[: breadth.moves]:
        gap_at_once = chance_at(1, move) - chance_at(1, played)
        least_gap = _LASTING_GAP if gap_at_once >= LEAST_COST else breadth.growing_gap
        rival = outlooks.at_least(move, outlook.chance + least_gap)
        if rival is None:
            continue
        cost = max(gap_at_once, rival.chance - outlook.chance)
        if cost < LEAST_COST:
            cost = chance_at(_PLIES, move) - chance_at(_PLIES, played)
        if cost >= LEAST_COST:
            rivals[move] = Rival(rival.end, cost)
        if len(rivals) == _MOST_RIVALS:
            break
    return Suspect(ply, position, played, outlook.end, rivals) if rivals else None

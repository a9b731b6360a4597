"""`review --coach` tells the story of each game by estimate: a chart of who stood better, and the turning points."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from tutor.coach.turning import words
from tutor.coach.turning.forecast import chances
from tutor.coach.turning.point import TurningPoint
from tutor.coach.turning.search import turning_points
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import format_action
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.search.budget import Budget, OutOfTimeError

_WIDEST = 60  # The chart has no more columns than this. In a longer game, a column stands for several plies.
_ROWS = 3  # The chart has this many rows on each side of its axis.
_RISING = " ▄█"  # These are a cell of a bar that is empty, half full and full.
_FALLING = " ▀█"
_DIGITS = 3  # JSON gives a chance to this many decimal places.


class Story(NamedTuple):
    """A story holds the estimates of one game."""

    chances: list[float]
    points: list[TurningPoint] | None  # This is None if the time ran out.

    def to_dict(self) -> dict[str, object]:
        """Return the keys for JSON."""
        points = None if self.points is None else list(map(_point_to_dict, self.points))
        return {"chances": [round(chance, _DIGITS) for chance in self.chances], "turning_points": points}

    def chart(self) -> Iterator[Words]:
        """Yield the rows of the chart, in which White's lead rises from the axis and Black's hangs from it."""
        step = math.ceil(len(self.chances) / _WIDEST)
        columns = [range(start, min(start + step, len(self.chances))) for start in range(0, len(self.chances), step)]
        halves = [round((self.chances[column[-1]] - 0.5) * 4 * _ROWS) for column in columns]
        above = _bars(halves, _RISING)
        below = _bars([-half for half in halves], _FALLING)
        yield Message("printed-story-white-ahead", bars=above.pop())
        yield from (row.rstrip() for row in reversed(above))
        axis = _axis(columns, [point.ply for point in self.points or ()])
        yield Message("printed-story-axis", axis=axis, plies=len(self.chances))
        yield from (row.rstrip() for row in below[:-1])
        yield Message("printed-story-black-ahead", bars=below[-1])

    def paragraphs(self, proved_wrong: Collection[Colour]) -> Iterator[Words]:
        """Yield what is said of each turning point, and of each side that has neither one nor a proved mistake."""
        if self.points is None:
            yield Message("printed-story-out-of-time")
            return
        yield from map(_point_words, self.points)
        for side in Colour:
            if side not in proved_wrong and not any(point.side is side for point in self.points):
                yield words.none_found(side, None)


def tell(game: GameState, budget: Budget) -> Story:
    """Return a game's story, with its turning points if the budget lasts."""
    try:
        return Story(chances(game), turning_points(game, budget))
    except OutOfTimeError:
        return Story(chances(game), None)


def _bars(halves: Sequence[int], cells: str) -> list[str]:
    """Return the rows of some bars, from the axis outward. Their lengths are given in half rows."""
    return ["".join(cells[min(max(half - 2 * row, 0), 2)] for half in halves) for row in range(_ROWS)]


def _axis(columns: Sequence[range], plies: Collection[int]) -> str:
    return "".join("?" if any(ply - 1 in column for ply in plies) else "─" for column in columns)


def _point_to_dict(point: TurningPoint) -> dict[str, object]:
    return {
        "ply": point.ply,
        "cost": round(point.cost, _DIGITS),
        "better": format_action(point.position.board, point.better),
        "idea": point.idea.value if point.idea else None,
    }


def _point_words(point: TurningPoint) -> Words:
    board = point.position.board
    played = format_action(board, point.played)
    heading = Message("printed-story-point", ply=point.ply, notation=played, better=format_action(board, point.better))
    return sentences(heading, words.describe(point, None))

"""The chart of who stood better in a game, and how a face divides it into the columns that it has room for."""

from __future__ import annotations

from typing import NamedTuple

from tutor.language.message import Words

PROVED_SIGN = "!"
ESTIMATED_SIGN = "?"


def ply_choice(ply: int) -> str:
    """Return the id of the choice that goes to a ply, in the list of moves and on the chart alike."""
    return f"ply-{ply}"


class ChartMark(NamedTuple):
    """A move at which the game turned."""

    ply: int
    is_proved: bool

    @property
    def sign(self) -> str:
        """The sign that tells a proof from an estimate."""
        return PROVED_SIGN if self.is_proved else ESTIMATED_SIGN


class Column(NamedTuple):
    """A strip of the chart. It shows one ply, and a tap on it goes there."""

    ply: int
    chance: float
    mark: ChartMark | None
    is_current: bool


class Chart(NamedTuple):
    """An estimate of who stood better at each point of a game."""

    chances: tuple[float, ...]  # These are White's, at the start and after each ply.
    current: int  # This ply is on the table.
    marks: tuple[ChartMark, ...]
    spoken: Words  # This says what the chart shows, to someone who cannot see it.

    def columns(self, most: int) -> list[Column]:
        """Return a column for each ply, or `most` columns if there are more plies than that.

        A column that has several plies shows a marked one if it has any, or else the current one, or else its last.
        """
        points = len(self.chances)
        count = min(points, most)
        marks = {mark.ply: mark for mark in self.marks}
        columns = []
        for index in range(count):
            plies = range(index * points // count, (index + 1) * points // count)
            is_current = self.current in plies
            ply = next((ply for ply in marks if ply in plies), self.current if is_current else plies[-1])
            columns.append(Column(ply, self.chances[ply], marks.get(ply), is_current))
        return columns

"""The estimate of who stood better through a game. It takes no search, so it is there as soon as the game opens."""

from tutor.activities.core.chart import Chart, ChartMark
from tutor.language.message import Message, Words, sentences
from tutor.rules.game import GameState, move_number
from tutor.rules.pieces import Colour
from tutor.search.evaluation import chance

_PERCENT_STEP = 5  # An estimate is no more exact than this.


class GameChart:
    """The chart of one game."""

    def __init__(self, line: list[GameState], chances: list[float]) -> None:
        """`line` has the game at its start and after each ply, and `chances` has White's after each ply."""
        self._line = line
        self._chances = (chance(line[0].position, Colour.WHITE), *chances)

    def at(self, ply: int, marks: list[ChartMark]) -> Chart | None:
        """Return the chart with this ply as the current one. A game with no moves has none."""
        if len(self._line) == 1:
            return None
        return Chart(self._chances, ply, tuple(marks), self._spoken(ply, marks))

    def _spoken(self, ply: int, marks: list[ChartMark]) -> Words:
        parts = [Message("chart-spoken")]
        if not self._line[ply].position.result():
            percent = _PERCENT_STEP * round(100 * self._chances[ply] / _PERCENT_STEP)
            percent = min(max(percent, _PERCENT_STEP), 100 - _PERCENT_STEP)  # Only a finished game is certain.
            parts.append(Message("chart-spoken-chance", percent=percent))
        if numbers := tuple(dict.fromkeys(str(move_number(mark.ply)) for mark in marks)):
            parts.append(Message("chart-spoken-marks", numbers=numbers))
        return sentences(*parts)

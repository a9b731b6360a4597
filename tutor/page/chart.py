"""This module lays out the chart of who stood better. Its lengths are percentages of the chart's width and height."""

from typing import NamedTuple

from tutor.activities.core.chart import Chart, ChartMark, ply_choice

_MOST_COLUMNS = 100
_MIDDLE = 50


class Spot(NamedTuple):
    """A point of the chart's line, and the choice that a tap near it makes."""

    x: float
    y: float
    choice: str
    mark: ChartMark | None
    is_current: bool


class ChartDrawing(NamedTuple):
    """A chart as the template draws it."""

    spots: list[Spot]
    step: float  # The spots are this far apart.
    outline: str  # These are the points of the shape between the line and the middle.


def draw_chart(chart: Chart) -> ChartDrawing:
    """Return a chart's drawing, in which White's lead is above the middle."""
    columns = chart.columns(_MOST_COLUMNS)
    step = 100 / max(len(columns) - 1, 1)
    spots = [
        Spot(round(index * step, 2), round(100 * (1 - chance), 1), ply_choice(ply), mark, is_current)
        for index, (ply, chance, mark, is_current) in enumerate(columns)
    ]
    line = " ".join(f"{spot.x},{spot.y}" for spot in spots)
    return ChartDrawing(spots, round(step, 2), f"0,{_MIDDLE} {line} 100,{_MIDDLE}")

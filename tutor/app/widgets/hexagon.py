"""A large hexagon with words on it, drawn in block characters, for the course's map and for an achievement."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from textual.content import Content

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SHOULDER = 3  # A point of one row starts this many eighths high, which narrows the seam between two rows of hexagons.


class Paint(NamedTuple):
    """The colours of a shape, as variables of the theme."""

    fill: str
    ink: str


class Slice(NamedTuple):
    """One row of a hexagon, which starts `indent` cells from its left side."""

    indent: int
    line: Content


def centred(line: Content, width: int) -> Content:
    """Return a line in the middle of so many cells."""
    line = line.truncate(width, ellipsis=True)
    spare = width - line.cell_length
    return line.pad_left(spare // 2).pad_right(spare - spare // 2)


def hexagon(lines: Sequence[Content], paints: Sequence[Paint], point_rows: int) -> list[Slice]:
    """Return the rows of a hexagon round some lines. It has a column for each of `paints`."""
    heights = _point_heights(len(paints), point_rows)
    levels = [[max(0, min(8, height - 8 * row)) for height in heights] for row in range(point_rows)]
    top = [_slope(level, paints, is_hanging=False) for level in reversed(levels)]
    bottom = [_slope(level, paints, is_hanging=True) for level in levels]
    return [*top, *(Slice(0, _painted(line, paints)) for line in lines), *bottom]


def _point_heights(width: int, point_rows: int) -> list[int]:
    """Return how many eighths of a row the point rises in each column."""
    lowest = _SHOULDER if point_rows == 1 else 1
    highest = 8 if point_rows == 1 else 8 * point_rows - 1
    steps = max((width - 1) // 2, 1)
    return [lowest + round((highest - lowest) * min(x, width - 1 - x) / steps) for x in range(width)]


def _slope(level: list[int], paints: Sequence[Paint], *, is_hanging: bool) -> Slice:
    """Return a row of a point. Blocks only rise from a cell's foot, so a hanging one is drawn in the background."""
    parts = []
    columns = [(paint, height) for paint, height in zip(paints, level, strict=True) if height]
    for paint, run in groupby(columns, key=lambda column: column[0]):
        heights = [height for _, height in run]
        if is_hanging:
            parts.append(("".join(_EIGHTHS[8 - height] for height in heights), f"$background on {paint.fill}"))
        else:
            parts.append(("".join(_EIGHTHS[height] for height in heights), paint.fill))
    return Slice((len(level) - len(columns)) // 2, Content.assemble(*parts))


def _painted(line: Content, paints: Sequence[Paint]) -> Content:
    line = centred(line, len(paints))
    start = 0
    for paint, run in groupby(paints):
        columns = len(list(run))
        end = start + len(line[start:].truncate(columns).plain)
        line = line.stylize_before(f"{paint.ink} on {paint.fill}", start, end)
        start = end
    return line

"""A rectangle of terminal cells to draw on."""

from functools import lru_cache
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from tutor.drawing.palette import Rgb


class Canvas:
    """Drawing outside the rectangle is cut off. A colour of None is the terminal's own."""

    def __init__(self, width: int, height: int, background: Rgb | None) -> None:
        self.width, self.height = width, height
        self._chars = [[" "] * width for _ in range(height)]
        self._inks = [[background] * width for _ in range(height)]
        self._papers = [[background] * width for _ in range(height)]
        self._bolds = [[False] * width for _ in range(height)]

    def write(
        self, x: int, y: int, text: str, ink: Rgb | None = None, paper: Rgb | None = None, *, bold: bool = False
    ) -> None:
        """Put text down. A colour that is not given stays as it was."""
        start, end = max(x, 0), min(x + len(text), self.width)
        if not 0 <= y < self.height or start >= end:
            return
        self._chars[y][start:end] = text[start - x : end - x]
        self._bolds[y][start:end] = [bold] * (end - start)
        if ink:
            self._inks[y][start:end] = [ink] * (end - start)
        if paper:
            self._papers[y][start:end] = [paper] * (end - start)

    def lines(self) -> list[list[Segment]]:
        lines = []
        for chars, *looks in zip(self._chars, self._inks, self._papers, self._bolds, strict=True):
            line, start = [], 0
            for look, run in groupby(zip(*looks, strict=True)):
                end = start + len(list(run))
                line.append(Segment("".join(chars[start:end]), _style(*look)))
                start = end
            lines.append(line)
        return lines


@lru_cache(maxsize=4096)
def _style(ink: Rgb | None, paper: Rgb | None, bold: bool) -> Style:
    return Style(color=ink and Color.from_rgb(*ink), bgcolor=paper and Color.from_rgb(*paper), bold=bold or None)

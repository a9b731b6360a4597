"""A canvas is a rectangle of terminal cells to draw on."""

from functools import lru_cache
from itertools import compress, pairwise
from operator import ne
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from tutor.drawing.palette import Rgb

_SECOND_HALF = ""  # The cell after a wide character holds this.


class BlockStrip(NamedTuple):
    """A block strip is a few cells side by side, each with a block character and its two colours."""

    blocks: tuple[str, ...]
    inks: tuple[Rgb, ...]
    papers: tuple[Rgb, ...]


class Canvas:
    """A canvas cuts off whatever is drawn outside it. A colour of None is the terminal's own."""

    def __init__(self, width: int, height: int, background: Rgb | None) -> None:
        self.width = width
        self.height = height
        self._chars = [[" "] * width for _ in range(height)]
        self._inks = [[background] * width for _ in range(height)]
        self._papers = [[background] * width for _ in range(height)]
        self._bolds = [[False] * width for _ in range(height)]

    def write(
        self, x: int, y: int, text: str, ink: Rgb | None = None, paper: Rgb | None = None, *, bold: bool = False
    ) -> None:
        """Put text down. A colour that is not given stays as it was. Half of a wide character becomes a space."""
        cells = _cells(text)
        start = max(x, 0)
        end = min(x + len(cells), self.width)
        if not 0 <= y < self.height or start >= end:
            return
        row = self._chars[y]
        if row[start] == _SECOND_HALF:
            row[start - 1] = " "
        if end < self.width and row[end] == _SECOND_HALF:
            row[end] = " "
        row[start:end] = cells[start - x : end - x]
        if row[start] == _SECOND_HALF:
            row[start] = " "
        if end - x < len(cells) and cells[end - x] == _SECOND_HALF:
            row[end - 1] = " "
        self._bolds[y][start:end] = [bold] * (end - start)
        if ink:
            self._inks[y][start:end] = [ink] * (end - start)
        if paper:
            self._papers[y][start:end] = [paper] * (end - start)

    def put_block(self, x: int, y: int, block: str, ink: Rgb, paper: Rgb) -> None:
        """Put one block character down. This is quicker than `write`, and is for use before any text is written."""
        if 0 <= x < self.width and 0 <= y < self.height:
            self._chars[y][x] = block
            self._inks[y][x] = ink
            self._papers[y][x] = paper

    def put_strip(self, x: int, y: int, strip: BlockStrip) -> None:
        """Put a row of block characters down at once. Like `put_block`, this is for use before any text is written."""
        start = max(x, 0)
        end = min(x + len(strip.blocks), self.width)
        if 0 <= y < self.height and start < end:
            shown = slice(start - x, end - x)
            self._chars[y][start:end] = strip.blocks[shown]
            self._inks[y][start:end] = strip.inks[shown]
            self._papers[y][start:end] = strip.papers[shown]

    def lines(self) -> list[list[Segment]]:
        """Return each row, as runs of cells that look alike."""
        lines = []
        for chars, inks, papers, bolds in zip(self._chars, self._inks, self._papers, self._bolds, strict=True):
            looks = list(zip(inks, papers, bolds, strict=True))
            changes = compress(range(1, self.width), map(ne, looks, looks[1:]))
            runs = pairwise([0, *changes, self.width] if looks else [])
            lines.append([Segment("".join(chars[start:end]), _style(*looks[start])) for start, end in runs])
        return lines


@lru_cache(maxsize=1024)
def _cells(text: str) -> tuple[str, ...]:
    """Return what each cell of a text holds. An accent that takes no room stays with its letter."""
    cells: list[str] = []
    letter_at = 0
    for char in text:
        if width := cell_len(char):
            letter_at = len(cells)
            cells += [char, _SECOND_HALF][:width]
        elif cells:
            cells[letter_at] += char
    return tuple(cells)


@lru_cache(maxsize=4096)
def _style(ink: Rgb | None, paper: Rgb | None, bold: bool) -> Style:
    return Style(color=ink and Color.from_rgb(*ink), bgcolor=paper and Color.from_rgb(*paper), bold=bold or None)

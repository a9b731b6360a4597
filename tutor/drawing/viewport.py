"""A viewport says where hexes fall among the cells of a terminal."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tutor.rules.hexes import ORIGIN, Hex

_MIDDLE = 1  # A hex can be seen and aimed at if this many cells on each side of its centre can.


class TileSize(NamedTuple):
    """A tile size says how many cells a hex takes."""

    width: int
    body: int  # These rows can hold text.
    cap: int  # These rows of slope lie between it and the next row of hexes.
    is_lettered: bool = False  # If so, the names of the learner's language do not fit, though others might.

    @property
    def height(self) -> int:
        """The height is the number of rows from one row of hexes to the next."""
        return self.body + self.cap

    @property
    def rim(self) -> int:
        """The rim is the number of cells at each side that can be cut off without hiding the name."""
        return self.width // 2 - 2


FILLED_SIZES = (TileSize(12, 3, 2), TileSize(10, 1, 3), TileSize(8, 1, 2), TileSize(8, 1, 1), TileSize(6, 1, 1))
OUTLINE_SIZES = (TileSize(8, 2, 2), TileSize(6, 1, 2), TileSize(6, 1, 1), TileSize(4, 1, 1))


class Viewport(NamedTuple):
    """A viewport is a window of cells. `left` and `top` count from the first text cell of the hex at the origin."""

    size: TileSize
    width: int
    height: int
    left: int = 0
    top: int = 0

    @classmethod
    def tight(cls, hexes: Collection[Hex], size: TileSize) -> Viewport:
        """Return the smallest window that holds these hexes."""
        hexes = hexes or [ORIGIN]
        columns = [at.column for at in hexes]
        rows = [at.r for at in hexes]
        width = (max(columns) - min(columns) + 2) * size.width // 2 + 1
        height = (max(rows) - min(rows) + 1) * size.height + size.cap
        return cls(size, width, height, min(columns) * size.width // 2, min(rows) * size.height - size.cap)

    @classmethod
    def fitted(cls, hexes: Collection[Hex], sizes: Sequence[TileSize], width: int, height: int) -> Viewport:
        """Return a window centred on these hexes, at the largest size at which all their names show.

        If they are too tall for any size, they are still as wide as they can be at the lowest.
        """
        lowest = min(size.height for size in sizes)
        for size in sizes:
            tight = cls.tight(hexes, size)
            is_low_enough = tight.height - 2 * size.cap <= height or size.height == lowest
            cut = size.rim if size.height == lowest else 0  # Only the smallest tiles give up their rims.
            if tight.width - 1 - 2 * cut <= width and is_low_enough:
                break
        left = tight.left - (width - tight.width + 1) // 2
        top = tight.top - (height - tight.height) // 2
        return cls(tight.size, width, height, left, top)

    @classmethod
    def centred(cls, hexes: Collection[Hex], size: TileSize, width: int, height: int) -> Viewport:
        """Return a window with these hexes in its middle, whether or not they all fit."""
        unmoved = cls(size, width, height)
        columns, rows = zip(*map(unmoved.centre, hexes), strict=True)
        left = (min(columns) + max(columns) - width) // 2
        top = (min(rows) + max(rows) + 1 - height) // 2
        return unmoved.panned(left, top)

    def span(self, hexes: Collection[Hex]) -> tuple[int, int]:
        """Return the width and the height of the smallest window that shows the middles of all these hexes."""
        columns, rows = zip(*map(self.centre, hexes), strict=True)
        return max(columns) - min(columns) + 2 * _MIDDLE, max(rows) - min(rows) + 1

    def corner(self, at: Hex) -> tuple[int, int]:
        """Return the cell at the top left of a hex's text rows."""
        return at.column * self.size.width // 2 - self.left, at.r * self.size.height - self.top

    def centre(self, at: Hex) -> tuple[int, int]:
        """Return the cell in the middle of a hex."""
        x, y = self.corner(at)
        return x + self.size.width // 2, y + (self.size.body - 1) // 2

    def hex_at(self, x: int, y: int) -> Hex:
        """Return the hex that covers most of a cell."""
        size = self.size
        r, row = divmod(y + self.top, size.height)
        q, across = divmod(x + self.left - r * size.width // 2, size.width)
        # A cell that two hexes share evenly goes to the one on its left, as the smallest tiles are drawn.
        off_centre = abs(across + 0.49 - size.width / 2) / (size.width / 2)
        if row < size.body or (row - size.body + 0.5) / size.cap <= 1 - off_centre:
            return Hex(q, r)
        is_on_the_left = across < size.width // 2  # The cell is in a corner, which belongs to a hex of the next row.
        return Hex(q - 1 if is_on_the_left else q, r + 1)

    def panned(self, dx: int, dy: int) -> Viewport:
        """Return the window, moved by so many cells."""
        return self._replace(left=self.left + dx, top=self.top + dy)

    def showing(self, at: Hex) -> Viewport:
        """Return the window, moved no more than it takes to show the middle of a hex."""
        return self._reaching(at, _MIDDLE)

    def showing_name(self, at: Hex) -> Viewport:
        """Return the window, moved no more than it takes to show the whole of the name on a hex."""
        return self._reaching(at, self.size.width // 2)

    def showing_word(self, at: Hex, length: int) -> Viewport:
        """Return the window, moved no more than it takes to show the whole of a word of so many cells on a hex.

        The word begins one cell inside the hex's inner side, and runs on towards the window's edge.
        """
        return self._reaching(at, max(_MIDDLE, 1 + length - self.size.width // 2))

    def shows(self, at: Hex) -> bool:
        """Return whether the middle of a hex is inside the window."""
        return self.showing(at) == self

    def _reaching(self, at: Hex, reach: int) -> Viewport:
        x, y = self.centre(at)
        dx = min(x - reach, 0) + max(x + reach - self.width, 0)
        dy = min(y, 0) + max(y + 1 - self.height, 0)
        return self.panned(dx, dy)

"""Where hexes fall among the cells of a terminal."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tutor.rules.hexes import ORIGIN, Hex


class TileSize(NamedTuple):
    """A hex's width in cells, its rows of text, and the rows of slope between it and the next row of hexes."""

    width: int
    body: int
    cap: int

    @property
    def height(self) -> int:
        return self.body + self.cap

    @property
    def rim(self) -> int:
        """The cells at each side that can be cut off without hiding the label."""
        return self.width // 2 - 2


FILLED_SIZES = (TileSize(12, 3, 2), TileSize(10, 3, 1), TileSize(8, 2, 1), TileSize(6, 1, 1), TileSize(4, 1, 1))
OUTLINE_SIZES = (TileSize(8, 2, 2), TileSize(6, 1, 2), TileSize(6, 1, 1), TileSize(4, 1, 1))


class Viewport(NamedTuple):
    """A window of cells. `left` and `top` count from the first text cell of the hex at the origin."""

    size: TileSize
    width: int
    height: int
    left: int = 0
    top: int = 0

    @classmethod
    def tight(cls, hexes: Collection[Hex], size: TileSize) -> Viewport:
        """The smallest window that holds these hexes."""
        hexes = hexes or [ORIGIN]
        columns, rows = [hex_.column for hex_ in hexes], [hex_.r for hex_ in hexes]
        width = (max(columns) - min(columns) + 2) * size.width // 2 + 1
        height = (max(rows) - min(rows) + 1) * size.height + size.cap
        return cls(size, width, height, min(columns) * size.width // 2, min(rows) * size.height - size.cap)

    @classmethod
    def fitted(cls, hexes: Collection[Hex], sizes: Sequence[TileSize], width: int, height: int) -> Viewport:
        """A window centred on these hexes, at the largest size at which all their labels show.

        If they are too tall for any size, they are still as wide as they can be at the lowest.
        """
        lowest = min(size.height for size in sizes)
        for size in sizes:
            tight = cls.tight(hexes, size)
            is_low_enough = tight.height - 2 * size.cap <= height or size.height == lowest
            cut = size.rim if size.height == lowest else 0  # only the smallest tiles give up their rims
            if tight.width - 1 - 2 * cut <= width and is_low_enough:
                break
        left, top = tight.left - (width - tight.width + 1) // 2, tight.top - (height - tight.height) // 2
        return cls(tight.size, width, height, left, top)

    def corner(self, hex_: Hex) -> tuple[int, int]:
        """The cell at the top left of a hex's text rows."""
        return hex_.column * self.size.width // 2 - self.left, hex_.r * self.size.height - self.top

    def centre(self, hex_: Hex) -> tuple[int, int]:
        x, y = self.corner(hex_)
        return x + self.size.width // 2, y + (self.size.body - 1) // 2

    def hex_at(self, x: int, y: int) -> Hex:
        """The hex that covers most of a cell."""
        size = self.size
        r, row = divmod(y + self.top, size.height)
        q, across = divmod(x + self.left - r * size.width // 2, size.width)
        off_centre = abs(across + 0.5 - size.width / 2) / (size.width / 2)
        if row < size.body or (row - size.body + 0.5) / size.cap <= 1 - off_centre:
            return Hex(q, r)
        return Hex(q - (across < size.width // 2), r + 1)

    def panned(self, dx: int, dy: int) -> Viewport:
        return self._replace(left=self.left + dx, top=self.top + dy)

    def showing(self, hex_: Hex) -> Viewport:
        """The window, moved no more than it takes to show a hex's text."""
        x, y = self.corner(hex_)
        dx = min(x + self.size.rim, 0) + max(x + self.size.width - self.size.rim - self.width, 0)
        dy = min(y, 0) + max(y + self.size.body - self.height, 0)
        return self.panned(dx, dy)

    def shows(self, hex_: Hex) -> bool:
        return self.showing(hex_) == self

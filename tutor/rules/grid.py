"""This module keeps sets of hexes as the bits of an integer, so that a rule is applied to every hex at once.

The table is unbounded. A grid is a window on it, fitted round the hive and replaced when the hive drifts out. Its hexes
are numbered row by row, so `mask << 1` moves a whole set east, and `mask << width` moves it south-east.

Two idioms recur: `mask & -mask` is the first hex of a set, and `mask & (mask - 1)` is the set without it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache

from tutor.rules.hexes import ORIGIN, Hex

MARGIN = 3  # No rule looks further than this from a piece.
_BLOCK = 4  # Edges are rounded outwards to this, so that similar hives share a grid.


class Grid:
    """A grid numbers the hexes of a parallelogram, row by row. `inner` is the set of those inside its margin."""

    __slots__ = ("_hexes", "bits", "inner", "width")

    def __init__(self, west: int, north: int, width: int, height: int) -> None:
        self.width = width
        self._hexes = [Hex(west + q, north + r) for r in range(height) for q in range(width)]
        self.bits = {hex_: 1 << index for index, hex_ in enumerate(self._hexes)}
        inner_row = ((1 << (width - 2 * MARGIN)) - 1) << MARGIN
        self.inner = sum(inner_row << (r * width) for r in range(MARGIN, height - MARGIN))

    @staticmethod
    def around(hexes: Collection[Hex]) -> Grid:
        """Return a grid that holds these hexes with a margin."""
        qs, rs = zip(*(hexes or [ORIGIN]), strict=True)
        west, width = _span(qs)
        north, height = _span(rs)
        return _shared_grid(west, north, width, height)

    def bit(self, hex_: Hex) -> int:
        """Return the set of one hex. It is empty for a hex far from the hive."""
        return self.bits.get(hex_, 0)

    def mask(self, hexes: Iterable[Hex]) -> int:
        """Return the set of these hexes, but for any that are far from the hive."""
        return sum({self.bit(hex_) for hex_ in hexes})

    def hexes(self, mask: int) -> list[Hex]:
        """Return the members of a set, in reading order."""
        members = []
        table = self._hexes
        while mask:
            index = mask.bit_length() - 1
            members.append(table[index])
            mask ^= 1 << index
        members.reverse()
        return members

    def spread(self, mask: int) -> int:
        """Return a set of hexes together with all that share a side with one of them."""
        east = mask | mask << 1
        west = mask | mask >> 1
        return east | west | east >> self.width | west << self.width

    def facing(self, mask: int) -> tuple[int, int, int, int, int, int]:
        """Return, for each direction, the set of hexes whose neighbour that way is in this set."""
        width = self.width
        return mask >> 1, mask << (width - 1), mask << width, mask << 1, mask >> (width - 1), mask >> width


_shared_grid = lru_cache(maxsize=64)(Grid)


def _span(values: tuple[int, ...]) -> tuple[int, int]:
    """Return the start and the length of a stretch that holds these coordinates with a margin."""
    low = (min(values) - MARGIN) // _BLOCK * _BLOCK
    high = (max(values) + MARGIN) // _BLOCK * _BLOCK + _BLOCK
    return low, high - low

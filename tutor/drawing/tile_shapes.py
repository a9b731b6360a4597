"""The shapes of a tile, its rim and a bar along one of its sides are made here, out of block characters.

A cell can show two colours, so no cell holds parts of two tiles. Heights are in eighths of a row.
"""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutor.drawing.tile_names import name_room
from tutor.drawing.viewport import TileSize
from tutor.rules.hexes import Direction

_LOWER_EIGHTHS = " ▁▂▃▄▅▆▇"
_LEFT_HALVES = ("▖", "▌", "▘")
_RIGHT_HALVES = ("▗", "▐", "▝")
_ROW = 8
_HALF_ROW = 4
# For a width and a height, this gives how far each column of a tile reaches above its name's row, and as far below.
_REACHES = {
    (12, 5): (8, 10, 12, 14, 16, 18, 18, 16, 14, 12, 10, 8),
    (10, 4): (4, 6, 8, 11, 13, 13, 11, 8, 6, 4),
    (8, 3): (4, 5, 7, 8, 8, 7, 5, 4),
    (8, 2): (0, 0, 3, 5, 5, 3, 0, 0),
    (6, 2): (0, 0, 3, 5, 3, 0),
}


class Patch(NamedTuple):
    """A patch is the part of one cell that a shape covers. It is placed from the left end of the name's row."""

    x: int
    y: int
    block: str
    is_inverse: bool = False  # If so, the shape is what the block character leaves uncovered.
    gives_way: bool = False  # If so, it is left out where a tile shares its cell.


@cache
def tile_patches(size: TileSize) -> tuple[Patch, ...]:
    """Return the shape of a tile, which leaves a seam one cell wide between it and the next."""
    reaches = _REACHES[size.width, size.height]
    last = size.width - 1
    patches: list[Patch] = []
    inner_columns = range(1, size.width)
    if _has_half_cells(size):
        inner_columns = range(1, last)
        patches += _half_column(0, reaches[0], _RIGHT_HALVES)
        patches += _half_column(last, reaches[last], _LEFT_HALVES)
    for x in inner_columns:
        patches += _column(x, -reaches[x], _ROW + reaches[x])
    return tuple(patches)


@cache
def rim_patches(size: TileSize) -> tuple[Patch, ...]:
    """Return the shape that lies under a tile and fills the seam all round it."""
    patches: list[Patch] = []
    columns = range(size.width + 1)
    if _has_half_cells(size):
        columns = range(size.width)
        side_reach = _REACHES[size.width, size.height][0]
        sides = [*_half_column(-1, side_reach, _RIGHT_HALVES), *_half_column(size.width, side_reach, _LEFT_HALVES)]
        # A quarter of a cell, beside a quarter of the next tile, would spread to all the rest of that cell.
        patches += [patch._replace(gives_way=abs(patch.y) > side_reach // _ROW) for patch in sides]
    for x in columns:
        reach = _seam_reach(size, x)
        patches += _column(x, -reach, _ROW + reach)
    return tuple(patches)


@cache
def bar_patches(size: TileSize, side: Direction) -> tuple[Patch, ...]:
    """Return the shape of the seam along one side of a hex."""
    if side in (Direction.WEST, Direction.EAST):
        return tuple(_upright_bar(size, 0 if side is Direction.WEST else size.width))
    half = size.width // 2
    is_western = side in (Direction.NORTH_WEST, Direction.SOUTH_WEST)
    is_northern = side in (Direction.NORTH_WEST, Direction.NORTH_EAST)
    first = 0 if is_western else half
    patches: list[Patch] = []
    for x in range(first, first + (half if _has_half_cells(size) else half + 1)):
        inner = _REACHES[size.width, size.height][x % size.width]
        outer = _seam_reach(size, x)
        patches += _column(x, -outer, -inner) if is_northern else _column(x, _ROW + inner, _ROW + outer)
    return tuple(patches)


def _has_half_cells(size: TileSize) -> bool:
    """Return whether a tile ends half way through a cell on each side, which centres a name of even length.

    The smallest tile has one letter, and so takes an odd number of whole cells.
    """
    return name_room(size) > 1


def _seam_reach(size: TileSize, x: int) -> int:
    """Return how far it is from a tile's name to the tile above it, in one of its columns."""
    facing = (x + size.width // 2) % size.width
    return _ROW * (size.height - 1) - _REACHES[size.width, size.height][facing]


def _upright_bar(size: TileSize, x: int) -> Iterator[Patch]:
    """Yield the seam between two hexes of one row, from the tile above it to the tile below."""
    reach = _seam_reach(size, 0)
    if _has_half_cells(size):
        reach = math.ceil(reach / _HALF_ROW) * _HALF_ROW
        yield from _half_column(x - 1, reach, _RIGHT_HALVES)
        yield from _half_column(x, reach, _LEFT_HALVES)
    else:
        yield from _column(x, -reach, _ROW + reach)


def _half_column(x: int, reach: int, blocks: tuple[str, str, str]) -> Iterator[Patch]:
    """Yield a column that is half a cell wide. The blocks are those of its top end, its middle and its bottom end."""
    top_end, middle, bottom_end = blocks
    rows, rest = divmod(reach, _ROW)
    for y in range(-rows, rows + 1):
        yield Patch(x, y, middle)
    if rest:
        yield Patch(x, -rows - 1, top_end)
        yield Patch(x, rows + 1, bottom_end)


def _column(x: int, top: int, bottom: int) -> Iterator[Patch]:
    """Yield a column between two heights, which count down from the top of the name's row."""
    for y in range(top // _ROW, (bottom - 1) // _ROW + 1):
        bare_above = max(top - y * _ROW, 0)
        bare_below = max((y + 1) * _ROW - bottom, 0)
        if bare_above > bare_below:
            yield Patch(x, y, _LOWER_EIGHTHS[_ROW - bare_above])
        else:
            yield Patch(x, y, _LOWER_EIGHTHS[bare_below], is_inverse=True)

"""This module finds where each insect's way of moving leads, once the piece has been lifted."""

from collections.abc import Callable

from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Insect, Piece
from tutor.rules.terrain import Terrain


def _one_slide(terrain: Terrain) -> int:
    return terrain.slide(terrain.start)


def _one_step(terrain: Terrain) -> int:
    return terrain.step(terrain.start)


def _three_slides(terrain: Terrain) -> int:
    """Return a Spider's landings. Each first slide is followed by itself, so that no route doubles back."""
    start = terrain.start
    landings = 0
    firsts = terrain.slide(start)
    while firsts:
        first = firsts & -firsts
        firsts ^= first
        landings |= terrain.slide(terrain.slide(first) & ~start) & ~(start | first)
    return landings


def _jump(terrain: Terrain) -> int:
    return _jump_from(terrain.start, terrain.ground, terrain.grid.width)


def _jump_from(start: int, ground: int, width: int) -> int:
    landings = 0
    for stride in (1, width - 1, width):  # Each stride is the shift along one of the three straight lines.
        ahead = start << stride
        behind = start >> stride
        if ahead & ground:
            while ahead & ground:
                ahead <<= stride
            landings |= ahead
        if behind & ground:
            while behind & ground:
                behind >>= stride
            landings |= behind
    return landings


def _two_up_one_down(terrain: Terrain) -> int:
    on_top = terrain.step(terrain.step(terrain.start) & terrain.ground) & terrain.ground
    return terrain.slide(on_top) & ~terrain.start


# The Mosquito is not here, since it has no way of its own.
LANDINGS: dict[Insect, Callable[[Terrain], int]] = {
    Insect.QUEEN: _one_slide,
    Insect.PILLBUG: _one_slide,
    Insect.BEETLE: _one_step,
    Insect.SPIDER: _three_slides,
    Insect.ANT: Terrain.roam,
    Insect.GRASSHOPPER: _jump,
    Insect.LADYBUG: _two_up_one_down,
}


def own_landings(board: Board, piece: Piece, source: Hex) -> int:
    """Return the set of hexes where the top piece of a hex can go by itself, once it has been lifted."""
    way = LANDINGS.get(piece.insect)
    if way is _jump:  # A jump needs no terrain, which is slow to make.
        return _jump_from(board.grid.bits[source], board.layers[0], board.grid.width)
    terrain = Terrain(board, source)
    if way:
        return way(terrain)
    landings = 0
    for insect in moves_as(board, piece):
        landings |= LANDINGS[insect](terrain)
    return landings


def relocation_landings(terrain: Terrain, carrier: Hex) -> int:
    """Return the set of hexes where the piece on a neighbouring hex can put the lifted one: up over it, and down."""
    over = terrain.step(terrain.start) & terrain.grid.bits[carrier]
    return terrain.slide(over) & ~terrain.start


def moves_as(board: Board, piece: Piece) -> list[Insect]:
    """Return the insects whose movement this piece has now: its own, or those that a Mosquito copies."""
    if piece.insect in LANDINGS:
        return [piece.insect]
    source = board.where[piece]
    if board.height(source) > 1:
        return [Insect.BEETLE]
    touched = {other.insect for other in board.tops_beside(source)}
    return [insect for insect in LANDINGS if insect in touched]

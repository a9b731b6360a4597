"""This module has the One Hive rule: tracing the hive, counting its groups, and finding pins."""

from tutor.rules.board import Board
from tutor.rules.grid import Grid
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece


def _reach(grid: Grid, occupied: int, start: int, goal: int) -> int:
    """Return the occupied hexes that a trace from the start reaches. It stops early once it covers the goal."""
    reached = start
    width = grid.width
    while reached & goal != goal:
        # This is `grid.spread`, without the cost of the call.
        east = reached | reached << 1
        west = reached | reached >> 1
        grown = (east | west | east >> width | west << width) & occupied
        if grown == reached:
            break
        reached = grown
    return reached


def rings(board: Board, start: Hex) -> list[list[Hex]]:
    """Return the trace from an occupied hex: that hex, the occupied hexes beside it, those beside them, and so on."""
    grid = board.grid
    trace = []
    reached = 0
    ring = grid.bit(start)
    while ring:
        trace.append(grid.hexes(ring))
        reached |= ring
        ring = grid.spread(ring) & board.layers[0] & ~reached
    return trace


def groups(board: Board) -> list[list[Hex]]:
    """Return the occupied hexes, group by group, in reading order."""
    traced = []
    untraced = board.layers[0]
    while untraced:
        first = untraced & -untraced
        group = _reach(board.grid, untraced, first, untraced)
        traced.append(board.grid.hexes(group))
        untraced ^= group
    return traced


def pinned_among(board: Board, hexes: int) -> int:
    """Return those of a set of hexes where a piece is alone on a bridge."""
    return bridges(board.grid, board.layers[0], hexes & ~board.layers[1])


def bridges(grid: Grid, occupied: int, hexes: int) -> int:
    """Return those of a set of hexes without which the occupied ones fall apart."""
    # Neighbours that form one unbroken arc hold on to each other, so only a hex with two arcs needs a trace.
    sides = grid.facing(occupied)
    one_arc = two_arcs = 0
    before = sides[-1]
    for side in sides:
        arc_starts = side & ~before
        two_arcs |= one_arc & arc_starts
        one_arc |= arc_starts
        before = side
    suspects = hexes & two_arcs & occupied
    if suspects and not _may_have_a_hole(grid, sides, occupied):  # Only a way round a hole can join two arcs.
        return suspects
    pinned = 0
    while suspects:
        bit = suspects & -suspects
        suspects ^= bit
        rest = occupied ^ bit
        beside = grid.spread(bit) & rest
        if _reach(grid, rest, beside & -beside, beside) & beside != beside:
            pinned |= bit
    return pinned


def _may_have_a_hole(grid: Grid, sides: tuple[int, ...], occupied: int) -> bool:
    """Return False only if the hive is one group with no hole.

    By Euler's formula, hexes less shared sides plus shared corners is groups less holes.
    """
    east, north_east, north_west = (occupied & side for side in sides[:3])
    shared = east.bit_count() + north_east.bit_count() + north_west.bit_count()
    corners = (east & north_east).bit_count() + (north_east & north_west).bit_count()
    return (
        occupied.bit_count() - shared + corners != 1
        or _reach(grid, occupied, occupied & -occupied, occupied) != occupied
    )


def pinned_pieces(board: Board) -> list[Piece]:
    """Return every pinned piece of either colour, in reading order."""
    return [board.stacks[hex_][0] for hex_ in board.grid.hexes(pinned_among(board, board.layers[0]))]


def is_pinned(board: Board, piece: Piece) -> bool:
    """Return whether a piece is on the table, and lifting it would split the hive."""
    return piece in board.where and bool(pinned_among(board, board.grid.bits[board.where[piece]]))


def is_free(board: Board, piece: Piece) -> bool:
    """Return whether a piece is on the table, uncovered and not pinned."""
    return piece in board.where and not board.is_covered(piece) and not is_pinned(board, piece)


def pinned_by(board: Board, piece: Piece) -> list[Piece]:
    """Return the pieces of the other colour that lifting this one would free. There are none unless it is free."""
    if not is_free(board, piece):
        return []
    opponents = [other for other in pinned_pieces(board) if other.colour is not piece.colour]
    return [other for other in opponents if not is_pinned(board.without(piece), other)]

"""One Hive: tracing, groups and pins."""

from tutor.rules.board import Board
from tutor.rules.grid import Grid
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece


def _reach(grid: Grid, occupied: int, start: int, goal: int) -> int:
    """Follow shared sides through occupied hexes, until the trace covers the goal or can go no further."""
    reached, width = start, grid.width
    while reached & goal != goal:
        east, west = reached | reached << 1, reached | reached >> 1  # `grid.spread`, without the cost of the call
        grown = (east | west | east >> width | west << width) & occupied
        if grown == reached:
            break
        reached = grown
    return reached


def rings(board: Board, start: Hex) -> list[list[Hex]]:
    """The trace from one occupied hex: that hex, the occupied hexes beside it, those beside them, and so on."""
    grid, reached = board.grid, 0
    found, ring = [], grid.bit(start)
    while ring:
        found.append(grid.hexes(ring))
        reached |= ring
        ring = grid.spread(ring) & board.layers[0] & ~reached
    return found


def groups(board: Board) -> list[list[Hex]]:
    """The occupied hexes, group by group, in reading order."""
    found, left = [], board.layers[0]
    while left:
        group = _reach(board.grid, left, left & -left, left)
        found.append(board.grid.hexes(group))
        left ^= group
    return found


def pinned_among(board: Board, hexes: int) -> int:
    """Those of these hexes where a piece is alone on a bridge."""
    return bridges(board.grid, board.layers[0], hexes & ~board.layers[1])


def bridges(grid: Grid, occupied: int, hexes: int) -> int:
    """Those of these hexes without which the occupied ones fall apart."""
    # Neighbours that form one unbroken arc hold on to each other, so only a hex with two arcs needs a trace.
    sides = grid.facing(occupied)
    one_arc = two_arcs = 0
    before = sides[5]
    for side in sides:
        arc_starts = side & ~before
        two_arcs |= one_arc & arc_starts
        one_arc |= arc_starts
        before = side
    suspects, pinned = hexes & two_arcs & occupied, 0
    if suspects and not _may_have_a_hole(grid, sides, occupied):  # only a way round a hole can join two arcs
        return suspects
    while suspects:
        bit = suspects & -suspects
        suspects ^= bit
        rest = occupied ^ bit
        beside = grid.spread(bit) & rest
        if _reach(grid, rest, beside & -beside, beside) & beside != beside:
            pinned |= bit
    return pinned


def _may_have_a_hole(grid: Grid, sides: tuple[int, ...], occupied: int) -> bool:
    """By Euler's formula, hexes less shared sides plus shared corners is groups less holes."""
    east, north_east, north_west = (occupied & side for side in sides[:3])
    shared = east.bit_count() + north_east.bit_count() + north_west.bit_count()
    corners = (east & north_east).bit_count() + (north_east & north_west).bit_count()
    return (
        occupied.bit_count() - shared + corners != 1
        or _reach(grid, occupied, occupied & -occupied, occupied) != occupied
    )


def pinned_pieces(board: Board) -> list[Piece]:
    """Every pinned piece of either colour, in reading order."""
    return [board.stacks[hex_][0] for hex_ in board.grid.hexes(pinned_among(board, board.layers[0]))]


def is_pinned(board: Board, piece: Piece) -> bool:
    return piece in board.where and bool(pinned_among(board, board.grid.bits[board.where[piece]]))


def is_free(board: Board, piece: Piece) -> bool:
    """Whether the piece is on the table, uncovered and not pinned."""
    return piece in board.where and not board.is_covered(piece) and not is_pinned(board, piece)


def pinned_by(board: Board, piece: Piece) -> list[Piece]:
    """The pieces of the other colour that would be free if this free piece were lifted."""
    pinned = [one for one in pinned_pieces(board) if one.colour is not piece.colour] if is_free(board, piece) else []
    return [one for one in pinned if not is_pinned(board.without(piece), one)]

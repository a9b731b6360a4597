"""This module says which pieces may come in from the hand, and where."""

from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import Position


def timing_violation(position: Position, piece: Piece) -> Rule | None:
    """Return the rule of the Queen's timing that forbids placing this piece now, if one does."""
    queen = QUEENS[position.to_move]
    if queen in position.board.where:
        return None
    turns = position.placed(position.to_move)
    if piece == queen:
        return Rule.QUEEN_FIRST_TURN if turns == 0 and not position.queen_first else None
    return Rule.QUEEN_BY_FOURTH_TURN if turns >= 3 else None


def _conditions(position: Position) -> tuple[int, int, int]:
    """Return the sets of hexes that are occupied, that are too near the opponent, and that touch the hive."""
    board = position.board
    grid = board.grid
    occupied = board.layers[0]
    if not occupied:
        return 0, 0, grid.bit(ORIGIN)
    is_blacks_first_piece = len(board.where) == 1  # It alone may touch the opponent.
    hostile = 0 if is_blacks_first_piece else grid.spread(board.held_by(position.to_move.opponent))
    return occupied, hostile, grid.spread(occupied)


def placement_hexes(position: Position) -> int:
    """Return the set of hexes where the mover may place. On an empty table one hex stands for all."""
    occupied, hostile, touching = _conditions(position)
    return touching & ~(occupied | hostile)


def hex_violation(position: Position, target: Hex) -> Rule | None:
    """Return the rule that keeps the mover from placing on this hex, if one does."""
    occupied, hostile, touching = _conditions(position)
    bit = position.board.grid.bit(target)
    if bit & occupied:
        return Rule.PLACE_ON_PIECE
    if bit & hostile:
        return Rule.PLACE_BESIDE_OPPONENT
    return Rule.PLACE_APART if occupied and not bit & touching else None

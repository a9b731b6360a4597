"""This module says whether the side to move may use a piece now."""

from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.position import Position

_CARRIERS = {colour: (Piece(colour, Insect.PILLBUG), Piece(colour, Insect.MOSQUITO)) for colour in Colour}


def move_violation(position: Position, piece: Piece) -> Rule | None:
    """Return the first rule that keeps a piece on the table from moving by itself, if one does."""
    return Rule.NOT_YOUR_PIECE if piece.colour is not position.to_move else _lift_violation(position, piece)


def movers(position: Position) -> int:
    """Return the set of hexes whose top piece has no `move_violation`."""
    board = position.board
    frozen = frozen_piece(position)
    sources = board.held_by(position.to_move) if QUEENS[position.to_move] in board.where else 0
    if frozen and frozen in board.where and not board.is_covered(frozen):
        return sources & ~board.grid.bits[board.where[frozen]]
    return sources


def carriers(position: Position) -> list[Piece]:
    """Return the mover's Pillbug, and their Mosquito if it touches an uncovered one, even if they cannot act now."""
    board = position.board
    pillbug, mosquito = _CARRIERS[position.to_move]
    pieces = [pillbug] if pillbug in board.where else []
    if mosquito in board.where and Insect.PILLBUG in position.game_type.expansions:
        touched = board.tops_beside(board.where[mosquito])
        if any(other.insect is Insect.PILLBUG for other in touched):
            pieces.append(mosquito)
    return pieces


def relocation_violation(position: Position, piece: Piece, carrier: Piece) -> Rule | None:
    """Return the first rule that keeps a carrier from picking up a piece beside it, if one does."""
    board = position.board
    if violation := _lift_violation(position, piece):
        return violation
    if board.height(board.where[carrier]) > 1 or carrier == position.last_moved:
        return Rule.RELOCATE_UNAVAILABLE
    if board.height(board.where[piece]) > 1:
        return Rule.RELOCATE_STACKED
    return Rule.RELOCATE_JUST_MOVED if piece == position.last_moved else None


def frozen_piece(position: Position) -> Piece | None:
    """Return the mover's piece that the opponent relocated last turn, if there is one."""
    piece = position.last_moved
    return piece if piece is not None and piece.colour is position.to_move else None


def _lift_violation(position: Position, piece: Piece) -> Rule | None:
    if QUEENS[position.to_move] not in position.board.where:
        return Rule.QUEEN_NOT_PLACED
    if position.board.is_covered(piece):
        return Rule.COVERED
    return Rule.FROZEN if piece == position.last_moved and frozen_piece(position) else None

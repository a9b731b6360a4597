"""What would work instead."""

from tutor.notation.moves import Proposal
from tutor.rules.connectivity import is_free
from tutor.rules.ids import Rule
from tutor.rules.moves import landings, legal_actions
from tutor.rules.pieces import Piece
from tutor.rules.position import Action, Move, Position

NEAREST = 3


def freeing_moves(position: Position, piece: Piece) -> list[Move]:
    """Every legal move of another piece, and every placement, after which this piece is free."""
    board = position.board
    return [
        move
        for move in legal_actions(position)
        if move and move.piece != piece and is_free(board.with_piece(*move), piece)
    ]


def fixes_for(position: Position, proposal: Proposal, rule: Rule | None) -> list[Action]:
    """Legal actions to offer after a refusal."""
    piece, target, _ = proposal
    if rule is None:
        return []
    if piece is None:
        return legal_actions(position)[:1]
    if rule is Rule.ONE_HIVE:
        return [*freeing_moves(position, piece)]
    hexes = position.board.grid.hexes(landings(position, piece))
    if target is not None:
        hexes.sort(key=target.distance)
    return [Move(piece, hex_) for hex_ in hexes[:NEAREST]]

"""Reading a relocation from taps. The carrier may be chosen before its piece, after it, or not at all."""

from __future__ import annotations

from tutor.activities.board.modes import Carrier
from tutor.activities.board.move_dialogs import PickUp, which_move_dialog
from tutor.activities.core.panel import Option, Panel, giving
from tutor.language.message import Message
from tutor.notation.moves import Proposal
from tutor.rules.hexes import Hex
from tutor.rules.movement import moves_as
from tutor.rules.moves import able_to_relocate, is_legal, relocations
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PieceMove, Position
from tutor.rules.turn import carriers


def pair_up(position: Position, held: Piece, tapped: Piece, carrier: Carrier | None) -> PickUp | Panel | None:
    """Return what a tap on a second piece comes to, if one of the two may be meant to carry the other.

    `carrier` has been chosen already for the held piece. The relocation need not be legal, since its refusal will be
    explained. With None, the tap is read as any other, for example as a climb.
    """
    where = position.board.where
    if held not in where or where[held].distance(where[tapped]) != 1:
        return None
    if carrier is None and held in carriers(position):
        return _after_a_carrier(position, held, tapped)
    if tapped not in carriers(position) or _is_a_climber(position, held):
        return None
    if carrier and carrier.piece == tapped:
        itself = Option("itself", Message("board-move-carrier", piece=tapped), giving(PickUp(tapped)))
        return _carry_or(itself, held, carrier)
    return PickUp(held, Carrier(tapped, was_chosen_last=True))


def put_down(position: Position, piece: Piece, carrier: Carrier, target: Hex, *, is_contest: bool) -> Proposal | Panel:
    """Return the move that ends a relocation on a hex, or a dialog if the same taps could mean to move the carrier."""
    carried = Proposal(piece, target)
    other = PieceMove(carrier.piece, target)
    readings = [carried, Proposal.from_action(other)]
    if piece in able_to_relocate(position, other):  # Each of the two can carry, so their order says nothing.
        return which_move_dialog(position.board, readings) if is_legal(position, carried.action) else readings[1]
    may_be_a_change_of_mind = is_contest and carrier.was_chosen_last and piece.colour is position.to_move
    if may_be_a_change_of_mind and is_legal(position, other):
        return which_move_dialog(position.board, readings)
    return carried


def _after_a_carrier(position: Position, carrier: Piece, tapped: Piece) -> PickUp | Panel | None:
    """Return what a tap on a carrier's neighbour comes to. A Mosquito may be able to climb onto it instead."""
    carry = PickUp(tapped, Carrier(carrier))
    if not _is_a_climber(position, carrier):
        return carry
    if tapped not in relocations(position, carrier):
        return None
    climb = Proposal(carrier, position.board.where[tapped])
    if not is_legal(position, climb.action):
        return carry
    if tapped.insect is Insect.PILLBUG:
        return None
    return _carry_or(
        Option("climb", Message("board-climb-onto", piece=tapped), giving(climb)), tapped, Carrier(carrier)
    )


def _is_a_climber(position: Position, piece: Piece) -> bool:
    """Return whether a piece on the table is the mover's, and moves as a Beetle."""
    return piece.colour is position.to_move and Insect.BEETLE in moves_as(position.board, piece)


def _carry_or(other: Option, piece: Piece, carrier: Carrier) -> Panel:
    """Return the dialog that asks whether a piece is to be relocated, or something else is meant."""
    relocate = Option("relocate", Message("board-relocate", piece=piece), giving(PickUp(piece, carrier)))
    return Panel(Message("board-which-move"), options=[relocate, other])

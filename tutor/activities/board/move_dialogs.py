"""The dialogs that find out which move the learner means. Each option gives a proposal, a piece or another dialog."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tutor.activities.board.modes import Carrier
from tutor.activities.core.panel import Option, Panel, giving
from tutor.language.message import Message
from tutor.language.voice import full_name
from tutor.notation.descriptions import say_proposal
from tutor.notation.moves import Proposal, format_proposal
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece


class PickUp(NamedTuple):
    """A request to hold a piece, or with no piece to put down the one that is held."""

    piece: Piece | None
    carrier: Carrier | None = None


def chosen_twice_dialog(board: Board, piece: Piece) -> Panel:
    """Return the dialog for a piece chosen twice. That is most likely a change of mind, but any attempt is allowed."""
    hex_ = board.where[piece]
    options = [
        Option("put-back", Message("board-put-back", piece=piece), giving(PickUp(None))),
        Option("where", Message("board-ask-where", piece=piece), giving(Proposal(piece))),
        Option("stay", Message("board-go-nowhere"), giving(Proposal(piece, hex_))),
    ]
    if board.height(hex_) > 1:
        options.append(Option("stack", Message("board-look-inside", piece=piece), giving(stack_dialog(board, hex_))))
    return Panel(full_name(piece), options=options)


def stack_dialog(board: Board, hex_: Hex) -> Panel:
    """Return the dialog that lists the pieces of a stack, so that a buried one can be tried."""
    options = [
        Option(str(piece), Message("board-stack-level", level=level, piece=piece), giving(PickUp(piece)))
        for level, piece in enumerate(board.stack(hex_), 1)
    ]
    return Panel(Message("board-stack-heading"), options=options[::-1])


def which_move_dialog(board: Board, readings: Sequence[Proposal]) -> Panel:
    """Return the dialog for a typed text that fits several moves."""
    options = [Option(format_proposal(board, move), say_proposal(board, move), giving(move)) for move in readings]
    return Panel(Message("board-which-move"), options=options)

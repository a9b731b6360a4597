"""This module says what is wrong with a position that was set up by hand."""

from tutor.language.message import Message
from tutor.rules.faults import Fault, Flaw
from tutor.rules.position import Position


def say_fault(position: Position, fault: Fault) -> Message:
    """Return a sentence that says what a fault of this position is."""
    if not fault.pieces:
        return Message("fault-of-start", flaw=fault.flaw)
    piece = fault.pieces[0]
    opponent = piece.colour.opponent
    match fault.flaw:
        case Flaw.SPLIT:
            return Message("fault-split", groups=fault.number, stray=piece, other=fault.pieces[1])
        case Flaw.NOT_IN_SET:
            return Message("fault-not-in-set", piece=piece, game_type=str(position.game_type))
        case Flaw.TOO_MANY_TURNS:
            return Message(
                "fault-too-many-turns",
                side=piece.colour,
                turns=position.placed(piece.colour),
                opponent=opponent,
                opponents_turns=fault.number,
                mover=position.to_move,
            )
    return Message("fault-of-piece", flaw=fault.flaw, piece=piece, opponent=opponent)

"""What is wrong with a set-up position, in words."""

from tutor.rules.faults import Fault, Flaw
from tutor.rules.position import Position

_LAST = "{0.name} is marked as last moved, but "
_WORDS = {
    Flaw.SPLIT: "The pieces form {number} groups, not one hive: {0.name} is not linked to {1.name}.",
    Flaw.NOT_IN_SET: "{0.name} is not part of a {position.game_type} game.",
    Flaw.CANNOT_CLIMB: "{0.name} is on top of a piece. Only a Beetle or a Mosquito can be.",
    Flaw.CLIMBED_TOO_SOON: "{0.name} has climbed, but no piece may move before its Queen is placed.",
    Flaw.WHITE_HAS_NOT_STARTED: "White starts, but has no piece on the table.",
    Flaw.BLACK_HAS_NOT_STARTED: "Black has no piece on the table, so White must have just one, with Black to move.",
    Flaw.QUEEN_OVERDUE: "{0.name} is overdue: she must be one of {0.colour.word}'s first four pieces.",
    Flaw.TOO_MANY_TURNS: (
        "{0.colour.opponent.word} has too many pieces down: {0.colour.word} has no Queen yet, and so has had {placed} "
        "turns, and with {position.to_move.word} to move {0.colour.opponent.word} has had {number}."
    ),
    Flaw.LAST_MOVED_ABSENT: _LAST + "is not on the table.",
    Flaw.LAST_MOVED_COVERED: _LAST + "is covered.",
    Flaw.LAST_MOVED_TOO_SOON: _LAST + "{0.colour.opponent.word}'s Queen is not placed yet.",
    Flaw.LAST_MOVED_BY_NOTHING: (
        _LAST + "{0.colour.opponent.word} had the last turn and has no Pillbug or Mosquito that can have put it there."
    ),
}


def say_fault(position: Position, fault: Fault) -> str:
    placed = position.placed(fault.pieces[0].colour) if fault.pieces else 0
    return _WORDS[fault.flaw].format(*fault.pieces, position=position, number=fault.number, placed=placed)

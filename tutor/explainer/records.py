"""A record of a game may stop short, at an illegal or unreadable move. This module says why."""

from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import format_proposal
from tutor.notation.record import Record
from tutor.rules.game import GameState


def why_it_stops(record: Record) -> Words:
    """Return what is wrong with the move after the last good one. There is nothing to say if `record.is_whole`."""
    if record.refused is None:
        return record.damage
    verdict = explain(record.game, record.refused)
    move = format_proposal(record.game.position.board, record.refused)
    illegal = Message("status-record-illegal-ply", ply=record.game.ply + 1, move=move)
    return sentences(illegal, verdict.summary, verdict.advice)


def whole_game(record: Record, stopping: str = "") -> GameState:
    """Return the game of a record, or raise TutorError if the record is not sound to its end.

    `stopping` is what this user can type to stop at a ply, such as "--ply {}", if they have a way.
    """
    if record.is_whole:
        return record.game
    reason = why_it_stops(record)
    if stopping and record.game.ply:
        reason = sentences(reason, Message("status-record-how-to-stop", option=stopping.format(record.game.ply)))
    raise TutorError(reason, record.place)

"""Why a record stops short."""

from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.notation.moves import format_proposal
from tutor.notation.record import Record
from tutor.rules.game import GameState


def why_it_stops(record: Record) -> str:
    """What is wrong with the move after the last good one. Empty for a sound record."""
    if record.refused is None:
        return record.damage
    explanation = explain(record.game, record.refused)
    move = format_proposal(record.game.position.board, record.refused)
    return f"Ply {record.game.ply + 1}, '{move}', is illegal. {explanation.summary} {explanation.advice}".strip()


def whole_game(record: Record, stopping: str = "") -> GameState:
    """The game of a record that must be sound to its end. `stopping` is how this user stops at ply {}, if they can."""
    if reason := why_it_stops(record):
        before = f" {stopping.format(record.game.ply)} stops before it." if record.game.ply and stopping else ""
        raise TutorError(f"{record.place}: {reason}{before}" if record.place else reason + before)
    return record.game

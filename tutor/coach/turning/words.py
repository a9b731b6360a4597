"""A turning point in words. `you` is always the learner's side, or None if they have none."""

from tutor.coach.turning.point import TurningFact, TurningIdea, TurningPoint
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.rules.board import Board
from tutor.rules.pieces import Colour

_ROUNDED_TO = 5  # A cost is told to the nearest this many in 100, since it is only an estimate.
_ON_A_QUEENS_ROOM = (
    TurningIdea.CROWDED_QUEEN,
    TurningIdea.EASED_ATTACK,
    TurningIdea.MISSED_ESCAPE,
    TurningIdea.MISSED_ATTACK,
)


def title(idea: TurningIdea) -> Message:
    """Return the short name of an idea."""
    return Message("turning-title", idea=idea)


def describe(point: TurningPoint, you: Colour | None) -> Words:
    """Return all that is said of a turning point. It gives the better move away."""
    return sentences(reasons(point, you), estimate(point, you))


def estimate(point: TurningPoint, you: Colour | None) -> Message:
    """Return the sentence that tells what a turning point is estimated to have cost."""
    wins = _ROUNDED_TO * round(100 * point.cost / _ROUNDED_TO)
    return Message("turning-estimate", side=Voice(point.position.board, you).side(point.side), wins=wins)


def reasons(point: TurningPoint, you: Colour | None) -> Words:
    """Return the sentences that tell a turning point's facts, or the one that says it has none."""
    if not point.facts:
        return Message("turning-unexplained")
    return sentences(*(_fact_words(point, fact, you) for fact in point.facts))


def harm(point: TurningPoint, you: Colour | None) -> Words:
    """Return what the move played did, if a fact tells of that. It keeps the better move secret."""
    return next((_fact_words(point, fact, you) for fact in point.facts if not fact.idea.is_missed), "")


def none_found(side: Colour, you: Colour | None) -> Message:
    """Return the sentence which says that a side has no turning point."""
    return Message("turning-none", side=Voice(Board(), you).side(side))


def _fact_words(point: TurningPoint, fact: TurningFact, you: Colour | None) -> Message:
    voice = Voice(point.position.board, you)
    if fact.idea in _ON_A_QUEENS_ROOM:
        return Message("turning-fact-on-queen", idea=fact.idea, queen=voice.kind(fact.piece), sides=fact.sides)
    piece = voice.apart(fact.piece)
    if fact.is_lasting:
        return Message("turning-lasting-self-pin", piece=piece)
    return Message("turning-fact-on-piece", idea=fact.idea, piece=piece)

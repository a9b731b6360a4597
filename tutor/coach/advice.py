"""What the coach says during a game: how near the end is, and what the mover needs to be told."""

from tutor.coach import idea_words, ideas
from tutor.explainer.gist import crowd
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.rules.pieces import QUEENS, Colour
from tutor.rules.position import Position
from tutor.rules.wins import winning_actions

_MOST_BEFORE_THE_QUEEN = 3  # A side may place this many pieces before its Queen.


def gauge(position: Position, you: Colour | None) -> Words:
    """Return how many of the six hexes round each Queen are filled. A Queen in hand is left out.

    The learner's Queen comes last. With no learner's side, White's comes first.
    """
    voice = Voice(position.board, you)
    gauges = []
    for colour in (you.opponent, you) if you else Colour:
        filled = crowd(position, colour)
        if filled is not None:
            gauges.append(Message("coach-gauge", side=voice.side(colour), dots="●" * filled + "○" * (6 - filled)))
    if len(gauges) == 2:
        return Message("coach-both-gauges", theirs=gauges[0], yours=gauges[1])
    return gauges[0] if gauges else ""


def situation(position: Position, *, is_lesson: bool) -> Words | None:
    """Return what the mover needs to be told, if anything. Outside a lesson, that is only what the rules force."""
    you = position.to_move
    if position.placed(you) == 0:
        return Message("coach-place-a-piece")
    if QUEENS[you] not in position.board.where and position.placed(you) == _MOST_BEFORE_THE_QUEEN:
        return Message("coach-place-the-queen")
    if not is_lesson:
        return None
    if any(winning_actions(position)):
        return Message("coach-can-win-now")
    if threat := ideas.first_threat(position):
        return sentences(Message("coach-careful"), idea_words.threat_words(threat, Voice.of_mover(position)))
    return None

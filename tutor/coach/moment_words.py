"""What a search of a game found, in words that claim no more than was searched.

`you` is always the learner's side, or None if they have none.
"""

from collections import Counter
from collections.abc import Sequence

from tutor.coach.moments import Kind, Moment
from tutor.language.message import Message, Words
from tutor.language.voice import Side, Voice
from tutor.rules.board import Board
from tutor.rules.game import move_number
from tutor.rules.pieces import Colour


def _side(colour: Colour, you: Colour | None) -> Side:
    return Voice(Board(), you).side(colour)


def headline(moment: Moment, you: Colour | None = None) -> Message:
    """Return the headline for one moment."""
    side = _side(moment.before.to_move, you)
    if moment.kind is Kind.MISSED:
        return Message("moment-missed", side=side, turns=moment.turns)
    if moment.turns:
        return Message("moment-allowed", side=side, turns=moment.turns)
    return Message("moment-surrounded-own", side=side)


def headline_of(moments: Sequence[Moment], you: Colour | None = None) -> Message:
    """Return one headline for the moments of one ply: a single one, or a missed win and then an allowed one."""
    if len(moments) == 1:
        return headline(moments[0], you)
    missed, allowed = moments
    side = _side(missed.before.to_move, you)
    if allowed.turns:
        return Message("moment-missed-and-allowed", side=side, missed=missed.turns, allowed=allowed.turns)
    return Message("moment-missed-and-lost", side=side, missed=missed.turns)


def summary(moments: Sequence[Moment], turns: int, you: Colour | None = None) -> Message:
    """Return a sentence that counts the learner's moments, or both sides' if the learner has no side."""
    if not moments:
        return Message("moments-none", turns=turns, is_yours=you is not None)
    tallies = []
    for colour in Colour:
        counts = Counter(moment.kind for moment in moments if moment.before.to_move is colour)
        if counts:
            tallies.append(_tally(_side(colour, you), counts[Kind.MISSED], counts[Kind.ALLOWED]))
    return Message("moments-summary", turns=turns, tallies=tuple(tallies))


def _tally(side: Side, missed: int, allowed: int) -> Message:
    if not allowed:
        return Message("moments-tally-missed", side=side, missed=_wins(missed))
    if not missed:
        return Message("moments-tally-allowed", side=side, allowed=_wins(allowed))
    return Message("moments-tally-both", side=side, missed=_wins(missed), allowed=_wins(allowed))


def _wins(count: int) -> Message:
    return Message("moments-wins", count=count)


def forced_words(ply: int, turns: int, winner: Colour, you: Colour | None = None) -> Message:
    """Return the sentence that says that every move at a ply lost.

    `turns` are those that were searched, since another move might have held out longer than the one played.
    """
    return Message("moments-forced", loser=_side(winner.opponent, you), winner=_side(winner, you), ply=ply, turns=turns)


def cleared_words(moments: Sequence[Moment], you: Colour | None = None) -> Words:
    """Return the sentence about the moments that a deeper search has dropped, if there are any.

    At such a moment the move played still wins, or every other loses too.
    """
    moves = tuple(
        Message("moments-numbered-move", side=_side(moment.before.to_move, you), number=move_number(moment.ply))
        for moment in moments
    )
    return Message("moments-cleared", moves=moves) if moves else ""

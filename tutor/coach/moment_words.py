"""What a search of a game found, in words that claim no more than was searched."""

from collections import Counter
from collections.abc import Sequence

from tutor.coach.moments import Kind, Moment
from tutor.explainer.wording.phrases import capital, counted, listed
from tutor.language.voice import Voice
from tutor.notation.moves import COUNTS
from tutor.rules.board import Board
from tutor.rules.pieces import Colour

_VERBS = {Kind.MISSED: "missed", Kind.ALLOWED: "allowed"}


def headline(moment: Moment, you: Colour | None = None) -> str:
    side, is_yours = Voice(Board(), you).side(moment.before.to_move), you is moment.before.to_move
    verb = _VERBS[moment.kind]
    own = f"surrounded {'your' if is_yours else 'their'} own Queen"
    return f"{capital(side)} {f'{verb} a win in {COUNTS[moment.turns]}' if moment.turns else own}"


def headline_of(moments: Sequence[Moment], you: Colour | None = None) -> str:
    """Of all that one move did."""
    first, *also = moments
    more = (f", and allowed a win in {COUNTS[one.turns]}" if one.turns else ", and lost at once" for one in also)
    return headline(first, you) + "".join(more)


def summary(moments: Sequence[Moment], turns: int, you: Colour | None = None) -> str:
    """Of one side's moments, or with no side of both sides'."""
    found = []
    for colour in Colour:
        kinds = Counter(one.kind for one in moments if one.before.to_move is colour)
        deeds = [f"{_VERBS[kind]} {counted(kinds[kind], 'win')}" for kind in Kind if kinds[kind]]
        found += [f"{Voice(Board(), you).side(colour)} {listed(deeds)}"] if deeds else []
    if found:
        return f"Looking {COUNTS[turns]} turn{'s' if turns > 1 else ''} ahead, {'; '.join(found)}."
    return f"No win in {COUNTS[turns]} was missed or allowed{' by you' if you else ''}."


def forced_words(ply: int, turns: int, winner: Colour, you: Colour | None = None) -> str:
    """`turns` are those that were searched: another move might have held out longer than the one played."""
    side = Voice(Board(), you).side
    return f"Whatever {side(winner.opponent)} played at ply {ply}, {side(winner)} could win within {COUNTS[turns]}."


def cleared_words(plies: Sequence[int]) -> str:
    """Of moments that a deeper search drops: the move played still wins, or every other loses too."""
    which = f"{'Plies' if plies[1:] else 'Ply'} {listed(plies)}" if plies else ""
    return which and f"{which} did not change the result at this depth."

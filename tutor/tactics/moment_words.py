"""What a search of a game found, in words that claim no more than was searched."""

from collections.abc import Sequence

from tutor.explainer.wording.phrases import capital, counted, listed
from tutor.explainer.wording.voice import Voice
from tutor.notation.moves import COUNTS
from tutor.rules.board import Board
from tutor.rules.pieces import Colour
from tutor.tactics.moments import Kind, Moment


def headline(moment: Moment, you: Colour | None = None) -> str:
    side, is_yours = Voice(Board(), you).side(moment.before.to_move), you is moment.before.to_move
    verb = "missed" if moment.kind is Kind.MISSED else "allowed"
    own = f"surrounded {'your' if is_yours else 'their'} own Queen"
    return f"{capital(side)} {f'{verb} a win in {COUNTS[moment.turns]}' if moment.turns else own}"


def summary(moments: Sequence[Moment], turns: int, you: Colour | None = None) -> str:
    """Of one side's moments, or with no side of both sides'."""
    missed, whose = sum(one.kind is Kind.MISSED for one in moments), " by you" if you else ""
    counts = {"missed": missed, "allowed": len(moments) - missed}
    if found := [f"{counted(count, 'win')} {verb}" for verb, count in counts.items() if count]:
        return f"Looking {COUNTS[turns]} turns ahead: {listed(found)}{whose}."
    return f"No win in {COUNTS[turns]} was missed or allowed{whose}."


def forced_words(ply: int, turns: int, winner: Colour, you: Colour | None = None) -> str:
    side = Voice(Board(), you).side
    return f"Whatever {side(winner.opponent)} played at ply {ply}, {side(winner)} could win in {COUNTS[turns]}."

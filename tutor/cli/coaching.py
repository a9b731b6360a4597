"""What `review --coach` adds for each game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tutor.explainer.wording.outcomes import say_action
from tutor.notation.moves import COUNTS, format_action
from tutor.rules.game import GameState
from tutor.tactics.budget import Budget, OutOfTimeError
from tutor.tactics.moments import Kind, Moment, moments_by_ply
from tutor.tactics.solver import Solver


class Coaching(NamedTuple):
    turns: int
    moments: list[Moment]
    searched: int  # plies, from the first
    is_whole: bool

    def to_dict(self) -> dict[str, object]:
        """An unfinished search has no list of moments, since a short one would read as a whole one."""
        moments = [
            {
                "ply": one.game.ply,
                "kind": one.kind.value,
                "turns": one.turns,
                "better": [format_action(one.before.board, action) for action in one.better],
            }
            for one in self.moments
        ]
        return {"moments": moments if self.is_whole else None}

    def lines(self) -> Iterator[str]:
        for one in self.moments:
            board, side, better = one.before.board, one.before.to_move.word, one.better[0]
            verb = "missed" if one.kind is Kind.MISSED else "allowed"
            deed = f"{verb} a win in {COUNTS[one.turns]}" if one.turns else "surrounded their own Queen"
            played, instead = format_action(board, one.game.action), say_action(board, better)
            yield f"Ply {one.game.ply} ({played}): {side} {deed}."
            yield f"  Instead, {instead} ({format_action(board, better)})."
        if self.is_whole and not self.moments:
            yield f"No win in {COUNTS[self.turns]} was missed or allowed."


def coach(game: GameState, turns: int, seconds: float) -> Coaching:
    plies: list[list[Moment]] = []
    try:
        for moments in moments_by_ply(game, turns, Solver(Budget(seconds=seconds))):
            plies.append(moments)  # one at a time, so that those before a time-out are kept
    except OutOfTimeError:
        pass
    return Coaching(turns, [one for moments in plies for one in moments], len(plies), len(plies) == game.ply)

"""This module stores the option that a learner picked or the hexes that they marked, so that a teacher can see it."""

from __future__ import annotations

import json
from typing import NamedTuple

from tutor.rules.board import Board
from tutor.rules.hexes import Hex

_FARTHEST = 100  # No hex that can be marked is more steps than this from the hive.


class GivenAnswer(NamedTuple):
    """A given answer is a wrong one that was not a move: an option's id, or marks set against the right ones."""

    option: str = ""
    right: frozenset[Hex] = frozenset()
    wrong: frozenset[Hex] = frozenset()
    missed: frozenset[Hex] = frozenset()

    def to_text(self, board: Board) -> str:
        """Return the text that is stored. Hexes are counted from the hive, since a stored position is shifted."""
        corner = min(board.stacks, default=Hex(0, 0))
        groups = (self.right, self.wrong, self.missed)
        steps = [sorted((at.q - corner.q, at.r - corner.r) for at in group) for group in groups]
        return json.dumps([self.option, *steps])

    @classmethod
    def from_text(cls, text: str, board: Board) -> GivenAnswer | None:
        """Return the answer that a stored text holds, or None if it is missing or damaged."""
        corner = min(board.stacks, default=Hex(0, 0))
        try:
            option, *steps = json.loads(text)
            right, wrong, missed = (
                frozenset(Hex(corner.q + int(dq), corner.r + int(dr)) for dq, dr in group) for group in steps
            )
        except (ValueError, TypeError, OverflowError, RecursionError):
            return None
        if any(at.distance(corner) > _FARTHEST for at in right | wrong | missed):
            return None
        return cls(str(option), right, wrong, missed) if option or wrong or missed else None

"""This module reads what lies between one move of a pasted game and the next."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto

from tutor.notation.pasted import tokens
from tutor.notation.pasted.comments import comment_at

MAX_TALK = 100_000  # This many characters in a row may hold no move.
_SIGNS_KEPT = 20  # Only the last signs of a long gap tell how the next move is set off.
_ASIDES_KEPT = 2  # The first few asides of a gap are kept, and the last.


class Joint(Enum):
    """A joint is the way in which a move is set off from the one before."""

    NUMBER = auto()
    SEMICOLON = auto()
    COMMA = auto()
    LINE = auto()
    SPACE = auto()
    LABEL = auto()


_JOINTS_BY_SIGN = {";": Joint.SEMICOLON, ",": Joint.COMMA, "\n": Joint.LINE}  # The first that a gap has counts.


@dataclass
class Gap:
    """A gap is what lies between one move and the next."""

    start: int
    end: int
    signs: str = ""  # These are its spaces and punctuation.
    number: int | None = None  # This is the next move's number.
    asides: tuple[str, ...] = ()  # These are its words, such as a remark in brackets.
    is_labelled: bool = False  # This says whether it ends in a label, such as "Ana: ".
    follows_prose: bool = False
    follows_remark: bool = False  # This says whether that prose began beside the move before.

    @property
    def joint(self) -> Joint:
        """The joint says how this gap sets off the next move."""
        if self.is_labelled:
            return Joint.LABEL
        if self.number is not None:
            return Joint.NUMBER
        return next((joint for sign, joint in _JOINTS_BY_SIGN.items() if sign in self.signs), Joint.SPACE)

    @property
    def has_line_end(self) -> bool:
        """A gap has a line end if the next move is on a later line."""
        return "\n" in self.signs

    @property
    def has_blank_line(self) -> bool:
        """A gap has a blank line if the next move is in another paragraph."""
        return "\n\n" in self.signs


def number_in(text: str) -> int:
    """Return the number in a text such as "12.", which may be wrapped over two lines."""
    return int(re.sub("[^0-9]", "", text))


def read_gap(text: str, start: int, aside_brackets: str) -> Gap:
    """Return the gap that starts here. `aside_brackets` are the opening brackets that can start an aside."""
    gap = Gap(start, start)
    limit = start + MAX_TALK
    while not tokens.ENDING.match(text, gap.end):
        comment = comment_at(text, gap.end, limit)
        if comment and not comment.is_doubtful:
            gap.end = comment.end
            continue
        token = tokens.GAP.match(text, gap.end, limit)
        if token is None:
            break
        if token["number"]:
            if gap.number is not None:
                break
            gap.number = number_in(token["number"])
        elif token["open"] and token["open"] in aside_brackets:
            token = tokens.ASIDES[token["open"]].match(text, gap.end)
            if token is None:
                break
            gap.asides = (*gap.asides[:_ASIDES_KEPT], token[0])
        elif token["open"] and tokens.TAG.match(text, gap.end):
            break
        elif not token["comment"]:
            gap.signs = gap.signs[-_SIGNS_KEPT:] + token[0][-_SIGNS_KEPT:]
        gap.end = token.end()
    return gap

"""This module finds where a {comment} ends. Programs write the user's own braces into one, and do not escape them."""

from __future__ import annotations

import re
from typing import NamedTuple

from tutor.notation.pasted import tokens

_DEEPEST = 6  # This many pairs of braces may lie inside one another.
_MOST_STRAY_BRACES = 20  # One comment may hold this many closing braces that nothing opened.


def _pair(depth: int) -> str:
    """Return the pattern for a pair of braces that may hold more pairs. Its bounded repeats keep reading linear."""
    return r"\{[^{}]*+\}" if depth == 1 else rf"\{{[^{{}}]*+(?:{_pair(depth - 1)}[^{{}}]*+){{0,50}}+\}}"


# "{round {two} of three}"
BALANCED = re.compile(_pair(_DEEPEST))
# "{a sad face :{ and no more}"
_TO_THE_FIRST_CLOSE = re.compile(r"\{[^}]*+\}")
# " and the rest of it}", after "{a smile :}"
_TO_A_STRAY_CLOSE = re.compile(rf"[^{{}}]*+(?:(?<!\n){_pair(2)}[^{{}}]*+){{0,5}}+\}}")
# What lies between two comments on lines of their own: "}", "3. wQ -wS1", "{"
_BETWEEN_TWO = re.compile(r"\} ?\n([^{}]*+)(?<=\n)\{")
# " and", where a sentence goes on after a brace
_MORE_WORDS = re.compile(r"[ ,.;:!?)]{0,4}+[^\W\d]")
# A line that starts "3. "
_NUMBERED_LINE = re.compile(r"\s*+[0-9]{1,5}+[.)] ")


class Comment(NamedTuple):
    """A comment is known by where it ends in the text."""

    end: int
    is_doubtful: bool = False  # If so, its braces can be paired in two ways, which give different moves.


def comment_at(text: str, start: int, limit: int) -> Comment | None:
    """Return the comment that opens at `start`. There is none unless it closes before `limit`."""
    braces = BALANCED.match(text, start, limit) or _TO_THE_FIRST_CLOSE.match(text, start, limit)
    if braces is None:
        return None
    end = braces.end()
    if any(tokens.MOVE.search(between) for between in _BETWEEN_TWO.findall(braces[0])):
        return Comment(end, is_doubtful=True)
    opens_a_line = text.endswith("\n", 0, start)
    for _ in range(_MOST_STRAY_BRACES):
        rest = _TO_A_STRAY_CLOSE.match(text, end, limit)
        if rest is None or tokens.TAG.search(rest[0]):
            break
        if not (opens_a_line and _is_in_mid_sentence(text, end)):
            is_chat = "\n\n" in rest[0] and not _NUMBERED_LINE.match(text, rest.end())
            return Comment(end, is_doubtful=not is_chat and bool(tokens.MOVE.search(rest[0])))
        end = rest.end()
    return Comment(end)


def _is_in_mid_sentence(text: str, at: int) -> bool:
    """Return whether words follow on the same line, and not a move."""
    words = _MORE_WORDS.match(text, at)
    return words is not None and not tokens.PIECE.match(text, words.end() - 1)

"""This module reads the numbers and texts of an address, which may have been typed or damaged."""

from __future__ import annotations

from tutor.errors import TutorError, quoted
from tutor.language.message import Message

Query = dict[str, str]  # These are the names and values that follow an address's question mark.


def number_in_address(text: str, most_digits: int = 5) -> int:
    """Return the number that a part of an address gives. Raises TutorError if it gives none."""
    if not (text.isascii() and text.isdigit() and len(text) <= most_digits):
        raise TutorError(Message("address-not-a-number", text=quoted(text), digits=most_digits))
    return int(text)


def number_or_zero(query: Query, name: str) -> int:
    """Return a number of the query, or 0 if the query lacks it."""
    return number_in_address(query.get(name, "0"))


def number_or_none(query: Query, name: str) -> int | None:
    """Return a number of the query, or None if the query lacks it."""
    return number_in_address(query[name]) if name in query else None

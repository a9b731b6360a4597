"""What the code below the faces says to people: values that are not yet in any language."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from typing import TypeAlias

from tutor.rules.pieces import Piece


class Message:
    """A sentence or a label, as the id of a Fluent message and the facts that go into it.

    The id is always written out as a literal where the message is made, so that a test can check every use against
    the catalogue.
    """

    def __init__(self, message_id: str, /, **arguments: Argument) -> None:
        self.id = message_id
        self.arguments = arguments

    def with_arguments(self, arguments: dict[str, Argument]) -> Message:
        """Return the same sentence with other facts in it."""
        return type(self)(self.id, **arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.id == other.id and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.arguments.items())))

    def __repr__(self) -> str:
        return f"Message({self.id!r}, {self.arguments!r})"


class Prose:
    """A text from a built-in lesson or the lookup. It is written in English, and translated in a PO file."""

    def __init__(self, context: str, source: str) -> None:
        self.context = context  # such as "the-bridge/first-look/say"
        self.source = source

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prose) and self.context == other.context and self.source == other.source

    def __hash__(self) -> int:
        return hash((self.context, self.source))

    def __repr__(self) -> str:
        return f"Prose({self.context!r}, {self.source!r})"


# Anything that can be shown. A plain text is shown as it is written: a name, notation, or a teacher's own prose.
Words: TypeAlias = Message | Prose | str
Argument: TypeAlias = "Words | int | Piece | Enum | tuple[Argument, ...]"


def sentences(*parts: Words) -> Words:
    """Return whole sentences as one paragraph. Empty ones are left out, and with none left the result is empty."""
    given = tuple(part for part in parts if part)
    if len(given) > 1:
        return Message("sentences", parts=given)
    return given[0] if given else ""


def lines(*parts: Words) -> Words:
    """Return whole sentences or labels, each on a line of its own. Empty ones are left out."""
    given = tuple(part for part in parts if part)
    if len(given) > 1:
        return Message("lines", parts=given)
    return given[0] if given else ""


def lost_words() -> Message:
    """Return the sentence that stands in for stored words that can no longer be read."""
    return Message("stored-words-lost")


def parts_of(value: Argument) -> Iterator[Argument]:
    """Yield a value and everything inside it, such as the pieces that a message names at any depth."""
    yield value
    if isinstance(value, Message):
        for argument in value.arguments.values():
            yield from parts_of(argument)
    elif isinstance(value, tuple) and not isinstance(value, Piece):
        for item in value:
            yield from parts_of(item)

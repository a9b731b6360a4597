"""The functions that a Fluent file may call, and how each kind of fact becomes text. docs/languages.md lists them.

Fluent cannot pass a term as an argument, so these functions stand in for terms. They hold no word of any language:
each asks for a message of `grammar.ftl`, and hands it the call's named options, such as `case: "acc"`, as variables.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Protocol

from tutor.language.message import Argument, Message, Prose
from tutor.language.voice import PieceName, Side, full_name
from tutor.rules.hexes import Direction
from tutor.rules.pieces import Colour, Insect, Piece

Options = Mapping[str, Argument]


class Speaker(Protocol):
    """What the functions need of a language."""

    def message_text(self, message: Message, options: Options) -> str: ...

    def prose_text(self, prose: Prose) -> str: ...


def selector_key(value: Argument) -> str | int:
    """Return what a value is called among the variants of a selector, such as `[ant]`, `[white]` or `[yes]`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Enum):
        return value.name.lower().replace("_", "-")
    return value if isinstance(value, int) else str(value)


def text_of(speaker: Speaker, value: Argument, options: Options) -> str:
    """Return any argument as text, in the form that the options ask for."""
    if isinstance(value, Message):
        return speaker.message_text(value, options)
    if isinstance(value, Prose):
        return speaker.prose_text(value)
    if isinstance(value, Piece):
        return speaker.message_text(full_name(value), options)
    if isinstance(value, tuple):
        return _list_text(speaker, value, options)
    if isinstance(value, Insect):
        return speaker.message_text(Message("insect", insect=value), options)
    if isinstance(value, Side | Colour):
        return speaker.message_text(Message("side", side=value), options)
    if isinstance(value, Direction):
        return speaker.message_text(Message("direction", direction=value), options)
    return str(value)


def _list_text(speaker: Speaker, items: tuple[Argument, ...], options: Options) -> str:
    parts = []
    for index, item in enumerate(items):
        if index:
            parts.append(speaker.message_text(Message("list-separator", is_last=index + 1 == len(items)), options))
        parts.append(text_of(speaker, item, options))
    return "".join(parts)


def _insect(speaker: Speaker, value: Argument, options: Options) -> Argument:
    if isinstance(value, PieceName):
        return value.piece.insect
    return value.insect if isinstance(value, Piece) else value


def _owner(speaker: Speaker, value: Argument, options: Options) -> Argument:
    if isinstance(value, PieceName):
        return value.owner
    return value.colour if isinstance(value, Piece) else value


def _noun(speaker: Speaker, value: Argument, options: Options) -> str:
    return text_of(speaker, _insect(speaker, value, options), options)


def _side(speaker: Speaker, value: Argument, options: Options) -> str:
    return text_of(speaker, _owner(speaker, value, options), options)


def _gender(speaker: Speaker, value: Argument, options: Options) -> str:
    return speaker.message_text(Message("gender", insect=_insect(speaker, value, options)), options)


def _count(speaker: Speaker, value: Argument, options: Options) -> int:
    return len(value) if isinstance(value, tuple) and not isinstance(value, Piece) else 1


def _capital(speaker: Speaker, value: Argument, options: Options) -> str:
    text = text_of(speaker, value, options)
    return text[:1].upper() + text[1:]


def _uncapital(speaker: Speaker, value: Argument, options: Options) -> str:
    text = text_of(speaker, value, options)
    return text[:1].lower() + text[1:]


def _spelled(speaker: Speaker, value: Argument, options: Options) -> str:
    return speaker.message_text(Message("spelled-number", number=value), options)


def _grouped(speaker: Speaker, value: Argument, options: Options) -> str:
    if not isinstance(value, int):
        return text_of(speaker, value, options)
    return f"{value:,}".replace(",", speaker.message_text(Message("thousands-separator"), options))


FUNCTIONS: dict[str, Callable[[Speaker, Argument, Options], Argument]] = {
    "PIECE": text_of,
    "LIST": text_of,
    "FORM": text_of,
    "NOUN": _noun,
    "SIDE": _side,
    "GENDER": _gender,
    "INSECT": _insect,
    "OWNER": _owner,
    "COUNT": _count,
    "CAPITAL": _capital,
    "UNCAPITAL": _uncapital,
    "SPELLED": _spelled,
    "GROUPED": _grouped,
}

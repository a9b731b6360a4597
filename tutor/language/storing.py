"""This module turns words into plain data and back, so that they can be stored in no language.

A plain text is stored as itself, which is also how earlier releases stored their English.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Any

from tutor.language.catalogue import english
from tutor.language.functions import selector_key
from tutor.language.message import Argument, Message, Prose, Words, lost_words
from tutor.language.voice import PieceName, Side
from tutor.rules.hexes import Direction
from tutor.rules.pieces import Colour, Insect, Piece

# These enums have words of their own. Any other is only selected on, and so is stored as its selector's key.
_ENUMS: dict[str, type[Enum]] = {"colour": Colour, "direction": Direction, "insect": Insect, "side": Side}
_DAMAGE = (ValueError, LookupError, TypeError, RecursionError)


def to_data(words: Words) -> Any:
    """Return words as data that JSON can hold, and that comes back from JSON equal to itself."""
    return _data_of(words)


def from_data(data: object) -> Words:
    """Return the words that `to_data` stored.

    If the data is damaged, or names a message that this release lacks, the result is a sentence that says so. It is
    never empty then, since a game's damage that came back empty would make the game look whole.
    """
    try:
        words = _value_of(data)
    except _DAMAGE:
        words = None
    if isinstance(words, Message | Prose | str) and not isinstance(words, Enum):
        return words
    return lost_words()


def with_texts_changed(words: Words, change: Callable[[str], str]) -> Words:
    """Return the same words, with a function applied to every plain text in them, at any depth."""
    changed = _with_texts_changed(words, change)
    assert isinstance(changed, Message | Prose | str)
    return changed


def _with_texts_changed(value: Argument, change: Callable[[str], str]) -> Argument:
    if isinstance(value, PieceName | Prose | Piece | Enum | int):
        return value
    if isinstance(value, Message):
        return Message(value.id, **{name: _with_texts_changed(item, change) for name, item in value.arguments.items()})
    if isinstance(value, tuple):
        return tuple(_with_texts_changed(item, change) for item in value)
    return change(str(value))


def with_messages_changed(words: Words, change: Callable[[Message], Words]) -> Words:
    """Return the same words, with a function applied to every message in them, the innermost first."""
    changed = _with_messages_changed(words, change)
    assert isinstance(changed, Message | Prose | str)
    return changed


def _with_messages_changed(value: Argument, change: Callable[[Message], Words]) -> Argument:
    if isinstance(value, PieceName | Piece):
        return value
    if isinstance(value, Message):
        arguments = {name: _with_messages_changed(item, change) for name, item in value.arguments.items()}
        return change(Message(value.id, **arguments))
    if isinstance(value, tuple):
        return tuple(_with_messages_changed(item, change) for item in value)
    return value


def _data_of(value: Argument) -> Any:
    if isinstance(value, PieceName):
        return {
            "name": _data_of(value.piece),
            "owner": value.owner.name,
            "is_numbered": value.is_numbered,
            "is_new": value.arguments["is_new"],
        }
    if isinstance(value, Message):
        return {"id": value.id, "arguments": {name: _data_of(item) for name, item in sorted(value.arguments.items())}}
    if isinstance(value, Prose):
        return {"context": value.context, "source": value.source}
    if isinstance(value, Piece):
        return {"piece": [value.colour.value, value.insect.value, value.number]}
    if isinstance(value, tuple):
        return [_data_of(item) for item in value]
    if isinstance(value, Enum):
        for name, kind in _ENUMS.items():
            if isinstance(value, kind):
                return {"enum": name, "member": value.name}
        return selector_key(value)
    return value


def _value_of(data: object) -> Argument:
    """Return the value that some data stands for. Raises one of the errors in `_DAMAGE` if it stands for none."""
    match data:
        case str() | int():
            return data
        case list():
            return tuple(_value_of(item) for item in data)
        case {"id": str(message_id), "arguments": dict(arguments)}:
            message = Message(message_id, **{name: _value_of(item) for name, item in arguments.items()})
            english(message)  # This raises an error now, and not on the screen, if the message cannot be worded.
            return message
        case {"context": str(context), "source": str(source)}:
            return Prose(context, source)
        case {"enum": str(name), "member": str(member)}:
            return _ENUMS[name][member]
        case {"name": piece, "owner": str(owner), "is_numbered": bool(is_numbered), "is_new": bool(is_new)}:
            return PieceName(_piece_of(piece), Side[owner], is_numbered=is_numbered, is_new=is_new)
    return _piece_of(data)


def _piece_of(data: object) -> Piece:
    match data:
        case {"piece": [str(colour), str(insect), int(number)]}:
            return Piece(Colour(colour), Insect(insect), number)
    raise ValueError(data)

"""Any view can be written as JSON: it holds values and ids, and no closures."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum

from tutor.language.message import Message, Prose
from tutor.rules.board import Board
from tutor.rules.pieces import Piece


def in_words(value, language):
    """A view, or any part of one, with each message replaced by its text."""
    if isinstance(value, Message | Prose):
        return language.text(value)
    if isinstance(value, Mapping):
        return {key: in_words(item, language) for key, item in value.items()}
    if is_dataclass(value):
        return replace(value, **{field.name: in_words(getattr(value, field.name), language) for field in fields(value)})
    if isinstance(value, tuple):
        items = [in_words(item, language) for item in value]
        return value._make(items) if hasattr(value, "_make") else tuple(items)
    return value


def as_json(value):
    """A view, or any part of one, as the lists, mappings and scalars that `json` writes."""
    if isinstance(value, Piece):
        return str(value)
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, Board):
        return as_json(value.stacks)
    if isinstance(value, Mapping):
        return [[as_json(key), as_json(item)] for key, item in value.items()]
    if is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple) and (names := getattr(value, "_fields", None)):
        return {name: as_json(item) for name, item in zip(names, value, strict=True)}
    return [as_json(item) for item in value] if isinstance(value, tuple | frozenset) else value

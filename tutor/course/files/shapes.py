"""The pieces from which the lesson format's JSON Schema is built."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Schema = dict[str, Any]


class Key(NamedTuple):
    """One key of a mapping in a lesson or puzzle file."""

    schema: Callable[[], Schema]  # It is made only when it is asked for, since reading a file does without it.
    is_required: bool = False


Keys = Mapping[str, Key]


def required(keys: Keys) -> list[str]:
    """Return the names of the keys that must be given."""
    return [name for name, key in keys.items() if key.is_required]


def text(description: str, **more: object) -> Schema:
    """Return the schema of a text. Further keywords, such as `examples`, are added as they are."""
    return {"type": "string", "description": description, **more}


def flag(description: str) -> Schema:
    """Return the schema of a value that is true or false."""
    return {"type": "boolean", "description": description}


def count(most: int, description: str) -> Schema:
    """Return the schema of a whole number from 1 up."""
    return {"type": "integer", "minimum": 1, "maximum": most, "description": description}


def several(item: Schema, most: int) -> Schema:
    """Return the schema of a list of at least two items."""
    return {"type": "array", "items": item, "minItems": 2, "maxItems": most}


def one_or_more(item: Schema, description: str) -> Schema:
    """Return the schema of a list for which one item alone may also be written."""
    return {"description": description, "anyOf": [item, {"type": "array", "items": item}]}


def mapping(keys: Keys) -> Schema:
    """Return the schema of a mapping that has these keys and no others."""
    properties = {name: key.schema() for name, key in keys.items()}
    return {"type": "object", "properties": properties, "required": required(keys), "additionalProperties": False}

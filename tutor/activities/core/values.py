"""The decorator for events, effects and places, of which the first screen has to define more than fifty."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

_Class = TypeVar("_Class")


@dataclass_transform(frozen_default=True)
def value(cls: type[_Class]) -> type[_Class]:
    """Make a dataclass that is compared by its fields, and that the type checker treats as frozen.

    `dataclass(frozen=True)` compiles six methods for each class, which would take a twentieth of the app's start.
    """
    for name, method in (("__eq__", _is_equal), ("__hash__", _hash), ("__repr__", _repr)):
        setattr(cls, name, method)
    return dataclass(eq=False, repr=False)(cls)


def _is_equal(self: object, other: object) -> bool:
    return type(self) is type(other) and vars(self) == vars(other)


def _hash(self: object) -> int:
    return hash((type(self), *vars(self).values()))


def _repr(self: object) -> str:
    fields = ", ".join(f"{name}={field!r}" for name, field in vars(self).items())
    return f"{type(self).__name__}({fields})"

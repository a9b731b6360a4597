"""This module works out what kind of value each argument holds, from what the English messages do with it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from tutor.language.functions import selector_key
from tutor.language.vetting import Patterns, expressions, reached_from
from tutor.language.voice import Side
from tutor.rules.pieces import Insect

INSECTS = {selector_key(insect) for insect in Insect}
SIDES = {selector_key(side) for side in Side}
FLAGS = {"yes", "no"}
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# These arguments hold a side or a colour, wherever English does not show that they hold something else.
SIDE_NAMES = {"side", "mover", "opponent", "winner", "loser", "owner", "colour"}


def subject_of(expression: Any) -> tuple[str, str]:
    """Return the function that is applied to a variable, and its name. Each is empty if there is none."""
    match expression:
        case ["variable", name]:
            return "", name
        case ["call", function, argument, _]:
            inner, name = subject_of(argument)
            return inner or function, name
    return "", ""


def whole_pattern(message_id: str, patterns: Patterns) -> list[Any]:
    """Return the elements of a message, followed by those of each message that it refers to."""
    ids = [message_id, *sorted(reached_from(message_id, patterns, "reference"))]
    parts = (patterns.get(each, "") for each in ids)
    return [element for part in parts for element in ([part] if isinstance(part, str) else part)]


def selectors(pattern: Any) -> Iterator[tuple[str, str, dict[str, Any], str]]:
    """Yield the function, the variable, the variants and the default key of each selector in a pattern."""
    for expression in expressions(pattern):
        if expression[0] == "select":
            yield *subject_of(expression[1]), expression[2], expression[3]


def runs(pattern: Any) -> Iterator[list[Any]]:
    """Yield the elements of a pattern, and then those of each of its variants."""
    for each in (pattern, *(variant for *_, variants, _ in selectors(pattern) for variant in variants.values())):
        yield [each] if isinstance(each, str) else each


def shown_variables(pattern: Any) -> set[str]:
    """Return the variables that a pattern puts into its text, which leaves out those that it only selects on."""
    return {subject_of(element)[1] for run in runs(pattern) for element in run} - {""}


def is_numeric(keys: set[str]) -> bool:
    """Return whether these are the keys of a selector on a number."""
    return all(key.isdecimal() or key in PLURAL_FORMS for key in keys)


class Usage:
    """What a pattern does with each variable: the functions that it applies, and the keys that it selects by."""

    def __init__(self, pattern: Any) -> None:
        self.functions: defaultdict[str, set[str]] = defaultdict(set)
        self.keys: defaultdict[str, set[str]] = defaultdict(set)
        for function, name in map(subject_of, expressions(pattern)):
            self.functions[name] |= {function} - {""}
        for function, name, variants, _ in selectors(pattern):
            self.keys[name] |= set() if function else variants.keys()

    @classmethod
    def of_all(cls, patterns: Patterns) -> "Usage":
        """Return what a whole language does with the variables of each name."""
        return cls([element for pattern in patterns.values() if not isinstance(pattern, str) for element in pattern])

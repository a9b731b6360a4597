"""This module finds the messages of a translation that cannot be shown, so that English is shown in their place.

It runs when a language is compiled, and works on the patterns that `compiler.py` describes.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from tutor.language.functions import FUNCTIONS

Patterns = Mapping[str, Any]


class Flaw(StrEnum):
    """The reasons for setting a translated message aside."""

    OUTDATED = auto()
    UNKNOWN_FUNCTION = auto()
    UNKNOWN_REFERENCE = auto()
    UNKNOWN_ARGUMENT = auto()
    CIRCLE = auto()


class Unfit(NamedTuple):
    """One flaw of a message, with the name of the function, message, term or argument that is at fault."""

    message_id: str
    flaw: Flaw
    name: str = ""


def checksum(pattern: Any) -> str:
    """Return eight characters that change with a message's words and selectors, but not with its comment or layout."""
    return f"{zlib.crc32(json.dumps(pattern).encode()):08x}"


def expressions(pattern: Any) -> Iterator[list[Any]]:
    """Yield every expression of a pattern, at any depth."""
    for element in () if isinstance(pattern, str) else pattern:
        if isinstance(element, list):
            yield element
        match element:
            case ["call", _, argument, _]:
                yield from expressions([argument])
            case ["select", selector, variants, _]:
                for inner in ([selector], *variants.values()):
                    yield from expressions(inner)


def names_in(pattern: Any, *kinds: str) -> set[str]:
    """Return the names in a pattern's expressions of these kinds, such as "variable" or "call"."""
    return {expression[1] for expression in expressions(pattern) if expression[0] in kinds}


def reached_from(message_id: str, patterns: Patterns, *kinds: str) -> set[str]:
    """Return the ids that a message leads to in one step or more, by the kinds "reference" or "term"."""
    reached: set[str] = set()
    waiting = [message_id]
    while waiting:
        new = names_in(patterns.get(waiting.pop(), ""), *kinds) - reached
        reached |= new
        waiting.extend(new)
    return reached


def variables_of(message_id: str, patterns: Patterns) -> set[str]:
    """Return the variables of a message and of those that it refers to, which are handed all of its own."""
    ids = {message_id} | reached_from(message_id, patterns, "reference")
    return {name for each in ids for name in names_in(patterns.get(each, ""), "variable")}


def options_in(pattern: Any) -> set[tuple[str, Any]]:
    """Return the name and value of each option that a pattern gives to a function or a term."""
    calls = (expression for expression in expressions(pattern) if expression[0] in ("call", "term"))
    return {option for call in calls for option in call[-1].items()}


def arguments_of(message_id: str, english: Mapping[str, Any]) -> set[str]:
    """Return the arguments that a translation may use, given the compiled English catalogue."""
    ids = {message_id} | reached_from(message_id, english["patterns"], "reference")
    return variables_of(message_id, english["patterns"]).union(*(english["offered"].get(each, ()) for each in ids))


def unfit_messages(patterns: Patterns, accepted: Mapping[str, str], english: Mapping[str, Any]) -> Iterator[Unfit]:
    """Yield the flaws of a language's messages. `accepted` has the checksum of the English that each was made from.

    A language's own messages and terms have no English to fall back on, so their flaws count against their users.
    """
    originals = english["patterns"]
    known = {**originals, **patterns}
    options = {name for pattern in (*originals.values(), *patterns.values()) for name, _ in options_in(pattern)}
    for message_id in filter(originals.__contains__, patterns):
        if message_id in accepted and accepted[message_id] != checksum(originals[message_id]):
            yield Unfit(message_id, Flaw.OUTDATED)
            continue
        if isinstance(patterns[message_id], str):
            continue
        reached = reached_from(message_id, known, "reference", "term")
        parts = [patterns[message_id], *(patterns.get(each, "") for each in reached if each not in originals)]
        referred = {name for part in parts for name in names_in(part, "reference", "term")}
        unknown = {
            Flaw.UNKNOWN_FUNCTION: {name for part in parts for name in names_in(part, "call")} - FUNCTIONS.keys(),
            Flaw.UNKNOWN_REFERENCE: {name for name in referred if name not in known},
            Flaw.UNKNOWN_ARGUMENT: _unknown_arguments(message_id, reached, known, english) - options,
            Flaw.CIRCLE: {each for each in reached if each in reached_from(each, known, "reference", "term")},
        }
        yield from (Unfit(message_id, flaw, name) for flaw, names in unknown.items() for name in sorted(names))


def _unknown_arguments(message_id: str, reached: set[str], known: Patterns, english: Mapping[str, Any]) -> set[str]:
    """Return the variables that only an option could fill. A term is handed none of its user's arguments."""
    in_terms = (variables_of(each, known) for each in reached if each.startswith("-"))
    return (variables_of(message_id, known) - arguments_of(message_id, english)).union(*in_terms)

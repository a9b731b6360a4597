"""This module reads YAML as a tree of text with line numbers.

The tree is built from parser events, because the usual loaders drop duplicate keys, read `no` as false and expand
aliases without bound.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import yaml

from tutor.errors import TutorError, english_suggestion, nearest_word, printable, quoted
from tutor.notation.text import MEGABYTE, tidy
from tutor.notation.yaml.faults import MAX_DEPTH, QUOTING, TOO_DEEP, diagnose

MAX_LENGTH = 2 * MEGABYTE
MAX_ITEMS = 20_000
FORMAT = 1  # The tutor writes this format, since positions and mined puzzles need nothing newer.
NEWEST_FORMAT = 3
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CUT_BY_HASH = re.compile(r" +#\w")  # " #1". A comment that is meant as one has a space after the sign.
_ESCAPED_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x85\xa0\u2028\u2029]")  # the backspace that "\bQ" turns into
_MOST_CHOICES_LISTED = 8
_CUT_BY_COMMA = " Inside {...} a comma ends a text, so put a text that has one in single quotes."
_T = TypeVar("_T")


class Problem(NamedTuple):
    """A problem is one thing that is wrong with a YAML text, in English, and its line, counted from 1."""

    line: int
    message: str


class YamlError(TutorError):
    """A YAML text has one or more problems. The error's message gives the first."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = [Problem(line, printable(message)) for line, message in problems]
        super().__init__(f"line {problems[0].line}: {problems[0].message}")

    def __reduce__(self) -> tuple[object, ...]:
        return YamlError, tuple(self.problems)


class Problems(list[Problem]):
    """This list collects problems, so that one does not hide the next."""

    @contextmanager
    def noted(self) -> Iterator[None]:
        """Collect the problems of a YamlError that the block raises, and carry on after the block."""
        try:
            yield
        except YamlError as error:
            self.extend(error.problems)

    def error(self) -> YamlError:
        """Return an error with each of the problems once, in order of line."""
        return YamlError(*sorted(set(self)))

    def check(self) -> None:
        """Raise YamlError if there is any problem."""
        if self:
            raise self.error()


@dataclass(slots=True)
class Node:
    """A node is a text, a list or a mapping. Keys are in lower case, with hyphens between words."""

    value: str | list[Node] | dict[str, Node]
    line: int  # This is the line of the node's key, if it has one.
    key: str = ""
    text_line: int = 0  # This is the line of a text's first character.
    is_inline: bool = False  # This says whether a mapping is written inside {...}.

    def error(self, message: str) -> YamlError:
        """Return an error on this node's line."""
        return YamlError(Problem(self.line, message))

    def _must_be(self, what: str) -> YamlError:
        return self.error(f"{quoted(self.key) if self.key else 'This'} must be {what}.")

    def text(self) -> str:
        """Return the node's text, stripped. Raises YamlError if it is not a text, or is empty."""
        if isinstance(self.value, dict):
            raise self._must_be("plain text. If the text holds ': ', put it in single quotes or after '>'")
        if not isinstance(self.value, str) or not self.value.strip():
            raise self._must_be("some text")
        return self.value.strip()

    def read(self, parse: Callable[[str], _T]) -> _T:
        """Return what a function makes of the text. If that fails, the error is given this node's line."""
        with self.blamed():
            return parse(self.text())

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this line to any error that has none."""
        try:
            yield
        except YamlError:
            raise
        except TutorError as error:
            raise self.error(str(error)) from None

    def choice(self, choices: Collection[str]) -> str:
        """Return the text, which must be one of these choices in any spelling."""
        word = _hyphenated(self.text())
        if word in choices:
            return word
        advice = english_suggestion(word, choices)
        if not advice and len(choices) <= _MOST_CHOICES_LISTED:
            advice = f" Choose from: {', '.join(choices)}."
        raise self.error(f"{quoted(self.key)} cannot be {quoted(self.text())}.{advice}")

    def flag(self) -> bool:
        """Return the text as true or false."""
        return self.choice(("true", "false", "yes", "no")) in ("true", "yes")

    def number(self, low: int, high: int) -> int:
        """Return the text as a whole number, which must be from `low` to `high`."""
        if not re.fullmatch("[0-9]{1,9}", self.text()) or not low <= int(self.text()) <= high:
            raise self._must_be(f"a whole number from {low} to {high}")
        return int(self.text())

    def items(self) -> list[Node]:
        """Return the items of a list. One item alone needs no list."""
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []

    def fields(self, known: Collection[str], problems: Problems, required: Collection[str] = ()) -> dict[str, Node]:
        """Return a mapping's entries. An unknown key is noted and left out, and a missing one raises YamlError."""
        if not isinstance(self.value, dict):
            raise self._must_be(f"made of 'key: value' lines, with keys such as {', '.join(list(known)[:4])}")
        for key, node in self.value.items():
            if key not in known:
                problems.append(Problem(node.line, f"Unknown key {quoted(key)}.{self._advice_on(node, known)}"))
        if missing := [key for key in required if key not in self.value]:
            unexplained = [
                Problem(self.line, f"The key '{key}' is missing.") for key in missing if not self.misspells(key, known)
            ]
            raise YamlError(*(unexplained or problems[-1:]))  # A misspelt key has been noted already.
        return {key: node for key, node in self.value.items() if key in known}

    def _advice_on(self, entry: Node, known: Collection[str]) -> str:
        """Return a sentence, led by a space, on how to mend an entry of this mapping whose key is unknown."""
        if self.is_inline and not entry.value:
            return _CUT_BY_COMMA
        return english_suggestion(entry.key, known) or f" Known: {', '.join(known)}."

    def misspells(self, key: str, known: Collection[str]) -> bool:
        """Return whether this mapping has an unknown key that looks meant for that one."""
        given = self.value if isinstance(self.value, dict) else {}
        return any(nearest_word(other, known) == key for other in given if other not in known)

    def check_format(self) -> None:
        """Refuse a file from a later release, before any of its keys are judged."""
        node = self.value.get("format") if isinstance(self.value, dict) else None
        if node is not None and node.number(1, 999) > NEWEST_FORMAT:
            raise node.error(
                f"This file has format {node.text()}, and this release reads up to {NEWEST_FORMAT}. Upgrade hive-tutor."
            )


def parse_yaml(text: str) -> Node:
    """Read one YAML document. Raises YamlError with every problem found."""
    if len(text) > MAX_LENGTH:
        raise YamlError(Problem(1, f"This is larger than the limit for YAML, which is {MAX_LENGTH // MEGABYTE} MB."))
    text = tidy(text)
    problems = Problems()
    try:
        roots = _Builder(text, problems).documents()
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # An escape that is no character gives the last two.
        raise YamlError(Problem(*diagnose(text, error))) from None
    if not roots:
        problems.append(Problem(1, "The file is empty."))
    if len(roots) > 1:
        problems.append(Problem(roots[1].line, "A file holds one document. Remove the '---' above this line."))
    problems.check()
    return roots[0]


def _hyphenated(text: str) -> str:
    """Return a key or a choice in its one spelling, so that "Last Moved" and "last_moved" are "last-moved"."""
    return text.lower().replace(" ", "-").replace("_", "-")


class _Builder:
    """A builder makes nodes from the parser's events, and notes the problems that do not stop it."""

    def __init__(self, text: str, problems: Problems) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self._lines = text.split("\n")
        self._problems = problems

    def documents(self) -> list[Node]:
        """Return the root of each document that is not empty."""
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        roots = [self._node(next(self._events), 0) for _ in starts]
        return [root for root in roots if root.value]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        """Return the node that starts with this event, taking as many further events as it has."""
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            return self._text(event, line)
        if isinstance(event, yaml.AliasEvent):
            raise YamlError(Problem(line, "Aliases (*name) are not supported. Write the value out in full."))
        if depth >= MAX_DEPTH:
            raise YamlError(Problem(line, TOO_DEEP))
        children = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(inner, depth + 1))
            if len(children) > MAX_ITEMS:
                raise YamlError(Problem(line, f"This holds more than {MAX_ITEMS:,} items, which is the limit."))
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(children, line)
        return Node(self._entries(children), line, is_inline=bool(getattr(event, "flow_style", False)))

    def _text(self, event: yaml.ScalarEvent, line: int) -> Node:
        if event.style == '"' and _ESCAPED_CHARACTER.search(event.value):
            self._problems.append(Problem(line, QUOTING))
        end = event.end_mark
        is_bare = bool(event.value) and not event.style
        if is_bare and end and end.line < len(self._lines) and _CUT_BY_HASH.match(self._lines[end.line], end.column):
            advice = "YAML drops ' #' and all after it. Put the text in single quotes."
            self._problems.append(Problem(end.line + 1, advice))
        is_block = event.style in ("|", ">")
        return Node(event.value, line, text_line=line + 1 if is_block else line)

    def _entries(self, children: list[Node]) -> dict[str, Node]:
        """Return a mapping's entries, given its keys and values in turn. Of a repeated key, the first counts."""
        entries: dict[str, Node] = {}
        for name, node in zip(children[::2], children[1::2], strict=True):
            key = _hyphenated(name.value) if isinstance(name.value, str) else "?"
            if key in entries:
                repeated = f"The key {quoted(key)} is given twice; it is also on line {entries[key].line}."
                self._problems.append(Problem(name.line, repeated))
            node.key = key
            node.line = name.line
            if isinstance(node.value, list):
                for item in node.value:
                    item.key = key
            entries.setdefault(key, node)
        return entries

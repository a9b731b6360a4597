"""YAML as a tree of text with line numbers.

It is built from parser events, because the usual loaders drop duplicate keys, read `no` as false and expand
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
from tutor.notation.text import tidy
from tutor.notation.yaml.faults import MAX_DEPTH, QUOTING, TOO_DEEP, diagnose

MAX_LENGTH = 2_000_000
MAX_ITEMS = 20_000
FORMAT = 1  # what we write, since positions and puzzles need nothing newer
NEWEST_FORMAT = 2
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CUT_BY_HASH = re.compile(r" +#\w")  # a comment that is meant as one has a space after the sign
_CUT_BY_COMMA = " Inside {...} a comma ends a text, so put a text that has one in single quotes."
_T = TypeVar("_T")


class Problem(NamedTuple):
    line: int
    message: str


class YamlError(TutorError):
    """One or more problems in a YAML text, each with its line. The message gives the first."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = [Problem(line, printable(message)) for line, message in problems]
        super().__init__(f"line {problems[0].line}: {problems[0].message}")

    def __reduce__(self) -> tuple[object, ...]:
        return YamlError, tuple(self.problems)


class Problems(list[Problem]):
    """Collects problems, so that one does not hide the next."""

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except YamlError as error:
            self.extend(error.problems)

    def error(self) -> YamlError:
        return YamlError(*sorted(set(self)))

    def check(self) -> None:
        if self:
            raise self.error()


@dataclass(slots=True)
class Node:
    """A text, a list or a mapping. Keys are in lower case, with hyphens between words."""

    value: str | list[Node] | dict[str, Node]
    line: int  # of its key, if it has one
    key: str = ""
    text_line: int = 0  # where a text's first character is
    is_inline: bool = False  # whether a mapping is written inside {...}

    def error(self, message: str) -> YamlError:
        return YamlError(Problem(self.line, message))

    def _must_be(self, what: str) -> YamlError:
        return self.error(f"{quoted(self.key) if self.key else 'This'} must be {what}.")

    def text(self) -> str:
        if isinstance(self.value, dict):
            raise self._must_be("plain text. If the text holds ': ', put it in single quotes or after '>'")
        if not isinstance(self.value, str) or not self.value.strip():
            raise self._must_be("some text")
        return self.value.strip()

    def read(self, parse: Callable[[str], _T]) -> _T:
        """The text, parsed. A failure is given this line."""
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
        word = re.sub("[ _]", "-", self.text().lower())
        if word not in choices:
            advice = english_suggestion(word, choices) or (
                f" Choose from: {', '.join(choices)}." if len(choices) < 9 else ""
            )
            raise self.error(f"{quoted(self.key)} cannot be {quoted(self.text())}.{advice}")
        return word

    def flag(self) -> bool:
        return self.choice(("true", "false", "yes", "no")) in ("true", "yes")

    def number(self, low: int, high: int) -> int:
        if not re.fullmatch("[0-9]{1,9}", self.text()) or not low <= int(self.text()) <= high:
            raise self._must_be(f"a whole number from {low} to {high}")
        return int(self.text())

    def items(self) -> list[Node]:
        """The items of a list. One item alone needs no list."""
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def fields(self, known: Collection[str], problems: Problems, required: Collection[str] = ()) -> dict[str, Node]:
        """A mapping's entries. Unknown keys are noted and left out; a missing one stops the reading."""
        if not isinstance(self.value, dict):
            raise self._must_be(f"made of 'key: value' lines, with keys such as {', '.join(list(known)[:4])}")
        for key, node in self.value.items():
            if key not in known:
                advice = _CUT_BY_COMMA if self.is_inline and not node.value else english_suggestion(key, known)
                problems.append(
                    Problem(node.line, f"Unknown key {quoted(key)}.{advice or ' Known: ' + ', '.join(known) + '.'}")
                )
        if missing := [key for key in required if key not in self.value]:
            unexplained = [
                Problem(self.line, f"The key '{key}' is missing.") for key in missing if not self.misspells(key, known)
            ]
            raise YamlError(*(unexplained or problems[-1:]))
        return {key: node for key, node in self.value.items() if key in known}

    def misspells(self, key: str, known: Collection[str]) -> bool:
        """Whether this mapping has an unknown key that looks meant for that one."""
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
    """Read one YAML document."""
    if len(text) > MAX_LENGTH:
        raise YamlError(Problem(1, f"This is larger than the limit for YAML, which is {MAX_LENGTH // 1_000_000} MB."))
    text, problems = tidy(text), Problems()
    lines = text.split("\n")
    try:
        events = yaml.parse(text, Loader=_LOADER)
        roots = [
            _build(next(events), events, problems, lines, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # the last two from an escape that is no character
        raise YamlError(Problem(*diagnose(text, error))) from None
    roots = [root for root in roots if root.value]
    if len(roots) != 1:
        problems.append(
            Problem(roots[1].line, "A file holds one document. Remove the '---' above this line.")
            if roots
            else Problem(1, "The file is empty.")
        )
    problems.check()
    return roots[0]


def _build(event: yaml.Event, events: Iterator[yaml.Event], problems: Problems, lines: list[str], depth: int) -> Node:
    line = event.start_mark.line + 1 if event.start_mark else 1
    if isinstance(event, yaml.ScalarEvent):
        if event.style == '"' and re.search("[\x00-\x08\x0b-\x1f\x85\xa0\u2028\u2029]", event.value):
            problems.append(Problem(line, QUOTING))
        end = event.end_mark
        if (
            not event.style
            and event.value
            and end
            and end.line < len(lines)
            and _CUT_BY_HASH.match(lines[end.line], end.column)
        ):
            problems.append(Problem(end.line + 1, "YAML drops ' #' and all after it. Put the text in single quotes."))
        return Node(event.value, line, text_line=line + (event.style in ("|", ">")))
    if isinstance(event, yaml.AliasEvent):
        raise YamlError(Problem(line, "Aliases (*name) are not supported. Write the value out in full."))
    if depth >= MAX_DEPTH:
        raise YamlError(Problem(line, TOO_DEEP))
    children = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        children.append(_build(inner, events, problems, lines, depth + 1))
        if len(children) > MAX_ITEMS:
            raise YamlError(Problem(line, f"This holds more than {MAX_ITEMS:,} items, which is the limit."))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(children, line)
    entries: dict[str, Node] = {}
    for name, node in zip(children[::2], children[1::2], strict=True):
        key = re.sub("[ _]", "-", name.value.lower()) if isinstance(name.value, str) else "?"
        if key in entries:
            problems.append(
                Problem(name.line, f"The key {quoted(key)} is given twice; it is also on line {entries[key].line}.")
            )
        node.key, node.line = key, name.line
        for item in node.value if isinstance(node.value, list) else ():
            item.key = key
        entries.setdefault(key, node)
    return Node(entries, line, is_inline=bool(getattr(event, "flow_style", False)))

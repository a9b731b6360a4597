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

from tutor.errors import TutorError, did_you_mean, printable, quoted
from tutor.notation.text import tidy

MAX_LENGTH = 2_000_000
MAX_DEPTH = 12
MAX_ITEMS = 20_000
FORMAT = 1
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTING = "Inside double quotes a backslash is an escape, which spoils a move. Use single quotes, or none."
_TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep, which is the limit."
_T = TypeVar("_T")


class Problem(NamedTuple):
    line: int
    message: str


class YamlError(TutorError):
    """One or more problems in a YAML text, each with its line. The message gives the first."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = [Problem(line, printable(message)) for line, message in problems]
        super().__init__(f"line {problems[0].line}: {problems[0].message}")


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
            advice = did_you_mean(word, choices) or (f" Choose from: {', '.join(choices)}." if len(choices) < 9 else "")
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
        hinted = ""
        for key, node in self.value.items():
            if key not in known:
                advice = did_you_mean(key, known)
                hinted += advice
                problems.append(
                    Problem(node.line, f"Unknown key {quoted(key)}.{advice or ' Known: ' + ', '.join(known) + '.'}")
                )
        if missing := [key for key in required if key not in self.value]:
            unexplained = [
                Problem(self.line, f"The key '{key}' is missing.") for key in missing if f"'{key}'" not in hinted
            ]
            raise YamlError(*(unexplained or problems[-1:]))
        return {key: node for key, node in self.value.items() if key in known}

    def check_format(self) -> None:
        """Refuse a file from a later release, before any of its keys are judged."""
        node = self.value.get("format") if isinstance(self.value, dict) else None
        if node is not None and node.number(1, 999) > FORMAT:
            raise node.error(
                f"This file has format {node.text()}, and this release reads up to {FORMAT}. Upgrade hive-tutor."
            )


def parse_yaml(text: str) -> Node:
    """Read one YAML document."""
    if len(text) > MAX_LENGTH:
        raise YamlError(Problem(1, f"This is larger than the limit for YAML, which is {MAX_LENGTH // 1_000_000} MB."))
    text, problems = tidy(text), Problems()
    try:
        events = yaml.parse(text, Loader=_LOADER)
        roots = [
            _build(next(events), events, problems, 0) for event in events if isinstance(event, yaml.DocumentStartEvent)
        ]
    except (yaml.YAMLError, UnicodeError) as error:
        raise YamlError(_syntax_problem(text, error)) from None
    roots = [root for root in roots if root.value]
    if len(roots) != 1:
        problems.append(
            Problem(roots[1].line, "A file holds one document. Remove the '---' above this line.")
            if roots
            else Problem(1, "The file is empty.")
        )
    problems.check()
    return roots[0]


def _build(event: yaml.Event, events: Iterator[yaml.Event], problems: Problems, depth: int) -> Node:
    line = event.start_mark.line + 1 if event.start_mark else 1
    if isinstance(event, yaml.ScalarEvent):
        if event.style == '"' and re.search("[\x00-\x08\x0b-\x1f\x85\xa0\u2028\u2029]", event.value):
            problems.append(Problem(line, _QUOTING))
        return Node(event.value, line, text_line=line + (event.style in ("|", ">")))
    if isinstance(event, yaml.AliasEvent):
        raise YamlError(Problem(line, "Aliases (*name) are not supported. Write the value out in full."))
    if depth >= MAX_DEPTH:
        raise YamlError(Problem(line, _TOO_DEEP))
    children = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        children.append(_build(inner, events, problems, depth + 1))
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
    return Node(entries, line)


def _syntax_problem(text: str, error: Exception) -> Problem:
    lines = text.split("\n")
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        bad = re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        return Problem(
            text.count("\n", 0, bad.start() if bad else 0) + 1, "This line holds a control character. Remove it."
        )
    index = min(mark.line, len(lines) - 1)
    for earlier, line in enumerate(lines[: index + 1]):
        if re.search(r'[:\-\[,] *"[^"]*(?<!\\)\\(?:"\s*(?:$|[,\]])|[wW])', line[:300]):
            return Problem(earlier + 1, _QUOTING)
    line = lines[index]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        advice = "This line is indented with a tab. Use spaces."
    elif re.fullmatch(r"(\s*(\.|[xyz]|[wb][a-z]\d?)(?!\S))+", line[:300], re.IGNORECASE):
        advice = (
            "This row of the diagram starts left of the first row, which YAML forbids. "
            "Pad the first row with '.' hexes."
        )
    elif "nesting depth" in str(error):
        advice = _TOO_DEEP
    elif "mapping values are not allowed" in str(error):
        advice = "YAML cannot read this line. Check its indent; if its text holds ': ', put the text in single quotes."
    else:
        advice = f"YAML cannot read this line ({getattr(error, 'problem', '')}). Check its indent and quotes."
    return Problem(index + 1, advice)

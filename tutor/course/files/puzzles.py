"""Puzzles: pages that stand alone, each with a theme and a difficulty."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tutor.course.files.keys import FORMAT_KEY, PAGE_KEYS, page_schema
from tutor.course.files.lesson import FileProblem, is_built_in
from tutor.course.files.lesson_file import file_problems, located_problems
from tutor.course.files.pages import Page, Proof, read_page, sound_position
from tutor.course.files.shapes import Key, required
from tutor.course.files.tasks import TASKS, PageSoFar
from tutor.course.files.texts import PageProse, read_id
from tutor.course.files.trees import read_tree
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.yaml.tree import FORMAT, Node, Problems
from tutor.search.budget import Budget

# These are difficulties. A puzzle that states none has the usual one.
EASIEST = 100
USUAL = 1000
HARDEST = 3000

BEST_MOVE = "best-move"  # The puzzles of this theme are mixed, and do not say what to look for.

# Themes and levels are listed by their ids, which are stored and are never translated.
THEMES = {
    BEST_MOVE: Message("theme-best-move"),
    "win-in-one": Message("theme-win-in-one"),
    "win-in-two": Message("theme-win-in-two"),
    "win-in-three": Message("theme-win-in-three"),
    "stop-their-win": Message("theme-stop-their-win"),
    "pin-that-piece": Message("theme-pin-that-piece"),
    "pin-two": Message("theme-pin-two"),
    "hand-over-a-pin": Message("theme-hand-over-a-pin"),
    "free-your-piece": Message("theme-free-your-piece"),
    "cover": Message("theme-cover"),
    "close-a-gate": Message("theme-close-a-gate"),
    "shut-out": Message("theme-shut-out"),
    "use-the-pillbug": Message("theme-use-the-pillbug"),
    "only-one-is-legal": Message("theme-only-one-is-legal"),
}
LEVELS = {"easy": range(EASIEST, 700), "medium": range(700, 1000), "hard": range(1000, HARDEST + 1)}
LEVEL_NAMES = {
    "easy": Message("puzzle-level-easy"),
    "medium": Message("puzzle-level-medium"),
    "hard": Message("puzzle-level-hard"),
}
SMALL = 10  # A small puzzle has at most this many tiles.

# These keys are read when the file is listed. The others are read only when the puzzle is set.
_HEADING_KEYS = {
    "id": PAGE_KEYS["id"],
    "theme": Key(lambda: {"enum": list(THEMES)}, is_required=True),
    "difficulty": Key(lambda: {"type": "integer", "minimum": EASIEST, "maximum": HARDEST}),
}
_PUZZLE_KEYS = {
    **_HEADING_KEYS,
    **PAGE_KEYS,
    "say": PAGE_KEYS["say"]._replace(is_required=False),
    "position": PAGE_KEYS["position"]._replace(is_required=True),
}
PUZZLE_FILE_KEYS = {
    "format": FORMAT_KEY,
    "puzzles": Key(lambda: {"type": "array", "items": page_schema(_PUZZLE_KEYS)}, is_required=True),
}
_PIECE_CODE = re.compile(r"\b[wb][A-Z]\d?")  # This matches "wQ" and "bA2".


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A puzzle whose heading has been read. Its position and its task are read only when it is set."""

    id: str
    theme: str
    difficulty: int
    path: Path
    source: Node = field(repr=False)

    @property
    def key(self) -> str:
        """The key that is stored once the puzzle is solved. No page's key has a colon."""
        return f"puzzle:{self.id}"

    @property
    def level(self) -> str:
        """The id of the puzzle's level. `LEVEL_NAMES` has the words for it."""
        return next(level for level, difficulties in LEVELS.items() if self.difficulty in difficulties)

    @property
    def is_base(self) -> bool:
        """Whether the puzzle's file says that it needs no expansion."""
        return self._position_text("game") == "Base"

    @property
    def is_small(self) -> bool:
        """Whether the puzzle has a diagram with few tiles."""
        diagram = self._position_text("board")
        codes = _PIECE_CODE.findall(f"{diagram} {self._position_text('stacks')}")
        return bool(diagram) and len(set(codes)) <= SMALL

    @property
    def is_flat(self) -> bool:
        """Whether the puzzle's file lists no stack."""
        return not self._position_text("stacks")

    def _position_text(self, key: str) -> str:
        """Return what is written under one key of the position, without reading the position."""
        node = self.source
        for name in ("position", key):
            if not isinstance(node.value, dict) or name not in node.value:
                return ""
            node = node.value[name]
        return "" if isinstance(node.value, dict) else " ".join(str(item.value) for item in node.items())

    def page(self, proof: Proof = Proof.QUICK, budget: Budget | None = None) -> Page:
        """Return the puzzle as a page. Raises YamlError if it is broken."""
        problems = Problems()
        with problems.noted():
            fields = self.source.fields(_PUZZLE_KEYS, problems, required=required(_PUZZLE_KEYS))
            record = sound_position(fields["position"])
            prose = PageProse(self.key if is_built_in(self.path) else None)
            page = read_page(self.source, fields, PageSoFar(record.game, record.labels, prose, problems), proof, budget)
            if page.exercise is None:
                raise self.source.error(f"A puzzle needs a task: one of {', '.join(TASKS)}.")
        problems.check()
        return page


def read_puzzles(path: Path, report: list[FileProblem]) -> list[Puzzle]:
    """Return every puzzle of a file whose heading is sound. What is wrong with the others is added to the report."""
    problems = Problems()
    by_id: dict[str, Puzzle] = {}
    try:
        root = read_tree(path, is_ours=is_built_in(path))
        root.check_format()
        fields = root.fields(PUZZLE_FILE_KEYS, problems, required=required(PUZZLE_FILE_KEYS))
        for item in fields["puzzles"].items():
            with problems.noted():
                puzzle = _read_heading(path, item, problems)
                first = by_id.setdefault(puzzle.id, puzzle)
                if first is not puzzle:
                    raise item.error(f"The id '{puzzle.id}' is also used on line {first.source.line}.")
    except TutorError as error:
        report += file_problems(path, error)
    report += located_problems(path, problems)
    return list(by_id.values())


def _read_heading(path: Path, item: Node, problems: Problems) -> Puzzle:
    fields = item.fields(_PUZZLE_KEYS, problems, required=required(_HEADING_KEYS))
    difficulty = fields["difficulty"].number(EASIEST, HARDEST) if "difficulty" in fields else USUAL
    return Puzzle(read_id(fields["id"]), fields["theme"].choice(THEMES), difficulty, path, item)


def puzzle_entry(lines: list[str]) -> str:
    """Return a puzzle's lines of YAML as an item of a file's list."""
    return "  - " + textwrap.indent("\n".join(lines), "    ").lstrip()


def puzzle_file(entries: Iterable[list[str]]) -> str:
    """Return the text of a file of puzzles, given the lines of YAML for each."""
    return f"format: {FORMAT}\npuzzles:\n" + "\n\n".join(map(puzzle_entry, entries)) + "\n"

"""Puzzles: pages that stand alone, each with a theme and a difficulty."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tutor.course.files import pages
from tutor.course.files.heading import TASKS, read_id
from tutor.course.files.lesson import FileProblem
from tutor.course.files.lesson_file import file_problems
from tutor.course.files.pages import Page, Proof, read_page, sound_position
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.text import read_file
from tutor.notation.yaml.tree import FORMAT, Node, Problems, parse_yaml
from tutor.search.budget import Budget

KEYS = ("id", "theme", "difficulty", *(key for key in pages.KEYS if key != "id"))
EASIEST, USUAL, HARDEST = 100, 1000, 3000


THEMES = {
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
SMALL = 10  # tiles


@dataclass(frozen=True, eq=False)
class Puzzle:
    id: str
    theme: str
    difficulty: int
    path: Path
    source: Node = field(repr=False)

    @property
    def key(self) -> str:
        """As progress is kept. No lesson's key has a colon."""
        return f"puzzle:{self.id}"

    @property
    def level(self) -> str:
        return next(name for name, difficulties in LEVELS.items() if self.difficulty in difficulties)

    @property
    def is_base(self) -> bool:
        """Whether its file says that it needs no expansion."""
        return self._position_text("game") == "Base"

    @property
    def is_small(self) -> bool:
        """Whether its diagram has few tiles. The position itself is read only when the puzzle is set."""
        diagram = self._position_text("board")
        codes = re.findall(r"\b[wb][A-Z]\d?", f"{diagram} {self._position_text('stacks')}")
        return bool(diagram) and len(set(codes)) <= SMALL

    @property
    def is_flat(self) -> bool:
        return not self._position_text("stacks")

    def _position_text(self, key: str) -> str:
        node: Node | None = self.source
        for name in ("position", key):
            node = node.value.get(name) if node and isinstance(node.value, dict) else None
        return " ".join(str(item.value) for item in node.items()) if node and not isinstance(node.value, dict) else ""

    def page(self, proof: Proof = Proof.QUICK, budget: Budget | None = None) -> Page:
        """Raises YamlError if the puzzle is broken."""
        problems = Problems()
        with problems.noted():
            fields = self.source.fields(KEYS, problems, required=("position",))
            page = read_page(self.source, fields, sound_position(fields["position"]), problems, proof, budget)
            if page.exercise is None:
                raise self.source.error(f"A puzzle needs a task: one of {', '.join(TASKS)}.")
        problems.check()
        return page


def read_puzzles(path: Path, report: list[FileProblem]) -> list[Puzzle]:
    """Every puzzle whose heading is sound. What is wrong with the others is added to the report."""
    problems, found = Problems(), dict[str, Puzzle]()
    try:
        root = parse_yaml(read_file(path))
        root.check_format()
        for item in root.fields(("format", "puzzles"), problems, required=("format", "puzzles"))["puzzles"].items():
            with problems.noted():
                fields = item.fields(KEYS, problems, required=("id", "theme"))
                difficulty = fields["difficulty"].number(EASIEST, HARDEST) if "difficulty" in fields else USUAL
                puzzle = Puzzle(read_id(fields["id"]), fields["theme"].choice(THEMES), difficulty, path, item)
                if found.setdefault(puzzle.id, puzzle) is not puzzle:
                    raise item.error(f"The id '{puzzle.id}' is also used on line {found[puzzle.id].source.line}.")
    except TutorError as error:
        report += file_problems(path, error)
    report += (FileProblem(path, *problem) for problem in problems)
    return list(found.values())


def puzzle_file(entries: Iterable[list[str]]) -> str:
    """A file of puzzles, from the YAML lines of each."""
    items = ("  -" + textwrap.indent("\n".join(lines), "    ")[3:] for lines in entries)
    return f"format: {FORMAT}\npuzzles:\n" + "\n\n".join(items) + "\n"

"""Puzzles: pages that stand alone, each with a theme and a difficulty."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from tutor.course import pages
from tutor.course.lesson import FileProblem
from tutor.course.lessonfile import file_problems
from tutor.course.pages import Page, Proof, read_id, read_page, sound_position
from tutor.errors import TutorError
from tutor.notation.text import read_file
from tutor.notation.yamltree import FORMAT, Node, Problems, parse_yaml
from tutor.tactics.budget import Budget

KEYS = ("id", "theme", "difficulty", *(key for key in pages.KEYS if key != "id"))
EASIEST, USUAL, HARDEST = 100, 1000, 3000


class Theme(NamedTuple):
    title: str
    idea: str  # the first hint


THEMES = {
    "win-in-one": Theme("Win in one", "Which piece can fill the last hex without opening another?"),
    "win-in-two": Theme("Win in two", "Look at their one defence first. Can you take it away, or be too quick for it?"),
    "win-in-three": Theme(
        "Win in three", "Count the pieces that can still reach their Queen, and what could stop each."
    ),
    "stop-their-win": Theme("Stop their win", "Find their winning move. Then pin it, cover it, gate it, or make room."),
    "pin-that-piece": Theme("Pin that piece", "Hang a piece on it alone, or take away the route that runs round it."),
    "free-your-piece": Theme(
        "Free your piece", "Find the groups that it holds together. What could link them, or move one away?"
    ),
    "close-a-gate": Theme("Close a gate", "Follow its route. Where is one post of a gate already standing?"),
    "use-the-pillbug": Theme(
        "Use the Pillbug", "Look at each piece beside your Pillbug, or beside a Mosquito that touches one."
    ),
    "only-one-is-legal": Theme(
        "Only one is legal", "Take each move through the routine: lift, trace, count, then movement and gates."
    ),
}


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
    def is_base(self) -> bool:
        """Whether its file says that it needs no expansion."""
        node: Node | None = self.source
        for key in ("position", "game"):
            node = node.value.get(key) if node and isinstance(node.value, dict) else None
        return node is not None and node.value == "Base"

    def page(self, proof: Proof = Proof.QUICK, budget: Budget | None = None) -> Page:
        """Raises YamlError if the puzzle is broken."""
        problems = Problems()
        with problems.noted():
            fields = self.source.fields(KEYS, problems, required=("position",))
            page = read_page(self.source, fields, sound_position(fields["position"]), problems, proof, budget)
            if page.exercise is None:
                raise self.source.error(f"A puzzle needs a task: one of {', '.join(pages.TASKS)}.")
        problems.check()
        return replace(page, hint=page.hint or THEMES[self.theme].idea)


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

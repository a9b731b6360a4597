"""This module describes one thing to practise, and how its page is made: a drill, a puzzle or an old mistake."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.activities.core.places import DrillName, MistakeName, TaskName
from tutor.activities.play.kept_mistakes import mistake_title
from tutor.coach.moments import Kind
from tutor.course.files.lesson import is_built_in
from tutor.course.files.pages import Page, Proof
from tutor.course.files.puzzles import LEVEL_NAMES, THEMES, Puzzle
from tutor.course.generate.drills import drill, landings_drill, pins_drill
from tutor.course.generate.moment_pages import moment_page
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.formats.yaml_position import parse_yaml_position
from tutor.progress.record.attempt import DRILL
from tutor.progress.record.kept import MISTAKES, KeptMistake
from tutor.rules.ids import Rule
from tutor.search.budget import Budget
from tutor.search.solver import MAX_TURNS

# These are the topics of the two drills that are not about one rule.
PINS = "mark-the-pins"
LANDINGS = "mark-the-landings"

_LANDING_RULES = (Rule.SPIDER_THREE_STEPS, Rule.GRASSHOPPER_JUMP, Rule.GATE, Rule.LOST_CONTACT, Rule.HEIGHT_GATE)


class Task(NamedTuple):
    """A task is one thing to practise, before its page has been made."""

    topic: str
    make: Callable[[Budget], Page]  # This may take a moment. It touches no stored data, so another process can run it.
    key: str  # Its attempts are kept under this key.
    name: TaskName
    title: Message | None = None  # A drill has none, since its rule would give the answer away.
    puzzle: Puzzle | None = None

    @property
    def is_drill(self) -> bool:
        """A drill is a position that is made for one go."""
        return self.key.startswith(DRILL)

    @property
    def record_key(self) -> str:
        """Help with this task is kept under this key. A drill's has its seed, to tell it from the others."""
        return f"{self.key}:{self.name.seed}" if isinstance(self.name, DrillName) else self.key


def drill_task(name: DrillName) -> Task:
    """Return a drill, which is the same whenever it is made from this name."""
    return Task(name.topic, partial(_drill_page, name), DRILL + name.topic, name)


def _drill_page(name: DrillName, budget: Budget) -> Page:
    random = Random(name.seed)
    if name.topic == LANDINGS:
        return landings_drill(random.choice(_LANDING_RULES), random, budget, is_small=name.is_small)
    if name.topic == PINS:
        return pins_drill(random, budget, is_small=name.is_small)
    return drill(Rule(name.topic), random, budget, is_small=name.is_small)


def puzzle_task(puzzle: Puzzle) -> Task:
    """Return a puzzle as a task. A teacher's puzzle is proved as its page is made."""
    make = partial(puzzle.page, Proof.NONE if is_built_in(puzzle.path) else Proof.ALL)
    level = LEVEL_NAMES[puzzle.level]
    title = Message("practice-puzzle-title", theme=THEMES[puzzle.theme], level=level)
    return Task(puzzle.theme, make, puzzle.key, puzzle.id, title, puzzle)


def mistake_task(kept: KeptMistake) -> Task:
    """Return one of the learner's own mistakes as a task."""
    title = Message("practice-mistake-title")
    return Task(MISTAKES, partial(_mistake_page, kept), kept.key, MistakeName(kept.key), title)


def _mistake_page(kept: KeptMistake, _: Budget) -> Page:
    game = parse_yaml_position(kept.record).game
    if game.ply != 1 or kept.kind not in set(Kind) or kept.turns not in range(1, MAX_TURNS + 1):
        raise TutorError(Message("practice-mistake-damaged"))
    return moment_page(game, Kind(kept.kind), kept.turns, mistake_title(kept, game))

"""Choosing the next drill or puzzle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.course.contents import Course
from tutor.course.drills import drill, landings_drill, pins_drill
from tutor.course.lesson import is_built_in
from tutor.course.pages import Page, Proof
from tutor.course.puzzles import THEMES, Puzzle
from tutor.progress.journal import Progress
from tutor.progress.rating import next_puzzle
from tutor.progress.schedule import next_topic
from tutor.rules.ids import LEARNABLE, Rule
from tutor.rules.pieces import EXPANSIONS
from tutor.tactics.budget import Budget

PINS, LANDINGS = "mark-the-pins", "mark-the-landings"
_LANDING_RULES = (Rule.SPIDER_THREE_STEPS, Rule.GRASSHOPPER_JUMP, Rule.GATE, Rule.LOST_CONTACT, Rule.HEIGHT_GATE)


class Task(NamedTuple):
    topic: str
    make: Callable[[Budget], Page]  # may take a moment, and touches no stored data
    puzzle: Puzzle | None = None

    @property
    def title(self) -> str:
        """A drill does not name its rule, which would give the answer away."""
        return THEMES[self.topic].title if self.puzzle else "Drill"


class Practice:
    """An endless supply of tasks: on some topics in turn, or on what the schedule says."""

    def __init__(self, course: Course, journal: Progress, random: Random, topics: tuple[str, ...] = ()) -> None:
        self._puzzles, self._journal, self._random, self._topics = list(course.puzzles), journal, random, topics
        self._last = ""
        expansions = {insect.word.lower() for insect in EXPANSIONS}
        lessons = (lesson for lesson in course.lessons if expansions.intersection(lesson.teaches))
        self._expansion_keys = [key for lesson in lessons for key in (lesson.key, *lesson.exercise_keys)]
        self._shown: set[str] = set()

    def leave_out(self, puzzle: Puzzle) -> bool:
        """Never offer this one again. Returns whether anything is left to offer."""
        self._puzzles.remove(puzzle)
        themes = {one.theme for one in self._puzzles}
        topics, self._topics = self._topics, tuple(one for one in self._topics if one not in THEMES or one in themes)
        return bool(self._topics or not topics)

    def next(self) -> Task:
        random, journal = self._random, self._journal
        if self._topics:
            topic = random.choice(self._topics)
        else:
            offered = {*LEARNABLE, *(puzzle.theme for puzzle in self._puzzles)}
            topic = self._last = next_topic(journal.cards(), offered, journal.clock(), random, self._last)
        own = Random(random.getrandbits(64))
        if topic in THEMES:
            puzzles = [puzzle for puzzle in self._puzzles if puzzle.theme == topic]
            done = journal.done() | self._shown
            if not any(key in done for key in self._expansion_keys):  # a learner who has met no expansion piece
                puzzles = [one for one in puzzles if one.is_base and one.key not in done] or puzzles
            puzzle = next_puzzle(puzzles, done, journal.rating(), random)
            self._shown.add(puzzle.key)
            return Task(topic, partial(puzzle.page, Proof.NONE if is_built_in(puzzle.path) else Proof.ALL), puzzle)
        if topic == PINS:
            return Task(topic, partial(pins_drill, own))
        if topic == LANDINGS:
            return Task(topic, partial(landings_drill, random.choice(_LANDING_RULES), own))
        return Task(topic, partial(drill, Rule(topic), own))

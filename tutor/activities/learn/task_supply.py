"""Choosing the next drill or puzzle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.activities.core.places import DrillName, MistakeName, TaskName
from tutor.activities.play.kept_mistakes import mistake_title
from tutor.coach.moments import Kind
from tutor.course.files.contents import Course
from tutor.course.files.lesson import is_built_in
from tutor.course.files.pages import Page, Proof
from tutor.course.files.puzzles import LEVELS, THEMES, Puzzle
from tutor.course.generate.drills import drill, landings_drill, pins_drill
from tutor.course.generate.moment_pages import moment_page
from tutor.errors import TutorError
from tutor.notation.formats.yaml_position import parse_yaml_position
from tutor.progress.record.attempt import DRILL
from tutor.progress.record.kept import MISTAKES, KeptMistake
from tutor.progress.record.rating import next_puzzle
from tutor.progress.record.schedule import next_topic
from tutor.progress.storage.journal import Progress
from tutor.rules.ids import LEARNABLE, Rule, Step
from tutor.rules.pieces import EXPANSIONS
from tutor.search.budget import Budget
from tutor.search.solver import MAX_TURNS

PINS, LANDINGS = "mark-the-pins", "mark-the-landings"
_LANDING_RULES = (Rule.SPIDER_THREE_STEPS, Rule.GRASSHOPPER_JUMP, Rule.GATE, Rule.LOST_CONTACT, Rule.HEIGHT_GATE)
_FRESH_SECONDS, _FRESH_LESSONS = 2 * 86_400, 4  # what counts as just learnt
_ROUND, _MOST_ALIKE = 10, 3  # of one family in a round
_OWN_TURNS = (1, 5)  # where a round takes a mistake of the learner's own, if one is waiting
_BEGINNER_PUZZLES, _BEGINNER_RATING = 20, 900  # short of both, small hives with no stacks come first


class Task(NamedTuple):
    """One thing to practise, before its page has been made."""

    topic: str
    make: Callable[[Budget], Page]  # may take a moment, and touches no stored data
    key: str  # as its attempts are kept
    name: TaskName
    title: str = ""  # a drill has none, since its rule would give the answer away
    puzzle: Puzzle | None = None

    @property
    def is_drill(self) -> bool:
        return self.key.startswith(DRILL)

    @property
    def record_key(self) -> str:
        """The key that help with this task is kept under. A drill's has its seed, to tell it from the others."""
        return f"{self.key}:{self.name.seed}" if isinstance(self.name, DrillName) else self.key


def _family(topic: str) -> str:
    """Topics that feel alike."""
    is_placing = topic in LEARNABLE and (Rule(topic).step is Step.PLACEMENT or topic == Rule.QUEEN_NOT_PLACED)
    return "placing" if is_placing else "puzzle" if topic in THEMES else topic


def _mistake_page(kept: KeptMistake, _: Budget) -> Page:
    game = parse_yaml_position(kept.record).game
    if game.ply != 1 or kept.kind not in set(Kind) or kept.turns not in range(1, MAX_TURNS + 1):
        raise TutorError("It is damaged.")
    return moment_page(game, Kind(kept.kind), kept.turns, mistake_title(kept, game))


class Practice:
    """An endless supply of tasks: on some topics in turn, or on what the schedule says."""

    def __init__(
        self,
        course: Course,
        journal: Progress,
        random: Random,
        topics: tuple[str, ...] = (),
        only: tuple[str, ...] = (),
    ) -> None:
        """`only` has the keys of the learner's mistakes to take, if not all."""
        self._puzzles, self._journal, self._random, self._topics = list(course.puzzles), journal, random, topics
        self._mistakes = [one for one in journal.mistakes() if one.key in only or not only]
        expansions = {insect.word.lower() for insect in EXPANSIONS}
        lessons = (lesson for lesson in course.lessons if expansions.intersection(lesson.teaches))
        self._expansion_keys = [key for lesson in lessons for key in (lesson.key, *lesson.exercise_keys)]
        rules = {lesson.id: lesson.rule for lesson in course.lessons}
        latest = dict.fromkeys(key.partition("/")[0] for key in journal.recent_exercises(_FRESH_SECONDS))
        self._fresh = [rule.value for name in latest if (rule := rules.get(name))][:_FRESH_LESSONS]
        self._given: list[str] = []
        self._shown: set[str] = set()

    def leave_out(self, task: Task) -> bool:
        """Never offer this one again. Returns whether anything is left to offer."""
        self._puzzles = [one for one in self._puzzles if one.key != task.key]
        self._mistakes = [one for one in self._mistakes if one.key != task.key]
        gone = {*THEMES, MISTAKES} - self._offered()
        topics, self._topics = self._topics, tuple(one for one in self._topics if one not in gone)
        return bool(self._topics or not topics)

    def _offered(self) -> set[str]:
        return {*LEARNABLE, *(puzzle.theme for puzzle in self._puzzles), *([MISTAKES] if self._mistakes else [])}

    def _next_topic(self) -> str:
        """Every third is on what was just learnt, and no family of topics fills a round."""
        journal, random, given = self._journal, self._random, self._given
        turn = len(given) % _ROUND
        if self._topics:
            return min(
                self._topics, key=lambda topic: (given.count(topic) / self._topics.count(topic), random.random())
            )
        if self._fresh and turn % 3 == 0:
            return self._fresh[len(given) // 3 % len(self._fresh)]
        if turn in _OWN_TURNS and {one.key for one in self._mistakes} - journal.done() - self._shown:
            return MISTAKES
        families = [_family(topic) for topic in given[len(given) - turn :]]
        families += map(_family, self._fresh[:1] * ((_ROUND - 1 - turn) // 3))  # those that are still to come
        offered = {topic for topic in self._offered() if families.count(_family(topic)) < _MOST_ALIKE}
        offered -= {MISTAKES} if self._shown.issuperset(one.key for one in self._mistakes) else set()
        return next_topic(journal.cards(), offered, journal.clock(), random, given[-1] if given else "")

    def _next_puzzle(self, theme: str) -> Puzzle:
        journal, level = self._journal, self._journal.note("level")
        solved, rating = journal.done(), journal.rating()
        done, puzzles = solved | self._shown, [puzzle for puzzle in self._puzzles if puzzle.theme == theme]
        wishes: list[Callable[[Puzzle], bool]] = []
        if level in LEVELS:
            wishes.append(lambda puzzle: puzzle.level == level)
            rating = min(max(rating, LEVELS[level][0]), LEVELS[level][-1])
        elif rating < _BEGINNER_RATING and sum(one.key in solved for one in self._puzzles) < _BEGINNER_PUZZLES:
            wishes += [lambda puzzle: puzzle.is_small, lambda puzzle: puzzle.is_flat]
        if done.isdisjoint(self._expansion_keys):
            wishes.insert(1, lambda puzzle: puzzle.is_base)
        for wish in wishes:
            puzzles = [one for one in puzzles if one.key not in done and wish(one)] or puzzles
        return next_puzzle(puzzles, done, rating, self._random)

    def next(self, wanted: TaskName | None = None) -> Task:
        """Return the next task: the one that is wanted, if that is still there to give."""
        task = self._named(wanted) or self._choose(self._next_topic())
        self._given.append(task.topic)
        self._shown.add(task.key)
        return task

    def _named(self, name: TaskName | None) -> Task | None:
        if isinstance(name, DrillName):
            return _drill_task(name)
        if isinstance(name, MistakeName):
            return next((_mistake_task(kept) for kept in self._mistakes if kept.key == name.key), None)
        return next((puzzle_task(puzzle) for puzzle in self._puzzles if puzzle.id == name), None)

    def _choose(self, topic: str) -> Task:
        random = self._random
        if topic == MISTAKES:
            done = self._journal.done()
            return _mistake_task(
                min(self._mistakes, key=lambda kept: (kept.key in self._shown, kept.key in done and random.random()))
            )
        if topic in THEMES:
            return puzzle_task(self._next_puzzle(topic))
        return _drill_task(DrillName(topic, random.getrandbits(48)))


def _mistake_task(kept: KeptMistake) -> Task:
    return Task(MISTAKES, partial(_mistake_page, kept), kept.key, MistakeName(kept.key), "One of your mistakes")


def _drill_task(name: DrillName) -> Task:
    random = Random(name.seed)
    if name.topic == LANDINGS:
        make = partial(landings_drill, random.choice(_LANDING_RULES), random)
    elif name.topic == PINS:
        make = partial(pins_drill, random)
    else:
        make = partial(drill, Rule(name.topic), random)
    return Task(name.topic, make, DRILL + name.topic, name)


def puzzle_task(puzzle: Puzzle) -> Task:
    make = partial(puzzle.page, Proof.NONE if is_built_in(puzzle.path) else Proof.ALL)
    title = f"{THEMES[puzzle.theme]} · {puzzle.level}, {puzzle.difficulty}"
    return Task(puzzle.theme, make, puzzle.key, puzzle.id, title, puzzle)

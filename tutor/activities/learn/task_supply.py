"""This module chooses the next task in a round of practice: first its topic, and then a drill or a puzzle on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from random import Random

from tutor.activities.core.places import DrillName, MistakeName, TaskName
from tutor.activities.learn.tasks import Task, drill_task, mistake_task, puzzle_task
from tutor.course.files.contents import Course
from tutor.course.files.puzzles import LEVELS, THEMES, Puzzle
from tutor.progress.record.kept import MISTAKES, KeptMistake
from tutor.progress.record.rating import next_puzzle
from tutor.progress.record.schedule import next_topic
from tutor.progress.storage.progress import Progress
from tutor.rules.ids import LEARNABLE, Rule, Step
from tutor.rules.pieces import EXPANSIONS

LEVEL_NOTE = "level"  # This note holds the level of puzzle that the learner has asked for, if any.

_ROUND = 10  # The schedule balances each run of this many tasks.
_MOST_ALIKE = 3  # A round has no more than this many tasks of one family.
_MISTAKE_TURNS = (1, 5)  # At these turns a round takes a mistake of the learner's own, if one is waiting.

# Every third task is on a rule that was just learnt: that of one of the last few lessons of the last two days.
_FRESH_EVERY = 3
_FRESH_LESSONS = 4
_FRESH_SECONDS = 2 * 86_400

# A learner who is short of both of these gets small hives with no stacks first.
_BEGINNER_PUZZLES = 20
_BEGINNER_RATING = 900
_BEGINNER_DRILLS = 20  # Drills have small hives until this many are solved.

_SEED_BITS = 48


def _family(topic: str) -> str:
    """Return a name that is the same for topics which feel alike."""
    if topic in THEMES:
        return "puzzle"
    if topic in LEARNABLE and (Rule(topic).step is Step.PLACEMENT or topic == Rule.QUEEN_NOT_PLACED):
        return "placing"
    return topic


def _fresh_rules(course: Course, progress: Progress) -> list[str]:
    """Return the rules of the lessons that were worked on lately, the latest first."""
    rules_by_lesson = {lesson.id: lesson.rule for lesson in course.lessons}
    lesson_ids = dict.fromkeys(key.partition("/")[0] for key in progress.recent_exercises(_FRESH_SECONDS))
    rules = (rules_by_lesson.get(lesson_id) for lesson_id in lesson_ids)
    return [rule.value for rule in rules if rule][:_FRESH_LESSONS]


def _expansion_keys(course: Course) -> list[str]:
    """Return the keys of all the work that teaches a piece of an expansion."""
    expansions = {insect.name.lower() for insect in EXPANSIONS}
    lessons = (lesson for lesson in course.lessons if expansions.intersection(lesson.teaches))
    return [key for lesson in lessons for key in (lesson.key, *lesson.exercise_keys)]


class TaskSupply:
    """A supply gives tasks without end: on some topics in turn, or on what the schedule says."""

    def __init__(
        self,
        course: Course,
        progress: Progress,
        random: Random,
        topics: tuple[str, ...] = (),
        only: tuple[str, ...] = (),
    ) -> None:
        """With no `topics`, the schedule chooses. `only` has the keys of the learner's mistakes to take, if not all."""
        self._progress = progress
        self._random = random
        self._topics = topics
        self._follows_schedule = not topics
        self._puzzles = list(course.puzzles)
        self._mistakes = [kept for kept in progress.mistakes() if kept.key in only or not only]
        self._expansion_keys = _expansion_keys(course)
        self._fresh_rules = _fresh_rules(course, progress)
        self.is_for_beginner = not progress.has_solved_drills(_BEGINNER_DRILLS)
        self._given_topics: list[str] = []
        self._given_keys: set[str] = set()
        self._drop_empty_topics()

    def next(self, wanted: TaskName | None = None) -> Task:
        """Return the next task: the one that is wanted, if that is still there to give."""
        task = self._named(wanted) or self._task_on(self._next_topic())
        self._given_topics.append(task.topic)
        self._given_keys.add(task.key)
        return task

    def leave_out(self, task: Task) -> None:
        """Never give this task again, nor its topic if that has no other."""
        self._puzzles = [puzzle for puzzle in self._puzzles if puzzle.key != task.key]
        self._mistakes = [kept for kept in self._mistakes if kept.key != task.key]
        self._drop_empty_topics()

    def _drop_empty_topics(self) -> None:
        gone = {*THEMES, MISTAKES} - self._offered_topics()
        self._topics = tuple(topic for topic in self._topics if topic not in gone)

    @property
    def has_run_out(self) -> bool:
        """The supply has run out if its topics have no task, or every one has been left out."""
        return not self._follows_schedule and not self._topics

    def _named(self, name: TaskName | None) -> Task | None:
        if isinstance(name, DrillName):
            return drill_task(name)
        if isinstance(name, MistakeName):
            return next((mistake_task(kept) for kept in self._mistakes if kept.key == name.key), None)
        return next((puzzle_task(puzzle) for puzzle in self._puzzles if puzzle.id == name), None)

    # These methods choose the topic.

    def _offered_topics(self) -> set[str]:
        offered = {*LEARNABLE, *(puzzle.theme for puzzle in self._puzzles)}
        if self._mistakes:
            offered.add(MISTAKES)
        return offered

    def _next_topic(self) -> str:
        return self._least_given_topic() if self._topics else self._scheduled_topic()

    def _least_given_topic(self) -> str:
        """Return the round's topic that is furthest behind. One that is listed twice is given twice as often."""

        def turns_had(topic: str) -> float:
            return self._given_topics.count(topic) / self._topics.count(topic)

        return min(self._topics, key=lambda topic: (turns_had(topic), self._random.random()))

    def _scheduled_topic(self) -> str:
        """Return what was just learnt, or a mistake that is waiting, or else a topic that the schedule draws."""
        given = self._given_topics
        turn = len(given) % _ROUND
        if self._fresh_rules and turn % _FRESH_EVERY == 0:
            return self._fresh_rules[len(given) // _FRESH_EVERY % len(self._fresh_rules)]
        new_mistakes = {kept.key for kept in self._mistakes} - self._given_keys
        if turn in _MISTAKE_TURNS and new_mistakes - self._progress.done():
            return MISTAKES
        families = self._families_in_round(turn)
        offered = {topic for topic in self._offered_topics() if families[_family(topic)] < _MOST_ALIKE}
        if not new_mistakes:
            offered.discard(MISTAKES)
        last = given[-1] if given else ""
        return next_topic(self._progress.cards(), offered, self._progress.clock(), self._random, last)

    def _families_in_round(self, turn: int) -> Counter[str]:
        """Count this round's tasks by family, with those on what was just learnt that are still to come."""
        round_start = len(self._given_topics) - turn
        families = Counter(map(_family, self._given_topics[round_start:]))
        if self._fresh_rules:
            turns_left = _ROUND - 1 - turn
            families[_family(self._fresh_rules[0])] += turns_left // _FRESH_EVERY
        return families

    # These methods choose a task on that topic.

    def _task_on(self, topic: str) -> Task:
        if topic == MISTAKES:
            return mistake_task(self._next_mistake())
        if topic in THEMES:
            return puzzle_task(self._next_puzzle(topic))
        return drill_task(DrillName(topic, self._random.getrandbits(_SEED_BITS), is_small=self.is_for_beginner))

    def _next_mistake(self) -> KeptMistake:
        """Return a mistake that is new to this round if possible: the oldest unsolved one, or else any."""
        done = self._progress.done()

        def order(kept: KeptMistake) -> tuple[bool, float]:
            return kept.key in self._given_keys, self._random.random() if kept.key in done else 0

        return min(self._mistakes, key=order)

    def _next_puzzle(self, theme: str) -> Puzzle:
        """Return a puzzle near the learner's rating, that meets each wish for as long as some new puzzle does."""
        solved = self._progress.done()
        seen = solved | self._given_keys
        level = self._progress.note(LEVEL_NOTE)
        rating = self._progress.rating()
        puzzles = [puzzle for puzzle in self._puzzles if puzzle.theme == theme]
        for wish in self._wishes(level, rating, solved):
            puzzles = [puzzle for puzzle in puzzles if puzzle.key not in seen and wish(puzzle)] or puzzles
        if level in LEVELS:
            rating = min(max(rating, LEVELS[level][0]), LEVELS[level][-1])
        return next_puzzle(puzzles, seen, rating, self._random)

    def _wishes(self, level: str, rating: int, solved: set[str]) -> list[Callable[[Puzzle], bool]]:
        """Return what a puzzle for this learner should be like, the most important wish first."""
        has_chosen_level = level in LEVELS
        solved_count = sum(puzzle.key in solved for puzzle in self._puzzles)
        is_beginner = not has_chosen_level and rating < _BEGINNER_RATING and solved_count < _BEGINNER_PUZZLES
        wishes: list[Callable[[Puzzle], bool]] = []
        if has_chosen_level:
            wishes.append(lambda puzzle: puzzle.level == level)
        if is_beginner:
            wishes.append(lambda puzzle: puzzle.is_small)
        if solved.isdisjoint(self._expansion_keys):
            wishes.append(lambda puzzle: puzzle.is_base)
        if is_beginner:
            wishes.append(lambda puzzle: puzzle.is_flat)
        return wishes

"""This module says how far the learner has come: through the course, and with each rule."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson
from tutor.language.message import Message
from tutor.progress.record.attempt import Attempt
from tutor.rules.ids import LEARNABLE, Rule

if TYPE_CHECKING:
    from tutor.course.files.pages import Page

LAST_LESSON_NOTE = "lesson"  # This note holds the id of the lesson that was last opened.
RECENT = 5  # Mastery is judged by this many of the latest answers.
MASTERED = 0.8  # A rule is mastered from this score up.
_FEWEST_ANSWERS = 3  # It takes this many answers to reach the top score.


class Share(NamedTuple):
    """A share says how much of something is done, such as 3 lessons of 8."""

    done: int
    total: int

    @property
    def percent(self) -> int:
        """The percentage is 100 only for a finished share, and 0 only for an untouched one."""
        return max(100 * self.done // self.total, 1) if self.done else 0

    def bar(self, width: int) -> str:
        """Return the share as a row of signs. Only a finished share fills it, and only an untouched one is empty."""
        if self.done >= self.total > 0:
            filled = width
        else:
            filled = min(math.ceil(self.done * width / max(self.total, 1)), width - 1)
        return "■" * filled + "·" * (width - filled)


def is_finished(lesson: Lesson, done: set[str]) -> bool:
    """Return whether a lesson is marked as finished, or has exercises which are all done."""
    return lesson.key in done or (bool(lesson.exercise_keys) and done.issuperset(lesson.exercise_keys))


def skipped_note(lesson: Lesson) -> str:
    """Return the name of the note which says that a lesson is finished only by the exam's offer."""
    return f"skipped:{lesson.id}"


def has_changed_since_begun(lesson: Lesson, done: set[str]) -> bool:
    """Return whether the lesson is unfinished, and the learner did exercises of it that it no longer has."""
    if is_finished(lesson, done):
        return False
    prefix = lesson.key_of("")
    return any(key.startswith(prefix) and key not in lesson.exercise_keys for key in done)


def next_lesson(course: Course, done: set[str], last: str) -> Lesson | None:
    """Return the lesson last opened if it is unfinished, or else the next unfinished one, by choice in its chapter."""
    lessons = course.in_order()
    start = next((index for index, lesson in enumerate(lessons) if lesson.id == last), 0)
    unfinished = [lesson for lesson in lessons[start:] + lessons[:start] if not is_finished(lesson, done)]
    return min(unfinished, key=lambda lesson: lesson.chapter_id != lessons[start].chapter_id, default=None)


def next_page(lesson: Lesson, pages: list[Page], done: set[str]) -> int:
    """Return the index of the page to go on from, which follows the last of an unbroken run of done exercises.

    A finished lesson starts again.
    """
    if lesson.key in done:
        return 0
    start = 0
    for index, page in enumerate(pages):
        if page.exercise:
            if lesson.key_of(page.id) not in done:
                return start
            start = index + 1
    return 0


class Mastery(StrEnum):
    """A level of mastery says how well a rule is known. The levels are in the order that they need attention."""

    SHAKY = "shaky"
    LEARNING = "learning"
    MASTERED = "mastered"
    NEW = "new"

    @property
    def label(self) -> Message:
        """The label is what a screen calls this level."""
        return Message("mastery-level", level=self)

    @property
    def words(self) -> str:
        """These words are the level in the class's CSV, where they stay as released whatever the screens say."""
        return _CSV_WORDS[self]


_CSV_WORDS = {
    Mastery.SHAKY: "worth another look",
    Mastery.LEARNING: "on the way",
    Mastery.MASTERED: "mastered",
    Mastery.NEW: "not met",
}


@dataclass
class RuleRecord:
    """A rule's record is the tally of the learner's answers about that rule."""

    attempts: int = 0
    right: int = 0
    mistakes: int = 0  # These are wrong answers about this rule, and illegal answers that broke it.
    was_last_wrong: bool = False
    # This says of each exercise, the oldest first, whether it was answered rightly without help.
    latest: dict[object, bool] = field(default_factory=dict)

    def add(self, attempt: Attempt, *, is_scored: bool) -> None:
        """Count an answer. One that is not scored changes the totals, and leaves the score alone."""
        self.attempts += 1
        if attempt.correct:
            self.right += 1
        else:
            self.mistakes += 1
        self.was_last_wrong = not attempt.correct
        if is_scored:
            # Each drill counts by itself. A page counts once, by its last answer.
            key = self.attempts if attempt.is_fresh else attempt.exercise
            self.latest.pop(key, None)
            self.latest[key] = attempt.correct and not attempt.helped

    @property
    def recent(self) -> list[bool]:
        """The recent answers are those that the score is made from, the oldest first."""
        return list(self.latest.values())[-RECENT:]

    @property
    def score(self) -> float:
        """The score runs from 0 to 1."""
        return sum(self.recent) / max(len(self.recent), _FEWEST_ANSWERS)

    @property
    def level(self) -> Mastery:
        """The level follows from the score, and from how the last answer went."""
        if not self.attempts:
            return Mastery.NEW
        if self.score >= MASTERED:
            return Mastery.MASTERED
        return Mastery.SHAKY if self.was_last_wrong else Mastery.LEARNING


def mastery(attempts: Iterable[Attempt]) -> dict[Rule, RuleRecord]:
    """Return the mastery of every rule that can be learnt, in the order of the routine.

    A mistake is held against the learner once, so that putting it right is never worse than walking away from it.
    """
    rules: dict[str | None, RuleRecord] = {rule: RuleRecord() for rule in LEARNABLE}
    last_scored: dict[str, Attempt] = {}  # This is keyed by exercise.
    for attempt in attempts:
        if not attempt.is_graded:
            continue
        is_scored = not attempt.follows_up(last_scored.get(attempt.exercise))
        if is_scored:
            last_scored[attempt.exercise] = attempt
        if tally := rules.get(attempt.broke or attempt.rule):
            tally.add(attempt, is_scored=is_scored)
    return {Rule(str(rule)): tally for rule, tally in rules.items()}


def rule_to_practise(rules: dict[Rule, RuleRecord]) -> Rule | None:
    """Return the rule most in need of practice, among those that have been met and are not mastered."""
    unmastered = [rule for rule, tally in rules.items() if tally.level in (Mastery.SHAKY, Mastery.LEARNING)]
    return max(unmastered, key=lambda rule: (rules[rule].level is Mastery.SHAKY, rules[rule].mistakes), default=None)

"""How far the learner has come: through the course, and with each rule."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson
from tutor.progress.record.attempt import Attempt
from tutor.rules.ids import LEARNABLE, Rule

if TYPE_CHECKING:
    from tutor.course.files.pages import Page

RECENT = 5  # the answers that mastery is judged by
MASTERED = 0.8


class Share(NamedTuple):
    done: int
    total: int

    @property
    def percent(self) -> int:
        """Only a finished share is 100, and only an untouched one is 0."""
        return max(100 * self.done // self.total, 1) if self.done else 0

    def bar(self, width: int) -> str:
        """Only a finished share fills the bar, and only an untouched one leaves it empty."""
        filled = width if self.done >= self.total > 0 else min(-(-self.done * width // max(self.total, 1)), width - 1)
        return "■" * filled + "·" * (width - filled)


def is_finished(lesson: Lesson, done: set[str]) -> bool:
    return lesson.key in done or (bool(lesson.exercise_keys) and done.issuperset(lesson.exercise_keys))


def has_changed_since_begun(lesson: Lesson, done: set[str]) -> bool:
    """Return whether the lesson is unfinished, and the learner did exercises of it that it no longer has."""
    if is_finished(lesson, done):
        return False
    prefix = lesson.key_of("")
    return any(key.startswith(prefix) and key not in lesson.exercise_keys for key in done)


def next_lesson(course: Course, done: set[str], last: str) -> Lesson | None:
    """The lesson last opened if it is unfinished, or else the next unfinished one, in its chapter if there is any."""
    lessons = course.in_order()
    start = next((index for index, lesson in enumerate(lessons) if lesson.id == last), 0)
    unfinished = [lesson for lesson in lessons[start:] + lessons[:start] if not is_finished(lesson, done)]
    return min(unfinished, key=lambda lesson: lesson.chapter_id != lessons[start].chapter_id, default=None)


def next_page(lesson: Lesson, pages: list[Page], done: set[str]) -> int:
    """The page after the last exercise of an unbroken run of done ones. A finished lesson starts again."""
    start = 0
    for index, page in enumerate([] if lesson.key in done else pages):
        if page.exercise:
            if lesson.key_of(page.id) not in done:
                return start
            start = index + 1
    return 0


class Mastery(StrEnum):
    """In the order that they need attention."""

    SHAKY = "shaky"
    LEARNING = "learning"
    MASTERED = "mastered"
    NEW = "new"

    @property
    def words(self) -> str:
        return {"shaky": "worth another look", "learning": "on the way", "new": "not met"}.get(self, self.value)


@dataclass
class RuleRecord:
    attempts: int = 0
    right: int = 0
    mistakes: int = 0  # wrong answers about this rule, and illegal answers that broke it
    was_last_wrong: bool = False
    latest: dict[object, bool] = field(default_factory=dict)  # by exercise, oldest first: whether right and unaided

    @property
    def recent(self) -> list[bool]:
        return list(self.latest.values())[-RECENT:]

    @property
    def score(self) -> float:
        """From 0 to 1. It takes three answers to reach the top."""
        return sum(self.recent) / max(len(self.recent), 3)

    @property
    def level(self) -> Mastery:
        if not self.attempts:
            return Mastery.NEW
        return (
            Mastery.MASTERED if self.score >= MASTERED else Mastery.SHAKY if self.was_last_wrong else Mastery.LEARNING
        )


def mastery(attempts: Iterable[Attempt]) -> dict[Rule, RuleRecord]:
    """Return the mastery of every rule that can be learnt, in the order of the routine.

    A mistake is held against the learner once, so that putting it right is never worse than walking away from it.
    """
    rules: dict[str | None, RuleRecord] = {rule: RuleRecord() for rule in LEARNABLE}
    last_scored: dict[str, Attempt] = {}  # by exercise
    for attempt in attempts:
        if not attempt.is_graded:
            continue
        is_scored = not attempt.follows_up(last_scored.get(attempt.exercise))
        if is_scored:
            last_scored[attempt.exercise] = attempt
        tally = rules.get(attempt.broke or attempt.rule)
        if tally is None:
            continue
        tally.attempts += 1
        tally.right += attempt.correct
        tally.mistakes += not attempt.correct
        tally.was_last_wrong = not attempt.correct
        if is_scored:
            key = tally.attempts if attempt.is_fresh else attempt.exercise  # a page counts once, by its last answer
            tally.latest.pop(key, None)
            tally.latest[key] = attempt.correct and not attempt.helped
    return {Rule(str(rule)): tally for rule, tally in rules.items()}


def rule_to_practise(rules: dict[Rule, RuleRecord]) -> Rule | None:
    """Return the rule most in need of practice, among those that have been met and are not mastered."""
    unmastered = [rule for rule, tally in rules.items() if tally.level in (Mastery.SHAKY, Mastery.LEARNING)]
    return max(unmastered, key=lambda rule: (rules[rule].level is Mastery.SHAKY, rules[rule].mistakes), default=None)

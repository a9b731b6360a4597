"""One learner's progress summed up, and what a class's have in common."""

from __future__ import annotations

import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from tutor.course.files.chapters import chapter_title_of
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson
from tutor.course.generate.exam import EXAM
from tutor.errors import TutorError
from tutor.language.catalogue import english
from tutor.progress.storage.journal import Journal, Progress
from tutor.progress.storage.location import profile_of
from tutor.progress.summary.shares import (
    exercises_by_chapter,
    lessons_finished,
    puzzles_solved,
    unknown_finished_lessons,
)
from tutor.progress.summary.standing import Mastery, RuleRecord, Share, mastery, next_lesson
from tutor.rules.ids import LEARNABLE, Rule

NAME = "name"  # the setting that holds a pupil's
SIGNS = {Mastery.MASTERED: "✓", Mastery.LEARNING: "~", Mastery.SHAKY: "×", Mastery.NEW: "·"}
KEY = "   ".join(f"{sign} {grasp.words}" for grasp, sign in SIGNS.items())


class Report(NamedTuple):
    name: str
    attempts: int
    lessons: Share
    exercises: Share
    following: Lesson | None
    chapters: dict[str, Share]  # by the chapter's id
    rules: dict[Rule, RuleRecord]
    wrong_in_a_row: int  # the latest answers
    exam: str
    other_lessons: set[str]  # the ids of finished ones that are in no edition of the course
    puzzles_solved: int  # retired ones included

    def to_dict(self) -> dict[str, object]:
        rules = {
            rule: {
                "attempts": one.attempts,
                "right": one.right,
                "mistakes": one.mistakes,
                "mastery": round(one.score, 2),
                "level": one.level,
            }
            for rule, one in self.rules.items()
        }
        return {
            "profile": self.name,
            "attempts": self.attempts,
            "lessons": self.lessons._asdict(),
            "exercises": self.exercises._asdict(),
            "puzzles": {"solved": self.puzzles_solved},
            "next_lesson": self.following.id if self.following else None,
            "chapters": [
                {"title": english(chapter_title_of(chapter_id)), **share._asdict()}
                for chapter_id, share in self.chapters.items()
            ],
            "rules": rules,
        }


class Trouble(NamedTuple):
    rule: Rule
    pupils: int  # who have got it wrong
    mistakes: int


def report_of(name: str, course: Course, progress: Progress) -> Report:
    attempts = progress.attempts()
    done = progress.done()
    chapters = exercises_by_chapter(course, done)
    shares = chapters.values()
    return Report(
        name=name,
        attempts=len(attempts),
        lessons=lessons_finished(course, done),
        exercises=Share(sum(share.done for share in shares), sum(share.total for share in shares)),
        following=next_lesson(course, done, progress.note("lesson")),
        chapters=chapters,
        rules=mastery(attempts),
        wrong_in_a_row=len(list(takewhile(lambda attempt: not attempt.correct, reversed(attempts)))),
        exam=progress.note(EXAM),
        other_lessons=unknown_finished_lessons(course, done),
        puzzles_solved=puzzles_solved(done),
    )


def report_of_file(path: Path, course: Course) -> Report:
    """It is read from a copy, so that nothing can change it."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        try:
            if not path.is_file() or not path.stat().st_size:
                raise TutorError("This is not a progress file." if path.exists() else "There is no such file.", path)
            shutil.copyfile(path, copy)
            with suppress(FileNotFoundError):  # what a killed app left unfinished
                shutil.copyfile(f"{path}-journal", f"{copy}-journal")
        except OSError as error:
            raise TutorError(f"{error.strerror}.", path) from None
        with closing(Journal(copy)) as journal:
            report = report_of(journal.note(NAME) or profile_of(path), course, journal)
            if journal.take_warnings():
                raise TutorError("This is not a progress file, or it is damaged, or it is from a newer release.", path)
    return report


def rules_met(reports: Sequence[Report]) -> list[Rule]:
    return [rule for rule in LEARNABLE if any(report.rules[rule].attempts for report in reports)]


def troubles(reports: Sequence[Report], most: int = 5) -> list[Trouble]:
    """The rules that most pupils have got wrong, and then most often."""
    mistakes = [(rule, one.mistakes) for report in reports for rule, one in report.rules.items() if one.mistakes]
    pupils = Counter(rule for rule, _ in mistakes)
    found = (Trouble(rule, count, sum(some for one, some in mistakes if one is rule)) for rule, count in pupils.items())
    return sorted(found, key=lambda one: (-one.pupils, -one.mistakes, one.rule.order))[:most]

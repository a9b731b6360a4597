"""One learner's progress summed up, and what a class's have in common."""

from __future__ import annotations

import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tutor.course.files.chapters import chapter_title_of
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson
from tutor.errors import TutorError, system_reason
from tutor.language.catalogue import english
from tutor.language.message import Message, Words
from tutor.progress.record.exam_score import EXAM_SCORE_NOTE, ExamScore, sittings
from tutor.progress.record.releases import chapters_in_released_order
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.progress import Progress
from tutor.progress.summary.shares import (
    exercises_by_chapter,
    lessons_finished,
    progress_by_chapter,
    puzzles_solved,
    unknown_finished_lessons,
)
from tutor.progress.summary.standing import LAST_LESSON_NOTE, RuleRecord, Share, mastery, next_lesson
from tutor.rules.ids import LEARNABLE, Rule

NAME = "name"  # This note holds a pupil's name.


class Report(NamedTuple):
    """A report sums up one learner's record, for `progress` to print and for their teacher to see."""

    name: str
    attempts: int
    lessons: Share
    exercises: Share
    following: Lesson | None  # This is the lesson to go on with.
    chapters: dict[str, Share]  # These are keyed by the chapter's id, in the order that the course teaches them.
    released_order: list[str]  # These are the same ids, in the order that programs expect.
    rules: dict[Rule, RuleRecord]
    exam: Words  # This is the last exam's score as it is shown, such as "17 of 20". With none, nothing is shown.
    exam_scores: tuple[ExamScore, ...]  # These are the scores of all the finished exams, the earliest first.
    other_lessons: set[str]  # These are the ids of finished lessons that are in no edition of the course.
    puzzles_solved: int  # This includes puzzles that have been retired.

    def to_dict(self) -> dict[str, object]:
        """Return the report as `progress --json` prints it."""
        rules = {
            rule: {
                "attempts": tally.attempts,
                "right": tally.right,
                "mistakes": tally.mistakes,
                "mastery": round(tally.score, 2),
                "level": tally.level,
            }
            for rule, tally in self.rules.items()
        }
        return {
            "profile": self.name,
            "attempts": self.attempts,
            "lessons": self.lessons._asdict(),
            "exercises": self.exercises._asdict(),
            "puzzles": {"solved": self.puzzles_solved},
            "next_lesson": self.following.id if self.following else None,
            "chapters": [
                {"title": english(chapter_title_of(chapter_id)), **self.chapters[chapter_id]._asdict()}
                for chapter_id in self.released_order
            ],
            "rules": rules,
        }


class Trouble(NamedTuple):
    """A rule that a class gets wrong."""

    rule: Rule
    pupils: int  # This many pupils have got it wrong.
    mistakes: int


def report_of(name: str, course: Course, progress: Progress) -> Report:
    """Return the report on a learner's record."""
    attempts = progress.attempts()
    done = progress.done()
    shares = exercises_by_chapter(course, done).values()
    exam_score = ExamScore.from_text(progress.note(EXAM_SCORE_NOTE))
    return Report(
        name=name,
        attempts=len(attempts),
        lessons=lessons_finished(course, done),
        exercises=Share(sum(share.done for share in shares), sum(share.total for share in shares)),
        following=next_lesson(course, done, progress.note(LAST_LESSON_NOTE)),
        chapters=progress_by_chapter(course, done),
        released_order=chapters_in_released_order(course),
        rules=mastery(attempts),
        exam=exam_score.words if exam_score else "",
        exam_scores=tuple(sitting.score for sitting in sittings(progress)),
        other_lessons=unknown_finished_lessons(course, done),
        puzzles_solved=puzzles_solved(done),
    )


@contextmanager
def copy_of_record(path: Path) -> Iterator[Journal]:
    """Lend a copy of a progress file, so that nothing can change it. Raises TutorError if it cannot be read whole."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        _copy_progress_file(path, copy)
        with closing(Journal(copy)) as journal:
            yield journal
            if journal.take_warnings():
                raise TutorError(Message("progress-unreadable"), path)


def _copy_progress_file(path: Path, copy: Path) -> None:
    try:
        if not path.exists():
            raise TutorError(Message("progress-no-such-file"), path)
        if not path.is_file() or not path.stat().st_size:
            raise TutorError(Message("progress-not-a-progress-file"), path)
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):  # SQLite's journal holds whatever a killed app left unfinished.
            shutil.copyfile(f"{path}-journal", f"{copy}-journal")
    except OSError as error:
        raise TutorError(Message("progress-cannot-copy", cause=system_reason(error)), path) from None


def rules_met(reports: Sequence[Report]) -> list[Rule]:
    return [rule for rule in LEARNABLE if any(report.rules[rule].attempts for report in reports)]


def troubles(reports: Sequence[Report], most: int = 5) -> list[Trouble]:
    """The rules that most pupils have got wrong, and then most often."""
    mistakes = [(rule, one.mistakes) for report in reports for rule, one in report.rules.items() if one.mistakes]
    pupils = Counter(rule for rule, _ in mistakes)
    found = (Trouble(rule, count, sum(some for one, some in mistakes if one is rule)) for rule, count in pupils.items())
    return sorted(found, key=lambda one: (-one.pupils, -one.mistakes, one.rule.order))[:most]

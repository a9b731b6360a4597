"""What `check` reports of a course. Reading a page proves it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tutor.course.files.contents import Course
from tutor.course.files.lesson import FileProblem, Lesson, in_file_order
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.pages import Proof
from tutor.course.files.puzzles import BEST_MOVE, Puzzle
from tutor.errors import TutorError
from tutor.rules.ids import Rule

SAMPLE = 3  # A sample holds this many of the deepest puzzles.
Provable = Lesson | Puzzle


@dataclass
class Report:
    """How much of a course is sound, and what is wrong with the rest."""

    lessons: int = 0
    exercises: int = 0
    puzzles: int = 0
    unsearched: int = 0  # This many of the deepest puzzles were left out of the sample.
    rules_taught: set[Rule] = field(default_factory=set)  # Each of these refuses the move of some exercise.
    problems: list[FileProblem] = field(default_factory=list)


def report_on(
    course: Course, *, turn: int | None = None, watch: Callable[[list[Provable]], Iterable[Provable]] = iter
) -> Report:
    """Prove a course's lessons and puzzles. `watch` is given them all, and may show how the work goes.

    With a `turn`, only that turn's sample of the deepest puzzles is searched. Counting up covers them all.
    """
    puzzles = course.puzzles  # These are read first, since that adds to the course's problems.
    unsearched = set() if turn is None else _outside_the_sample(puzzles, turn)
    report = Report(unsearched=len(unsearched), problems=list(course.problems))
    for item in watch([*course.lessons, *puzzles]):
        try:
            if isinstance(item, Puzzle):
                item.page(Proof.WINS_IN_TWO if item in unsearched else Proof.ALL)
                report.puzzles += 1
            else:
                _add_lesson(report, item)
        except TutorError as error:
            report.problems += file_problems(item.path, error)
    report.problems = in_file_order(report.problems)
    return report


def _outside_the_sample(puzzles: list[Puzzle], turn: int) -> set[Puzzle]:
    """Return the deepest puzzles that are not searched on this turn."""
    deepest = [puzzle for puzzle in puzzles if puzzle.theme in ("win-in-three", BEST_MOVE)]
    if not deepest:
        return set()
    sample = {deepest[(turn * SAMPLE + step) % len(deepest)] for step in range(SAMPLE)}
    return set(deepest) - sample


def _add_lesson(report: Report, lesson: Lesson) -> None:
    """Prove a lesson, and count it. Raises TutorError if it is broken."""
    exercises = [page.exercise for page in lesson_pages(lesson, Proof.ALL) if page.exercise]
    verdicts = (exercise.verdict for exercise in exercises if exercise.verdict)
    report.lessons += 1
    report.exercises += len(exercises)
    report.rules_taught |= {verdict.rule for verdict in verdicts if verdict.rule}

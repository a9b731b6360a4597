"""What `check` reports of a course. Reading a page proves it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tutor.course.files.contents import Course
from tutor.course.files.lesson import FileProblem, Lesson
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.pages import Proof
from tutor.course.files.puzzles import Puzzle
from tutor.errors import TutorError
from tutor.rules.ids import Rule

SAMPLE = 3  # of the deepest puzzles
Provable = Lesson | Puzzle


@dataclass
class Report:
    lessons: int = 0
    exercises: int = 0
    puzzles: int = 0
    unsearched: int = 0  # the deepest puzzles that were left out of the sample
    rules_taught: set[Rule] = field(default_factory=set)  # those that some exercise's move is refused by
    problems: list[FileProblem] = field(default_factory=list)


def report_on(
    course: Course, *, turn: int | None = None, watch: Callable[[list[Provable]], Iterable[Provable]] = iter
) -> Report:
    """With a `turn`, only that turn's sample of the deepest puzzles is searched; counting up covers them all."""
    puzzles = course.puzzles  # first, since reading them adds to the course's problems
    deep = [puzzle for puzzle in puzzles if puzzle.theme == "win-in-three"] if turn is not None else []
    left_out = set(deep) - {deep[((turn or 0) * SAMPLE + step) % len(deep)] for step in range(SAMPLE if deep else 0)}
    report = Report(unsearched=len(left_out), problems=list(course.problems))
    for item in watch([*course.lessons, *puzzles]):
        try:
            if isinstance(item, Puzzle):
                item.page(Proof.WINS_IN_TWO if item in left_out else Proof.ALL)
                report.puzzles += 1
                continue
            exercises = [page.exercise for page in lesson_pages(item, Proof.ALL) if page.exercise]
        except TutorError as error:
            report.problems += file_problems(item.path, error)
        else:
            report.lessons += 1
            report.exercises += len(exercises)
            report.rules_taught |= {one.verdict.rule for one in exercises if one.verdict and one.verdict.rule}
    report.problems = sorted(
        set(report.problems), key=lambda problem: (problem.file, problem.line or 0, problem.message)
    )
    return report

"""What `check` reports of a course. Reading a page proves it."""

from dataclasses import dataclass, field

from tutor.course.library import Course, FileProblem, located
from tutor.errors import TutorError
from tutor.rules.ids import Rule


@dataclass
class Report:
    lessons: int = 0
    exercises: int = 0
    puzzles: int = 0
    rules_taught: set[Rule] = field(default_factory=set)  # those that some exercise's move is refused by
    problems: list[FileProblem] = field(default_factory=list)


def report_on(course: Course) -> Report:
    report = Report(problems=list(course.problems))
    for lesson in course.lessons:
        try:
            pages = lesson.pages()
        except TutorError as error:
            report.problems += located(lesson.path, error)
            continue
        exercises = [page.exercise for page in pages if page.exercise]
        report.lessons += 1
        report.exercises += len(exercises)
        report.rules_taught |= {one.verdict.rule for one in exercises if one.verdict and one.verdict.rule}
    report.problems.sort(key=lambda problem: (problem.file, problem.line or 0))
    return report

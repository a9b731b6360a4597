"""`hive-tutor check` proves lesson and puzzle files. Its report is for their author, and is always in English."""

import json
from argparse import Namespace
from datetime import date

from tutor.cli.progress_bar import with_bar
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.course.files.report import Report, report_on
from tutor.course.files.schema import lesson_schema
from tutor.rules.ids import Rule


def run(arguments: Namespace) -> int:
    """Print the report or the schema, and return 0 unless a file has a problem."""
    if arguments.schema:
        print(lesson_schema(), end="")
        return 0
    paths = [*arguments.paths, *arguments.lessons]
    searches_all = bool(paths) or arguments.all
    turn = None if searches_all else date.today().toordinal()  # Each day has its own sample of the deepest puzzles.
    course = load_course(paths or [built_in()])
    report = report_on(course, turn=turn, watch=lambda items: with_bar(items, len(items), "Proving"))
    if arguments.json:
        _print_json(report)
    else:
        _print_text(report)
    return 1 if report.problems else 0


def _print_json(report: Report) -> None:
    facts = {
        "lessons": report.lessons,
        "exercises": report.exercises,
        "puzzles": report.puzzles,
        "unsearched": report.unsearched,
        "rules_taught": [rule for rule in Rule if rule in report.rules_taught],
        "problems": [{"file": str(file), "line": line, "message": text} for file, line, text in report.problems],
    }
    print(json.dumps(facts))


def _print_text(report: Report) -> None:
    for problem in report.problems:
        print(problem)
    lessons = _counted(report.lessons, "lesson")
    exercises = _counted(report.exercises, "exercise")
    puzzles = _counted(report.puzzles - report.unsearched, "puzzle")
    if report.problems:
        print(f"{_counted(len(report.problems), 'problem')}. Sound: {lessons}, {exercises}, {puzzles}.")
    else:
        print(f"Proved: {lessons}, {exercises}, {puzzles}.")
    if report.unsearched:
        print(f"{report.unsearched} more of the deepest puzzles were read but not searched today. --all searches them.")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"

"""`hive-tutor check`"""

import json
from argparse import Namespace
from datetime import date

from tutor.cli.batches import with_bar
from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.course.files.report import report_on
from tutor.course.files.schema import lesson_schema
from tutor.explainer.wording.phrases import counted
from tutor.rules.ids import Rule


def run(arguments: Namespace) -> int:
    if arguments.schema:
        print(lesson_schema(), end="")
        return 0
    paths = [*arguments.paths, *arguments.lessons]
    turn = None if paths or arguments.all else date.today().toordinal()
    course = load_course(paths or [built_in()])
    report = report_on(course, turn=turn, watch=lambda items: with_bar(items, len(items), "Proving"))
    if arguments.json:
        facts = {
            "lessons": report.lessons,
            "exercises": report.exercises,
            "puzzles": report.puzzles,
            "unsearched": report.unsearched,
            "rules_taught": [rule for rule in Rule if rule in report.rules_taught],
            "problems": [{"file": str(file), "line": line, "message": text} for file, line, text in report.problems],
        }
        print(json.dumps(facts))
    else:
        for problem in report.problems:
            print(problem)
        sound = (
            f"{counted(report.lessons, 'lesson')}, {counted(report.exercises, 'exercise')}, "
            f"{counted(report.puzzles - report.unsearched, 'puzzle')}"
        )
        print(
            f"{counted(len(report.problems), 'problem')}. Sound: {sound}." if report.problems else f"Proved: {sound}."
        )
        if report.unsearched:
            print(
                f"{report.unsearched} more of the deepest puzzles were read but not searched today. "
                "--all searches them."
            )
    return 1 if report.problems else 0

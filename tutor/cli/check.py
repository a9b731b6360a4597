"""`hive-tutor check`"""

import json
from argparse import Namespace

from tutor.course.library import built_in, load_course
from tutor.course.report import report_on
from tutor.course.schema import lesson_schema
from tutor.explainer.wording.phrases import counted
from tutor.rules.ids import Rule


def run(arguments: Namespace) -> int:
    if arguments.schema:
        print(lesson_schema(), end="")
        return 0
    report = report_on(load_course([*arguments.paths, *arguments.lessons] or [built_in()]))
    if arguments.json:
        facts = {
            "lessons": report.lessons,
            "exercises": report.exercises,
            "puzzles": report.puzzles,
            "rules_taught": [rule for rule in Rule if rule in report.rules_taught],
            "problems": [{"file": str(file), "line": line, "message": text} for file, line, text in report.problems],
        }
        print(json.dumps(facts))
    else:
        for problem in report.problems:
            print(problem)
        sound = f"{counted(report.lessons, 'lesson')}, {counted(report.exercises, 'exercise')}"
        print(f"Proved: {sound}. {counted(len(report.problems), 'problem') if report.problems else 'No problems'}.")
    return 1 if report.problems else 0

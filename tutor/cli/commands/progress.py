"""`hive-tutor progress`"""

import json
import os.path
import sys
from argparse import Namespace
from contextlib import closing

from tutor.cli.learner import course_of, progress_path
from tutor.course.files.chapters import chapter_title_of
from tutor.errors import printable, quoted
from tutor.explainer.wording.refusals import title
from tutor.language.catalogue import english
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.report import Report, report_of
from tutor.progress.summary.shares import puzzles_by_theme
from tutor.progress.summary.standing import Share


def run(arguments: Namespace) -> int:
    course, path = course_of(arguments), progress_path(arguments)
    exists = os.path.exists(path)
    with closing(Journal(path if exists else None)) as journal:
        report = report_of(arguments.profile, course, journal)
        done = journal.done()
        warnings = journal.take_warnings()
    if not exists and arguments.profile != "default":
        warnings.append(f"There is no profile {quoted(arguments.profile)} in {path.parent}, so nothing is done yet.")
    for warning in (*warnings, *(f"A lesson is left out. {problem}" for problem in course.problems)):
        print(f"hive-tutor: {printable(warning)}", file=sys.stderr)
    if arguments.json:
        print(json.dumps(report.to_dict()))
    else:
        _print(report)
        if report.puzzles_solved:
            _print_puzzles(report.puzzles_solved, puzzles_by_theme(course, done))
    return 0


def _print(report: Report) -> None:
    following, rules = f" Next: {report.following.title}." if report.following else "", report.rules
    print(f"{report.lessons.done} of {report.lessons.total} lessons done.{following}")
    print(f"\n{'Chapter':<30} Exercises")
    for chapter_id, share in report.chapters.items():
        name = english(chapter_title_of(chapter_id))
        print(f"{name:<30} {share.done:>3} of {share.total}")
    if tried := {rule: one for rule, one in rules.items() if one.attempts}:
        print(f"\n{'Rule':<30} {'Mastery':<23} Right  Mistakes")
        for rule, one in sorted(tried.items(), key=lambda item: item[1].score):
            print(f"{title(rule):<30} {one.score:>4.0%} {one.level.words:<18} {one.right:>5}  {one.mistakes:>8}")
    print(f"\n{len(rules) - len(tried)} of {len(rules)} rules are not yet tested.")


def _print_puzzles(solved: int, themes: dict[str, Share]) -> None:
    from tutor.course.files.puzzles import THEMES  # slow to import, and not needed for JSON

    print(f"\n{'Puzzles':<30} Solved")
    for theme, name in THEMES.items():
        if share := themes.get(theme):
            print(f"{name:<30} {share.done:>3} of {share.total}")
    print(f"{'In all':<30} {solved:>3}")

"""`hive-tutor progress`"""

import json
import os.path
import sys
from argparse import Namespace
from contextlib import closing

from tutor.cli.learner import course_of, progress_path
from tutor.errors import printable, quoted
from tutor.explainer.wording.refusals import title
from tutor.progress.journal import Journal
from tutor.progress.standing import exercises_done, is_finished, mastery, next_lesson


def run(arguments: Namespace) -> int:
    course, path = course_of(arguments), progress_path(arguments)
    exists = os.path.exists(path)
    with closing(Journal(path if exists else None)) as journal:
        attempts, done, last = journal.attempts(), journal.done(), journal.setting("lesson")
        warnings = journal.take_warnings()
    if not exists and arguments.profile != "default":
        warnings.append(f"There is no profile {quoted(arguments.profile)} in {path.parent}, so nothing is done yet.")
    for warning in (*warnings, *(f"A lesson is left out. {problem}" for problem in course.problems)):
        print(f"hive-tutor: {printable(warning)}", file=sys.stderr)
    rules, following = mastery(attempts), next_lesson(course, done, last)
    chapters = {name: exercises_done(lessons, done) for name, lessons in course.chapters().items()}
    finished = sum(is_finished(lesson, done) for lesson in course.lessons)
    if arguments.json:
        facts = {
            "profile": arguments.profile,
            "attempts": len(attempts),
            "lessons": {"done": finished, "total": len(course.lessons)},
            "exercises": exercises_done(course.lessons, done)._asdict(),
            "next_lesson": following.id if following else None,
            "chapters": [{"title": name, **share._asdict()} for name, share in chapters.items()],
            "rules": {
                rule: {
                    "attempts": one.attempts,
                    "right": one.right,
                    "mistakes": one.mistakes,
                    "mastery": round(one.score, 2),
                    "level": one.level,
                }
                for rule, one in rules.items()
            },
        }
        print(json.dumps(facts))
        return 0
    print(f"{finished} of {len(course.lessons)} lessons done." + (f" Next: {following.title}." if following else ""))
    print(f"\n{'Chapter':<30} Exercises")
    for name, share in chapters.items():
        print(f"{name:<30} {share.done:>3} of {share.total}")
    if tried := {rule: one for rule, one in rules.items() if one.attempts}:
        print(f"\n{'Rule':<30} {'Mastery':<14} Right  Mistakes")
        for rule, one in sorted(tried.items(), key=lambda item: item[1].score):
            print(f"{title(rule):<30} {one.score:>4.0%} {one.level:<9} {one.right:>5}  {one.mistakes:>8}")
    print(f"\n{len(rules) - len(tried)} of {len(rules)} rules are not yet tested.")
    return 0

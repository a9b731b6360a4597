"""`hive-tutor worksheet`"""

import sys
from argparse import Namespace
from random import randrange

from tutor.cli.class_lessons import remembered_lessons
from tutor.cli.learner import course_of
from tutor.cli.output import check_output, deliver
from tutor.course.generate.selection import as_named
from tutor.drawing.worksheet import worksheet_html
from tutor.errors import printable
from tutor.explainer.wording.phrases import counted
from tutor.language.catalogue import ENGLISH, language_of
from tutor.scenes.sheets import sheet_of


def run(arguments: Namespace) -> int:
    check_output(arguments)
    arguments.lessons = arguments.lessons or list(remembered_lessons())
    course, seed = course_of(arguments), randrange(10_000) if arguments.seed is None else arguments.seed
    sheet = sheet_of(course, [as_named(course, word) for word in arguments.what], arguments.count, seed)
    deliver(arguments, worksheet_html(sheet, language_of(ENGLISH)))
    made = f"{counted(len(sheet.items), 'question')}, with seed {seed}. " if sheet.items else ""
    print(printable(f"{made}Open {arguments.output} in a browser, and print it."), file=sys.stderr)
    return 0

"""`hive-tutor worksheet` writes a printable sheet of questions, with its key."""

import sys
from argparse import Namespace
from pathlib import Path
from random import randrange

from tutor.cli.class_lessons import remembered_lessons
from tutor.cli.languages import output_language, text_to_print
from tutor.cli.learner import course_of
from tutor.cli.output import check_output, deliver, is_misnamed
from tutor.course.generate.selection import as_named
from tutor.drawing.worksheet import worksheet_html
from tutor.language.message import Message, Words, sentences
from tutor.scenes.sheets import sheet_of

_SEEDS = 10_000  # A seed that the tutor picks is short enough to type again.


def run(arguments: Namespace) -> int:
    """Write the sheet, say what to do with it, and return 0."""
    check_output(arguments)
    language = output_language(arguments)
    arguments.lessons = arguments.lessons or remembered_lessons(language)
    course = course_of(arguments)
    seed = randrange(_SEEDS) if arguments.seed is None else arguments.seed
    sheet = sheet_of(course, [as_named(course, word) for word in arguments.what], arguments.count, seed)
    deliver(arguments, worksheet_html(sheet, language), "html")
    made = Message("printed-worksheet-made", count=len(sheet.items), seed=seed) if sheet.items else ""
    print(text_to_print(sentences(made, sheet.note, _advice(arguments.output)), language), file=sys.stderr)
    return 0


def _advice(path: Path) -> Words:
    """Return what to do with the file. A browser would not show it under a misleading name."""
    if path.suffix.lower() == ".pdf":
        return Message("printed-worksheet-pdf")
    return "" if is_misnamed(path, "html") else Message("printed-worksheet-open", path=str(path))

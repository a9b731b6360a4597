"""`hive-tutor progress` reports a learner's progress through the course, and their mastery of each rule."""

import json
import os.path
from argparse import Namespace
from contextlib import closing

from tutor.cli.languages import complain, output_language, text_to_print
from tutor.cli.learner import course_of, progress_path
from tutor.course.files.chapters import chapter_title_of
from tutor.errors import excerpt
from tutor.explainer.wording.refusals import title
from tutor.language.formatter import Language
from tutor.language.message import Message, Words, sentences
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.report import Report, report_of
from tutor.progress.summary.shares import puzzles_by_theme
from tutor.progress.summary.standing import Share

_NAME_WIDTH = 30  # The first column of each table has this many cells.


def run(arguments: Namespace) -> int:
    """Print the report, and return 0. A profile that does not exist is not made."""
    language = output_language(arguments)
    course = course_of(arguments)
    path = progress_path(arguments)
    exists = os.path.exists(path)
    with closing(Journal(path if exists else None)) as journal:
        report = report_of(arguments.profile, course, journal)
        done = journal.done()
        for warning in journal.take_warnings():
            complain(warning, language)
    if not exists and arguments.profile != "default":
        profile = excerpt(arguments.profile)
        complain(Message("printed-progress-no-profile", profile=profile, folder=str(path.parent)), language)
    for problem in course.problems:
        complain(sentences(Message("printed-progress-lesson-left-out"), str(problem)), language)
    if arguments.json:
        print(json.dumps(report.to_dict()))
        return 0
    _print_lessons(report, language)
    _print_rules(report, language)
    if report.puzzles_solved:
        _print_puzzles(report.puzzles_solved, puzzles_by_theme(course, done), language)
    return 0


def _print_lessons(report: Report, language: Language) -> None:
    summary: Words = Message("printed-progress-lessons", done=report.lessons.done, total=report.lessons.total)
    if report.following:
        summary = sentences(summary, Message("printed-progress-next", lesson=report.following.title))
    print(text_to_print(summary, language))
    print()
    _print_row(Message("printed-column-chapter"), language.text(Message("printed-column-exercises")), language)
    for chapter_id, share in report.chapters.items():
        _print_row(chapter_title_of(chapter_id), _share_text(share, language), language)


def _print_rules(report: Report, language: Language) -> None:
    """Print the rules that have been tested, from the weakest up, and count the rest."""
    rules = report.rules
    tested = sorted((rule for rule in rules if rules[rule].attempts), key=lambda rule: rules[rule].score)
    if tested:
        mastery = _padded(Message("printed-column-mastery"), 23, language)
        right = _padded(Message("printed-column-right"), 6, language)
        mistakes = language.text(Message("printed-column-mistakes"))
        print()
        _print_row(Message("printed-column-rule"), f"{mastery} {right} {mistakes}", language)
    for rule in tested:
        tally = rules[rule]
        level = _padded(tally.level.label, 18, language)
        _print_row(title(rule), f"{tally.score:>4.0%} {level} {tally.right:>5}  {tally.mistakes:>8}", language)
    print()
    print(language.text(Message("printed-progress-untested", count=len(rules) - len(tested), total=len(rules))))


def _print_puzzles(solved: int, themes: dict[str, Share], language: Language) -> None:
    from tutor.course.files.puzzles import THEMES  # This is slow to import, and JSON does not need it.

    print()
    _print_row(Message("printed-column-puzzles"), language.text(Message("printed-column-solved")), language)
    for theme, name in THEMES.items():
        if share := themes.get(theme):
            _print_row(name, _share_text(share, language), language)
    _print_row(Message("printed-progress-in-all"), f"{solved:>3}", language)


def _print_row(name: Words, figures: str, language: Language) -> None:
    print(f"{_padded(name, _NAME_WIDTH, language)} {figures}")


def _share_text(share: Share, language: Language) -> str:
    """Return a share such as "3 of 12", led by the spaces that line up its first number with those above it."""
    padding = " " * (3 - len(str(share.done)))
    return padding + language.text(Message("printed-progress-share", done=share.done, total=share.total))


def _padded(words: Words, width: int, language: Language) -> str:
    """Return words with enough spaces after them to fill so many cells."""
    from rich.cells import cell_len  # JSON does not need this either.

    text = text_to_print(words, language)
    return text + " " * (width - cell_len(text))

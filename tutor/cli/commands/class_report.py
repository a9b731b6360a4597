"""`hive-tutor class` reports on several learners' progress files together."""

import json
import sys
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.cells import cell_len

from tutor.classroom.signs import SIGNS, key_to_signs
from tutor.classroom.spreadsheet import reports_as_csv
from tutor.cli.class_lessons import remembered_lessons
from tutor.cli.languages import complain, output_language, text_to_print
from tutor.cli.learner import course_of
from tutor.course.files.contents import Course
from tutor.errors import TutorError, printable
from tutor.explainer.wording.refusals import title
from tutor.language.formatter import Language
from tutor.language.message import Message, Words
from tutor.notation.text import files_under
from tutor.progress.storage.location import REMOVED_FOLDER, ROSTER, SUFFIX, data_folder
from tutor.progress.summary.report import Report, report_of_file, rules_met, troubles

_LINE_WIDTH = 79
_GLUE = "\ue000"  # This stands for a space at which a line must not break.
_PERCENT_WIDTH = 3


def run(arguments: Namespace) -> int:
    """Print the report. The exit status is 2 if any file could not be read."""
    if arguments.json and arguments.csv:
        raise TutorError("--json cannot go with --csv. Choose one.")
    language = output_language(arguments)
    arguments.lessons = arguments.lessons or remembered_lessons(language)
    course = course_of(arguments)
    errors: list[TutorError] = []
    reports = _read_reports(_progress_files(arguments.paths, errors), course, errors)
    for error in errors:
        complain(error.words, language)
    if unknown_lessons := sorted({lesson_id for report in reports for lesson_id in report.other_lessons}):
        complain(Message("class-report-unknown-lessons", lessons=tuple(unknown_lessons)), language)
    if arguments.json:
        sys.stdout.writelines(json.dumps(report.to_dict()) + "\n" for report in reports)
    elif arguments.csv:
        sys.stdout.buffer.write(reports_as_csv(reports, course))
    elif reports:
        _ReportPrinter(reports, language).print_all(course)
    elif not errors:
        print(text_to_print(Message("class-report-empty", folder=str(data_folder())), language))
    return 2 if errors else 0


def _progress_files(given: Sequence[Path], errors: list[TutorError]) -> list[Path]:
    """Return the files to report on, each once. With no paths given, they are those of the data folder."""
    if not given:
        return _progress_files_under(data_folder(), errors) if data_folder().is_dir() else []
    paths = []
    for path in given:
        inside = _progress_files_under(path, errors) if path.is_dir() else [path]
        if not inside:
            errors.append(TutorError(Message("class-report-no-files", suffix=SUFFIX), path))
        paths += inside
    return paths


def _progress_files_under(folder: Path, errors: list[TutorError]) -> list[Path]:
    """Return a folder's progress files at any depth, without a class's register or its removed pupils."""
    paths = files_under(folder, (SUFFIX,), lambda unreadable, why: errors.append(TutorError(why, unreadable)))
    return [path for path in paths if path.name != ROSTER and REMOVED_FOLDER not in path.relative_to(folder).parts]


def _read_reports(paths: Sequence[Path], course: Course, errors: list[TutorError]) -> list[Report]:
    """Return a report for each file that can be read, in the order of names. A file named twice is read once."""
    reports = {}
    for path in {path.resolve(): path for path in paths}.values():
        try:
            reports[path] = report_of_file(path, course)
        except TutorError as error:
            errors.append(error)
    return sorted(_told_apart(reports), key=lambda report: report.name.casefold())


def _told_apart(reports: Mapping[Path, Report]) -> list[Report]:
    """Put its folder before each name that is shared. Files from several machines are often all called "default"."""
    counts = Counter(report.name for report in reports.values())
    return [
        report._replace(name=f"{path.parent.name}/{report.name}") if counts[report.name] > 1 else report
        for path, report in reports.items()
    ]


class _ReportPrinter:
    """The printer of a class's reports, as grids with a row for each learner."""

    def __init__(self, reports: Sequence[Report], language: Language) -> None:
        self._reports = reports
        self._language = language

    def print_all(self, course: Course) -> None:
        """Print each part of the report that has something in it."""
        self._print_chapters(course)
        self._print_exam_scores()
        self._print_rules()
        self._print_troubles()

    def _text(self, words: Words) -> str:
        return text_to_print(words, self._language)

    def _print_chapters(self, course: Course) -> None:
        titles = [chapter.title for chapter in course.chapters().values()]
        rows = [[str(share.percent or "·") for share in report.chapters.values()] for report in self._reports]
        self._print_grid(Message("class-by-chapter"), titles, rows, _PERCENT_WIDTH)

    def _print_exam_scores(self) -> None:
        scores = [(report.name, report.exam) for report in self._reports if report.exam]
        if not scores:
            return
        print(self._text(Message("class-report-exam")))
        for name, score in scores:
            print(" ", self._text(Message("class-report-score", name=name, score=score)))
        print()

    def _print_rules(self) -> None:
        rules = rules_met(self._reports)
        if not rules:
            return
        heading = Message("class-report-rules", key=key_to_signs(self._language))
        rows = [[SIGNS[report.rules[rule].level] for rule in rules] for report in self._reports]
        self._print_grid(heading, [title(rule) for rule in rules], rows, cell_width=len(str(len(rules))))

    def _print_troubles(self) -> None:
        worst = troubles(self._reports)
        if worst:
            print(self._text(Message("class-troubles")))
        for rule, pupils, mistakes in worst:
            print(" ", self._text(Message("class-report-trouble", rule=title(rule), pupils=pupils, mistakes=mistakes)))

    def _print_grid(self, heading: Words, columns: Sequence[Words], rows: list[list[str]], cell_width: int) -> None:
        """Print a grid whose columns are numbered, and named underneath."""
        names = [printable(report.name) for report in self._reports]
        name_width = max(map(cell_len, names))
        numbers = [str(number) for number in range(1, len(columns) + 1)]
        print(self._text(heading))
        for name, cells in zip(["", *names], [numbers, *rows], strict=True):
            padding = " " * (name_width - cell_len(name))
            print(name + padding, *(cell.rjust(cell_width) for cell in cells))
        entries = [f"{number} {self._text(column)}" for number, column in enumerate(columns, 1)]
        key = ", ".join(entry.replace(" ", _GLUE) for entry in entries)
        print(textwrap.fill(key, _LINE_WIDTH, break_on_hyphens=False).replace(_GLUE, " "), end="\n\n")

"""`hive-tutor class` reports on several learners' progress files together."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.cells import cell_len

from tutor.classroom.gathered import ReportRow, is_pupils_file, row_of_file, work_set_in
from tutor.classroom.own_lessons import broken_puzzles
from tutor.classroom.signs import SIGNS, key_to_signs
from tutor.classroom.spreadsheet import rows_as_csv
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
from tutor.progress.summary.report import rules_met, troubles
from tutor.progress.summary.work import Work, possible_work, work_title

_LINE_WIDTH = 79
_PERCENT_WIDTH = 3


def run(arguments: Namespace) -> int:
    """Print the report. The exit status is 2 if any file could not be read."""
    if arguments.json and arguments.csv:
        raise TutorError("--json cannot go with --csv. Choose one.")
    language = output_language(arguments)
    arguments.lessons = arguments.lessons or remembered_lessons(language)
    course = course_of(arguments)
    errors: list[TutorError] = []
    paths = list({path.resolve(): path for path in _progress_files(arguments.paths, errors)}.values())
    if any(map(is_pupils_file, paths)):  # A class never offers a broken puzzle, so no work waits for one.
        course.broken_puzzle_ids = frozenset(puzzle_id for puzzle_id, _ in broken_puzzles(course.own_puzzles()))
    work_by_folder = _work_by_folder(paths, course, errors)
    work = list({item.id: item for items in work_by_folder.values() for item in items}.values())
    rows = _read_rows(paths, course, work_by_folder, errors)
    for error in errors:
        complain(error.words, language)
    if unknown_lessons := sorted({lesson_id for row in rows for lesson_id in row.report.other_lessons}):
        complain(Message("class-report-unknown-lessons", lessons=tuple(unknown_lessons)), language)
    if arguments.json:
        sys.stdout.writelines(json.dumps(row.report.to_dict() | {"pupil": row.is_pupil}) + "\n" for row in rows)
    elif arguments.csv:
        sys.stdout.buffer.write(rows_as_csv(rows, course, work))
    elif rows:
        _ReportPrinter(rows, language).print_all(course, work)
    elif not errors:
        print(text_to_print(Message("class-report-empty", folder=str(data_folder())), language))
    return 2 if errors else 0


def _progress_files(given: Sequence[Path], errors: list[TutorError]) -> list[Path]:
    """Return the files to report on. With no paths given, they are those of the data folder."""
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


def _work_by_folder(paths: Sequence[Path], course: Course, errors: list[TutorError]) -> dict[Path, list[Work]]:
    """Return the work that is set in each folder that has pupils, without any whose file is missing."""
    possible = {item.id for group in possible_work(course) for item in group.items}
    work = {}
    for folder in dict.fromkeys(path.parent for path in paths if is_pupils_file(path)):
        try:
            work[folder] = [item for item in work_set_in(folder) if item.id in possible]
        except TutorError as error:
            errors.append(error)
    return work


def _read_rows(
    paths: Sequence[Path], course: Course, work_by_folder: Mapping[Path, list[Work]], errors: list[TutorError]
) -> list[ReportRow]:
    """Return a row for each file that can be read, in the order of names."""
    rows = {}
    for path in paths:
        try:
            rows[path] = row_of_file(path, course, work_by_folder.get(path.parent, []) if is_pupils_file(path) else [])
        except TutorError as error:
            errors.append(error)
    return sorted(_told_apart(rows), key=lambda row: row.report.name.casefold())


def _told_apart(rows: Mapping[Path, ReportRow]) -> list[ReportRow]:
    """Put its folder before each name that is shared. Files from several machines are often all called "default"."""
    counts = Counter(row.report.name for row in rows.values())
    return [
        _renamed(row, f"{path.parent.name}/{row.report.name}") if counts[row.report.name] > 1 else row
        for path, row in rows.items()
    ]


def _renamed(row: ReportRow, name: str) -> ReportRow:
    return row._replace(report=row.report._replace(name=name))


class _ReportPrinter:
    """The printer of a class's reports, as grids with a row for each learner."""

    def __init__(self, rows: Sequence[ReportRow], language: Language) -> None:
        """Where there are pupils, every other row says that it is not one."""
        self._language = language
        has_pupils = any(row.is_pupil for row in rows)
        self._rows = [self._set_apart(row) if has_pupils and not row.is_pupil else row for row in rows]
        self._reports = [row.report for row in self._rows]

    def _set_apart(self, row: ReportRow) -> ReportRow:
        return _renamed(row, self._text(Message("class-report-not-a-pupil", name=row.report.name)))

    def print_all(self, course: Course, work: Sequence[Work]) -> None:
        """Print each part of the report that has something in it."""
        for item in work:
            self._print_work(item, course)
        self._print_chapters(course)
        self._print_exam_scores()
        self._print_rules()
        self._print_troubles()

    def _text(self, words: Words) -> str:
        return text_to_print(words, self._language)

    def _print_work(self, work: Work, course: Course) -> None:
        print(self._text(Message("class-report-work", work=work_title(work, course))))
        for report, _, progress in self._rows:
            if work.id in progress:
                print(" ", self._text(Message("class-report-score", name=report.name, score=progress[work.id].words)))
        print()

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
        lines: list[str] = []
        for entry in (*(f"{entry}," for entry in entries[:-1]), *entries[-1:]):
            if lines and cell_len(f"{lines[-1]} {entry}") <= _LINE_WIDTH:
                lines[-1] += f" {entry}"
            else:
                lines.append(entry)
        print("\n".join(lines), end="\n\n")

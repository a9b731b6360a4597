"""`hive-tutor class`"""

import csv
import io
import json
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.cells import cell_len

from tutor.cli.class_lessons import remembered_lessons
from tutor.cli.learner import course_of
from tutor.course.files.chapters import chapter_title_of
from tutor.errors import TutorError, printable
from tutor.explainer.wording.phrases import counted
from tutor.explainer.wording.refusals import title
from tutor.language.catalogue import english
from tutor.notation.text import files_under
from tutor.progress.storage.location import REMOVED_FOLDER, ROSTER, SUFFIX, data_folder
from tutor.progress.summary.report import KEY, SIGNS, Report, report_of_file, rules_met, troubles

_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def run(arguments: Namespace) -> int:
    if arguments.json and arguments.csv:
        raise TutorError("--json cannot go with --csv. Choose one.")
    arguments.lessons = arguments.lessons or list(remembered_lessons())
    course, found, errors = course_of(arguments), dict[Path, Report](), list[TutorError]()
    for path in {path.resolve(): path for path in _files(arguments.paths, errors)}.values():
        try:
            found[path] = report_of_file(path, course)
        except TutorError as error:
            errors.append(error)
    for problem in errors:
        print(f"hive-tutor: {problem}", file=sys.stderr)
    reports = sorted(_told_apart(found), key=lambda report: report.name.casefold())
    if others := sorted({name for report in reports for name in report.other_lessons}):
        said = f"Finished lessons are not counted without their files: {', '.join(others)}. Add --lessons PATH."
        print(printable(f"hive-tutor: {said}"), file=sys.stderr)
    if arguments.json:
        sys.stdout.writelines(json.dumps(report.to_dict()) + "\n" for report in reports)
    elif arguments.csv:
        sys.stdout.buffer.write(as_csv(reports, [english(chapter.title) for chapter in course.chapters().values()]))
    elif reports:
        _print(reports)
    elif not errors:
        print(printable(f"There is no progress in {data_folder()} yet."))
    return 2 if errors else 0


def _files(given: Sequence[Path], errors: list[TutorError]) -> Iterator[Path]:
    for path in given or [data_folder()]:
        if path.is_dir():
            found = files_under(path, (SUFFIX,), lambda folder, why: errors.append(TutorError(why, folder)))
            found = [one for one in found if one.name != ROSTER and REMOVED_FOLDER not in one.relative_to(path).parts]
            if given and not found:
                errors.append(TutorError(f"This folder holds no {SUFFIX} files.", path))
            yield from found
        elif given:
            yield path


def _told_apart(found: dict[Path, Report]) -> Iterator[Report]:
    """Files gathered from several machines are often all of the profile 'default'."""
    names = [report.name for report in found.values()]
    for path, report in found.items():
        yield report._replace(name=f"{path.parent.name}/{report.name}") if names.count(report.name) > 1 else report


def as_csv(reports: Sequence[Report], chapters: Sequence[str]) -> bytes:
    """With the mark that tells a spreadsheet of UTF-8. Figures are plain numbers, which none takes for dates."""
    rules, text = rules_met(reports), io.StringIO()
    header = ["Name", "Lessons finished", "Answers", "Exam", *(f"Chapter: {name} (%)" for name in chapters)]
    header += (f"Rule: {title(rule)}" for rule in rules)
    rows: list[Sequence[object]] = [
        [
            *(report.name, report.lessons.done, report.attempts, report.exam),
            *(share.percent for share in report.chapters.values()),
            *(report.rules[rule].level.words if report.rules[rule].attempts else "" for rule in rules),
        ]
        for report in reports
    ]
    csv.writer(text).writerows([_as_text(str(cell)) for cell in row] for row in [header, *rows])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{printable(cell)}" if cell.lstrip().startswith(_FORMULA_STARTS) else printable(cell)


def _print(reports: Sequence[Report]) -> None:
    rules, names = rules_met(reports), [printable(report.name) for report in reports]
    shares = [[str(share.percent or "·") for share in report.chapters.values()] for report in reports]
    titles = [english(chapter_title_of(chapter_id)) for chapter_id in reports[0].chapters]
    _grid("Exercises done, by chapter (%)", names, titles, shares, 4)
    if exams := [(name, report.exam) for name, report in zip(names, reports, strict=True) if report.exam]:
        print("The exam", *(f"  {name}: {printable(score)}" for name, score in exams), sep="\n", end="\n\n")
    if rules:
        signs = [[SIGNS[report.rules[rule].level] for rule in rules] for report in reports]
        _grid(f"Rules: {KEY}", names, list(map(title, rules)), signs, 2 if len(rules) < 10 else 3)
    if found := troubles(reports):
        print("Most often wrong")
    for rule, pupils, mistakes in found:
        print(f"  {title(rule)}: {counted(pupils, 'pupil')}, {counted(mistakes, 'mistake')}")


def _grid(heading: str, names: list[str], columns: list[str], rows: list[list[str]], width: int) -> None:
    """The columns are numbered, and named underneath."""
    room, numbers = max(map(cell_len, names)), [str(number) for number in range(1, len(columns) + 1)]
    print(heading)
    for name, cells in zip(["", *names], [numbers, *rows], strict=True):
        print(name + " " * (room - cell_len(name)), *(cell.rjust(width - 1) for cell in cells))
    key = ", ".join(f"{number}_{column.replace(' ', '_')}" for number, column in zip(numbers, columns, strict=True))
    print(textwrap.fill(key, 79, break_on_hyphens=False).replace("_", " "), end="\n\n")

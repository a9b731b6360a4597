"""This module writes a class's reports as CSV. Programs read it, so it is in English whatever the language."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence

from tutor.course.files.chapters import chapter_title_of
from tutor.course.files.contents import Course
from tutor.errors import printable
from tutor.explainer.wording.refusals import title
from tutor.language.catalogue import english
from tutor.progress.record.releases import chapters_in_released_order
from tutor.progress.summary.report import Report, rules_met
from tutor.rules.ids import Rule

_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")  # The last four are the wide forms of the first four.


def reports_as_csv(reports: Sequence[Report], course: Course) -> bytes:
    """Return a file with a row for each report. It begins with the mark that tells a spreadsheet it is UTF-8."""
    rules = rules_met(reports)
    header = ["Name", "Lessons finished", "Answers", "Exam"]
    header += [f"Chapter: {english(chapter_title_of(chapter))} (%)" for chapter in chapters_in_released_order(course)]
    header += [f"Rule: {english(title(rule))}" for rule in rules]
    text = io.StringIO()
    writer = csv.writer(text)
    for row in [header, *(_row(report, rules) for report in reports)]:
        writer.writerow(map(_inert, row))
    return text.getvalue().encode("utf-8-sig")


def _row(report: Report, rules: Sequence[Rule]) -> list[str]:
    """The exam's score is in words, since a spreadsheet would take 17/20 for a date."""
    row = [report.name, str(report.lessons.done), str(report.attempts), english(report.exam)]
    row += [str(report.chapters[chapter].percent) for chapter in report.released_order]
    row += [report.rules[rule].level.words if report.rules[rule].attempts else "" for rule in rules]
    return row


def _inert(cell: str) -> str:
    """Return a cell's text in a form that a spreadsheet will not run as a formula."""
    is_like_a_formula = cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{printable(cell)}" if is_like_a_formula else printable(cell)

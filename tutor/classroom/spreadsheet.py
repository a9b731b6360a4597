"""This module writes a class's reports as CSV. Programs read it, so it is in English whatever the language."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from tutor.classroom.gathered import ReportRow
from tutor.course.files.chapters import chapter_title_of
from tutor.course.files.contents import Course
from tutor.errors import printable
from tutor.explainer.wording.refusals import title
from tutor.language.catalogue import english
from tutor.progress.record.releases import chapters_in_released_order, new_chapters
from tutor.progress.summary.report import rules_met
from tutor.progress.summary.work import Work, work_title
from tutor.rules.ids import Rule

_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")  # The last four are the wide forms of the first four.
_WORK_PREFIX = "Work: "


class _Column(NamedTuple):
    """A column has a heading, and a way to make its cell for any learner."""

    heading: str
    cell: Callable[[ReportRow], str]


def rows_as_csv(rows: Sequence[ReportRow], course: Course, work: Sequence[Work] = ()) -> bytes:
    """Return a file with a line for each learner. It begins with the mark that tells a spreadsheet it is UTF-8.

    The released columns keep their places, so every later one comes after the rules.
    """
    order = chapters_in_released_order(course)
    later = new_chapters(course)
    columns = [
        _Column("Name", lambda row: row.report.name),
        _Column("Lessons finished", lambda row: str(row.report.lessons.done)),
        _Column("Answers", lambda row: str(row.report.attempts)),
        _Column("Exam", lambda row: english(row.report.exam)),  # A spreadsheet would take 17/20 for a date.
        *(_chapter_column(chapter) for chapter in order if chapter not in later),
        *map(_rule_column, rules_met([row.report for row in rows])),
        *(_chapter_column(chapter) for chapter in order if chapter in later),
        _Column("Pupil", lambda row: "yes" if row.is_pupil else "no"),
        *(_work_column(item, course) for item in work),
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_told_apart(_inert(column.heading) for column in columns))
    writer.writerows([_inert(column.cell(row)) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _chapter_column(chapter: str) -> _Column:
    heading = f"Chapter: {english(chapter_title_of(chapter))} (%)"
    return _Column(heading, lambda row: str(row.report.chapters[chapter].percent))


def _rule_column(rule: Rule) -> _Column:
    def cell(row: ReportRow) -> str:
        record = row.report.rules[rule]
        return record.level.words if record.attempts else ""

    return _Column(f"Rule: {english(title(rule))}", cell)


def _work_column(work: Work, course: Course) -> _Column:
    """A learner who has not been set the work has an empty cell."""
    heading = _WORK_PREFIX + english(work_title(work, course))
    return _Column(heading, lambda row: english(row.work[work.id].words) if work.id in row.work else "")


def _told_apart(headings: Iterable[str]) -> list[str]:
    """Return the headings, with a number after each repeated title of work, as in "Work: Pins (2)". Case is ignored."""
    distinct: list[str] = []
    taken: set[str] = set()
    for heading in headings:
        candidates = chain([heading], (f"{heading} ({number})" for number in count(2)))
        free = next(one for one in candidates if one.casefold() not in taken or not one.startswith(_WORK_PREFIX))
        distinct.append(free)
        taken.add(free.casefold())
    return distinct


def _inert(cell: str) -> str:
    """Return a cell's text in a form that a spreadsheet will not run as a formula."""
    is_like_a_formula = cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{printable(cell)}" if is_like_a_formula else printable(cell)

"""A worksheet can take seconds to make, so this module offers the work as a job for another process."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from tutor.course.files.contents import Course
from tutor.course.generate.selection import CARD
from tutor.drawing.worksheet import worksheet_html
from tutor.language.catalogue import language_of
from tutor.language.formatter import Language
from tutor.page.searches import Job
from tutor.scenes.sheets import sheet_of
from tutor.search.budget import Budget


def worksheet_job(course: Course, topics: Iterable[str], count: int | None, seed: int, language: Language) -> Job:
    """Return a job whose result is a worksheet's HTML. With no topic it makes the reference card."""
    wanted = [topic for topic in topics if topic] or [CARD]
    unread_course = replace(course, problems=[])  # The copy has not read its puzzles, which are slow to send.
    return partial(_make_worksheet, unread_course, wanted, count, seed, language.code)


def _make_worksheet(
    course: Course, wanted: list[str], count: int | None, seed: int, language_code: str, _: Budget
) -> str:
    return worksheet_html(sheet_of(course, wanted, count, seed), language_of(language_code))

"""Choosing the questions for a worksheet."""

from __future__ import annotations

import os.path
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from tutor.course.exercises.legality import judge_exercise
from tutor.course.files.contents import Course
from tutor.course.files.draft import read_draft
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.pages import Page, Proof
from tutor.course.files.puzzles import THEMES
from tutor.course.generate.drills import drill
from tutor.errors import TutorError, english_suggestion, quoted
from tutor.explainer.wording.refusals import title
from tutor.rules.ids import LEARNABLE, Rule

CARD = "card"
MOST_QUESTIONS, _USUAL = 100, 6


class Selection(NamedTuple):
    titles: list[str]
    pages: list[Page]


class _Supply(NamedTuple):
    title: str
    pages: Iterator[Page]
    usual: int | None  # how many to take if no count is given; None for all


def select(course: Course, wanted: Sequence[str | Path], total: int | None, random: Random) -> Selection:
    """With a total, each source gives a question in turn while it has any. Only a Path is a file."""
    if total is not None and not 1 <= total <= MOST_QUESTIONS:
        raise TutorError(f"A sheet has from 1 to {MOST_QUESTIONS} questions.")
    supplies, pages = [_supply(course, one, random) for one in dict.fromkeys(wanted)], list[Page]()
    if total is None:
        pages = [page for supply in supplies for page in islice(supply.pages, supply.usual)][:MOST_QUESTIONS]
    while total and len(pages) < total and (more := [page for one in supplies for page in islice(one.pages, 1)]):
        pages += more[: total - len(pages)]
    if supplies and not pages:
        raise TutorError("There is no question there that can be answered on paper.")
    return Selection([supply.title for supply in supplies], pages)


def as_named(course: Course, word: str) -> str | Path:
    """For a command line, where a word that is no id may name a file."""
    is_file = os.path.exists(word) or word.lower().endswith((".yaml", ".yml"))
    return Path(word) if is_file and word not in _known(course) else word


def _known(course: Course) -> list[str]:
    return [*(lesson.id for lesson in course.lessons), *LEARNABLE, *THEMES, CARD]


def _supply(course: Course, name: str | Path, random: Random) -> _Supply:
    if isinstance(name, Path):
        draft = read_draft(name)
        if draft.problems:
            raise TutorError(f"{draft.problems[0]} 'hive-tutor check' lists every problem.")
        return _Supply(draft.title, _for_paper(draft.pages), None)
    if lesson := next((one for one in course.lessons if one.id == name), None):
        try:
            return _Supply(lesson.title, _for_paper(lesson_pages(lesson)), None)
        except TutorError as error:
            raise TutorError(str(file_problems(lesson.path, error)[0])) from None
    if name in THEMES:
        puzzles = [one for one in course.puzzles if one.theme == name]
        puzzles = sorted(random.sample(puzzles, len(puzzles)), key=lambda one: (not one.is_base, not one.is_small))
        return _Supply(THEMES[name], (one.page(Proof.NONE) for one in puzzles), _USUAL)
    if name in LEARNABLE:
        # A coin would now and then give a short sheet no illegal move at all.
        verdicts = (one for _ in count() for one in random.sample([True, True, False, False], 4))
        drills = (drill(Rule(name), Random(random.random()), verdicts=verdicts) for _ in count())
        return _Supply(title(Rule(name)), drills, _USUAL)
    raise TutorError(
        f"{quoted(name)} is not a lesson, a rule, a puzzle theme or a file.{english_suggestion(name, _known(course))}"
    )


def _for_paper(pages: list[Page]) -> Iterator[Page]:
    """A move that is only tried on screen asks nothing, and the routine done by hand becomes a move to judge."""
    for page in pages:
        exercise = page.exercise
        if exercise and exercise.kind == "routine" and exercise.verdict:
            yield replace(
                page, say="", ask="", exercise=judge_exercise(page.game, page.labels, exercise.verdict.proposal)
            )
        elif exercise and exercise.kind != "try":
            yield page if exercise.kind != "star" else replace(page, say="")

"""Choosing the questions for a worksheet."""

from __future__ import annotations

import os.path
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.legality import judge_exercise
from tutor.course.files.contents import Course
from tutor.course.files.draft import read_draft
from tutor.course.files.lesson import Lesson, is_built_in
from tutor.course.files.lesson_file import file_problems, lesson_pages
from tutor.course.files.library import SUFFIXES
from tutor.course.files.pages import Page, Proof
from tutor.course.files.puzzles import THEMES
from tutor.course.generate.drills import drill
from tutor.errors import TutorError, did_you_mean, excerpt
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message, Words, sentences
from tutor.rules.ids import LEARNABLE, Rule

CARD = "card"  # This name asks for the reference card, which has no questions.
MOST_QUESTIONS = 100
_USUAL_QUESTIONS = 6  # A rule or a theme gives this many if no total is asked for.
_TOLD_IN_PROSE = {"notation", "repetition"}  # A question on these topics needs what no diagram shows.


class Selection(NamedTuple):
    """The questions of a worksheet, and the titles of the sources that they come from."""

    titles: list[Words]
    pages: list[Page]
    added: int = 0  # This many of the pages are drills that fill up a sheet whose lessons ran out.


class _Supply(NamedTuple):
    """The questions that one source can give, which may be endless."""

    title: Words
    pages: Iterator[Page]
    usual: int | None  # This many are taken if no total is asked for. None takes them all.
    rules: tuple[Rule, ...] = ()  # Drills on these may follow when the pages run out.


def select(course: Course, wanted: Sequence[str | Path], total: int | None, random: Random) -> Selection:
    """Return questions from these sources. A Path is a file, and a text is the id of a lesson, a rule or a theme."""
    if total is not None and not 1 <= total <= MOST_QUESTIONS:
        raise TutorError(Message("selection-bad-total", most=MOST_QUESTIONS))
    supplies = [_supply(course, source, random) for source in dict.fromkeys(wanted)]
    if total is None:
        pages = [page for supply in supplies for page in islice(supply.pages, supply.usual)][:MOST_QUESTIONS]
    else:
        pages = _taken_in_turn(supplies, total)
    added = list(islice(_drills_in_turn(supplies, random), total - len(pages))) if total else []
    pages += added
    if supplies and not pages:
        raise TutorError(Message("selection-nothing-for-paper"))
    return Selection([supply.title for supply in supplies], pages, len(added))


def _taken_in_turn(supplies: list[_Supply], total: int) -> list[Page]:
    """Take a question from each source in turn, until there are enough or all have run out."""
    pages: list[Page] = []
    while len(pages) < total:
        one_from_each = [page for supply in supplies for page in islice(supply.pages, 1)]
        if not one_from_each:
            break
        pages += one_from_each
    return pages[:total]


def _drills_in_turn(supplies: list[_Supply], random: Random) -> Iterator[Page]:
    """Yield a drill on each rule that the sources teach, round and round. With no such rule, yield nothing."""
    rules = dict.fromkeys(rule for supply in supplies for rule in supply.rules)
    verdicts = _balanced_verdicts(random)
    for rule in cycle(rules):
        yield drill(rule, Random(random.random()), verdicts=verdicts, is_small=True)


def as_named(course: Course, word: str) -> str | Path:
    """Return the source that a word on a command line names. A word that is no id may name a file."""
    is_file = os.path.exists(word) or word.lower().endswith(SUFFIXES)
    return Path(word) if is_file and word not in _known_ids(course) else word


def _known_ids(course: Course) -> list[str]:
    return [*(lesson.id for lesson in course.lessons), *LEARNABLE, *THEMES, CARD]


def _supply(course: Course, source: str | Path, random: Random) -> _Supply:
    if isinstance(source, Path):
        return _file_supply(source)
    for lesson in course.lessons:
        if lesson.id == source:
            return _lesson_supply(lesson)
    if source in THEMES:
        return _theme_supply(course, source, random)
    if source in LEARNABLE:
        return _Supply(title(Rule(source)), _drills(Rule(source), random), _USUAL_QUESTIONS)
    unknown = Message("selection-unknown-source", name=excerpt(source))
    raise TutorError(sentences(unknown, did_you_mean(source, _known_ids(course))))


def _file_supply(path: Path) -> _Supply:
    draft = read_draft(path)
    if draft.problems:
        raise TutorError(sentences(str(draft.problems[0]), Message("selection-see-check")))
    return _Supply(draft.title, _for_paper(draft.pages), None)


def _lesson_supply(lesson: Lesson) -> _Supply:
    try:
        pages = lesson_pages(lesson)
    except TutorError as error:
        raise TutorError(str(file_problems(lesson.path, error)[0])) from None
    if is_built_in(lesson.path) and _TOLD_IN_PROSE.isdisjoint(lesson.teaches):
        pages = [_standing_alone(page) for page in pages]
    rules = tuple(Rule(topic) for topic in lesson.teaches if topic in LEARNABLE)
    return _Supply(lesson.title, _for_paper(pages), None, rules)


def _standing_alone(page: Page) -> Page:
    """Return a built-in page without its prose, which leads on from the page before. A quiz's sets out its question."""
    is_quiz = page.exercise is not None and page.exercise.kind is ExerciseKind.QUIZ
    return page if is_quiz else replace(page, say="")


def _theme_supply(course: Course, theme: str, random: Random) -> _Supply:
    """Return a theme's puzzles, shuffled. Those that need no expansion come first, and then the small ones."""
    puzzles = [puzzle for puzzle in course.puzzles if puzzle.theme == theme]
    shuffled = random.sample(puzzles, len(puzzles))
    shuffled.sort(key=lambda puzzle: (not puzzle.is_base, not puzzle.is_small))
    return _Supply(THEMES[theme], (puzzle.page(Proof.NONE) for puzzle in shuffled), _USUAL_QUESTIONS)


def _drills(rule: Rule, random: Random) -> Iterator[Page]:
    verdicts = _balanced_verdicts(random)
    while True:
        yield drill(rule, Random(random.random()), verdicts=verdicts)


def _balanced_verdicts(random: Random) -> Iterator[bool]:
    """Yield two of each verdict in every four. A coin would now and then give a short sheet no illegal move at all."""
    while True:
        yield from random.sample([True, True, False, False], 4)


def _for_paper(pages: list[Page]) -> Iterator[Page]:
    """Yield the pages that ask something on paper, without the prose that speaks of the screen."""
    for page in pages:
        exercise = page.exercise
        if exercise is None or exercise.kind is ExerciseKind.TRY:
            continue
        if exercise.kind is ExerciseKind.ROUTINE and exercise.verdict:
            to_judge = judge_exercise(page.game, page.labels, exercise.verdict.proposal)
            yield replace(page, say="", ask="", exercise=to_judge)
        elif exercise.kind is ExerciseKind.STAR:
            yield replace(page, say="")
        else:
            yield page

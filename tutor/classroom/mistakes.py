"""Pupils' wrong answers, as pictures that lead to the board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from tutor.activities.core import places
from tutor.course.exercises.move_words import say_with_labels
from tutor.course.exercises.question import ChoiceQuestion
from tutor.course.exercises.quiz import is_option_id
from tutor.course.files.contents import Course
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.pages import Page, Proof
from tutor.drawing.svg_board import Box, board_svg
from tutor.errors import TutorError
from tutor.explainer.gist import formal_headline, lift_gist
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import uncapital
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.voice import Voice
from tutor.notation.formats.yaml_position import format_yaml_position, parse_yaml_position
from tutor.notation.record import Record
from tutor.notation.typed import parse_typed
from tutor.page.addresses import address_of
from tutor.progress.record.attempt import AnsweredPosition, Attempt
from tutor.scenes.findings import proposed
from tutor.scenes.marks import mark_piece
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene

MOST_SHOWN = 12
_ABOUT_LEGALITY = ("judge", "landings", "choose", "routine")  # the kinds of exercise that set no goal
_Exercise = places.Lesson | places.Practice


class Slip(NamedTuple):
    address: str | None
    box: Box
    svg: Markup
    task: str  # empty where it is not known
    move: str
    verdict: str
    times: int


class _Telling(NamedTuple):
    place: places.Place
    scene: Scene
    move: str
    verdict: str = ""


def shown_slips(course: Course, found: Iterable[tuple[float, Attempt, AnsweredPosition]]) -> list[Slip]:
    """The commonest first, and then the latest. They carry no names, so they can be projected."""
    latest_first = sorted(found, key=lambda slip: -slip[0])
    counts, slips = Counter((one.exercise, one.kind, setting) for _, one, setting in latest_first), []
    for (exercise, kind, setting), times in counts.most_common(MOST_SHOWN):
        with suppress(TutorError):  # one that is damaged is left out
            place, page = _page_of(course, exercise)
            if page and format_yaml_position(page.game.position) != setting.position:
                page = None  # it was a later move of the exercise, or the file has changed
            task, told = _task(kind, page), _told(kind, setting, place, page)
            scene = beside(told.scene.lettered(page.labels if page and kind != "judge" else {}), [task, told.move])
            picture = Box.holding(scene, margin=8), Markup(board_svg(scene, language_of(ENGLISH), shared=True))
            slips.append(Slip(address_of(told.place), *picture, task, told.move, told.verdict, times))
    return slips


def _task(kind: str, page: Page | None) -> str:
    if kind == "routine":  # which step went wrong is not kept
        return "The five-step routine"
    if kind == "judge":
        return "Is it legal, and if not, why?"
    return (page.ask or page.exercise.question.prompt) if page and page.exercise else ""


def _told(kind: str, setting: AnsweredPosition, place: _Exercise | None, page: Page | None) -> _Telling:
    record = Record(page.game) if page else parse_yaml_position(setting.position)
    if kind == "quiz" or not setting.move:
        question = page.exercise.question if page and page.exercise else None
        label = question.label_of(setting.move) if isinstance(question, ChoiceQuestion) else None
        answer = label or ("" if is_option_id(setting.move) else setting.move)  # Earlier releases stored its words.
        words = f"A wrong answer: {answer}" if answer else "A wrong answer"
        return _Telling(place or places.FreePlay(record), at_rest(record.game), words)
    move = parse_typed(record.game.position, setting.move)
    board, piece = record.game.position.board, move.piece
    if piece and not move.is_action and piece in board.where and not board.is_covered(piece):
        # A piece alone is one whose lift was misjudged. That has nothing to do with whose turn it is.
        scene = Scene(board, {board.where[piece]: mark_piece(board, piece)})
        lifting = f"Lift {Voice(board).name(piece)}", lift_gist(board, piece).headline
        return _Telling(places.FreePlay(record, lifted=piece), scene, *lifting)
    verdict = explain(record.game, move)
    words = uncapital(say_with_labels(record.game, move, {}, Voice(board)))
    said = f"{record.game.position.to_move.word} to play: {words}"
    if verdict.legal and kind not in _ABOUT_LEGALITY:  # its own page says why
        missed = "Legal, but it does not do the task"
        place = replace(place, tried=setting.move) if place and page else place
        return _Telling(place or places.FreePlay(record, move), proposed(verdict), said, missed)
    return _Telling(places.FreePlay(record, move), proposed(verdict), said, formal_headline(verdict))


def _page_of(course: Course, exercise: str) -> tuple[_Exercise | None, Page | None]:
    """A drill has no page, and a teacher's file may have changed since."""
    with suppress(TutorError):
        for lesson in (one for one in course.lessons if exercise in one.exercise_keys):
            for page in lesson_pages(lesson, Proof.NONE):
                if lesson.key_of(page.id) == exercise:
                    return places.Lesson(lesson.id, page_id=page.id), page
        for puzzle in (one for one in course.puzzles if one.key == exercise):
            return places.Practice(places.Round.TOPIC, (puzzle.theme,), first=puzzle.id), puzzle.page(Proof.NONE)
    return None, None

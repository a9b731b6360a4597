"""This module turns pupils' wrong answers into pictures, each with the address of its board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tutor.activities.core import places
from tutor.classroom.answer_words import NOT_KEPT, deduced_words, given_words, quiz_words, task_about
from tutor.classroom.classroom import Classroom
from tutor.classroom.roster import Pupil
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import phrase_with_labels
from tutor.course.exercises.question import CheckedMarks
from tutor.course.exercises.quiz import is_option_id
from tutor.course.files.contents import Course
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.pages import Page, Proof
from tutor.errors import TutorError
from tutor.explainer.gist import formal_headline, lift_gist
from tutor.explainer.routine import explain
from tutor.language.message import Message, Words
from tutor.language.voice import Voice
from tutor.notation.formats.yaml_position import format_yaml_position, parse_yaml_position
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.notation.typed import parse_typed
from tutor.page.addresses import address_of
from tutor.progress.record.attempt import AnsweredPosition
from tutor.progress.record.given import GivenAnswer
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.scenes.exercises import with_marks_given
from tutor.scenes.findings import proposed
from tutor.scenes.marks import mark_piece
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene

MOST_SHOWN = 12
# These exercises are not answered by a move. What is stored as one is the lift or the move that they were about.
_KINDS_ABOUT_A_LIFT = (ExerciseKind.PINS, ExerciseKind.GROUP, ExerciseKind.ROUTINE)
_KINDS_ABOUT_A_MOVE = (ExerciseKind.JUDGE, ExerciseKind.LANDINGS, ExerciseKind.GATE, ExerciseKind.ROUTINE)


class PupilMistake(NamedTuple):
    """A wrong answer as the teacher is shown it. It carries no name, so it can be projected."""

    address: str | None
    scene: Scene
    task: Words  # This is empty where the task is not known.
    answer: Words
    verdict: Words
    times: int
    place: places.Place  # `address` leads here.
    page: Page | None  # This is the lesson's or the puzzle's page, if it shows the position that was answered.


class _WrongAnswer(NamedTuple):
    """A wrong answer as it is stored. Two that are equal count as the same mistake."""

    exercise_key: str
    kind: str
    answered: AnsweredPosition


class _Source(NamedTuple):
    """Where a wrong answer was given. A drill has neither a place nor a page."""

    place: places.Lesson | places.Practice | None = None
    page: Page | None = None  # This is None if the page does not show the position that was answered.


class _Account(NamedTuple):
    """What a pupil answered, what was wrong with it, and the place that shows this."""

    place: places.Place
    scene: Scene
    answer: Words
    verdict: Words = ""
    task: Words = ""  # This is empty unless the stored move tells the task.


def mistakes_of(
    classroom: Classroom, pupils: Iterable[Pupil], rule: Rule | None, *, is_latest_first: bool = False
) -> list[PupilMistake]:
    """Return some pupils' recent mistakes, by default the commonest first. A rule keeps only those about it.

    A mistake is recent if it is among any pupil's latest wrong answers. Every time that it was made is counted.
    """
    recent: list[tuple[float, _WrongAnswer]] = []
    counts = Counter[_WrongAnswer]()
    for pupil in pupils:
        with classroom.journal_of(pupil) as journal:
            stored = journal.wrong_answers(rule)
        timed = [(at, _WrongAnswer(attempt.exercise, attempt.kind, answered)) for at, attempt, answered in stored]
        recent += timed[:MOST_SHOWN]
        counts.update(wrong_answer for _, wrong_answer in timed)
    recent.sort(key=lambda row: row[0], reverse=True)
    in_order = list(dict.fromkeys(wrong_answer for _, wrong_answer in recent))
    if not is_latest_first:
        in_order.sort(key=counts.__getitem__, reverse=True)
    mistakes = []
    for wrong_answer in in_order[:MOST_SHOWN]:
        with suppress(TutorError):  # One that is damaged is left out.
            mistakes.append(_mistake(classroom.course, wrong_answer, counts[wrong_answer]))
    return mistakes


def _mistake(course: Course, wrong_answer: _WrongAnswer, times: int) -> PupilMistake:
    source = _source_of(course, wrong_answer.exercise_key)
    if source.page and format_yaml_position(source.page.game.position) != wrong_answer.answered.position:
        source = _Source(source.place)  # It was a later move of the exercise, or the file has changed.
    account = _account(wrong_answer, source)
    task = account.task or _task(wrong_answer.kind, source.page)
    letters = source.page.labels if source.page and wrong_answer.kind != "judge" else {}
    scene = beside(account.scene.lettered(letters), [task, account.answer, account.verdict])
    return PupilMistake(
        address_of(account.place), scene, task, account.answer, account.verdict, times, account.place, source.page
    )


def _source_of(course: Course, exercise_key: str) -> _Source:
    """Return the lesson page or the puzzle that has this key. A teacher's file may have lost it since."""
    with suppress(TutorError):
        for lesson in course.lessons:
            pages = lesson_pages(lesson, Proof.NONE) if exercise_key in lesson.exercise_keys else []
            for page in pages:
                if lesson.key_of(page.id) == exercise_key:
                    return _Source(places.Lesson(lesson.id, page_id=page.id), page)
        for puzzle in course.puzzles:
            if puzzle.key == exercise_key:
                place = places.Practice(places.Round.TOPIC, (puzzle.theme,), first=puzzle.id)
                return _Source(place, puzzle.page(Proof.NONE))
    return _Source()


def _task(kind: str, page: Page | None) -> Words:
    if kind == ExerciseKind.ROUTINE:
        return Message("pupil-mistake-task-routine")
    if page and page.exercise:
        return page.ask or page.exercise.question.prompt
    if kind == ExerciseKind.PINS:
        return Message("mark-pins-prompt")
    return Message("choose-prompt") if kind == ExerciseKind.CHOOSE else ""


def _account(wrong_answer: _WrongAnswer, source: _Source) -> _Account:
    kind = wrong_answer.kind
    stored = wrong_answer.answered
    record = Record(source.page.game) if source.page else parse_yaml_position(stored.position)
    game = record.game
    board = game.position.board
    if kind == ExerciseKind.QUIZ or is_option_id(stored.move):
        return _Account(source.place or places.FreePlay(record), at_rest(game), quiz_words(stored.move, source.page))
    account = _Account(source.place or places.FreePlay(record), at_rest(game), NOT_KEPT)
    with suppress(TutorError):  # The position is worth showing even if the move cannot be read.
        move = parse_typed(game.position, stored.move) if stored.move else None
        if move and kind in _KINDS_ABOUT_A_LIFT and move.piece and move.piece in board.where and not move.is_action:
            account = _misjudged_lift(kind, record, move.piece)
        elif move and kind in _KINDS_ABOUT_A_MOVE:
            account = _misjudged_move(kind, record, move)
        elif move:
            return _wrong_move(wrong_answer, source, record, move)
    given = GivenAnswer.from_text(stored.given, board)
    if given is None:
        return account
    if given.option:
        return account._replace(answer=given_words(kind, given))
    scene = with_marks_given(at_rest(game), CheckedMarks(given.right, given.wrong, given.missed))
    verdict = "" if kind == ExerciseKind.LANDINGS else account.verdict  # That is about only one of the hexes.
    return account._replace(scene=scene, answer=given_words(kind, given), verdict=verdict)


def _wrong_move(wrong_answer: _WrongAnswer, source: _Source, record: Record, move: Proposal) -> _Account:
    """Return the account of a move that the pupil made or chose."""
    game = record.game
    verdict = explain(game, move)
    phrase = phrase_with_labels(game, move, {}, Voice(game.position.board))
    answer = Message("pupil-mistake-move", side=game.position.to_move, move=phrase)
    if not verdict.legal:
        return _Account(places.FreePlay(record, move), proposed(verdict), answer, formal_headline(verdict))
    # The move missed its goal. Only the exercise's own page can say why.
    place = replace(source.place, tried=wrong_answer.answered.move) if source.place and source.page else source.place
    missed = Message("pupil-mistake-missed-goal")
    return _Account(place or places.FreePlay(record, move), proposed(verdict), answer, missed)


def _misjudged_move(kind: str, record: Record, move: Proposal) -> _Account:
    """Return the account of a move that the pupil was asked about, and did not make."""
    game = record.game
    verdict = explain(game, move)
    task = task_about(kind, verdict, phrase_with_labels(game, move, {}, Voice(game.position.board)))
    truth = Message("pupil-mistake-is-legal") if verdict.legal else formal_headline(verdict)
    return _Account(places.FreePlay(record, move), proposed(verdict), deduced_words(kind, verdict), truth, task)


def _misjudged_lift(kind: str, record: Record, piece: Piece) -> _Account:
    """Return the account of a piece whose lift was misjudged. That has nothing to do with whose turn it is."""
    board = record.game.position.board
    if board.is_covered(piece):
        return _Account(places.FreePlay(record), at_rest(record.game), NOT_KEPT)
    scene = Scene(board, {board.where[piece]: mark_piece(board, piece)})
    name = Voice(board).name(piece)
    answer: Words = NOT_KEPT
    if kind == ExerciseKind.PINS:
        answer = Message("pupil-mistake-pin", piece=name, is_pinned=piece in pinned_pieces(board))
    truth = Message("pupil-mistake-lift", piece=name, verdict=lift_gist(board, piece).headline)
    return _Account(places.FreePlay(record, lifted=piece), scene, answer, truth)

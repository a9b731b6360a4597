"""A sheet holds a worksheet's pictures and words: each question, and its answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import ChoiceQuestion, Exercise, MarkQuestion, MoveQuestion, Question
from tutor.course.files.contents import Course
from tutor.course.files.pages import Page
from tutor.course.generate.selection import CARD, select
from tutor.explainer.wording.status import last_turn, tall_stacks
from tutor.language.message import Message, Words, sentences
from tutor.rules.pieces import QUEENS, Colour
from tutor.rules.position import Position
from tutor.scenes.answer_key import worked_answer
from tutor.scenes.exercises import question_scene
from tutor.scenes.naming import beside
from tutor.scenes.scene import Scene

_MOST_IN_TITLE = 3  # A sheet with more topics than this has a general title.


class Item(NamedTuple):
    """An item is one question of a sheet, with its answer."""

    scene: Scene
    prompt: Words
    say: Words  # This is the prose of the lesson's page.
    facts: Words  # These are the side to move, and whatever else the picture does not show.
    options: tuple[Words, ...]
    how: Words  # This says how to answer on paper.
    answer_scene: Scene
    answer: Words


class Sheet(NamedTuple):
    """A sheet is everything that one worksheet's file shows."""

    title: Words
    seed: int
    items: list[Item]
    has_card: bool  # If so, the card of all the rules comes last.
    note: Words = ""  # This tells the teacher that the sources ran out. It is not printed.


def sheet_of(course: Course, wanted: Sequence[str | Path], count: int | None, seed: int) -> Sheet:
    """Return a sheet on some lessons, rules, puzzle themes or files. Raises TutorError if one cannot be used."""
    titles, pages, added = select(course, [source for source in wanted if source != CARD], count, Random(seed))
    note = _note(count, len(pages), added)
    return Sheet(_title(titles, pages), seed, list(map(_item, pages)), has_card=CARD in wanted, note=note)


def _note(asked: int | None, given: int, added: int) -> Words:
    if added:
        return Message("sheet-filled-up", count=added)
    if asked and 0 < given < asked:
        return Message("sheet-too-few", count=given, asked=asked)
    return ""


def _title(topics: Sequence[Words], pages: Sequence[Page]) -> Message:
    has_drills = any(page.id == "drill" for page in pages)  # A rule's name would give a drill's answer away.
    if has_drills or len(topics) > _MOST_IN_TITLE:
        return Message("sheet-title-general")
    return Message("sheet-title-topics", topics=tuple(topics)) if topics else Message("sheet-title-plain")


def _item(page: Page) -> Item:
    assert page.exercise is not None
    question = page.exercise.question
    prompt = page.ask or question.prompt
    options = tuple(option.label for option in question.options) if isinstance(question, ChoiceQuestion) else ()
    facts = sentences(*_facts(page.game.position, page.exercise))
    scene = question_scene(Scene(page.game.position.board), question, (), None).lettered(page.labels)
    answer_scene, answer = worked_answer(page.exercise)
    picks_out_tiles = isinstance(question, MarkQuestion) and bool(question.wanted) and not question.takes_empty_hexes
    answer_scene = replace(answer_scene, is_focused=picks_out_tiles).lettered(page.labels)
    return Item(
        scene=beside(scene, [prompt, page.say, facts, *options]),
        prompt=prompt,
        say=page.say,
        facts=facts,
        options=options,
        how=_how_to_answer(question),
        answer_scene=beside(answer_scene, [answer]),
        answer=answer,
    )


def _how_to_answer(question: Question) -> Message:
    if isinstance(question, ChoiceQuestion):
        return Message("sheet-how-choose")
    if isinstance(question, MarkQuestion):
        return Message("sheet-how-mark")
    return Message("sheet-how-move")


def _facts(position: Position, exercise: Exercise) -> Iterator[Words]:
    """Yield the sentences that tell what a pupil needs to know and cannot see in the picture."""
    mover = position.to_move
    yield Message("sheet-to-move", side=mover)
    yield last_turn(position)
    yield from tall_stacks(position.board, 2)
    for colour in (mover, mover.opponent):
        if _hand_matters(position, exercise, colour):
            yield hand_words(position, colour)


def _hand_matters(position: Position, exercise: Exercise, colour: Colour) -> bool:
    """Return whether the answer may depend on what one side has yet to place."""
    question = exercise.question
    if QUEENS[colour] not in position.board.where:
        return True
    if exercise.kind is ExerciseKind.STAR:
        return False
    if question.search_plies:
        return True
    is_about_a_new_piece = question.shown is not None and question.shown.piece not in position.board.where
    return colour is position.to_move and (isinstance(question, MoveQuestion) or is_about_a_new_piece)


def hand_words(position: Position, colour: Colour) -> Message:
    """Return the sentence that lists what one side has yet to place."""
    counts = Counter(piece.insect for piece in position.hand(colour))
    if not counts:
        return Message("sheet-hand-empty", side=colour)
    pieces = tuple(Message("sheet-hand-pieces", insect=insect, count=count) for insect, count in counts.items())
    return Message("sheet-hand", side=colour, pieces=pieces)

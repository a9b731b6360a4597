"""This module turns pupils' mistakes into questions for the whole class, each with an answer that is shown later."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tutor.activities.core import places
from tutor.classroom.mistakes import PupilMistake
from tutor.course.exercises.move_words import phrase_with_labels
from tutor.course.exercises.question import ChoiceQuestion
from tutor.course.files.pages import Page
from tutor.explainer.gist import formal_headline, gist, lift_gist
from tutor.explainer.routine import explain
from tutor.explainer.ways import lift
from tutor.explainer.wording.status import last_turn, tall_stacks
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.notation.typed import parse_typed
from tutor.rules.board import Board
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS, Piece
from tutor.rules.position import Position
from tutor.scenes.findings import proposed, verdict_scene
from tutor.scenes.marks import mark_piece
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest, grouped
from tutor.scenes.scene import Scene
from tutor.scenes.sheets import hand_words


class Slide(NamedTuple):
    """A slide is one question for the projector. Nothing in `scene`, `setting` or `options` gives the answer away."""

    scene: Scene
    setting: tuple[Words, ...]  # These lines lead up to the question.
    question: Words
    answer_scene: Scene
    answer: Words
    reason: Words = ""
    options: tuple[Words, ...] = ()
    facts: Words = ""  # The answer may depend on these, and the picture does not show them.


def slides_of(mistakes: Iterable[PupilMistake]) -> list[Slide]:
    """Return a slide for each question that was answered wrongly. One that is no longer known is left out."""
    slides = []
    for slide in filter(None, map(_slide, mistakes)):
        words = [*slide.setting, slide.question, *slide.options, slide.facts]
        asked = beside(slide.scene, words)
        answered = beside(slide.answer_scene, [*words, slide.answer, slide.reason])
        finished = slide._replace(scene=asked, answer_scene=answered)
        if finished not in slides:
            slides.append(finished)
    return slides


def _slide(mistake: PupilMistake) -> Slide | None:
    place, page = mistake.place, mistake.page
    if isinstance(place, places.FreePlay):
        game = place.record.game
        if place.lifted:
            return _lift_slide(game.position.board, place.lifted)
        return _move_slide(game, place.first) if place.first else None
    if page is None:
        return None
    if isinstance(place, places.Lesson | places.Practice) and place.tried:
        return _goal_slide(page, mistake.task, place.tried)
    return _quiz_slide(page, mistake.task)


def _move_words(game: GameState, move: Proposal) -> Message:
    phrase = phrase_with_labels(game, move, {}, Voice(game.position.board))
    return Message("projector-move", side=game.position.to_move, move=phrase)


def _facts(position: Position, move: Proposal) -> Words:
    """Return the last turn, what lies in stacks, and the mover's hand if the move's legality may depend on it."""
    mover = position.to_move
    hand_matters = move.piece not in position.board.where or QUEENS[mover] not in position.board.where
    hand = hand_words(position, mover) if hand_matters else ""
    return sentences(last_turn(position), *tall_stacks(position.board, 2), hand)


def _move_slide(game: GameState, move: Proposal) -> Slide:
    verdict = explain(game, move)
    return Slide(
        scene=proposed(verdict),
        setting=(_move_words(game, move),),
        question=Message("projector-is-it-legal"),
        answer_scene=verdict_scene(verdict),
        answer=formal_headline(verdict),
        reason=gist(verdict).sentence,
        facts=_facts(game.position, move),
    )


def _lift_slide(board: Board, piece: Piece) -> Slide:
    ruling = lift_gist(board, piece)
    return Slide(
        scene=Scene(board, {board.where[piece]: mark_piece(board, piece)}),
        setting=(),
        question=Message("projector-is-it-pinned", piece=Voice(board).name(piece)),
        answer_scene=grouped(piece, lift(board, piece)),
        answer=ruling.headline,
        reason=ruling.sentence,
    )


def _goal_slide(page: Page, task: Words, tried: str) -> Slide:
    move = parse_typed(page.game.position, tried)
    scene = proposed(explain(page.game, move)).lettered(page.labels)
    setting = (task, _move_words(page.game, move))
    answer = Message("pupil-mistake-missed-goal")
    facts = _facts(page.game.position, move)
    return Slide(scene, setting, Message("projector-does-it-work"), scene, answer, facts=facts)


def _quiz_slide(page: Page, task: Words) -> Slide | None:
    question = page.exercise.question if page.exercise else None
    if not isinstance(question, ChoiceQuestion):
        return None
    scene = at_rest(page.game, result=False).lettered(page.labels)
    options = tuple(option.label for option in question.options)
    return Slide(scene, (), task, scene, options[question.right], options=options)

"""This module says what a pupil was asked and what they answered, where the answer was not a move of their own."""

from __future__ import annotations

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import ChoiceQuestion
from tutor.course.exercises.quiz import is_option_id
from tutor.course.files.pages import Page
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.progress.record.given import GivenAnswer
from tutor.rules.ids import Rule

NOT_KEPT = Message("pupil-mistake-not-kept")

_JUDGE_OPTIONS = {
    "legal": Message("pupil-mistake-said-legal"),
    "illegal": Message("pupil-mistake-said-illegal"),
    **{rule.value: Message("pupil-mistake-said-rule", rule=title(rule)) for rule in Rule},
}
_ROUTINE_OPTIONS = {
    "empty": Message("pupil-mistake-said-empty"),
    "occupied": Message("pupil-mistake-said-occupied"),
    "one-group": Message("pupil-mistake-said-groups", groups=1),
    "two-groups": Message("pupil-mistake-said-groups", groups=2),
    "three-groups": Message("pupil-mistake-said-groups", groups=3),
}


def given_words(kind: str, given: GivenAnswer) -> Words:
    """Return the option that a pupil picked, or how their marks stood against the right ones."""
    if given.option:
        options = _ROUTINE_OPTIONS if kind == ExerciseKind.ROUTINE else _JUDGE_OPTIONS
        return options.get(given.option, NOT_KEPT)
    marked = len(given.right | given.wrong)
    return sentences(
        Message("pupil-mistake-marked", count=marked) if marked else Message("pupil-mistake-marked-nothing"),
        Message("pupil-mistake-marks-wrong", count=len(given.wrong)) if given.wrong else "",
        Message("pupil-mistake-marks-missed", count=len(given.missed)) if given.missed else "",
    )


def quiz_words(stored: str, page: Page | None) -> Message:
    """Return what is said of a quiz's wrong option. It is stored as its id, but earlier releases stored its words."""
    question = page.exercise.question if page and page.exercise else None
    label = question.label_of(stored) if isinstance(question, ChoiceQuestion) else None
    if not label and not is_option_id(stored):
        label = stored
    return Message("pupil-mistake-option", option=label) if label else NOT_KEPT


def deduced_words(kind: str, verdict: Verdict) -> Message:
    """Return as much of an answer as follows from the move that it was about. Earlier releases kept no more."""
    if kind == ExerciseKind.JUDGE:
        return _JUDGE_OPTIONS["illegal"] if verdict.legal else Message("pupil-mistake-said-legal-or-wrong-rule")
    if kind == ExerciseKind.LANDINGS:
        return Message("pupil-mistake-missed-landing") if verdict.legal else Message("pupil-mistake-wrong-landing")
    return NOT_KEPT


def task_about(kind: str, verdict: Verdict, phrase: Words) -> Words:
    """Return the task that was set about a move. This needs no page, so it serves for a drill."""
    position = verdict.position
    piece = verdict.proposal.piece
    if kind == ExerciseKind.JUDGE:
        return Message("pupil-mistake-task-judge", side=position.to_move, move=phrase)
    if kind == ExerciseKind.GATE:
        return Message("mark-gate-prompt", move=phrase)
    if kind != ExerciseKind.LANDINGS or piece is None:
        return ""
    name = Voice(position.board).name(piece)
    if piece in position.board.where:
        return Message("mark-landings-prompt", piece=name)
    return Message("mark-placements-prompt", piece=name)

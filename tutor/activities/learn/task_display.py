"""This module says what is shown of a task: its text, its picture and the hands. Nothing here changes any state."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene
from tutor.activities.board.verdict_text import CHECKLIST, gist_text
from tutor.activities.core.view import Role, Text, View
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import ChoiceQuestion, Feedback, Hint, MarkQuestion, MoveQuestion, Question
from tutor.course.exercises.trial import TryQuestion
from tutor.course.files.pages import Page
from tutor.explainer.gist import Gist
from tutor.explainer.wording.status import buried_queens, last_turn
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import Proposal
from tutor.rules.hexes import Hex
from tutor.rules.pieces import QUEENS, Colour
from tutor.scenes.exercises import feedback_scene, question_scene
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene


class LastAnswer(NamedTuple):
    """The last answer is the question that was answered, with the feedback that it got."""

    question: Question
    feedback: Feedback


class TaskDisplay(NamedTuple):
    """A display is one moment of a go at a task, from which its text and its picture are made."""

    page: Page
    table: Table
    question: Question | None  # It is None once the task is done, and on a page that has no task.
    last_answer: LastAnswer | None  # It is None unless that answer's feedback is on show.
    hint: Hint | None
    marked: frozenset[Hex]

    @property
    def is_exploring(self) -> bool:
        """The learner is exploring if they have tried a move since the task was done."""
        answers_verdict = self.last_answer.feedback.explanation if self.last_answer else None
        return self.question is None and self.table.verdict is not answers_verdict

    def text(self) -> list[Text]:
        """Return the paragraphs that stand beside the board. Some may be empty."""
        if self.is_exploring and self.table.verdict:
            if self.table.played_verdict:
                return self.table.verdict_text(self.table.verdict)
            return [Text(self.page.then or self.page.say)]
        if self.last_answer:
            return self._feedback_text(self.last_answer)
        hint = self._hint_text()
        if isinstance(self.question, MoveQuestion):
            return [self._prompt(), self._prose(), *hint]
        return [self._prose(), self._prompt(), *hint]

    def _hint_text(self) -> list[Text]:
        if self.hint is None:
            return []
        lead = "" if self.hint.is_answer else Message("task-hint-lead")
        return [Text(self.hint.text, Role.HINT, lead)]

    def _prompt(self) -> Text:
        """Return what the learner is asked to do, or what the page says once that is done."""
        if self.question is None:
            return Text(self.page.then)
        if is_first_question(self.question, self.page) and self.page.ask:
            return Text(self.page.ask, Role.PROMPT)
        return Text(self.question.prompt, Role.PROMPT)

    def _prose(self) -> Text:
        """Return the page's own prose. A task that has none gets the facts that the picture does not make plain."""
        if self.page.exercise and not is_first_question(self.question, self.page):
            return Text("")
        if self.page.say or self.question is None:
            return Text(self.page.say)
        position = self.page.game.position
        buried = buried_queens(position) if isinstance(self.question, MoveQuestion) else []
        return Text(sentences(*buried, last_turn(position)), Role.QUIET)

    def _feedback_text(self, last_answer: LastAnswer) -> list[Text]:
        question, feedback = last_answer
        verdict = self.table.verdict
        text = gist_text(Gist(feedback.headline, feedback.text), is_good=feedback.correct)
        if not feedback.correct:
            return text
        if verdict and isinstance(question, TryQuestion):
            text = gist_text(self.table.gist(verdict), is_good=verdict.legal)
        if verdict and isinstance(question, MoveQuestion) and not feedback.then:
            text.append(CHECKLIST)
        return [*text, self._prompt()]

    def scene(self) -> Scene:
        """Return the picture: the last answer's evidence until the learner turns to the board, and then the task."""
        table = self.table
        if self.last_answer and not table.is_touched and not self.is_exploring:
            evidence = feedback_scene(*self.last_answer, knows_pins=not self.page.brief)
            if evidence:
                return evidence
        if self.question is None:
            return table_scene(table)
        resting = at_rest(table.game, pins=table.shows_pins, result=not isinstance(self.question, ChoiceQuestion))
        return table_scene(table, question_scene(resting, self.question, self.marked, self.hint))


def without_blame(view: View) -> View:
    """Return a view whose refusal is told as a fact about the move, and not marked as the learner's mistake."""
    text = (
        Text(Message("task-tried-illegal", headline=paragraph.words), Role.TITLE)
        if paragraph.role is Role.WRONG
        else paragraph
        for paragraph in view.text
    )
    return replace(view, text=tuple(text))


def is_first_question(question: Question | None, page: Page) -> bool:
    """Return whether a question is the one that a page opens with, which its author's prose and prompt are about."""
    return page.exercise is not None and question is page.exercise.question


def authors_hint(question: Question, page: Page) -> Words:
    """Return the page's hint if it is for this question. It is for the first, or in the routine for the trace."""
    is_routine = page.exercise is not None and page.exercise.kind is ExerciseKind.ROUTINE
    is_hinted = isinstance(question, MarkQuestion) if is_routine else is_first_question(question, page)
    return page.hint if is_hinted else ""


def needed_hands(page: Page) -> list[Colour]:
    """Return the hands to show with a page. Except in a first lesson, these never give its answer away."""
    if page.exercise is None:
        return []
    question = page.exercise.question
    position = page.game.position
    if page.brief and not position.board.where:  # All that is in the box is on show before the first piece.
        return list(Colour)
    if QUEENS[position.to_move] not in position.board.where:  # A Queen in hand bears on any question.
        return [position.to_move]
    if not isinstance(question, MoveQuestion):
        return []
    if isinstance(question, TryQuestion) or page.brief:
        solutions = [] if question.search_plies else question.solutions()
        pieces = [move.piece for move in solutions if isinstance(move, Proposal) and move.piece]
        return list({piece.colour for piece in pieces if piece not in position.board.where})
    return list(Colour) if question.search_plies else [position.to_move]

"""One page: its prose, its task, feedback and hints. Once the task is done, the board is free to play on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content

from tutor.app.looks import BAD, GOOD, QUIET, STRONG
from tutor.app.screens.play import PlayingScreen
from tutor.app.widgets.menu import Item
from tutor.course.exercises.moving import TryQuestion
from tutor.course.exercises.question import Answer, ChoiceQuestion, Feedback, Hint, MarkQuestion, MoveQuestion, Question
from tutor.course.pages import Page
from tutor.course.sitting import Sitting
from tutor.drawing.exercises import feedback_scene, question_scene
from tutor.drawing.scene import Scene
from tutor.explainer.routine import explain
from tutor.notation.moves import Proposal
from tutor.rules.hexes import Hex

_T = TypeVar("_T")


class ExerciseScreen(PlayingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "check", "Check", tooltip="Check the marked hexes"),
        Binding("h", "hint", "Hint", tooltip="Give the next hint"),
        Binding("n", "next", "Next", tooltip="Go on to the next page"),
    ]

    def __init__(self, page: Page, heading: str) -> None:
        super().__init__(page.game, heading, page.labels)
        self.page, self.sitting = page, Sitting(page)
        self.marked: frozenset[Hex] = frozenset()
        self.feedback: Feedback | None = None  # a wrong answer that is on show

    @property
    def question(self) -> Question | None:
        return self.sitting.question

    def on_mount(self) -> None:
        self.begin()

    def begin(self) -> None:
        self.open_page(self.page)

    def action_next(self) -> None:
        raise NotImplementedError

    def next_label(self) -> str:
        return "Next"

    def answered(self, feedback: Feedback) -> None:
        """Called for each answer, before its feedback is shown."""

    def open_page(self, page: Page) -> None:
        self.thinker.cancel()
        self.page, self.sitting, self.labels = page, Sitting(page), page.labels
        self.game, self.undone, self.explanation, self.pins = page.game, [], None, False
        self.marked, self.feedback, self.overlay, self.held = frozenset(), None, None, None
        shown = self.question.shown if self.question else None
        more = [*self.labels.values(), *([shown.target] if shown and shown.target else [])]
        position = self.game.position
        own = (at for at, stack in sorted(position.board.stacks.items()) if stack[-1].colour is position.to_move)
        focus = position.board.where.get(shown.piece) if shown and shown.piece else None
        self.board.frame(position.board, more, afresh=True, focus=focus or next(own, None))
        self._ask()

    def _ask(self, lead: str | Content = "") -> None:
        """Show the question as it stands, under the prose or the feedback that led to it."""
        question, hint = self.question, self.sitting.hint
        items = self.menu()
        if isinstance(question, ChoiceQuestion):
            items = [Item(option, partial(self.answer, index)) for index, option in enumerate(question.options)]
        elif isinstance(question, MarkQuestion) and not question.single:
            items = [Item("Check my marks (c)", self.action_check)]
        if hint and hint.explanation:
            items.append(Item("Walk through the answer", partial(self.open_walk, hint.explanation, self._refocus)))
        prompt = Content.styled(question.prompt, STRONG) if question else self.page.then
        told = Content.assemble(("Hint: ", "bold"), hint.text) if hint else ""
        parts = [self.page.say, lead, prompt, told]
        self.notes.show(parts if not lead or self.notes.fits(parts, items) else parts[1:], items)
        if hint:
            self.notes.scroller.scroll_end(animate=False)
        self._refocus()

    def _refocus(self) -> None:
        on_board = isinstance(self.question, MoveQuestion | MarkQuestion) and not self.feedback
        self.set_focus(self.board if on_board or self.held else self.notes.menu)
        self.redraw()

    def menu(self) -> list[Item]:
        if self.question:
            return []
        again = (
            [Item("Start this page again", partial(self.open_page, self.page))]
            if self.game is not self.page.game
            else []
        )
        return [Item(self.next_label(), self.action_next), *super().menu(), *again]

    def resting_scene(self) -> Scene:
        scene = super().resting_scene()
        return question_scene(scene, self.question, self.marked, self.sitting.hint) if self.question else scene

    def coaching(self) -> str:
        question = self.question
        if self.feedback:
            return "Enter, or a click on the board, tries again."
        if isinstance(question, MarkQuestion):
            how = "click it, or use the arrows and Enter"
            return f"Choose a hex: {how}." if question.single else f"Mark or unmark a hex: {how}. Then c checks."
        if self.held or (question is None and self.focused is self.board):
            return super().coaching()
        if question is None:
            return "Enter goes on. Or stay and try any move here: click a piece, or press Tab."
        if isinstance(question, ChoiceQuestion):
            return "Click an answer, or use ↑ ↓ and Enter."
        asked = question.shown
        if asked and asked.piece is None:
            return "To pass, press x or click Pass beside the hand."
        if asked and not asked.is_action:
            return "Choose the piece, by a click or the arrows and Enter. Then press w."
        if asked and asked.piece not in self.game.position.board.where:
            return "Take it from the hand above: click its name, or press a until it is chosen."
        return super().coaching()

    def clear_overlay(self) -> None:
        super().clear_overlay()
        if self.feedback:
            self.feedback = None
            self._ask()

    def choose(self, hex_: Hex) -> None:
        asked = self.question.move.piece if isinstance(self.question, TryQuestion) else None
        if self.feedback:
            self.clear_overlay()
        elif not self.held and asked and self.game.position.board.where.get(asked) == hex_:
            self.hold(asked)  # even from under a stack
        elif not isinstance(self.question, MarkQuestion) or self.held:
            super().choose(hex_)
        elif self.question.single:
            self.answer(frozenset([hex_]))
        else:
            self.marked ^= {hex_}
            self.redraw()

    def proposed(self, proposal: Proposal) -> None:
        question = self.question
        if question is None:
            super().proposed(proposal)
        elif isinstance(question, TryQuestion) or (isinstance(question, MoveQuestion) and proposal.is_action):
            self.answer(proposal)
        else:
            self.sitting.was_helped = True
            self.open_walk(explain(self.game, proposal), self._refocus)

    def _work_out(self, work: Callable[[Question], _T], done: Callable[[_T], object]) -> None:
        """Something about the question: at once, or in the background if it takes a search."""
        question = self.question
        if question and question.search_plies:
            self.think("Working it out.", lambda budget: work(replace(question, budget=budget)), done)
        elif question:
            done(work(question))

    def answer(self, answer: Answer) -> None:
        self._work_out(lambda question: question.grade(answer), partial(self._graded, answer))

    def _graded(self, answer: Answer, feedback: Feedback) -> None:
        question = self.question
        assert question is not None
        self.sitting.accept(feedback)
        self.answered(feedback)
        walk = feedback.explanation if isinstance(answer, Proposal) else None
        if walk and not self.page.brief and (isinstance(question, TryQuestion) or not walk.legal):
            self.open_walk(walk, partial(self._respond, question, feedback))
        else:
            self._respond(question, feedback)

    def _respond(self, question: Question, feedback: Feedback) -> None:
        if feedback.game:
            self.go_to(feedback.game)
        self.held, self.explanation = None, feedback.explanation
        self.overlay = feedback_scene(question, feedback, pins=not self.page.brief)
        first, stop, rest = feedback.text.partition(". ")
        style = (
            GOOD if feedback.correct and not isinstance(question, TryQuestion) else "bold" if feedback.correct else BAD
        )
        text = Content.assemble((first + stop, style), rest) if len(first) < 24 else Content(feedback.text)
        if feedback.correct:
            self.marked = frozenset()
            self._ask(text)
            return
        self.feedback = feedback
        items = [Item("Try again", self.clear_overlay), *super().menu()]
        self.notes.show(
            [Content.styled(question.prompt, QUIET), text, "" if self.page.brief else feedback.aside], items
        )
        self._refocus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        question = self.question
        is_marking = isinstance(question, MarkQuestion)
        hidden = {
            "check": not (isinstance(question, MarkQuestion) and not question.single),
            "hint": question is None,
            "undo": question is not None,
            "redo": question is not None,
            "from_hand": is_marking,
            "share": question is not None,
        }
        return not hidden.get(action) and super().check_action(action, parameters)

    def action_check(self) -> None:
        self.answer(self.marked)

    def action_hint(self) -> None:
        if self.sitting.ladder:
            self._hint(self.sitting.ladder)
        else:
            self._work_out(lambda question: question.hints(self.sitting.idea), self._hint)

    def _hint(self, ladder: list[Hint]) -> None:
        self.sitting.climb(ladder)
        self.feedback = self.overlay = None
        self._ask()

    def action_pins(self) -> None:
        self.sitting.was_helped = True
        super().action_pins()

    def action_explain(self) -> None:
        if self.explanation:
            self.open_walk(self.explanation, self._refocus)

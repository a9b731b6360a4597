"""One go at one page: its prose, its task, feedback and hints. Once the task is done, the board is free to play on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tutor.activities.context import Context
from tutor.activities.effects import Outbox
from tutor.activities.events import ChoseHex, Event
from tutor.activities.panel import Commands, Option, Panel
from tutor.activities.parts.sharing import offer_more
from tutor.activities.parts.table import Table, verdict_text
from tutor.activities.view import Focus, Role, Text, View
from tutor.course.exercises.moving import TryQuestion
from tutor.course.exercises.question import Answer, ChoiceQuestion, Feedback, Hint, MarkQuestion, MoveQuestion, Question
from tutor.course.pages import Page
from tutor.explainer.routine import explain
from tutor.notation.moves import Proposal
from tutor.rules.hexes import Hex
from tutor.scenes.exercises import feedback_scene, question_scene
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene
from tutor.tactics.budget import Budget

_T = TypeVar("_T")


def _grade(answer: Answer, question: Question, budget: Budget | None) -> Feedback:
    return (replace(question, budget=budget) if budget else question).grade(answer)


def _hints(idea: str, question: Question, budget: Budget | None) -> list[Hint]:
    return (replace(question, budget=budget) if budget else question).hints(idea)


class Sitting:
    def __init__(
        self, context: Context, out: Outbox, page: Page, key: str, answered: Callable[[Feedback], None]
    ) -> None:
        """`answered` is told of each wrong answer and of the last right one. Help with a `key` is remembered."""
        self.page, self._key, self._answered = page, key, answered
        self.table = table = Table(context, out, page.game, self._proposed, page.labels)
        self.question = question = page.exercise.question if page.exercise else None  # None once it is done
        self.was_helped = key in context.helped  # by a hint, the pins, a walk, or the feedback on a wrong answer
        self.marked: frozenset[Hex] = frozenset()
        self._ladder: list[Hint] = []
        self._hint: Hint | None = None
        self._told: tuple[Question, Feedback] | None = None  # the last answer's feedback, while it is on show
        piece, target, _ = (question and question.shown) or Proposal()
        board, mover = table.position.board, table.position.to_move
        own = (at for at, stack in sorted(board.stacks.items()) if stack[-1].colour is mover)
        table.cursor = (board.where.get(piece) if piece else None) or next(own, None)
        table.in_sight |= {target} if target else set()

    @property
    def _is_wrong(self) -> bool:
        return self._told is not None and not self._told[1].correct

    def handle(self, event: Event, panel: Callable[[], Panel]) -> None:
        if not (isinstance(event, ChoseHex) and self.table.is_idle and self._takes_hex(event.hex)):
            self.table.handle(event, panel)
        if self._is_wrong and self.table.picker.is_touched:
            self._try_again()

    def _takes_hex(self, hex_: Hex) -> bool:
        question, picker = self.question, self.table.picker
        asked = question.move.piece if isinstance(question, TryQuestion) else None
        if self._is_wrong:
            self._try_again()
        elif asked and self.table.position.board.where.get(asked) == hex_:
            picker.hold(asked)  # even from under a stack
        elif not isinstance(question, MarkQuestion):
            return False
        elif question.single:
            self.answer(frozenset([hex_]))
        else:
            self.marked ^= {hex_}
        return True

    def _try_again(self) -> None:
        self._told = None

    def _note_help(self) -> None:
        if self.question:
            self.was_helped = True
            self.table.context.helped.update(filter(None, [self._key]))

    def _proposed(self, proposal: Proposal) -> None:
        question, self._told = self.question, None
        if question is None:
            self.table.try_move(proposal)
        elif isinstance(question, TryQuestion) or (isinstance(question, MoveQuestion) and proposal.is_action):
            self.answer(proposal)
        else:
            self._note_help()
            self.table.open_walk(explain(self.table.game, proposal))

    def _work_out(self, work: Callable[[Question, Budget | None], _T], done: Callable[[_T], object]) -> None:
        """Something about the question: at once, or in the background if it takes a search."""
        if self.question and self.question.search_plies:
            self.table.search.start("Working it out.", partial(work, self.question), done)
        elif self.question:
            done(work(self.question, None))

    def answer(self, answer: Answer) -> None:
        self._work_out(partial(_grade, answer), partial(self._graded, answer))

    def _graded(self, answer: Answer, feedback: Feedback) -> None:
        question, table = self.question, self.table
        assert question is not None
        if not feedback.correct:
            self._note_help()
        if not feedback.then:
            self._answered(feedback)
        if feedback.correct:
            self.question, self._hint, self._ladder, self.marked = feedback.then, None, [], frozenset()
        if feedback.game:
            table.jump(feedback.game)
        self._told, table.verdict, table.is_played, table.picker.is_touched = (
            (question, feedback),
            feedback.explanation,
            False,
            False,
        )
        walk = feedback.explanation if isinstance(answer, Proposal) and not self.page.brief else None
        if walk and (isinstance(question, TryQuestion) or not walk.legal):
            table.open_walk(walk)

    def _ask_for_hint(self) -> None:
        is_first = self.page.exercise is not None and self.question is self.page.exercise.question
        if self._ladder:
            self._next_hint(self._ladder)
        else:
            self._work_out(partial(_hints, self.page.hint if is_first else ""), self._next_hint)

    def _next_hint(self, ladder: list[Hint]) -> None:
        """Go up a rung, and from the answer back to the idea."""
        rung = ladder.index(self._hint) + 1 if self._hint else 0
        self._ladder, self._hint, self._told = ladder, ladder[rung % len(ladder)], None
        self._note_help()

    def _toggle_pins(self) -> None:
        self._note_help()
        self.table.toggle_pins()

    def panel(self, heading: str, onward: Option, again: Option, topic: str | None) -> Panel:
        """`onward` and `again` are offered once the task is done."""
        table, question = self.table, self.question
        commands = table.commands(topic, table.search.cancel if table.search.is_busy else None)
        commands |= {"next": onward.run, "pins": self._toggle_pins}
        walk = [Option("explain", "Walk through it (e)", commands["explain"])] if table.verdict else []
        if question is None:
            commands |= table.undo_commands() | {"share": partial(offer_more, table)}
            options = [onward, *walk, *([again] if table.position != self.page.game.position else [])]
        else:
            commands = self._task_commands(question, commands)
            options = (
                [Option("again", "Try again", self._try_again), *walk] if self._is_wrong else self._answers(question)
            )
        is_on_board = isinstance(question, MoveQuestion | MarkQuestion) and not self._is_wrong
        focus = Focus.BOARD if is_on_board or (question is None and self._is_exploring) else Focus.CHOICES
        coaching = "" if table.picker.held else self._coaching()
        return Panel(heading, self._text(), options, commands, focus=focus, coaching=coaching, help_topic="exercises")

    @property
    def _is_exploring(self) -> bool:
        """Whether a move has been tried since the task was done."""
        return self.table.verdict is not (self._told[1].explanation if self._told else None)

    def _task_commands(self, question: Question, commands: Commands) -> Commands:
        commands = commands | {"hint": self._ask_for_hint}
        if isinstance(question, MarkQuestion):
            del commands["hand"]
            if not question.single:
                commands["check"] = partial(self.answer, self.marked)
        return commands

    def _answers(self, question: Question) -> list[Option]:
        options = []
        if isinstance(question, ChoiceQuestion):
            options = [
                Option(f"answer-{n}-{one}", one, partial(self.answer, n)) for n, one in enumerate(question.options)
            ]
        elif isinstance(question, MarkQuestion) and not question.single:
            options = [Option("check", "Check my marks (c)", partial(self.answer, self.marked))]
        if self._hint and self._hint.explanation:
            options.append(
                Option("answer", "Walk through the answer", partial(self.table.open_walk, self._hint.explanation))
            )
        return options

    def _text(self) -> list[Text]:
        page, question, hint = self.page, self.question, self._hint
        if question is None and self.table.verdict and self._is_exploring:
            return verdict_text(self.table.verdict)
        last = Text(question.prompt, Role.PROMPT) if question else Text(page.then)
        if self._told is None:
            return [Text(page.say), last, Text(hint.text, Role.HINT, "Hint:") if hint else Text("")]
        asked, feedback = self._told
        role = Role.WRONG if not feedback.correct else Role.TITLE if isinstance(asked, TryQuestion) else Role.RIGHT
        told = Text(feedback.text, role if feedback.headline else Role.PLAIN, feedback.headline)
        if feedback.correct:
            return [Text(page.say, Role.SPARE), told, last]
        return [Text(asked.prompt, Role.QUIET), told, Text("" if page.brief else feedback.aside)]

    def _coaching(self) -> str:
        question = self.question
        if self._is_wrong:
            return "Enter, or a click on the board, tries again."
        if isinstance(question, MarkQuestion):
            how = "click it, or use the arrows and Enter"
            return f"Choose a hex: {how}." if question.single else f"Mark or unmark a hex: {how}. Then c checks."
        if question is None:
            return (
                ""
                if self._is_exploring
                else "Enter goes on. Or stay and try any move here: click a piece, or press Tab."
            )
        if isinstance(question, ChoiceQuestion):
            return "Click an answer, or use ↑ ↓ and Enter."
        asked = question.shown
        if asked and asked.piece is None:
            return "To pass, press x or click Pass beside the hand."
        if asked and not asked.is_action:
            return "Choose the piece, by a click or the arrows and Enter. Then press w."
        if asked and asked.piece not in self.table.position.board.where:
            return "Take it from the hand above: click its name, or press a until it is chosen."
        return ""

    def view(self, panel: Panel) -> View:
        return self.table.view(panel, self._scene())

    def _scene(self) -> Scene:
        table = self.table
        is_fresh = self._told and not table.picker.is_touched and not self._is_exploring
        if self._told and is_fresh and (scene := feedback_scene(*self._told, pins=not self.page.brief)):
            return scene
        if self.question is None:
            return table.scene()
        return table.scene(
            question_scene(at_rest(table.game, pins=table.shows_pins), self.question, self.marked, self._hint)
        )

"""This module runs one go at one page: it takes answers, has them graded, and gives hints.

A move goes from `handle` to `_take_proposal` and `answer`, where the question grades it. `task_display` then says what
is shown. Once the task is done, the board is free to play on.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import scene_on_show, table_view
from tutor.activities.board.taps import as_drawn
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Notify, Outbox
from tutor.activities.core.events import ChoseHex, Event
from tutor.activities.core.panel import Commands, Option, Panel, Run
from tutor.activities.core.view import Focus, View
from tutor.activities.learn.hint_ladder import HintLadder
from tutor.activities.learn.stored_answer import stored_answer
from tutor.activities.learn.task_display import LastAnswer, TaskDisplay, authors_hint, needed_hands, without_blame
from tutor.activities.learn.task_record import TaskRecord
from tutor.course.exercises.question import Answer, ChoiceQuestion, Feedback, Hint, MarkQuestion, MoveQuestion, Question
from tutor.course.exercises.trial import TryQuestion
from tutor.course.files.pages import Page
from tutor.explainer.routine import explain
from tutor.language.message import Message, Words
from tutor.notation.moves import Proposal
from tutor.progress.record.attempt import AnsweredPosition
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour
from tutor.search.budget import Budget

_QUICK_PLIES = 4  # A search of up to two turns takes well under a second.
_HELPING_COMMANDS = ("pins", "solve")  # Using one of these counts as taking help.
_WORKING = Message("task-working")


class GradedAnswer(NamedTuple):
    """A graded answer is one that is to be counted: a wrong one, or the right one that finishes the task."""

    feedback: Feedback
    was_helped: bool
    position: AnsweredPosition


class TaskAttempt:
    """An attempt is one go at a page, on a table of its own.

    Its owner gives it each event, and counts the answers that come back. The owner may read `page`, `question`,
    `marked` and `table`, and sets none of them.
    """

    def __init__(
        self,
        context: Context,
        out: Outbox,
        page: Page,
        record: TaskRecord,
        met: Collection[Rule] = tuple(Rule),
        *,
        shows_codes: bool = False,
        is_puzzle: bool = False,
    ) -> None:
        """A question about which rule is broken offers only the rules in `met`. A puzzle is no part of a lesson."""
        self.page = page
        self.question = page.exercise.question if page.exercise else None  # It is None once the task is done.
        self.marked: frozenset[Hex] = frozenset()
        self._out = out
        self._record = record
        self._met = met
        self._search = Background(out)
        self._ladder: HintLadder | None = None  # It is None until a hint is asked for.
        self._last_answer: LastAnswer | None = None  # It is None unless that answer's feedback is on show.
        self._to_count: GradedAnswer | None = None  # This is the answer that the event in hand has had graded.
        shown = self.question.shown if self.question else None
        position = page.game.position
        self.table = Table(
            context,
            out,
            page.game,
            page.labels,
            you=position.to_move,
            is_brief=page.brief,
            is_contest=is_puzzle and not isinstance(self.question, TryQuestion),
            always_shows_codes=shows_codes,
            in_sight=[shown.target] if shown and shown.target else [],
        )
        if shown and shown.piece and isinstance(self.question, TryQuestion):
            self.table.point_at(position.board.where.get(shown.piece))

    @property
    def is_done(self) -> bool:
        """The attempt is done once nothing is left to answer, as on a page that has no task."""
        return self.question is None

    @property
    def is_asking(self) -> bool:
        """The attempt is asking while it shows a question, with no feedback beside it."""
        return self.question is not None and self._last_answer is None

    @property
    def _shows_wrong_answer(self) -> bool:
        return self._last_answer is not None and not self._last_answer.feedback.correct

    # These methods take the learner's events.

    def handle(self, event: Event, owners: Panel) -> GradedAnswer | None:
        """Take an event, and return the answer that it has had graded, if that is one to count.

        `owners` is the panel that is on screen, which the owner has made from `panel`.
        """
        self._search.handle(event)
        shows_mistake = self._shows_wrong_answer or self.table.is_answering
        if shows_mistake and self.table.is_idle and isinstance(self.question, MoveQuestion):
            event = as_drawn(event, scene_on_show(self.table, self._display().scene()), self.table.position.board)
        is_taken = isinstance(event, ChoseHex) and self.table.is_idle and self._take_tap(event.hex)
        proposal = None if is_taken else self.table.handle(event, owners)
        if proposal is not None:
            self._take_proposal(proposal)
        if self._shows_wrong_answer and self.table.is_touched:
            self._clear_feedback()
        graded = self._to_count
        self._to_count = None
        return graded

    def stop_searching(self) -> None:
        """Call off any search, as when the learner leaves the page."""
        self._search.cancel()

    def _take_tap(self, hex_: Hex) -> bool:
        """Act on a tap if it means something to the task, and return whether it did. If not, it is the table's."""
        question = self.question
        if question is None:
            return False
        if isinstance(question, MoveQuestion):
            return self._take_tap_for_move(question, hex_)
        if self._shows_wrong_answer or self.table.is_answering:
            self._clear_feedback()
        elif not isinstance(question, MarkQuestion):
            return False
        else:
            self.marked ^= {hex_}
        return True

    def _take_tap_for_move(self, question: MoveQuestion, hex_: Hex) -> bool:
        board = self.table.position.board
        piece_to_try = question.move.piece if isinstance(question, TryQuestion) else None
        if piece_to_try and board.where.get(piece_to_try) == hex_:
            self.table.hold(piece_to_try)  # It is picked up even from under a stack.
        elif hex_ in board.stacks:
            return False
        elif piece_to_try and question.shown and question.shown.target == hex_:
            self.table.hold(None)  # The piece is marked as if it were already chosen, so this tap completes the move.
            self._take_proposal(question.shown)
        else:
            self._out.ask(Notify(""), Notify(Message("task-choose-piece-first"), is_warning=False))
        return True

    def _take_proposal(self, proposal: Proposal) -> None:
        """Take a move as an answer if the task asks for one. Any other is only explained, which counts as help."""
        if self._search.is_busy:
            return
        question = self.question
        self._last_answer = None
        if question is None:
            self.table.try_move(proposal)
        elif isinstance(question, TryQuestion) or (isinstance(question, MoveQuestion) and proposal.is_action):
            self.answer(proposal)
        else:
            self._note_help()
            self.table.tell(explain(self.table.game, proposal))

    def _clear_feedback(self) -> None:
        self._last_answer = None
        self.table.dismiss()

    # These methods grade an answer.

    def answer(self, answer: Answer) -> None:
        """Have an answer graded: at once, or in the background if that takes a search."""
        question = self.question
        if question is None:
            return
        if question.search_plies:
            job = partial(_search_for_feedback, question, answer)
            self._search.start(_WORKING, job, partial(self._take_feedback, answer), is_quick=_is_quick(question))
        else:
            self._take_feedback(answer, question.grade(answer))

    def _take_feedback(self, answer: Answer, feedback: Feedback) -> None:
        """Count a graded answer, go on to the next question if it was right, and show its feedback."""
        question = self.question
        assert question is not None
        if feedback.then:
            feedback = replace(feedback, then=feedback.then.among(self._met))
        if not feedback.then:
            self._count(question, answer, feedback)
        if feedback.correct:
            self.question = feedback.then
            self.marked = frozenset()
            self._ladder = None
        else:
            self._note_help()  # The feedback helps with every later answer.
        if feedback.game:
            self.table.jump(feedback.game)
        if isinstance(question, ChoiceQuestion) and feedback.then and feedback.explanation:
            feedback = replace(feedback, text="", explanation=None)  # The reason would give the next answer away.
        self._show_feedback(question, answer, feedback)

    def _count(self, question: Question, answer: Answer, feedback: Feedback) -> None:
        if self._record.is_already_solved:
            self._out.ask(Notify(Message("task-already-solved"), is_warning=False))
            return
        position = stored_answer(self.table.position, question, answer, feedback)
        self._to_count = GradedAnswer(feedback, self._record.was_helped, position)
        if feedback.correct:
            self._record.note_solved()

    def _show_feedback(self, question: Question, answer: Answer, feedback: Feedback) -> None:
        verdict = feedback.explanation
        self._last_answer = LastAnswer(question, feedback)
        self.table.note_verdict(verdict)
        if verdict is None:
            return
        if feedback.broke and isinstance(answer, Proposal):  # The table answers an illegal move, as it does anywhere.
            self._last_answer = None
            self.table.tell(verdict)
        elif isinstance(question, TryQuestion) and feedback.correct and not self.page.brief:
            self.table.open_walk(verdict, plays=True)
        elif not verdict.legal and not feedback.marks:
            self.table.animate(verdict)

    # These methods give help.

    def _note_help(self) -> None:
        if self.question:
            self._record.note_help()

    def _run_as_help(self, run: Run) -> None:
        self._note_help()
        run()

    def _give_hint(self, question: Question) -> None:
        if self._ladder:
            self._ladder.climb()
            self._show_hint(self._ladder.hint)
            return
        idea = authors_hint(question, self.page)
        if question.search_plies:
            job = partial(_search_for_hints, question, idea)
            self._search.start(_WORKING, job, self._take_hints, is_quick=_is_quick(question))
        else:
            self._take_hints(question.hints(idea))

    def _take_hints(self, hints: list[Hint]) -> None:
        self._ladder = HintLadder(hints)
        self._show_hint(self._ladder.hint)

    def _show_hint(self, hint: Hint) -> None:
        if hint.hexes:
            self.table.point_at(hint.hexes[0])
        self._clear_feedback()
        self._note_help()

    # These methods say what is on offer, and what is shown.

    def panel(self, heading: Words, onward: Option, again: Option, topic: str | None) -> Panel:
        """Return the task's panel, which the owner may then add to.

        `onward` and `again` are offered once the task is done. `topic` is where the lookup opens.
        """
        display = self._display()
        panel = Panel(heading, display.text(), hands=self._hands, help_topic="exercises")
        panel.commands = self._board_commands(topic)
        side = self.page.game.position.to_move
        if side is Colour.BLACK or not self.page.brief:
            panel.status = Message("task-you-play", side=side)
        explaining = [] if self.page.brief else ["natural", "explain"]
        if self.question is None:
            panel.commands |= self.table.undo_commands()
            panel.commands |= {"next": onward.run, "share": partial(more_dialog, self.table)}
            panel.options = [onward]
            panel.featured = explaining
            if display.is_exploring:
                panel.options = [onward, again]
                panel.featured = ["next", "undo", *explaining]
                panel.focus = Focus.BOARD
            return panel
        panel.commands |= {"skip": onward.run, "hint": partial(self._give_hint, self.question)}
        if isinstance(self.question, MarkQuestion):
            del panel.commands["hand"]
            if not self._shows_wrong_answer and not self.table.is_answering:
                panel.commands["check"] = partial(self.answer, self.marked)
        if self._shows_wrong_answer:
            panel.options = [Option("again", Message("task-try-again"), self._clear_feedback)]
            panel.featured = ["hint", *explaining]
        else:
            panel.options = self._answer_options(self.question)
            panel.featured = ["natural", self._answering_command(self.question), "hint", "skip"]
            panel.focus = Focus.CHOICES if isinstance(self.question, ChoiceQuestion) else Focus.BOARD
        return panel

    def _board_commands(self, topic: str | None) -> Commands:
        commands = self.table.commands(topic, back=self._search.cancel if self._search.is_busy else None)
        for name in _HELPING_COMMANDS:
            if run := commands[name]:
                commands[name] = partial(self._run_as_help, run)
        if self._last_answer:
            commands |= self.table.natural_command(self._last_answer.feedback.idea)
        return commands

    def _answering_command(self, question: Question) -> str:
        """Return the id of the command that answering a question is likeliest to need."""
        if isinstance(question, TryQuestion) and question.shown and question.shown.target is None:
            return "where" if question.shown.piece else "pass"
        return "hand" if self._hands and isinstance(question, MoveQuestion) else "check"

    def _answer_options(self, question: Question) -> list[Option]:
        options = []
        if isinstance(question, ChoiceQuestion):
            for index, choice in enumerate(question.options):
                options.append(Option(f"answer-{choice.id}", choice.label, partial(self.answer, index)))
        elif isinstance(question, MarkQuestion):
            options.append(Option("check", Message("task-check"), partial(self.answer, self.marked)))
        if self._ladder and self._ladder.hint.explanation and not self.page.brief:
            walk = partial(self.table.open_walk, self._ladder.hint.explanation)
            options.append(Option("answer", Message("task-show-steps"), walk))
        return options

    @cached_property
    def _hands(self) -> list[Colour]:
        return needed_hands(self.page)

    def _display(self) -> TaskDisplay:
        hint = self._ladder.hint if self._ladder else None
        return TaskDisplay(self.page, self.table, self.question, self._last_answer, hint, self.marked)

    def view(self, panel: Panel) -> View:
        """Return the whole screen, with the owner's panel beside the board."""
        view = table_view(self.table, panel, self._display().scene(), self._search.words)
        return without_blame(view) if self._shows_ordered_move else view

    @property
    def _shows_ordered_move(self) -> bool:
        """This is true while the verdict on show is about the very move that the page said to try."""
        question = self.page.exercise.question if self.page.exercise else None
        verdict = self.table.walk.verdict if self.table.walk else self.table.verdict
        if verdict is None or not isinstance(question, TryQuestion):
            return False
        return verdict.position == question.game.position and question.is_the_move(verdict.proposal)


def _is_quick(question: Question) -> bool:
    return question.search_plies <= _QUICK_PLIES


def _search_for_feedback(question: Question, answer: Answer, budget: Budget) -> Feedback:
    """Grade an answer. This is a plain function so that it can be sent to another process."""
    return replace(question, budget=budget).grade(answer)


def _search_for_hints(question: Question, idea: Words, budget: Budget) -> list[Hint]:
    """Work out a question's hints. This is a plain function so that it can be sent to another process."""
    return replace(question, budget=budget).hints(idea)

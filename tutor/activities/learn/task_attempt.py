"""One go at one page: its prose, its task, feedback and hints. Once the task is done, the board is free to play on."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene, table_view
from tutor.activities.board.verdict_text import CHECKLIST, gist_text
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Notify, Outbox
from tutor.activities.core.events import ChoseHex, Event
from tutor.activities.core.panel import Commands, Option, Panel, Run
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.learn.task_record import TaskRecord
from tutor.course.exercises.moving import TryQuestion
from tutor.course.exercises.question import Answer, ChoiceQuestion, Feedback, Hint, MarkQuestion, MoveQuestion, Question
from tutor.course.files.pages import Page
from tutor.explainer.gist import Gist
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import sentences
from tutor.explainer.wording.status import buried_queens, last_turn
from tutor.notation.formats.yaml_position import format_yaml_position
from tutor.notation.moves import Proposal, format_proposal
from tutor.progress.record.attempt import AnsweredPosition
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Colour
from tutor.scenes.exercises import feedback_scene, question_scene
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene
from tutor.search.budget import Budget

_T = TypeVar("_T")
_QUICK_PLIES = 4  # A search of up to two turns takes well under a second.


def _grade(answer: Answer, question: Question, budget: Budget | None) -> Feedback:
    return (replace(question, budget=budget) if budget else question).grade(answer)


def _hints(idea: str, question: Question, budget: Budget | None) -> list[Hint]:
    return (replace(question, budget=budget) if budget else question).hints(idea)


class GradedAnswer(NamedTuple):
    """An answer that is to be counted: a wrong one, or the right one that finishes the task."""

    feedback: Feedback
    was_helped: bool
    position: AnsweredPosition


class TaskAttempt:
    """One go at a page, on a table of its own. Its owner gives it each event, and counts the answers that come back."""

    def __init__(
        self,
        context: Context,
        out: Outbox,
        page: Page,
        record: TaskRecord,
        met: Collection[Rule] = tuple(Rule),
        *,
        shows_codes: bool = False,
    ) -> None:
        """A question about which rule is broken offers only the rules in `met`."""
        self.page = page
        self.question = page.exercise.question if page.exercise else None  # It is None once the task is done.
        self.marked: frozenset[Hex] = frozenset()
        self._record = record
        self._met = met
        self._search = Background(out)
        self._ladder: list[Hint] = []
        self._hint: Hint | None = None
        self._told: tuple[Question, Feedback] | None = None  # the last answer's feedback, while it is on show
        self._to_count: GradedAnswer | None = None  # This is the answer that the event in hand has had graded.
        piece, target, _ = (self.question and self.question.shown) or Proposal()
        position = page.game.position
        self.table = Table(
            context,
            out,
            page.game,
            page.labels,
            you=position.to_move,
            is_brief=page.brief,
            always_shows_codes=shows_codes,
            in_sight=[target] if target else [],
        )
        if piece and isinstance(self.question, TryQuestion):
            self.table.point_at(position.board.where.get(piece))

    @property
    def _is_wrong(self) -> bool:
        return self._told is not None and not self._told[1].correct

    def handle(self, event: Event, owners: Panel) -> GradedAnswer | None:
        """Take an event, and return the answer that it has had graded, if that is one to count.

        `owners` is the panel that is on screen, which the owner has made from `panel`.
        """
        self._search.handle(event)
        is_taken = isinstance(event, ChoseHex) and self.table.is_idle and self._takes_hex(event.hex)
        proposal = None if is_taken else self.table.handle(event, owners)
        if proposal is not None:
            self._take_proposal(proposal)
        if self._is_wrong and self.table.is_touched:
            self._try_again()
        graded = self._to_count
        self._to_count = None
        return graded

    def stop_searching(self) -> None:
        """Call off any search, as when the learner leaves the page."""
        self._search.cancel()

    def _takes_hex(self, hex_: Hex) -> bool:
        question = self.question
        asked = question.move.piece if isinstance(question, TryQuestion) else None
        if (self._is_wrong or self.table.is_answering) and not isinstance(question, MoveQuestion | None):
            self._try_again()
        elif asked and self.table.position.board.where.get(asked) == hex_:
            self.table.hold(asked)  # even from under a stack
        elif isinstance(question, MoveQuestion) and hex_ not in self.table.position.board.stacks:
            if asked and question.shown and question.shown.target == hex_:  # the piece is marked as if already chosen
                self.table.hold(None)
                self._take_proposal(question.shown)
            else:
                self.table.out.ask(Notify(""), Notify("Choose a piece first, then where it goes.", is_warning=False))
        elif not isinstance(question, MarkQuestion):
            return False
        elif question.single:
            self.answer(frozenset([hex_]))
        else:
            self.marked ^= {hex_}
        return True

    def _try_again(self) -> None:
        self._told = None
        self.table.dismiss()

    def _note_help(self) -> None:
        if self.question:
            self._record.note_help()

    def _take_proposal(self, proposal: Proposal) -> None:
        if self._search.is_busy:
            return
        question, self._told = self.question, None
        if question is None:
            self.table.try_move(proposal)
        elif isinstance(question, TryQuestion) or (isinstance(question, MoveQuestion) and proposal.is_action):
            self.answer(proposal)
        else:
            self._note_help()
            self.table.tell(explain(self.table.game, proposal))

    def _work_out(self, work: Callable[[Question, Budget | None], _T], done: Callable[[_T], object]) -> None:
        """Something about the question: at once, or in the background if it takes a search."""
        if self.question and self.question.search_plies:
            is_quick = self.question.search_plies <= _QUICK_PLIES
            self._search.start("Working it out.", partial(work, self.question), done, is_quick=is_quick)
        elif self.question:
            done(work(self.question, None))

    def answer(self, answer: Answer) -> None:
        self._work_out(partial(_grade, answer), partial(self._graded, answer))

    def _answered_position(self, feedback: Feedback) -> AnsweredPosition:
        """The position and the move that an answer was about."""
        if feedback.option:
            return AnsweredPosition(format_yaml_position(self.table.position), feedback.option)
        verdict = feedback.explanation
        position, move = (verdict.position, verdict.proposal) if verdict else (self.table.position, None)
        move = move or (Proposal(feedback.split) if feedback.split else None)
        return AnsweredPosition(format_yaml_position(position), format_proposal(position.board, move) if move else "")

    def _graded(self, answer: Answer, feedback: Feedback) -> None:
        question, table, verdict = self.question, self.table, feedback.explanation
        assert question is not None
        feedback = replace(feedback, then=feedback.then and feedback.then.among(self._met))
        if not feedback.then:
            self._count(feedback)
        if not feedback.correct:  # Its feedback helps with every later answer.
            self._note_help()
        if feedback.correct:
            self.question, self._hint, self._ladder, self.marked = feedback.then, None, [], frozenset()
        if feedback.game:
            table.jump(feedback.game)
        if isinstance(question, ChoiceQuestion) and feedback.then:  # the reason would give the next answer away
            feedback, verdict = replace(feedback, text="" if verdict else feedback.text, explanation=None), None
        self._told = (question, feedback)
        table.note_verdict(verdict)
        if verdict and feedback.broke and isinstance(answer, Proposal):
            self._told = None
            table.tell(verdict)
        elif verdict and isinstance(question, TryQuestion) and feedback.correct and not self.page.brief:
            table.open_walk(verdict, plays=True)
        elif verdict and not verdict.legal and not feedback.marks:
            table.animate(verdict)

    def _count(self, feedback: Feedback) -> None:
        if self._record.is_already_solved:
            self.table.out.ask(Notify("You have solved this already, so it is not counted again.", is_warning=False))
            return
        self._to_count = GradedAnswer(feedback, self._record.was_helped, self._answered_position(feedback))
        if feedback.correct:
            self._record.note_solved()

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
        self.table.point_at(next(iter(self._hint.hexes), None))
        self.table.dismiss()
        self._note_help()

    def _helped_by(self, run: Run) -> None:
        self._note_help()
        run()

    def panel(self, heading: str, onward: Option, again: Option, topic: str | None) -> Panel:
        """`onward` and `again` are offered once the task is done."""
        table, question = self.table, self.question
        commands = table.commands(topic, self._search.cancel if self._search.is_busy else None)
        commands |= {"skip" if question else "next": onward.run}
        commands |= {name: partial(self._helped_by, run) for name in ("pins", "solve") if (run := commands[name])}
        commands |= table.natural_command(self._told[1].idea if self._told else None)
        panel = Panel(heading, self._text(), commands=commands, hands=self._hands, help_topic="exercises")
        explain = [] if self.page.brief else ["natural", "explain"]
        if table.you is Colour.BLACK or not self.page.brief:
            panel.status = f"You play {self.page.game.position.to_move.word}"
        if question is None:
            commands |= table.undo_commands() | {"share": partial(more_dialog, table)}
            panel.options, panel.featured = [onward], explain
            if self._is_exploring:
                panel.options, panel.focus, panel.featured = [onward, again], Focus.BOARD, ["next", "undo", *explain]
            return panel
        panel.commands = self._task_commands(question, commands)
        if self._is_wrong:
            panel.options, panel.featured = [Option("again", "Try again", self._try_again)], ["hint", *explain]
            return panel
        asked = question.shown if isinstance(question, TryQuestion) else None
        needed = "hand" if panel.hands and isinstance(question, MoveQuestion) else "check"
        if asked and asked.target is None:
            needed = "where" if asked.piece else "pass"
        panel.options, panel.featured = self._answers(question), ["natural", needed, "hint", "skip"]
        panel.focus = Focus.CHOICES if isinstance(question, ChoiceQuestion) else Focus.BOARD
        return panel

    @cached_property
    def _hands(self) -> list[Colour]:
        """Those that the task needs. Except in a first lesson, that never depends on its answer."""
        question, position = self.page.exercise and self.page.exercise.question, self.page.game.position
        if question and QUEENS[position.to_move] not in position.board.where:  # that bears on any question
            return [position.to_move]
        if not isinstance(question, MoveQuestion):
            return []
        if isinstance(question, TryQuestion) or self.page.brief:
            pieces = (
                one.piece
                for one in ([] if question.search_plies else question.solutions())
                if isinstance(one, Proposal)
            )
            return list({piece.colour for piece in pieces if piece and piece not in position.board.where})
        return list(Colour) if question.search_plies else [position.to_move]

    @property
    def _is_exploring(self) -> bool:
        """Whether a move has been tried since the task was done."""
        is_told = self.table.verdict is (self._told[1].explanation if self._told else None)
        return self.question is None and not is_told

    def _task_commands(self, question: Question, commands: Commands) -> Commands:
        commands = commands | {"hint": self._ask_for_hint}
        if isinstance(question, MarkQuestion):
            del commands["hand"]
            if not question.single and not self._is_wrong and not self.table.is_answering:
                commands["check"] = partial(self.answer, self.marked)
        return commands

    def _answers(self, question: Question) -> list[Option]:
        options = []
        if isinstance(question, ChoiceQuestion):
            options = [
                Option(f"answer-{option.id}", option.label, partial(self.answer, index))
                for index, option in enumerate(question.options)
            ]
        elif isinstance(question, MarkQuestion) and not question.single:
            options = [Option("check", "Check", partial(self.answer, self.marked))]
        if self._hint and self._hint.explanation and not self.page.brief:
            options.append(
                Option("answer", "Show it step by step", partial(self.table.open_walk, self._hint.explanation))
            )
        return options

    def _text(self) -> list[Text]:
        page, question, hint, verdict = self.page, self.question, self._hint, self.table.verdict
        if question is None and verdict and self._is_exploring:
            return self.table.verdict_text(verdict) if self.table.played_verdict else [Text(page.then or page.say)]
        is_first = page.exercise is not None and question is page.exercise.question
        prompt = Text((is_first and page.ask) or question.prompt, Role.PROMPT) if question else Text(page.then)
        if self._told is None:
            hinted = Text(hint.text, Role.HINT, "Hint:") if hint else Text("")
            say = Text(page.say if is_first or page.exercise is None else "")
            if is_first and not page.say:
                hidden = buried_queens(page.game.position) if isinstance(question, MoveQuestion) else []
                say = Text(sentences(*hidden, last_turn(page.game.position)), Role.QUIET)
            return [prompt, say, hinted] if isinstance(question, MoveQuestion) else [say, prompt, hinted]
        asked, feedback = self._told
        words, is_good = Gist(feedback.headline, feedback.text), feedback.correct
        if isinstance(asked, TryQuestion) and verdict and feedback.correct:
            words, is_good = self.table.gist(verdict), verdict.legal
        steps = (
            [CHECKLIST]
            if isinstance(asked, MoveQuestion) and verdict and feedback.correct and not feedback.then
            else []
        )
        return [*gist_text(words, is_good=is_good), *steps, *([prompt] if feedback.correct else [])]

    def view(self, panel: Panel) -> View:
        return table_view(self.table, panel, self._scene(), self._search.words)

    def _scene(self) -> Scene:
        table = self.table
        is_fresh = self._told and not table.is_touched and not self._is_exploring
        if self._told and is_fresh and (scene := feedback_scene(*self._told, knows_pins=not self.page.brief)):
            return scene
        if self.question is None:
            return table_scene(table)
        resting = at_rest(table.game, pins=table.shows_pins, result=not isinstance(self.question, ChoiceQuestion))
        return table_scene(table, question_scene(resting, self.question, self.marked, self._hint))

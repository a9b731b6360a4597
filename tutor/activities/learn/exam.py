"""This module runs the rules exam, in which each question gets one answer. `exam_result` makes its result."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.draft import Draft
from tutor.activities.core.effects import Effect, Go, KeepAttempt, Leave, MarkDone, Notify, Outbox, Remember
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Focus, Layout, View
from tutor.activities.learn.exam_result import result_panel
from tutor.activities.learn.task_attempt import GradedAnswer, TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.files.pages import Page
from tutor.course.generate.drills import judge_drill
from tutor.course.generate.exam import paper
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.record.attempt import DRILL, Attempt
from tutor.progress.record.drafts import DraftKind, draft_note, latest_id
from tutor.progress.record.exam_paper import ExamPaper, Mark
from tutor.progress.record.exam_score import EXAM_KEY, Sitting, notes_after
from tutor.progress.summary.standing import Share
from tutor.search.budget import Budget

_TITLE = Message("exam-title")
_WITHHELD_UNTIL_MARKED = ("hint", "pins", "solve", "where", "rules", "look-up")  # These would help with the answer.
_WITHHELD_ONCE_MARKED = ("skip", "hint")


def introduction(context: Context, _: places.Menu) -> Activity:
    """Return the screen that begins an exam, goes on with one, or opens the last result."""
    return ChoiceList(partial(_introduction_panel, context), Layout.MENU)


def _introduction_panel(context: Context, out: Outbox) -> Panel:
    options = [
        Option("base", Message("exam-begin-base"), partial(_begin, context, out, expansions=False)),
        Option("full", Message("exam-begin-full"), partial(_begin, context, out, expansions=True)),
    ]
    exam_id = latest_id(context.progress, DraftKind.EXAM)
    last = _stored_paper(context, exam_id)
    reopen = out.asking(Go(places.Exam(exam_id), instead=True))
    if last and last.is_finished:
        options.append(Option("result", Message("exam-last-result"), reopen))
    elif last:
        label = Message("exam-resume", number=len(last.marks) + 1, count=len(last.items))
        options = [Option("resume", label, reopen), Option("", Message("exam-or-begin-again")), *options]
    return Panel(_TITLE, [Message("exam-introduction")], options)


def _stored_paper(context: Context, exam_id: str) -> ExamPaper | None:
    """Return an exam from the learner's record, or None if it is missing or damaged."""
    try:
        return ExamPaper.from_text(context.progress.note(draft_note(DraftKind.EXAM, exam_id)))
    except TutorError:
        return None


def _begin(context: Context, out: Outbox, *, expansions: bool) -> None:
    """Store a new exam, and open it."""
    draft = Draft(context.progress, out, DraftKind.EXAM)
    items = tuple(paper(context.random, expansions=expansions))
    draft.save(ExamPaper(items, context.seed()).to_text())
    draft.make_latest()
    out.ask(Go(places.Exam(draft.id), instead=True))


def _question_page(exam_paper: ExamPaper, number: int, budget: Budget) -> Page:
    rule, is_legal = exam_paper.items[number - 1]
    return judge_drill(rule, Random(exam_paper.seed + number), budget, is_legal=is_legal)


class Exam:
    """This activity shows a stored exam: its first question that has no mark yet, or its result."""

    def __init__(self, context: Context, place: places.Exam) -> None:
        self._context = context
        self._out = Outbox()
        self._making = Background(self._out)
        self._draft = Draft(context.progress, self._out, DraftKind.EXAM, place.id)
        self._draft.note_visit()
        self.paper = ExamPaper.from_text(self._draft.text)
        self.task_attempt: TaskAttempt | None = None
        self._number = 0  # This numbers the question on screen, from 1. It is 0 for the result.
        self._go_to_next_question()
        if place.question and place.question != self._number:
            self._say_it_has_gone_on()

    def _say_it_has_gone_on(self) -> None:
        self._out.ask(Notify(Message("exam-has-gone-on"), is_warning=False))

    @property
    def is_behind(self) -> bool:
        """The exam on screen is behind if another tab has gone on with it."""
        return self._draft.is_behind

    def catch_up(self) -> list[Effect]:
        """Go to where the exam now stands."""
        self._draft.catch_up()
        try:
            self.paper = ExamPaper.from_text(self._draft.text)
        except TutorError as error:
            return [Notify(error.words), Leave()]
        self._making.cancel()
        self.task_attempt = None
        self._go_to_next_question()
        self._say_it_has_gone_on()
        return self._out.take()

    @property
    def _is_marked(self) -> bool:
        return len(self.paper.marks) >= self._number

    def _go_to_next_question(self) -> None:
        if self.paper.is_finished:
            self.task_attempt = None
            self._number = 0
            return
        self._number = len(self.paper.marks) + 1
        job = partial(_question_page, self.paper, self._number)
        self._making.start(Message("task-making"), job, self._ask, self._could_not_ask, is_quick=True)

    def _could_not_ask(self, error: TutorError) -> None:
        self._out.ask(Notify(error.words), Go(places.Menu.EXAM, instead=True))

    def _ask(self, page: Page) -> None:
        record = TaskRecord(self._context.progress, self._out, f"{EXAM_KEY}:{self._draft.id}:{self._number}")
        self.task_attempt = TaskAttempt(self._context, self._out, page, record, is_puzzle=True)

    def _next(self) -> None:
        if not self._is_marked:
            self._mark(Mark.SKIPPED)
        self._go_to_next_question()

    def _count(self, answer: GradedAnswer) -> None:
        """Mark and record the first answer to a question. Any later one is ignored."""
        if self._is_marked:
            return
        is_right = answer.feedback.correct
        if not is_right:
            self._mark(Mark.WRONG)
        elif answer.was_helped:
            self._mark(Mark.HELPED)
        else:
            self._mark(Mark.RIGHT)
        rule = self.paper.items[self._number - 1].rule
        attempt = Attempt(DRILL + EXAM_KEY, ExerciseKind.JUDGE, rule, is_right, answer.was_helped)
        self._out.ask(KeepAttempt(attempt, answer.position))

    def _mark(self, mark: Mark) -> None:
        """Store a mark. The score is stored with the last one, whether or not the result is looked at."""
        self.paper = self.paper._replace(marks=(*self.paper.marks, mark))
        self._draft.save(self.paper.to_text())
        self._draft.make_latest()
        if self.paper.is_finished:
            progress = self._context.progress
            sitting = Sitting(round(progress.clock()), self.paper.score, self.paper.answered)
            notes = notes_after(sitting, self._draft.id, progress)
            self._out.ask(MarkDone(EXAM_KEY), *(Remember(name, text) for name, text in notes.items()))

    def _question_panel(self, attempt: TaskAttempt) -> Panel:
        is_last = self._number == len(self.paper.items)
        onward = Option("next", Message("exam-see-result") if is_last else Message("task-next"), self._next)
        panel = attempt.panel(_TITLE, onward, Option("", ""), None)
        withheld = _WITHHELD_ONCE_MARKED if self._is_marked else _WITHHELD_UNTIL_MARKED
        panel.commands = {name: run for name, run in panel.commands.items() if name not in withheld}
        if self._is_marked:
            panel.options = [onward]
            panel.commands["next"] = onward.run
        if self.paper.is_finished:  # Going back from the last question shows the result, so that it is not missed.
            panel.commands["back"] = attempt.table.commands(back=self._next)["back"]
        panel.place = Share(len(self.paper.marks), len(self.paper.items))
        return panel

    def _panel_without_question(self) -> Panel:
        """Return the result, or what is shown while a question is being made."""
        if not self._number:
            return result_panel(self.paper, self._context.course, self._context.progress.done(), self._out)
        return Panel(_TITLE, commands={"back": self._out.asking(Leave())}, focus=Focus.NONE, status=self._making.words)

    def place(self) -> places.Place:
        """Return the place that opens this exam, and that notes which question was on screen."""
        return places.Exam(self._draft.id, self._number)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and return what it calls for."""
        if self.task_attempt and not self._making.is_busy:
            if answer := self.task_attempt.handle(event, self._question_panel(self.task_attempt)):
                self._count(answer)
        elif isinstance(event, Chose):
            self._panel_without_question().run(event.id)
        else:
            self._making.handle(event)
        return self._out.take()

    def view(self) -> View:
        """Return what is on screen."""
        if self.task_attempt is None:
            return self._panel_without_question().view(Layout.MENU)
        panel = self._question_panel(self.task_attempt)
        if self._making.is_busy:  # The last question stays in sight until the next is ready, but offers nothing.
            panel = replace(self._panel_without_question(), text=panel.text, place=panel.place)
        return self.task_attempt.view(panel)

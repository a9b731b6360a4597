"""The rules exam: one answer to each question, and then which rules are wrong and which lessons can be skipped."""

from __future__ import annotations

from contextlib import suppress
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
from tutor.activities.core.view import Focus, Layout, Role, Text, View
from tutor.activities.learn.task_attempt import GradedAnswer, TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.course.files.pages import Page
from tutor.course.generate.drills import judge_drill
from tutor.course.generate.exam import EXAM, EXAM_TIME, paper, skippable
from tutor.errors import TutorError
from tutor.explainer.wording.phrases import counted
from tutor.explainer.wording.refusals import title
from tutor.progress.record.attempt import DRILL, Attempt
from tutor.progress.record.drafts import DraftKind, draft_note, latest_id
from tutor.progress.record.exam_paper import ExamPaper, Mark
from tutor.progress.summary.standing import Share

_TITLE = "The rules exam"
_HELP = ("hint", "pins", "solve", "where", "look-up")
_INTRODUCTION = (
    "About twenty moves to judge, in fresh positions, with one answer each and no hints. "
    "It then says which rules you have wrong, and which lessons you can probably skip."
)


def introduction(context: Context, _: places.Menu) -> Activity:
    """Return the screen that begins an exam, goes on with one, or opens the last result."""
    progress = context.progress

    def begin(out: Outbox, *, expansions: bool) -> None:
        draft = Draft(progress, out, DraftKind.EXAM)
        draft.save(ExamPaper(tuple(paper(context.random, expansions=expansions)), context.seed()).to_text())
        draft.make_latest()
        out.ask(Go(places.Exam(draft.id), instead=True))

    def panel(out: Outbox) -> Panel:
        options = [
            Option("base", "The base game", partial(begin, out, expansions=False)),
            Option("full", "With the Mosquito, Ladybug and Pillbug", partial(begin, out, expansions=True)),
        ]
        exam_id = latest_id(progress, DraftKind.EXAM)
        with suppress(TutorError):
            last = ExamPaper.from_text(progress.note(draft_note(DraftKind.EXAM, exam_id)))
            reopen = out.asking(Go(places.Exam(exam_id), instead=True))
            if last.is_finished:
                options.append(Option("result", "See your last result", reopen))
            else:
                label = f"Go on with your exam, at question {len(last.marks) + 1} of {len(last.items)}"
                options[:0] = [Option("resume", label, reopen), Option("", "Or begin again")]
        return Panel(_TITLE, [_INTRODUCTION], options)

    return ChoiceList(panel, Layout.MENU)


class Exam:
    """A stored exam: its first question that has no mark yet, or its result."""

    def __init__(self, context: Context, place: places.Exam) -> None:
        self._context = context
        self._out = Outbox()
        self._making = Background(self._out)
        self._draft = Draft(context.progress, self._out, DraftKind.EXAM, place.id)
        self.paper = ExamPaper.from_text(self._draft.text)
        self.task_attempt: TaskAttempt | None = None
        self._number = 0  # Of the question on screen, counted from 1. It is 0 for the result.
        self._go_to_next_question()
        if place.question and place.question != self._number:
            self._say_it_has_gone_on()

    def _say_it_has_gone_on(self) -> None:
        self._out.ask(Notify("That question is behind you. This is where your exam stands now.", is_warning=False))

    @property
    def is_behind(self) -> bool:
        """Whether another tab has gone on with this exam."""
        return self._draft.is_behind

    def catch_up(self) -> list[Effect]:
        """Go to where the exam now stands."""
        self._draft.catch_up()
        try:
            self.paper = ExamPaper.from_text(self._draft.text)
        except TutorError as error:
            return [Notify(str(error)), Leave()]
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
        rule, is_legal = self.paper.items[self._number - 1]
        job = partial(judge_drill, rule, Random(self.paper.seed + self._number), is_legal=is_legal)
        self._making.start("Setting one up.", job, self._ask, self._could_not_ask, is_quick=True)

    def _could_not_ask(self, error: TutorError) -> None:
        self._out.ask(Notify(str(error)), Go(places.Menu.EXAM, instead=True))

    def _ask(self, page: Page) -> None:
        record = TaskRecord(self._context.progress, self._out, f"{EXAM}:{self._draft.id}:{self._number}")
        self.task_attempt = TaskAttempt(self._context, self._out, page, record)

    def _next(self) -> None:
        if not self._is_marked:
            self._mark(Mark.SKIPPED)
        self._go_to_next_question()

    def _give_to_task(self, event: Event) -> None:
        assert self.task_attempt is not None
        if answer := self.task_attempt.handle(event, self._question()):
            self._count(answer)

    def _count(self, answer: GradedAnswer) -> None:
        feedback = answer.feedback
        assert self.task_attempt is not None
        if self._is_marked:
            return
        was_helped = answer.was_helped
        if not feedback.correct:
            self._mark(Mark.WRONG)
        else:
            self._mark(Mark.HELPED if was_helped else Mark.RIGHT)
        rule = self.paper.items[self._number - 1].rule
        attempt = Attempt(DRILL + EXAM, "judge", rule, feedback.correct, was_helped)
        self._out.ask(KeepAttempt(attempt, answer.position))

    def _mark(self, mark: Mark) -> None:
        """Store a mark. The score is stored with the last one, whether or not the result is looked at."""
        self.paper = self.paper._replace(marks=(*self.paper.marks, mark))
        self._draft.save(self.paper.to_text())
        self._draft.make_latest()
        if self.paper.is_finished:
            now = self._context.progress.clock()
            self._out.ask(MarkDone(EXAM), Remember(EXAM, self._score), Remember(EXAM_TIME, f"{now:.0f}"))

    @property
    def _score(self) -> str:
        return f"{self.paper.marks.count(Mark.RIGHT)} of {len(self.paper.items)}"

    def _question(self) -> Panel:
        assert self.task_attempt is not None
        onward = Option("next", "Next" if self._number < len(self.paper.items) else "See the result", self._next)
        panel = self.task_attempt.panel(_TITLE, onward, Option("", ""), None)
        withheld = ("skip", "hint") if self._is_marked else _HELP
        panel.commands = {name: run for name, run in panel.commands.items() if name not in withheld}
        if self._is_marked:
            panel.options = [onward]
            panel.commands["next"] = onward.run
        if self.paper.is_finished:
            panel.commands["back"] = self.task_attempt.table.commands(back=self._next)["back"]
        panel.place = Share(len(self.paper.marks), len(self.paper.items))
        return panel

    def _result(self) -> Panel:
        asking = self._out.asking
        wrong = sorted(self.paper.rules_marked(Mark.WRONG))
        lessons = skippable(self._context.course, self.paper.known_rules)
        options = [Option("", "Rules that you got wrong, each with its lesson")] if wrong else []
        options += (Option(rule, title(rule), asking(Go(places.Lookup(rule))), Role.WRONG) for rule in wrong)
        if lessons:
            done = Notify(f"{counted(len(lessons), 'lesson')} marked as finished.", is_warning=False)
            skip = asking(*(MarkDone(lesson.key) for lesson in lessons), done, Leave())
            options += [Option("", "")] if wrong else []
            options.append(Option("", "Lessons that you can probably skip"))
            options.append(Option("skip", f"Mark these {len(lessons)} as finished", skip))
            options += (
                Option(lesson.id, f"  {lesson.title}", asking(Go(places.Lesson(lesson.id)))) for lesson in lessons
            )
        text = [Text(f"{self._score} right", Role.PROMPT)]
        if skipped := self.paper.marks.count(Mark.SKIPPED):
            text.append(Text(f"You skipped {counted(skipped, 'question')}."))
        if helped := self.paper.marks.count(Mark.HELPED):
            text.append(Text(f"You answered {counted(helped, 'question')} only after trying a move on the board."))
        return Panel(_TITLE, text, options, {"back": asking(Leave())})

    def _menu(self) -> Panel:
        """Return the result, or what is shown while a question is being made."""
        if not self._number:
            return self._result()
        return Panel(_TITLE, commands={"back": self._out.asking(Leave())}, focus=Focus.NONE, status=self._making.words)

    def place(self) -> places.Place:
        return places.Exam(self._draft.id, self._number)

    def handle(self, event: Event) -> list[Effect]:
        if self.task_attempt and not self._making.is_busy:
            self._give_to_task(event)
        elif isinstance(event, Chose):
            self._menu().run(event.id)
        else:
            self._making.handle(event)
        return self._out.take()

    def view(self) -> View:
        if self.task_attempt is None:
            return self._menu().view(Layout.MENU)
        panel = self._question()
        if self._making.is_busy:  # The last question stays in sight until the next is ready, but offers nothing.
            panel = replace(self._menu(), text=panel.text, place=panel.place)
        return self.task_attempt.view(panel)

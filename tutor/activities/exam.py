"""The rules exam: one answer to each question, and then which rules are wrong and which lessons can be skipped."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.effects import Effect, Go, KeepAttempt, Leave, MarkDone, Notify, Outbox, Remember
from tutor.activities.events import Chose, Event
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.background import Background
from tutor.activities.parts.sitting import Sitting
from tutor.activities.view import Focus, Layout, Role, Text, View
from tutor.course.drills import judge_drill
from tutor.course.exam import EXAM, EXAM_TIME, Item, paper, skippable
from tutor.course.exercises.question import Feedback
from tutor.course.pages import Page
from tutor.explainer.wording.phrases import counted
from tutor.explainer.wording.refusals import title
from tutor.progress.attempt import DRILL, Attempt
from tutor.progress.standing import Share
from tutor.rules.ids import Rule

_HELP = ("hint", "pins", "solve", "where", "look-up")
_INTRODUCTION = (
    "About twenty moves to judge, in fresh positions, with one answer each and no hints. "
    "It then says which rules you have wrong, and which lessons you can probably skip."
)


class Exam:
    def __init__(self, context: Context, _: places.Menu) -> None:
        self._context, self._out = context, Outbox()
        self._making = Background(self._out)
        self.paper: list[Item] = []
        self._marks: list[bool] = []
        self._asked = 0
        self.sitting: Sitting | None = None

    def _start(self, expansions: bool) -> None:
        self.paper = paper(self._context.random, expansions=expansions)
        self._next()

    def _next(self) -> None:
        if len(self._marks) < self._asked:  # it was skipped
            self._mark(False)
        if self._asked == len(self.paper):
            self.sitting = None
            return
        rule, is_legal = self.paper[self._asked]
        job = partial(judge_drill, rule, Random(self._context.seed()), is_legal=is_legal)
        self._making.start("Setting one up.", job, self._ask)

    def _ask(self, page: Page) -> None:
        self._asked += 1
        self.sitting = Sitting(self._context, self._out, page, "", self._answered, set(Rule))

    def _answered(self, feedback: Feedback) -> None:
        assert self.sitting is not None
        if len(self._marks) < self._asked:
            rule, helped = self.paper[self._asked - 1].rule, self.sitting.was_helped
            self._mark(feedback.correct and not helped)
            self._out.ask(
                KeepAttempt(
                    Attempt(DRILL + EXAM, "judge", rule, feedback.correct, helped), self.sitting.setting(feedback)
                )
            )

    def _mark(self, is_right: bool) -> None:
        """The score is kept with the last mark, whether or not the result is looked at."""
        self._marks.append(is_right)
        if len(self._marks) == len(self.paper):
            at, score = self._context.progress.clock(), f"{sum(self._marks)} of {len(self.paper)}"
            self._out.ask(MarkDone(EXAM), Remember(EXAM, score), Remember(EXAM_TIME, f"{at:.0f}"))

    def _ask_to_leave(self) -> None:
        assert self.sitting is not None
        options = [
            Option("stay", "Go on with the exam", self._out.asking()),
            Option("leave", "Leave", self._out.asking(Leave())),
        ]
        self.sitting.table.picker.question = Panel("Leave the exam?", ["It would start afresh next time."], options)

    def _question(self) -> Panel:
        assert self.sitting is not None
        onward = Option("next", "Next" if self._asked < len(self.paper) else "See the result", self._next)
        panel = self.sitting.panel("The rules exam", onward, Option("", ""), None)
        if len(self._marks) < self._asked:
            panel.commands = {name: run for name, run in panel.commands.items() if name not in _HELP}
        else:
            panel.commands = {name: run for name, run in panel.commands.items() if name not in ("skip", "hint")}
            panel.options, panel.commands["next"] = [onward], onward.run
        if self._marks:
            back = self._next if len(self._marks) == len(self.paper) else self._ask_to_leave
            panel.commands["back"] = self.sitting.table.commands(back=back)["back"]
        panel.place = Share(len(self._marks), len(self.paper))
        return panel

    def _result(self) -> Panel:
        asking, course = self._out.asking, self._context.course
        wrong = sorted({item.rule for item, mark in zip(self.paper, self._marks, strict=True) if not mark})
        lessons = skippable(course, {item.rule for item in self.paper}.difference(wrong))
        options = [Option("", "Rules that you got wrong, each with its lesson")] if wrong else []
        options += (Option(rule, title(rule), asking(Go(places.Lookup(rule))), Role.WRONG) for rule in wrong)
        if lessons:
            done = Notify(f"{counted(len(lessons), 'lesson')} marked as finished.", is_warning=False)
            skip = asking(*(MarkDone(lesson.key) for lesson in lessons), done, Leave())
            options += [Option("", ""), Option("", "Lessons that you can probably skip")][0 if wrong else 1 :]
            options.append(Option("skip", f"Mark these {len(lessons)} as finished", skip))
            options += (Option(one.id, f"  {one.title}", asking(Go(places.Lesson(one.id)))) for one in lessons)
        score = Text(f"{sum(self._marks)} of {len(self.paper)} right", Role.PROMPT)
        return Panel("The rules exam", [score], options, {"back": asking(Leave())})

    def _menu(self) -> Panel:
        if len(self._marks) == len(self.paper) > 0:
            return self._result()
        options = [
            Option("base", "The base game", partial(self._start, False)),
            Option("full", "With the Mosquito, Ladybug and Pillbug", partial(self._start, True)),
        ]
        panel = Panel("The rules exam", [_INTRODUCTION], options, {"back": self._out.asking(Leave())})
        return replace(panel, options=(), focus=Focus.NONE, status=self._making.words) if self.paper else panel

    def handle(self, event: Event) -> list[Effect]:
        if self.sitting and not self._making.is_busy:
            self.sitting.handle(event, self._question)
        elif isinstance(event, Chose) and (not self._making.is_busy or event.id == "back"):
            self._menu().run(event.id)
        else:
            self._making.handle(event)
        return self._out.take()

    def view(self) -> View:
        return self.sitting.view(self._question()) if self.sitting else self._menu().view(Layout.MENU)

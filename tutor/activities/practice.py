"""Drills and puzzles, one after another."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.effects import Effect, KeepAttempt, Leave, Notify, Outbox, Remember
from tutor.activities.events import Chose, Event, Typed
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.background import Background
from tutor.activities.parts.sitting import Sitting
from tutor.activities.view import Focus, Layout, View
from tutor.course.exercises.question import Feedback
from tutor.course.lesson import rules_taught
from tutor.course.lessonfile import file_problems
from tutor.course.pages import Page
from tutor.errors import TutorError
from tutor.progress.attempt import Attempt
from tutor.progress.practice import Practice, Task
from tutor.progress.rating import rating_after
from tutor.progress.standing import Share
from tutor.rules.ids import Rule


class PracticeActivity:
    def __init__(self, context: Context, place: places.Practice) -> None:
        self._context, self._place, self._out = context, place, Outbox()
        course = context.course.own_puzzles() if place.own_puzzles else context.course
        self._supply = Practice(course, context.progress, context.random, place.topics, place.only)
        self._making = Background(self._out)
        self.sitting: Sitting | None = None
        self._title, done = place.title, context.progress.done()
        begun = (one for one in context.course.lessons if not done.isdisjoint([one.key, *one.exercise_keys]))
        self._met = rules_taught(begun) or set(Rule)  # one who skips the course is taken to know the rules
        self._seen = self._tried = self._unaided = 0
        self._is_scored = False
        self._next()

    def _next(self) -> None:
        if self._seen == self._place.count:
            skipped = f", and {self._seen - self._tried} skipped" if self._tried < self._seen else ""
            words = f"Practice done: {self._unaided} of {self._tried} right first time{skipped}."
            self._out.ask(Notify(words, is_warning=False), Leave())
            return
        if self.sitting:
            self.sitting.table.search.cancel()
        task = self._supply.next(None if self._seen else self._place.first)
        self._making.start("Setting one up.", task.make, partial(self._open, task), partial(self._broken, task))

    def _open(self, task: Task, page: Page) -> None:
        self._is_scored, self._seen, self._task = False, self._seen + 1, task
        self._title = task.title or self._place.title
        self._sit(page)
        if self.sitting and self._seen == 1 and self._place.tried:
            self.sitting.handle(Typed(self._place.tried), self._panel)

    def _sit(self, page: Page) -> None:
        key = "" if self._task.is_drill else self._task.key
        self.sitting = Sitting(self._context, self._out, page, key, self._answered, self._met)

    def _broken(self, task: Task, error: TutorError) -> None:
        problem = file_problems(task.puzzle.path, error)[0] if task.puzzle else error
        self._out.ask(Notify(f"A puzzle is broken, and is left out. {problem}"))
        if self._supply.leave_out(task):
            self._next()
        else:
            self._out.ask(Leave())

    def _answered(self, feedback: Feedback) -> None:
        assert self.sitting is not None and self.sitting.page.exercise is not None
        exercise, helped, puzzle = self.sitting.page.exercise, self.sitting.was_helped, self._task.puzzle
        if self._is_scored and self._task.is_drill and not helped:  # the same drill, started again
            return
        key, theme = self._task.key, None if self._task.is_drill else self._task.topic
        self._out.ask(
            KeepAttempt(
                Attempt(key, exercise.kind, exercise.rule, feedback.correct, helped, feedback.broke, theme),
                self.sitting.setting(feedback),
            )
        )
        if not self._is_scored:
            self._is_scored, self._tried = True, self._tried + 1
            self._unaided += feedback.correct and not helped
            if puzzle and not self._context.progress.has_tried(key):
                score = 0 if not feedback.correct else 0.5 if helped else 1
                rating = rating_after(self._context.progress.rating(), puzzle.difficulty, score)
                self._out.ask(Remember("rating", str(rating)))

    def _panel(self) -> Panel:
        sitting, count = self.sitting, self._place.count
        assert sitting is not None and sitting.page.exercise is not None
        onward = Option("next", "Finish" if self._seen == count else "Next", self._next)
        again = Option("restart", "Start this page again", partial(self._sit, sitting.page))
        panel = sitting.panel(self._title, onward, again, None if sitting.question else sitting.page.exercise.rule)
        panel.place = Share(self._seen - (sitting.question is not None), count) if count else None
        return panel

    def place(self) -> places.Place:
        puzzle = self._task.puzzle if self.sitting else None
        return replace(self._place, first=puzzle.id if puzzle else None, tried="")

    def handle(self, event: Event) -> list[Effect]:
        if not self._making.is_busy and self.sitting:
            self.sitting.handle(event, self._panel)
        elif isinstance(event, Chose) and event.id == "back":
            self._making.cancel()
            self._out.ask(*([] if self.sitting else [Leave()]))
        else:
            self._making.handle(event)
        return self._out.take()

    def view(self) -> View:
        if self.sitting is None:
            commands = {"back": self._out.asking(Leave())}
            return Panel(self._title, commands=dict(commands), focus=Focus.NONE, status=self._making.words).view(
                Layout.BOARD
            )
        view = self.sitting.view(self._panel())
        return replace(view, status=self._making.words or view.status)

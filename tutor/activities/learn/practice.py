"""Drills and puzzles, one after another."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.draft import version_of
from tutor.activities.core.effects import Effect, KeepAttempt, Leave, Notify, Outbox, Remember
from tutor.activities.core.events import Chose, Event, Typed
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import DrillName, Outcome
from tutor.activities.core.view import Focus, Layout, View
from tutor.activities.learn.round_titles import round_title
from tutor.activities.learn.task_attempt import GradedAnswer, TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.activities.learn.task_supply import Practice, Task
from tutor.course.files.lesson import is_built_in, rules_taught
from tutor.course.files.lesson_file import file_problems
from tutor.course.files.pages import Page
from tutor.course.files.puzzles import LEVELS, THEMES, Puzzle
from tutor.errors import TutorError
from tutor.notation.formats.tiles import format_tiles
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.rating import rating_after
from tutor.progress.summary.standing import Share
from tutor.rules.ids import Rule


def _fingerprint(page: Page) -> str:
    """Return a short text that differs for drills which ask about another position or move."""
    assert page.exercise is not None
    shown = page.exercise.question.shown
    asked = (format_tiles(page.game.position), page.exercise.kind, shown and (str(shown.piece), shown.target))
    return version_of(json.dumps(asked))


class PracticeActivity:
    """A round of tasks, or an endless run of them."""

    def __init__(self, context: Context, place: places.Practice) -> None:
        self._context, self._place, self._out = context, place, Outbox()
        course = context.course.own_puzzles() if place.own_puzzles else context.course
        self._supply = Practice(course, context.progress, context.random, place.topics, place.only)
        self._making = Background(self._out)
        self.task_attempt: TaskAttempt | None = None
        self._title, done = round_title(place, context.course), context.progress.done()
        begun = (one for one in context.course.lessons if not done.isdisjoint([one.key, *one.exercise_keys]))
        self._met = rules_taught(begun) or set(Rule)  # one who skips the course is taken to know the rules
        self._outcomes = list(place.outcomes[:-1])  # There is one for each task that has been shown.
        self._level_told = ""  # This is the theme of which the learner last heard that their level has run out.
        self._make(self._supply.next(place.first), place.outcomes[-1] if place.outcomes else Outcome.UNANSWERED)

    @property
    def _is_last(self) -> bool:
        return self._place.count is not None and len(self._outcomes) >= self._place.count

    def _next(self) -> None:
        if self._is_last:
            self._out.ask(Notify(self._tally(), is_warning=False), Leave())
            return
        if self.task_attempt:
            self.task_attempt.stop_searching()
        self._make(self._supply.next())

    def _tally(self) -> str:
        skipped = self._outcomes.count(Outcome.UNANSWERED)
        score = f"{self._outcomes.count(Outcome.UNAIDED)} of {len(self._outcomes) - skipped}"
        if skipped:
            return f"Practice done: {score} right first time, and {skipped} skipped."
        return f"Practice done: {score} right first time."

    def _make(self, task: Task, outcome: Outcome = Outcome.UNANSWERED) -> None:
        is_quick = task.puzzle is None or is_built_in(task.puzzle.path)  # A teacher's puzzle is proved first.
        opened, broken = partial(self._open, task, outcome), partial(self._broken, task)
        self._making.start("Setting one up.", task.make, opened, broken, is_quick=is_quick)

    def _open(self, task: Task, outcome: Outcome, page: Page) -> None:
        is_first = self.task_attempt is None
        if isinstance(task.name, DrillName):
            if task.name.fingerprint not in ("", _fingerprint(page)):
                self._out.ask(Notify("That drill is gone. Here is another of its kind."))
            task = task._replace(name=task.name._replace(fingerprint=_fingerprint(page)))
        if task.puzzle and not (is_first and self._place.first):
            self._tell_of_another_level(task.puzzle)
        self._task = task
        self._outcomes.append(outcome)
        self._title = task.title or round_title(self._place, self._context.course)
        self._sit(page)
        if self.task_attempt and is_first and self._place.tried:
            self._give_to_task(Typed(self._place.tried))

    def _tell_of_another_level(self, puzzle: Puzzle) -> None:
        wanted = self._context.progress.note("level")
        if wanted in LEVELS and puzzle.level != wanted and self._level_told != puzzle.theme:
            self._level_told = puzzle.theme
            words = f"There is no new {wanted} puzzle in '{THEMES[puzzle.theme]}', so you get another level."
            self._out.ask(Notify(words, is_warning=False))

    def _sit(self, page: Page) -> None:
        task = self._task
        record = TaskRecord(self._context.progress, self._out, task.record_key, counts_once=task.is_drill)
        self.task_attempt = TaskAttempt(self._context, self._out, page, record, self._met)

    def _broken(self, task: Task, error: TutorError) -> None:
        problem = file_problems(task.puzzle.path, error)[0] if task.puzzle else error
        self._out.ask(Notify(f"A puzzle is broken, and is left out. {problem}"))
        if self._supply.leave_out(task):
            self._next()
        else:
            self._out.ask(Leave())

    def _give_to_task(self, event: Event) -> None:
        assert self.task_attempt is not None
        if answer := self.task_attempt.handle(event, self._panel()):
            self._count(answer)

    def _count(self, answer: GradedAnswer) -> None:
        feedback = answer.feedback
        assert self.task_attempt is not None and self.task_attempt.page.exercise is not None
        exercise, helped, puzzle = (
            self.task_attempt.page.exercise,
            answer.was_helped,
            self._task.puzzle,
        )
        key, theme = self._task.key, None if self._task.is_drill else self._task.topic
        self._out.ask(
            KeepAttempt(
                Attempt(key, exercise.kind, exercise.rule, feedback.correct, helped, feedback.broke, theme),
                answer.position,
            )
        )
        if self._outcomes[-1] is Outcome.UNANSWERED:
            self._outcomes[-1] = Outcome.UNAIDED if feedback.correct and not helped else Outcome.MISSED_OR_HELPED
        if puzzle and not self._context.progress.has_tried(key):
            score = 0 if not feedback.correct else 0.5 if helped else 1
            rating = rating_after(self._context.progress.rating(), puzzle.difficulty, score)
            self._out.ask(Remember("rating", str(rating)))

    def _panel(self) -> Panel:
        sitting, count = self.task_attempt, self._place.count
        assert sitting is not None and sitting.page.exercise is not None
        onward = Option("next", "Finish" if self._is_last else "Next", self._next)
        again = Option("restart", "Start this page again", partial(self._sit, sitting.page))
        panel = sitting.panel(self._title, onward, again, None if sitting.question else sitting.page.exercise.rule)
        panel.place = Share(len(self._outcomes) - (sitting.question is not None), count) if count else None
        return panel

    def place(self) -> places.Place:
        if self.task_attempt is None:
            return replace(self._place, tried="")
        outcomes = tuple(self._outcomes) if self._place.count else ()
        return replace(self._place, first=self._task.name, outcomes=outcomes, tried="")

    def handle(self, event: Event) -> list[Effect]:
        if not self._making.is_busy and self.task_attempt:
            self._give_to_task(event)
        elif isinstance(event, Chose) and event.id == "back":
            self._making.cancel()
            self._out.ask(*([] if self.task_attempt else [Leave()]))
        else:
            self._making.handle(event)
        return self._out.take()

    def view(self) -> View:
        if self.task_attempt is None:
            commands = {"back": self._out.asking(Leave())}
            return Panel(self._title, commands=dict(commands), focus=Focus.NONE, status=self._making.words).view(
                Layout.BOARD
            )
        view = self.task_attempt.view(self._panel())
        return replace(view, status=self._making.words or view.status)

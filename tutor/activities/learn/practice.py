"""This module plays a round of practice: drills and puzzles, one after another."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.draft import version_of
from tutor.activities.core.effects import Effect, Go, KeepAttempt, Leave, Notify, Outbox, Remember
from tutor.activities.core.events import Chose, Event, Typed
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import DrillName, Outcome
from tutor.activities.core.view import Focus, Layout, Role, Text, View
from tutor.activities.learn.round_end import tally_of
from tutor.activities.learn.round_titles import round_title
from tutor.activities.learn.task_attempt import GradedAnswer, TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.activities.learn.task_supply import LEVEL_NOTE, TaskSupply
from tutor.activities.learn.tasks import Task
from tutor.course.files.lesson import is_built_in, rules_taught
from tutor.course.files.lesson_file import file_problems
from tutor.course.files.pages import Page
from tutor.course.files.puzzles import LEVELS, THEMES, Puzzle
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.notation.formats.tiles import format_tiles
from tutor.progress.record.attempt import Attempt
from tutor.progress.record.daily import DAILY_NOTE, day_of
from tutor.progress.record.kept import MISTAKES
from tutor.progress.record.rating import RATING_NOTE, rating_after
from tutor.progress.summary.standing import Share
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour

_ROUND_SECONDS = 12 * 3600  # A round that was left for longer than this begins again.


def _fingerprint(page: Page) -> str:
    """Return a short text that differs for drills which ask about another position or move."""
    assert page.exercise is not None
    shown = page.exercise.question.shown
    move = (str(shown.piece), shown.target) if shown else None
    return version_of(json.dumps((format_tiles(page.game.position), page.exercise.kind, move)))


def _rules_met(context: Context) -> set[Rule]:
    """Return the rules of the lessons that have been begun. A learner who skips the course is taken to know all."""
    done = context.progress.done()
    begun = (lesson for lesson in context.course.lessons if not done.isdisjoint([lesson.key, *lesson.exercise_keys]))
    return rules_taught(begun) or set(Rule)


def _own_outcomes(place: places.Practice, context: Context) -> tuple[Outcome, ...]:
    """Return how a round has gone so far, unless the record has too few recent answers to bear that out.

    An address from a friend, or from another day, then opens its task as the first of a new round.
    """
    answered = tally_of(place.outcomes).answered
    if answered and answered > len(context.progress.recent_exercises(_ROUND_SECONDS)):
        return ()
    return place.outcomes


def _rating_score(answer: GradedAnswer) -> float:
    """Return what an answer is worth to the learner's rating, from 0 to 1."""
    if not answer.feedback.correct:
        return 0
    return 0.5 if answer.was_helped else 1


class PracticeActivity:
    """This activity sets a round of tasks, or an endless run of them, and records the answers."""

    def __init__(self, context: Context, place: places.Practice) -> None:
        self._context = context
        self._place = place
        self._out = Outbox()
        course = context.course.own_puzzles() if place.own_puzzles else context.course
        if place.own_puzzles and not course.puzzles:
            raise TutorError(Message("address-own-puzzles-gone"))
        self._supply = TaskSupply(course, context.progress, context.random, place.topics, place.only)
        if self._supply.has_run_out:  # Another tab, or a teacher, has removed them since they were offered.
            are_mistakes = MISTAKES in place.topics
            raise TutorError(Message("address-mistakes-gone") if are_mistakes else Message("address-own-puzzles-gone"))
        self._making = Background(self._out)
        self.task_attempt: TaskAttempt | None = None
        self._round_title = round_title(place, context.course)
        self._met = _rules_met(context)
        self._theme_out_of_level = ""  # This is the theme of which the learner last heard that their level has run out.
        self._rating_at_start = context.progress.rating()
        self._rating_move: Words = ""  # This says how the task in hand has moved the rating, if it has.
        *earlier_outcomes, first_outcome = _own_outcomes(place, context) or [Outcome.UNANSWERED]
        self._outcomes = earlier_outcomes  # There is one for each task that has been shown.
        self._make(self._supply.next(place.first), first_outcome)

    @property
    def _is_on_last_task(self) -> bool:
        return self._place.count is not None and len(self._outcomes) >= self._place.count

    def _go_on(self) -> None:
        if self._is_on_last_task:
            self._note_daily()
            played = replace(self._place, outcomes=tuple(self._outcomes), tried="")
            end = places.RoundEnd(played, self._rating_at_start, self._context.progress.rating())
            self._out.ask(Go(end, instead=True))
            return
        if self.task_attempt:
            self.task_attempt.stop_searching()
        self._make(self._supply.next())

    def _note_daily(self) -> None:
        """Store that today's practice is done, if it is. The last answer is enough, for a learner who then leaves."""
        if self._place.round is places.Round.TODAY and self._is_on_last_task and tally_of(self._outcomes).is_finish:
            self._out.ask(Remember(DAILY_NOTE, day_of(self._context.progress.clock())))

    def _make(self, task: Task, outcome: Outcome = Outcome.UNANSWERED) -> None:
        """Have a task's page made in the background. `outcome` is how the task has gone, if it was shown before."""
        is_quick = task.puzzle is None or is_built_in(task.puzzle.path)  # A teacher's puzzle is proved first.
        on_made = partial(self._open, task, outcome)
        on_failure = partial(self._leave_out, task)
        self._making.start(Message("task-making"), task.make, on_made, on_failure, is_quick=is_quick)

    def _open(self, task: Task, outcome: Outcome, page: Page) -> None:
        is_first = self.task_attempt is None
        if isinstance(task.name, DrillName):
            fingerprint = _fingerprint(page)
            if task.name.fingerprint not in ("", fingerprint):
                self._out.ask(Notify(Message("practice-drill-gone")))
            task = task._replace(name=task.name._replace(fingerprint=fingerprint))
        was_asked_for = is_first and self._place.first
        if task.puzzle and not was_asked_for:
            self._tell_of_another_level(task.puzzle)
        self._task = task
        self._rating_move = ""
        self._outcomes.append(outcome)
        self._begin_attempt(page)
        if is_first and self._place.tried:
            self._give_to_task(Typed(self._place.tried))

    def _tell_of_another_level(self, puzzle: Puzzle) -> None:
        wanted = self._context.progress.note(LEVEL_NOTE)
        if wanted in LEVELS and puzzle.level != wanted and self._theme_out_of_level != puzzle.theme:
            self._theme_out_of_level = puzzle.theme
            notice = Message("practice-level-used-up", level=wanted, theme=THEMES[puzzle.theme])
            self._out.ask(Notify(notice, is_warning=False))

    def _begin_attempt(self, page: Page) -> None:
        task = self._task
        record = TaskRecord(self._context.progress, self._out, task.record_key, counts_once=task.is_drill)
        self.task_attempt = TaskAttempt(self._context, self._out, page, record, self._met, is_puzzle=True)

    def _leave_out(self, task: Task, error: TutorError) -> None:
        """Say why a task could not be made, and go on to another if any is left."""
        problem = str(file_problems(task.puzzle.path, error)[0]) if task.puzzle else error.words
        if self._context.is_in_class:
            self._out.ask(Notify(Message("class-puzzle-unavailable")))
        else:
            self._out.ask(Notify(Message("practice-puzzle-broken", problem=problem)))
        self._supply.leave_out(task)
        if self._supply.has_run_out:
            self._out.ask(Leave())
        else:
            self._go_on()

    def _give_to_task(self, event: Event) -> None:
        assert self.task_attempt is not None
        if answer := self.task_attempt.handle(event, self._panel(self.task_attempt)):
            self._count(answer, self.task_attempt.page)

    def _count(self, answer: GradedAnswer, page: Page) -> None:
        """Record an answer. Only the first to a task counts for the round, and only the first ever for the rating."""
        assert page.exercise is not None
        task = self._task
        feedback = answer.feedback
        attempt = Attempt(
            task.key,
            page.exercise.kind,
            page.exercise.rule,
            feedback.correct,
            answer.was_helped,
            feedback.broke,
            theme=None if task.is_drill else task.topic,
        )
        self._out.ask(KeepAttempt(attempt, answer.position))
        if self._outcomes[-1] is Outcome.UNANSWERED:
            is_unaided = feedback.correct and not answer.was_helped
            self._outcomes[-1] = Outcome.UNAIDED if is_unaided else Outcome.MISSED_OR_HELPED
            self._note_daily()
        progress = self._context.progress
        if task.puzzle and not progress.has_tried(task.key):
            before = progress.rating()
            after = rating_after(before, task.puzzle.difficulty, _rating_score(answer))
            self._rating_move = Message("practice-rating", before=before, after=after)
            self._out.ask(Remember(RATING_NOTE, str(after)))

    def _status(self, attempt: TaskAttempt, side: Words) -> Words:
        """Return the status line: the learner's side while the task is open, and the rating's move or the tally."""
        tally = tally_of(self._outcomes)
        score = self._rating_move
        if not score and tally.answered and self._place.count is None:
            score = Message("practice-tally", right=tally.right, answered=tally.answered)
        if score and side and not attempt.is_done:
            return Message("practice-side-and-score", side=side, score=score)
        return score or side

    def _panel(self, attempt: TaskAttempt) -> Panel:
        assert attempt.page.exercise is not None
        label = Message("practice-finish") if self._is_on_last_task else Message("task-next")
        onward = Option("next", label, self._go_on)
        again = Option("restart", Message("task-restart"), partial(self._begin_attempt, attempt.page))
        topic = attempt.page.exercise.rule if attempt.is_done else None  # Until then, it would give the answer away.
        panel = attempt.panel(self._task.title or self._round_title, onward, again, topic)
        if self._supply.is_for_beginner and attempt.is_asking and attempt.page.game.position.to_move is Colour.BLACK:
            panel.text = [Text(Message("task-you-play-black"), Role.HINT), *panel.text]
        panel.status = self._status(attempt, panel.status)
        if self._place.count:
            tasks_done = len(self._outcomes) if attempt.is_done else len(self._outcomes) - 1
            panel.place = Share(tasks_done, self._place.count)
        return panel

    def place(self) -> places.Place:
        """Return the place that opens this task, as part of this round."""
        if self.task_attempt is None:
            return replace(self._place, tried="")
        outcomes = tuple(self._outcomes) if self._place.count else ()
        return replace(self._place, first=self._task.name, outcomes=outcomes, tried="")

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and return what it calls for."""
        if self.task_attempt and not self._making.is_busy:
            self._give_to_task(event)
        elif isinstance(event, Chose) and event.id == "back":
            self._making.cancel()
            if self.task_attempt is None:
                self._out.ask(Leave())
        else:
            self._making.handle(event)
        return self._out.take()

    def view(self) -> View:
        """Return what is on screen. A task stays in sight while the next one is being made."""
        if self.task_attempt is None:
            leave = self._out.asking(Leave())
            panel = Panel(self._round_title, commands={"back": leave}, focus=Focus.NONE, status=self._making.words)
            return panel.view(Layout.BOARD)
        view = self.task_attempt.view(self._panel(self.task_attempt))
        return replace(view, status=self._making.words or view.status)

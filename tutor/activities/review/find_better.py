"""This module sets one moment of a game under review as a task: first try to find better, then see the line."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import View
from tutor.activities.learn.task_attempt import TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.coach.moment_words import headline
from tutor.coach.moments import Kind, Moment
from tutor.course.generate.moment_pages import moment_page, played_words
from tutor.language.message import Message
from tutor.rules.game import GameState, move_number


class FindBetter:
    """This activity asks for a better move than the one that was played. Its answers are not recorded."""

    def __init__(self, context: Context, place: places.FindBetter) -> None:
        self._context = context
        self._place = place
        self._out = Outbox()
        self._has_seen_line = False
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        moment = self._place.moment
        turns = moment.turns if moment.kind is Kind.MISSED else self._place.turns
        played = GameState(moment.before).after(moment.played)
        page = moment_page(played, moment.kind, turns, played_words(moment, self._place.also))
        record = TaskRecord(self._context.progress, self._out)
        self.task_attempt = TaskAttempt(self._context, self._out, page, record, is_puzzle=True)

    def _line_option(self, option_id: str, moment: Moment) -> Option:
        """Return the option that shows the win which a move missed or allowed."""
        line = places.WinningLine(moment.before, self._place.turns, from_ply=moment.ply)
        if moment.kind is Kind.MISSED:
            return Option(option_id, Message("better-show-missed"), partial(self._show_line, line))
        line = replace(line, played=(moment.played,), better=(moment.better[0],))
        return Option(option_id, Message("better-show-allowed"), partial(self._show_line, line))

    def _show_line(self, line: places.WinningLine) -> None:
        self._has_seen_line = True
        self._out.ask(Go(line))

    def _onward(self) -> Option:
        if self._place.is_last:
            return Option("back", Message("better-back-to-game"), self._out.asking(Leave()))
        return Option("moment", Message("better-next-mistake"), self._out.asking(Leave(Chose("moment"))))

    def _panel(self) -> Panel:
        moment = self._place.moment
        you = moment.before.to_move if self._place.is_learners else None
        heading = Message("better-heading", number=move_number(moment.ply), headline=headline(moment, you))
        line = self._line_option("line", moment)
        also_allowed = [self._line_option("allowed", self._place.also)] if self._place.also else []
        onward = self._onward()
        again = Option("restart", Message("task-try-again"), self._begin_attempt)
        panel = self.task_attempt.panel(heading, line, again, None)
        if self.task_attempt.is_done:
            del panel.commands["next"]
            panel.options = [*panel.options, *also_allowed, onward]
        else:
            del panel.commands["skip"]
            way_on = [onward] if self._has_seen_line else []
            panel.options = [*panel.options, *way_on, line, *also_allowed]
        if not self._place.is_last:
            panel.commands["moment"] = onward.run
        panel.featured = [*panel.featured, "moment"]
        panel.help_topic = "review"
        return panel

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and return what it calls for."""
        self.task_attempt.handle(event, self._panel())
        return self._out.take()

    def view(self) -> View:
        """Return what is on screen."""
        return self.task_attempt.view(self._panel())

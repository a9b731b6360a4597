"""One moment of a game under review: first try to find better, then see the line."""

from __future__ import annotations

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
from tutor.rules.game import GameState


class FindBetter:
    def __init__(self, context: Context, place: places.FindBetter) -> None:
        self._context, self._place, self._out = context, place, Outbox()
        self._sit()

    def _sit(self) -> None:
        moment, turns = self._place.moment, self._place.turns
        game = GameState(moment.before)
        turns = moment.turns if moment.kind is Kind.MISSED else turns
        page = moment_page(game.after(moment.played), moment.kind, turns, played_words(moment, self._place.also))
        self.task_attempt = TaskAttempt(
            self._context,
            self._out,
            page,
            TaskRecord(self._context.progress, self._out),
        )

    def _line(self, moment: Moment) -> Option:
        is_missed = moment.kind is Kind.MISSED
        played, better = ((), ()) if is_missed else ((moment.played,), (moment.better[0],))
        line = places.WinningLine(moment.before, self._place.turns, played, better, from_ply=moment.ply)
        name, label = ("line", "Show the missed win") if is_missed else ("allowed", "Show what was allowed")
        return Option(name if moment is self._place.also else "line", label, self._out.asking(Go(line)))

    def _panel(self) -> Panel:
        moment, also, asking = self._place.moment, self._place.also, self._out.asking
        onward = Option("back", "Back to the game", asking(Leave()))
        if not self._place.is_last:
            onward = Option("moment", "Next mistake", asking(Leave(Chose("moment"))))
        line, again = self._line(moment), Option("restart", "Try again", self._sit)
        panel = self.task_attempt.panel(f"Ply {moment.ply}: {headline(moment)}", line, again, None)
        del panel.commands["skip" if self.task_attempt.question else "next"]
        more = [self._line(also)] if also else []
        panel.options = [*panel.options, *([line, *more] if self.task_attempt.question else [*more, onward])]
        panel.commands |= {} if self._place.is_last else {"moment": onward.run}
        panel.featured, panel.help_topic = [*panel.featured, "moment"], "review"
        return panel

    def handle(self, event: Event) -> list[Effect]:
        self.task_attempt.handle(event, self._panel())
        return self._out.take()

    def view(self) -> View:
        return self.task_attempt.view(self._panel())

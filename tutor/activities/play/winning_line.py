"""The solver's line from a position, shown a move at a time, each with its idea."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_view
from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Outbox
from tutor.activities.core.events import Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Role, Text, View
from tutor.activities.play.line_frames import Frame, Solution, frames_of, solve
from tutor.language.message import Message
from tutor.progress.summary.standing import Share
from tutor.rules.game import GameState, move_number


class WinningLine:
    """A search for a forced win, and then its frames to step through. The learner may try moves from any frame."""

    def __init__(self, context: Context, place: places.WinningLine) -> None:
        self._place = place
        self._out = Outbox()
        self._frames: list[Frame] = []
        self._index = place.step
        self.table = Table(context, self._out, GameState(place.position))
        self._search = Background(self._out)
        self._search.start(Message("line-searching"), partial(solve, place), self._show_solution)

    def place(self) -> places.Place:
        """Return the place that opens the line at this frame, or else the board with the learner's own move on it."""
        is_on_the_line = self._search.is_busy or (self._frame is not None and not self.table.asked)
        return replace(self._place, step=self._index) if is_on_the_line else self.table.explained()

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. A move is tried only once the search has ended."""
        self._search.handle(event)
        proposal = self.table.handle(event, self._panel())
        if proposal is not None and not self._search.is_busy:
            self.table.try_move(proposal)
        return self._out.take()

    def view(self) -> View:
        """Return the board, with the frame's own marks until the learner turns to it."""
        frame = self._frame
        scene = frame.scene if frame and not self.table.is_touched else None
        return table_view(self.table, self._panel(), scene, self._search.words)

    @property
    def _frame(self) -> Frame | None:
        """The frame on the table. There is none while the search runs, or while the learner tries moves."""
        if self._frames and self._frames[self._index].game is self.table.game:
            return self._frames[self._index]
        return None

    def _show_solution(self, solution: Solution) -> None:
        self._frames = frames_of(self._place, solution)
        self._show(self._index)

    def _show(self, index: int) -> None:
        self._index = max(0, min(index, len(self._frames) - 1))
        self.table.jump(self._frames[self._index].game)

    def _panel(self) -> Panel:
        table = self.table
        done = Option("done", Message("line-done"), self._out.asking(Leave()))
        panel = Panel(_heading(self._place), options=[done], commands=table.commands(), help_topic="review")
        if self._frame:
            return self._with_frame(panel, self._frame)
        if self._search.is_busy:
            panel.text = [Text(self._search.words, Role.QUIET)]
            panel.options = [done._replace(label=Message("line-stop"))]
        elif table.verdict:
            panel.text = table.verdict_text(table.verdict)
            panel.options = [Option("return", Message("line-return"), partial(self._show, self._index))]
        return panel

    def _with_frame(self, panel: Panel, frame: Frame) -> Panel:
        """Return a panel with a frame's words, and the ways to the frames on either side."""
        count = len(self._frames)
        step_on = partial(self._show, self._index + 1) if self._index + 1 < count else None
        step_back = partial(self._show, self._index - 1) if self._index > 0 else None
        commands = {"ply-on": step_on, "ply-back": step_back, **self.table.natural_command(frame.idea)}
        return replace(
            panel,
            text=[Text(frame.headline, Role.PROMPT), frame.words],
            options=[Option("ply-on", Message("line-next"), step_on)] if step_on else panel.options,
            commands=panel.commands | commands,
            featured=["natural", "ply-back"],
            place=Share(self._index + 1, count) if count > 1 else None,
        )


def _heading(place: places.WinningLine) -> Message:
    mover = place.position.to_move
    if place.from_ply:
        return Message("line-heading-from-move", side=mover, number=move_number(place.from_ply))
    if place.after_ply:
        return Message("line-heading-after-move", side=mover.opponent, number=move_number(place.after_ply))
    return Message("line-heading-solver")

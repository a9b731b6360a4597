"""A board to try moves on. It turns the learner's taps, keys and typing into proposals, and shows verdicts."""

from __future__ import annotations

from functools import partial

from tutor.activities.board.table_commands import front_panel, usual_commands
from tutor.activities.board.table_events import take_event
from tutor.activities.board.table_state import TableState
from tutor.activities.core.events import Event
from tutor.activities.core.panel import Commands, Panel, Run
from tutor.coach.ideas import Idea
from tutor.notation.moves import Proposal


class Table(TableState):
    """A game on the board, and the one mode that the board is in.

    Its owner gives it each event, and decides what to do with the proposal that comes back: for example `try_move`.
    The owner may read any field, but changes the table only through its methods. No attempt is ever blocked.
    """

    def handle(self, event: Event, owners: Panel) -> Proposal | None:
        """Take an event, and return the proposal that it completes, if it completes one.

        `owners` is the owner's panel as it is on screen. An option or a command of that panel may return a panel of its
        own, which is then opened as a dialog.
        """
        return take_event(self, event, owners)

    def front_panel(self, owners: Panel) -> Panel:
        """Return the owner's panel, or the walk's or the answer's that stands in its place."""
        return front_panel(self, owners)

    def commands(self, topic: str | None = None, back: Run | None = None) -> Commands:
        """Return what every board offers.

        `topic` is where the lookup opens if there is no verdict to go by. `back` is what Esc does when no piece is
        held, if that is not to leave.
        """
        return usual_commands(self, topic, back)

    def undo_commands(self) -> Commands:
        """Return Undo and Redo, for a board on which moves may be taken back freely."""
        return {"undo": self.undo if self.can_undo else None, "redo": self.redo if self.can_redo else None}

    def natural_command(self, idea: Idea | None) -> Commands:
        """Return the command that walks through why the natural defence to an idea fails, if it has one."""
        return {"natural": partial(self.open_walk, idea.natural)} if idea and idea.natural else {}

"""What a game against the tutor and a game between friends have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod

from tutor.activities.board.table import Table
from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Outbox
from tutor.activities.play.match_keeper import MatchKeeper
from tutor.coach.match import Match


class MatchActivity(ABC):
    """An activity that shows a stored match on a table, and follows it when another tab goes on with it."""

    table: Table

    def __init__(self, context: Context, place: places.Sparring) -> None:
        self._context = context
        self._out = Outbox()
        self._search = Background(self._out)  # It looks for a hint, or for the opponent's move.
        self._keeper = MatchKeeper(context, self._out, place, self._set_up)
        self._set_up()
        self._keeper.arrive(place, self.table)

    @abstractmethod
    def _set_up(self) -> None:
        """Make a new `table`, which shows the match as it stands."""

    @property
    def match(self) -> Match:
        """The match as it stands."""
        return self._keeper.match

    @property
    def is_behind(self) -> bool:
        """Whether another tab has gone on with this game."""
        return self._keeper.is_behind

    def catch_up(self) -> list[Effect]:
        """Show the game as the other tab left it."""
        return self._keeper.catch_up()

    def place(self) -> places.Place:
        """Return the place that opens this game, with the move that is being explained in it, if there is one."""
        return self._keeper.place(self.table)

"""The searches of a whole game, of which one runs at a time.

The search for missed and allowed wins goes a stretch at a time, so that its progress shows. The search for one side's
turning points follows it.
"""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from tutor.activities.core.background import Background
from tutor.activities.core.effects import Outbox
from tutor.activities.core.events import Event
from tutor.coach.moments import USUAL_TURNS, Moment, Searched, search_plies
from tutor.coach.turning.point import TurningPoint
from tutor.coach.turning.search import turning_points
from tutor.language.message import Message, Words
from tutor.rules.game import GameState, move_number
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, Position
from tutor.search.budget import Budget
from tutor.search.solver import Solver

_PLIES_IN_A_STRETCH = 40
_PLIES_IN_A_DEEP_STRETCH = 2


class Findings(NamedTuple):
    """What a search of a whole game found at each ply, and how many turns ahead it looked."""

    turns: int
    searched: list[Searched]

    @property
    def moments(self) -> list[Moment]:
        """The first moment of each ply that has any. Where a win was missed and another allowed, it is the miss."""
        return [ply.moments[0] for ply in self.searched if ply.moments]

    def at(self, ply: int) -> list[Moment]:
        """Return all of one ply's moments, the missed win first."""
        return self.searched[ply - 1].moments if ply else []


class GameSearch:
    """A search of every ply of a game. It starts at once, and can be run again to another depth."""

    def __init__(self, out: Outbox, line: list[GameState], turns: int = USUAL_TURNS) -> None:
        """`line` has the game at its start and after each ply."""
        self._background = Background(out)
        self._line = line
        self._first_turns = turns
        self.findings: Findings | None = None  # These are of the last search that reached the game's end.
        self.earlier_moments: list[Moment] = []  # These are of the search before that one.
        self.points: dict[Colour, list[TurningPoint] | None] = {}  # A side has None if its search failed.
        self._is_estimating = False
        self.look(turns)

    @property
    def turns(self) -> int:
        """How deep the findings go, or will go once the first search ends."""
        return self.findings.turns if self.findings else self._first_turns

    @property
    def is_busy(self) -> bool:
        """Whether a search is under way."""
        return self._background.is_busy

    @property
    def is_proving(self) -> bool:
        """Whether the search under way is for missed and allowed wins."""
        return self.is_busy and not self._is_estimating

    @property
    def status(self) -> Words:
        """How far the search that is under way has got."""
        return self._background.words

    def look(self, turns: int) -> None:
        """Search the game from its start, this many turns ahead. The findings so far stand until that ends."""
        self._is_estimating = False
        self._go_on(turns, [], [])

    def estimate(self, side: Colour) -> None:
        """Search for a side's turning points, unless that has been done or another search is under way."""
        if self.is_busy or side in self.points:
            return
        start, *later = self._line
        job = partial(_find_points, start.position, [game.action for game in later], side)
        self._is_estimating = True
        self._background.start(
            Message("story-searching"), job, partial(self._take_points, side), lambda _: self._take_points(side, None)
        )

    def _take_points(self, side: Colour, points: list[TurningPoint] | None) -> None:
        self.points[side] = points

    def stop(self) -> None:
        """Call off the search that is under way."""
        self._background.cancel()

    def handle(self, event: Event) -> None:
        """Take an event, which may bring the result of a stretch."""
        self._background.handle(event)

    def _go_on(self, turns: int, earlier: list[Searched], latest: list[Searched]) -> None:
        """Add the latest stretch to those before it, and start on the next if there is one."""
        searched = earlier + latest
        plies = len(self._line) - 1
        if len(searched) == plies:
            self.earlier_moments = self.findings.moments if self.findings else []
            self.findings = Findings(turns, searched)
            return
        first_ply = len(searched) + 1
        length = _PLIES_IN_A_STRETCH if turns <= USUAL_TURNS else _PLIES_IN_A_DEEP_STRETCH
        actions = [game.action for game in self._line[first_ply : first_ply + length]]
        job = partial(_search, self._line[first_ply - 1].position, actions, turns, first_ply)
        status = Message("review-coach-searching", turns=turns, number=move_number(first_ply), moves=move_number(plies))
        self._background.start(status, job, partial(self._go_on, turns, searched))


def _search(position: Position, actions: list[Action], turns: int, first_ply: int, budget: Budget) -> list[Searched]:
    return list(search_plies(position, actions, turns, Solver(budget), first_ply))


def _find_points(start: Position, actions: list[Action], side: Colour, budget: Budget) -> list[TurningPoint]:
    """Return a side's turning points. The game comes as its actions, since a long one is too deep to pickle."""
    game = GameState(start)
    for action in actions:
        game = game.after(action)
    return turning_points(game, budget, [side])

"""The search of a whole game for missed and allowed wins, a stretch at a time so that its progress shows."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from tutor.activities.core.background import Background
from tutor.activities.core.effects import Outbox
from tutor.coach.moments import USUAL_TURNS, Moment, Searched, search_plies
from tutor.notation.moves import COUNTS
from tutor.rules.game import GameState
from tutor.rules.position import Action, Position
from tutor.search.budget import Budget
from tutor.search.solver import Solver

_STRETCH, _DEEP_STRETCH = 40, 2  # plies


class Findings(NamedTuple):
    turns: int
    searched: list[Searched]

    @property
    def moments(self) -> list[Moment]:
        """One for each ply that has any. Where a win was both missed and allowed, finding it mends both."""
        return [ply.moments[0] for ply in self.searched if ply.moments]

    def at(self, ply: int) -> list[Moment]:
        """All of one ply's, the missed win first."""
        return self.searched[ply - 1].moments if ply else []


def _search(position: Position, actions: list[Action], turns: int, first_ply: int, budget: Budget) -> list[Searched]:
    return list(search_plies(position, actions, turns, Solver(budget), first_ply))


class GameSearch:
    def __init__(self, out: Outbox, line: list[GameState], turns: int = USUAL_TURNS) -> None:
        self.search, self._line = Background(out), line
        self.findings: Findings | None = None  # of the last search that reached the end
        self.earlier: list[Moment] = []  # those of the search before that
        self._first_turns = turns
        self.look(turns)

    @property
    def turns(self) -> int:
        """How deep the findings go, or will go once the first search ends."""
        return self.findings.turns if self.findings else self._first_turns

    def look(self, turns: int) -> None:
        self._go_on(turns, [], [])

    def _go_on(self, turns: int, earlier: list[Searched], latest: list[Searched]) -> None:
        searched, plies = earlier + latest, len(self._line) - 1
        done = len(searched)
        if done == plies:
            self.earlier = self.findings.moments if self.findings else []
            self.findings = Findings(turns, searched)
            return
        stretch = self._line[done + 1 :][: _STRETCH if turns <= USUAL_TURNS else _DEEP_STRETCH]
        job = partial(_search, self._line[done].position, [one.action for one in stretch], turns, done + 1)
        words = f"Looking for wins in {COUNTS[turns]}: ply {done + 1} of {plies}"
        self.search.start(words, job, partial(self._go_on, turns, searched))

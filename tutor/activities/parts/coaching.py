"""What a review says and offers of the coach's findings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tutor.activities import places
from tutor.activities.effects import Go, Notify
from tutor.activities.panel import Commands, Option, Panel
from tutor.activities.parts.game_search import GameSearch
from tutor.activities.parts.keeping import keeping, keeping_mistake
from tutor.activities.parts.table import Table
from tutor.explainer.wording.phrases import sentences
from tutor.notation.moves import COUNTS
from tutor.notation.record import Record
from tutor.progress.kept import MISTAKES
from tutor.rules.pieces import Colour
from tutor.tactics.moment_words import forced_words, summary
from tutor.tactics.moments import Moment, forced_from
from tutor.tactics.solver import MAX_TURNS


class Coaching:
    def __init__(self, table: Table, record: Record, side: Colour | None, visit: Callable[[int], None]) -> None:
        self._table, self._record, self.side, self._visit = table, record, side, visit
        self._line = record.game.history()
        self.coach = GameSearch(table.out, self._line)
        self._tried: Moment | None = None

    def moments(self, side: Colour | None = None) -> list[Moment]:
        found = self.coach.findings.moments if self.coach.findings else []
        return [one for one in found if side in (None, one.before.to_move)]

    def _forced(self) -> tuple[int, int, Colour] | None:
        """The ply after which the loss was forced, the turns that it took, and the winner."""
        findings, winner = self.coach.findings, self._record.winner
        ply = forced_from(self._record.game, findings.searched, winner) if findings and winner else None
        return (ply, findings.searched[ply - 1].turns_left, winner) if ply and findings and winner else None

    def words(self, *, is_whole: bool = False) -> str:
        findings, moments, forced = self.coach.findings, self.moments(self.side), self._forced()
        ending = forced_words(*forced, self.side) if forced and (is_whole or not moments) else ""
        return sentences(summary(moments, findings.turns, self.side), ending) if findings else ""

    def commands(self, ply: int) -> Commands:
        moments = self.moments(self.side)
        later = [one for one in moments if one.ply >= ply and one is not self._tried] or moments
        return {
            "moment": partial(self._try, later[0], moments[-1]) if later else None,
            "coach": partial(self._open, ply),
        }

    def _try(self, moment: Moment, last: Moment) -> None:
        assert self.coach.findings is not None
        self._tried = moment
        self._visit(moment.ply)
        self._table.out.ask(Go(places.FindBetter(moment, self.coach.findings.turns, moment is last)))

    def options(self) -> list[Option]:
        """The forced line, and the deeper look."""
        coach, options = self.coach, []
        if forced := self._forced():
            line = places.WinningLine(self._line[forced[0]].position, forced[1], title=f"After ply {forced[0]}")
            options.append(Option("forced", "Show the forced win", self._table.out.asking(Go(line))))
        if coach.findings and coach.search.is_busy:
            options.append(Option("stop", "Stop looking", coach.search.cancel))
        elif coach.findings and coach.findings.turns < MAX_TURNS:
            options.append(Option("deeper", f"Look {COUNTS[MAX_TURNS]} turns deep", partial(coach.look, MAX_TURNS)))
        return options

    def _open(self, ply: int) -> None:
        moment, sides = self.commands(ply)["moment"], [self.side] if self.side else list(Colour)
        options = [Option("moment", "Go to the next mistake", moment)] if moment else []
        for side in (side for side in sides if self.moments(side)):
            label = "Practise my mistakes" + ("" if self.side else f": I was {side.word}")
            options.append(Option(f"practise-{side}", label, partial(self._practise, side)))
        options += [*self.options(), Option("done", "Back to the game", self._table.out.asking())]
        self._table.picker.question = Panel("The coach", [self.words(is_whole=True) or "Still looking."], options)

    def _practise(self, side: Colour) -> None:
        assert self.coach.findings is not None
        self.side, now = side, self._table.context.progress.clock()
        kept = [keeping_mistake(one, self.coach.findings.turns, self._record, now) for one in self.moments(side)]
        practice = places.Practice("Your mistakes", (MISTAKES,), len(kept), only=tuple(one.item.key for one in kept))
        note = Notify("Your mistakes are kept, and come back in daily practice.", is_warning=False)
        self._table.out.ask(keeping(self._record, side, now), *kept, Go(practice), note)

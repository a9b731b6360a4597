"""What a review says and offers of the coach's findings."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.effects import Go, Keep, Notify, Outbox
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.view import Role, Text
from tutor.activities.play.game_search import GameSearch
from tutor.activities.play.kept_games import forgetting_mistakes, keeping_mistake, kept_game, was_against_the_tutor
from tutor.coach.moment_words import cleared_words, forced_words, summary
from tutor.coach.moments import USUAL_TURNS, Moment, forced_from
from tutor.explainer.wording.phrases import sentences
from tutor.notation.moves import COUNTS
from tutor.progress.record.kept import MISTAKES
from tutor.progress.storage.journal import Progress
from tutor.rules.pieces import Colour
from tutor.search.solver import MAX_TURNS


class _Forced(NamedTuple):
    ply: int  # after which the loss was forced
    turns: int  # that it took, after the move that was played; 0 if that itself lost
    winner: Colour


class Coaching:
    """The coach's part of a review: the search, the moments that it finds, and whose mistakes they were."""

    def __init__(self, progress: Progress, out: Outbox, place: places.Review) -> None:
        self._progress = progress
        self._out = out
        self._record = place.record
        self._key = place.key
        self._first_side = place.side
        self._opened: Moment | None = None
        self._line = place.record.game.history()
        self.coach = GameSearch(out, self._line, place.turns or USUAL_TURNS)
        self._tried: Moment | None = None
        self.awaited_ply = place.ply if place.opens_moment else None  # Its moment opens when the search ends.

    @property
    def side(self) -> Colour | None:
        """The learner's side, if it is known. It is read from the record, since another tab may have changed it."""
        stored = self._progress.side_in(self._key)
        return Colour(stored) if stored in set(Colour) else self._first_side

    def open_awaited_moment(self, ply_on_show: int) -> None:
        """Open the moment that an address asked for once it is found, unless the learner has turned to another ply."""
        if self.awaited_ply != ply_on_show:
            self.awaited_ply = None
        elif self.coach.findings:
            self.awaited_ply = None
            if found := self.at(ply_on_show):
                self._try(found[0], (self.moments(self.side) or found)[-1])
            else:
                self._out.ask(Notify("The coach finds no missed or allowed win at that move."))

    def take_opened_moment(self) -> Moment | None:
        """Return the moment that has just been opened, once, so that the review can go to its ply."""
        moment = self._opened
        self._opened = None
        return moment

    def moments(self, side: Colour | None = None) -> list[Moment]:
        found = self.coach.findings.moments if self.coach.findings else []
        return [one for one in found if side in (None, one.before.to_move)]

    def at(self, ply: int) -> list[Moment]:
        return self.coach.findings.at(ply) if self.coach.findings else []

    @property
    def is_through(self) -> bool:
        """Whether the last mistake is the one last looked at."""
        return any(one is self._tried for one in self.moments(self.side)[-1:])

    def _forced(self) -> _Forced | None:
        findings, winner = self.coach.findings, self._record.winner
        ply = forced_from(self._record.game, findings.searched, winner) if findings and winner else None
        return _Forced(ply, findings.searched[ply - 1].turns_left, winner) if ply and findings and winner else None

    def words(self, *, is_whole: bool = False) -> str:
        findings, moments, forced = self.coach.findings, self.moments(self.side), self._forced()
        if findings is None:
            return ""
        is_told = is_whole or not moments
        ending = forced_words(forced.ply, findings.turns, forced.winner, self.side) if forced and is_told else ""
        cleared = [
            one.ply for one in self.coach.earlier if self.side in (None, one.before.to_move) and not self.at(one.ply)
        ]
        every = [one for moment in moments for one in self.at(moment.ply)]
        return sentences(summary(every, findings.turns, self.side), cleared_words(cleared), ending)

    def commands(self, ply: int) -> Commands:
        moments = self.moments(self.side)
        start = 0 if ply + 1 == len(self._line) else ply  # a game opens at its end, and its first mistake is next
        later = [one for one in moments if one.ply >= start and (one is not self._tried or not start)] or moments
        return {
            "moment": partial(self._try, later[0], moments[-1]) if later else None,
            "coach": partial(self._open, ply),
        }

    def _try(self, moment: Moment, last: Moment) -> None:
        assert self.coach.findings is not None
        self._tried = moment
        self._opened = moment
        also = next(iter(self.at(moment.ply)[1:]), None)
        self._out.ask(Go(places.FindBetter(moment, self.coach.findings.turns, moment is last, also, self._key)))

    def options(self) -> list[Option]:
        """The forced line, and the deeper look."""
        coach, options = self.coach, []
        if (forced := self._forced()) and forced.turns:
            line = places.WinningLine(self._line[forced.ply].position, forced.turns, title=f"After ply {forced.ply}")
            options.append(Option("forced", "Show the forced win", self._out.asking(Go(line))))
        if coach.findings and coach.search.is_busy:
            options.append(Option("stop", "Stop looking", coach.search.cancel))
        elif coach.findings and coach.findings.turns < MAX_TURNS:
            options.append(Option("deeper", f"Look {COUNTS[MAX_TURNS]} turns deep", partial(coach.look, MAX_TURNS)))
        return options

    def _open(self, ply: int) -> Panel:
        moment, sides = self.commands(ply)["moment"], [self.side] if self.side else list(Colour)
        options = [Option("moment", "Go to the next mistake", moment)] if moment else []
        for side in (side for side in sides if self.moments(side)):
            label = "Practise my mistakes" + ("" if self.side else f": I was {side.word}")
            options.append(Option(f"practise-{side}", label, partial(self._practise, side)))
        options += [
            *self.options(),
            *self._side_options(),
            Option("done", "Back to the game", self._out.asking()),
        ]
        later = Text("Mistakes that you practise come back in daily practice." if moment else "", Role.QUIET)
        return Panel("The coach", [self.words(is_whole=True) or "Still looking.", later], options)

    def _side_options(self) -> list[Option]:
        """Return the way to correct a side that the learner chose. A game against the tutor needs none."""
        side = self.side
        if side is None or was_against_the_tutor(self._progress.game(self._key)):
            return []
        label = f"I was {side.opponent.word}, not {side.word}"
        return [Option("other-side", label, partial(self._choose_side, side.opponent))]

    def _choose_side(self, side: Colour) -> None:
        """Store the learner's side, and take the other side's mistakes out of their practice."""
        kept = self._progress.game(self._key) or kept_game(self._progress, self._record, side)._replace(key=self._key)
        theirs = forgetting_mistakes(self._progress, self._key, self._record.game, side.opponent)
        self._out.ask(Keep(kept._replace(side=side)), *theirs)

    def _practise(self, side: Colour) -> None:
        assert self.coach.findings is not None
        self._choose_side(side)
        kept = [keeping_mistake(moment, self.coach.findings.turns, self._record) for moment in self.moments(side)]
        practice = places.Practice(
            places.Round.MISTAKES, (MISTAKES,), len(kept), only=tuple(keep.item.key for keep in kept)
        )
        self._out.ask(*kept, Go(practice))

"""What a review says and offers of the coach's findings."""

from __future__ import annotations

from functools import partial
from operator import attrgetter
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.effects import Go, Keep, Notify, Outbox
from tutor.activities.core.events import Event
from tutor.activities.core.panel import Commands, Option, Panel, Run
from tutor.activities.core.view import Role, Text
from tutor.activities.play.kept_games import kept_game, was_against_the_tutor
from tutor.activities.play.kept_mistakes import forgetting_mistakes, kept_mistake
from tutor.activities.review.game_search import GameSearch
from tutor.activities.review.kept_ideas import keeping_ideas
from tutor.activities.review.summary import points_summary, proved
from tutor.coach.moment_words import cleared_words, forced_words, summary
from tutor.coach.moments import USUAL_TURNS, Moment, forced_from
from tutor.coach.turning.point import TurningPoint
from tutor.explainer.wording.status import has_ended
from tutor.language.message import Message, Words, sentences
from tutor.progress.record.kept import MISTAKES
from tutor.progress.storage.progress import Progress
from tutor.rules.pieces import Colour
from tutor.search.solver import MAX_TURNS

Mistake = Moment | TurningPoint  # A moment is proved, and a turning point is estimated.
_FEWEST_PLIES_TO_ASK = 8  # A shorter game that has not ended was opened for its position, and has no story.


class _ForcedLoss(NamedTuple):
    """The point of a game from which the loser could not have escaped."""

    ply: int  # The loss was forced after this ply.
    turns: int  # The win took this many turns after the move that was played. It is 0 if that move itself lost.
    winner: Colour


class ReviewCoach:
    """The coach's part of a review: the searches, the mistakes that they find, and whose those were."""

    def __init__(self, progress: Progress, out: Outbox, place: places.Review) -> None:
        self._progress = progress
        self._out = out
        self._record = place.record
        self._key = place.key
        self._first_side = place.side
        self._line = place.record.game.history()
        self._search = GameSearch(out, self._line, place.turns or USUAL_TURNS)
        self._chosen_side: Colour | None = None  # The event in hand has chosen this side, which is not stored yet.
        self._stored_sides: set[Colour] = set()  # These sides' ideas have been stored.
        self._last_opened_ply: int | None = None  # This is None again once the learner turns to another ply.
        self._ply_to_show: int | None = None  # This is the ply of a moment that the event in hand has opened.
        self.awaited_ply = place.ply if place.opens_moment else None  # Its moment opens when the search ends.

    # What has been found.

    @property
    def side(self) -> Colour | None:
        """The learner's side, if it is known. It is read from the record, since another tab may have changed it."""
        stored = self._chosen_side or self._progress.side_in(self._key)
        return Colour(stored) if stored in set(Colour) else self._first_side

    @property
    def asks_side(self) -> bool:
        """Whether the learner is to be asked for their side where the game is summed up."""
        has_a_story = has_ended(self._record) or self._record.game.ply >= _FEWEST_PLIES_TO_ASK
        return has_a_story and self.side is None

    @property
    def _is_settled(self) -> bool:
        """Whether the moments have been found, and the turning points too if the learner's side is known."""
        return self.has_findings and self.side in (None, *self._search.points)

    @property
    def turns(self) -> int:
        """How many turns ahead the coach has looked, or is looking for the first time."""
        return self._search.turns

    @property
    def is_searching(self) -> bool:
        """Whether a search is under way."""
        return self._search.is_busy

    @property
    def status(self) -> Words:
        """How far the search that is under way has got."""
        return self._search.status

    @property
    def has_findings(self) -> bool:
        """Whether a search has reached the game's end."""
        return self._search.findings is not None

    @property
    def has_shown_the_last_mistake(self) -> bool:
        """Whether the learner has just come back from their last mistake."""
        mistakes = self.mistakes()
        return bool(mistakes) and mistakes[-1].ply == self._last_opened_ply

    def mistakes(self) -> list[Mistake]:
        """Return the learner's moments and turning points in order of ply, or both sides' moments if they have none."""
        mistakes: list[Mistake] = [*self.moments(self.side), *self.points()]
        return sorted(mistakes, key=attrgetter("ply"))

    def points(self) -> list[TurningPoint]:
        """Return the learner's turning points, but for any whose move has since been proved a mistake."""
        side = self.side
        points = self._search.points.get(side) if side else None
        return [point for point in points or [] if not self.moments_at(point.ply)]

    def point_at(self, ply: int) -> TurningPoint | None:
        """Return the learner's turning point at a ply, if there is one."""
        return next((point for point in self.points() if point.ply == ply), None)

    def moments(self, side: Colour | None = None) -> list[Moment]:
        """Return a moment for each ply at which this side, or with no side either, missed or allowed a win."""
        findings = self._search.findings
        return _of_side(findings.moments, side) if findings else []

    def moments_at(self, ply: int) -> list[Moment]:
        """Return all of one ply's moments, the missed win first."""
        findings = self._search.findings
        return findings.at(ply) if findings else []

    def report(self, *, is_full: bool = False) -> list[Text]:
        """Return what the searches have found so far.

        Unless the report is full, the want of a proved mistake is told only if there is nothing else to say, and
        nothing is told while the learner is being asked for their side.
        """
        if self.asks_side and not is_full:
            return []
        text = self._estimates()
        has_other_news = self.points() or not self._is_settled
        is_deeper = self.turns > USUAL_TURNS
        if self.has_findings and (is_full or is_deeper or self.moments(self.side) or not has_other_news):
            text.append(proved(self._proofs(is_full=is_full)))
        return text

    def _estimates(self) -> list[Text]:
        side = self.side
        if side is None or side not in self._search.points:
            return []
        points = self._search.points[side]
        if points is None:
            return [Text(Message("story-search-failed"), Role.QUIET)]
        if self.moments(side) and not self.points():  # To say that none was found would deny the proved ones.
            return []
        return [points_summary(self.points(), side)]

    def _proofs(self, *, is_full: bool) -> Words:
        """Return what the finished search proved. Unless it is full, a forced loss is told only if no mistake is."""
        side = self.side
        mistakes = self.moments(side)
        every_moment = [moment for mistake in mistakes for moment in self.moments_at(mistake.ply)]
        parts: list[Words] = [summary(every_moment, self.turns, side)]
        earlier = _of_side(self._search.earlier_moments, side)
        if cleared := [moment for moment in earlier if not self.moments_at(moment.ply)]:
            parts.append(cleared_words(cleared, side))
        forced = self._forced_loss()
        if forced and (is_full or not mistakes):
            parts.append(forced_words(forced.ply, self.turns, forced.winner, side))
        return sentences(*parts)

    def _forced_loss(self) -> _ForcedLoss | None:
        findings = self._search.findings
        winner = self._record.winner
        if findings is None or winner is None:
            return None
        ply = forced_from(self._record.game, findings.searched, winner)
        return _ForcedLoss(ply, findings.searched[ply - 1].turns_left, winner) if ply else None

    # Opening a mistake.

    def handle(self, event: Event, ply_on_show: int) -> int | None:
        """Take an event that the table has had. If it has opened a mistake, return the ply for the review to go to."""
        self._search.handle(event)
        self._follow_side()
        if self._ply_to_show is None and self._last_opened_ply != ply_on_show:
            self._last_opened_ply = None
        self._open_awaited_mistake(ply_on_show)
        ply = self._ply_to_show
        self._ply_to_show = None
        self._chosen_side = None
        return ply

    def _follow_side(self) -> None:
        """Look for the turning points of the learner's side, and store their ideas once they are found."""
        side = self.side
        if side is None:
            return
        self._search.estimate(side)
        points = self._search.points.get(side)
        if points is not None and side not in self._stored_sides:
            self._stored_sides.add(side)
            self._out.ask(*keeping_ideas(self._progress, self._key, side, points))

    def _open_awaited_mistake(self, ply_on_show: int) -> None:
        """Open the mistake that an address asked for once it is found, unless the learner has turned to another ply."""
        if self.awaited_ply != ply_on_show:
            self.awaited_ply = None
        elif mistake := next(iter(self.moments_at(ply_on_show)), None) or self.point_at(ply_on_show):
            if self._is_settled:
                self.awaited_ply = None
                self._open(mistake)
        elif self._is_settled:
            self.awaited_ply = None
            self._out.ask(Notify(Message("review-coach-no-moment")))

    def _next_mistake(self, ply: int) -> Mistake | None:
        """Return the learner's next mistake from this ply, if they made any. The first follows the last."""
        mistakes = self.mistakes()
        if not mistakes:
            return None
        if not 0 < ply < self._record.game.ply:  # A game opens at its end, and from there the first is the next.
            return mistakes[0]
        later = (mistake for mistake in mistakes if mistake.ply >= ply and mistake.ply != self._last_opened_ply)
        return next(later, mistakes[0])

    def _opening_next_mistake(self, ply: int) -> Run | None:
        mistake = self._next_mistake(ply)
        return partial(self._open, mistake) if mistake else None

    def _open(self, mistake: Mistake) -> None:
        self._last_opened_ply = mistake.ply
        self._ply_to_show = mistake.ply
        is_last = all(other.ply <= mistake.ply for other in self.mistakes())
        if isinstance(mistake, TurningPoint):
            self._out.ask(Go(places.TurningTask(mistake, is_last, self._key)))
            return
        at_its_ply = self.moments_at(mistake.ply)
        also = at_its_ply[1] if len(at_its_ply) > 1 else None
        is_learners = mistake.before.to_move is self.side
        self._out.ask(Go(places.FindBetter(mistake, self.turns, is_last, also, self._key, is_learners)))

    # What is on offer.

    def commands(self, ply: int) -> Commands:
        """Return the commands that open the next mistake and the coach's dialog, from the ply on show."""
        return {"moment": self._opening_next_mistake(ply), "coach": partial(self._dialog, ply)}

    def labels(self, ply: int) -> dict[str, Words]:
        """Return another label for the command that opens the next mistake, if that is the move on show."""
        mistake = self._next_mistake(ply)
        return {"moment": Message("story-try-this-one")} if mistake and mistake.ply == ply else {}

    def next_steps(self) -> list[Option]:
        """Return what to offer where the game is summed up: its sides, or one thing to do. The dialog has the rest."""
        if self.asks_side:
            return self._side_options()
        if self._is_settled and (open_first := self._opening_next_mistake(0)):
            return [Option("moment", Message("story-first-mistake"), open_first)]
        if not self._is_settled or not has_ended(self._record):
            return []
        options = self._search_options()
        return options[-1:] if self.is_searching else options[:1]

    def _search_options(self) -> list[Option]:
        """Return the ways to see the forced win, and to start or stop a deeper look, where these apply."""
        options = []
        forced = self._forced_loss()
        if forced and forced.turns:
            line = places.WinningLine(self._line[forced.ply].position, forced.turns, after_ply=forced.ply)
            options.append(Option("forced", Message("review-coach-forced-win"), self._out.asking(Go(line))))
        if self.has_findings and self._search.is_proving:
            options.append(Option("stop", Message("review-coach-stop"), self._search.stop))
        elif self.has_findings and self.turns < MAX_TURNS:
            label = Message("review-coach-deeper", turns=MAX_TURNS)
            options.append(Option("deeper", label, partial(self._search.look, MAX_TURNS)))
        return options

    def _dialog(self, ply: int) -> Panel:
        text = self.report(is_full=True)
        if not self._is_settled:
            text.append(Text(Message("review-coach-still-looking")))
        if self.moments(self.side):
            text.append(Text(Message("review-coach-practice-note"), Role.QUIET))
        options = []
        if open_next_mistake := self._opening_next_mistake(ply):
            options.append(Option("moment", Message("review-coach-next-mistake"), open_next_mistake))
        options += [*self._practice_options(), *self._search_options(), *self._side_options()]
        options.append(Option("done", Message("review-coach-back"), self._out.asking()))
        return Panel(Message("review-coach-heading"), text, options)

    def _practice_options(self) -> list[Option]:
        """Return the way to practise the learner's mistakes. If their side is not known, there is one for each side."""
        known_side = self.side
        options = []
        for side in [known_side] if known_side else Colour:
            label = Message("review-coach-practise") if known_side else Message("review-coach-practise-as", side=side)
            if self.moments(side):
                options.append(Option(f"practise-{side}", label, partial(self._practise, side)))
        return options

    def _side_options(self) -> list[Option]:
        """Return the ways to give the learner's side, or to correct it. A game against the tutor needs none."""
        side = self.side
        if side is None:
            return [
                Option(f"side-{side}", Message("story-i-was", side=side), partial(self._choose_side, side))
                for side in Colour
            ]
        if was_against_the_tutor(self._progress.game(self._key)):
            return []
        label = Message("review-coach-other-side", side=side.opponent, other=side)
        return [Option("other-side", label, partial(self._choose_side, side.opponent))]

    def _choose_side(self, side: Colour) -> None:
        """Store the learner's side, and take the other side's mistakes out of their practice."""
        kept = self._progress.game(self._key) or kept_game(self._progress, self._record, side)._replace(key=self._key)
        forgetting = forgetting_mistakes(self._progress, self._key, self._record.game, side.opponent)
        self._chosen_side = side
        self._out.ask(Keep(kept._replace(side=side)), *forgetting)

    def _practise(self, side: Colour) -> None:
        """Keep a side's mistakes as the learner's own, and start a round of them."""
        self._choose_side(side)
        mistakes = [kept_mistake(moment, self.turns, self._record) for moment in self.moments(side)]
        keys = tuple(mistake.key for mistake in mistakes)
        practice = places.Practice(places.Round.MISTAKES, (MISTAKES,), len(mistakes), only=keys)
        self._out.ask(*map(Keep, mistakes), Go(practice))


def _of_side(moments: list[Moment], side: Colour | None) -> list[Moment]:
    return [moment for moment in moments if side in (None, moment.before.to_move)]

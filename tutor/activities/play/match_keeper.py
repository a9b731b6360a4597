"""The part of any game that keeps it in the learner's record, and sees to the ways in which it can be left."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.draft import Draft, version_of
from tutor.activities.core.effects import Effect, Go, Keep, Leave, Notify, Outbox
from tutor.activities.core.panel import Commands, Option, Panel, giving
from tutor.activities.play.kept_games import kept_game
from tutor.activities.play.lesson_game import place_after_game, ticks_for_playing
from tutor.activities.play.stored_matches import match_text, read_match
from tutor.coach.match import Match
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.language.message import Message
from tutor.progress.record.drafts import REMOVED, DraftKind
from tutor.rules.pieces import Colour

_GONE_ON = Notify(Message("sparring-gone-on"), is_warning=False)


class MatchKeeper:
    """A match and its draft. Every change is stored at once, so that any tab can go on from where it stands."""

    def __init__(self, context: Context, out: Outbox, place: places.Sparring, set_up: Callable[[], None]) -> None:
        """`set_up` has the owner show the match afresh, after a resignation or a change in another tab."""
        self._context = context
        self._out = out
        self._set_up = set_up
        self._draft = Draft(context.progress, out, DraftKind.MATCH, place.id)
        self._draft.note_visit()
        if place.id:
            stored = read_match(self._draft.text)
            self.match = replace(stored, onward=place.match.onward or stored.onward)
        else:
            self.match = replace(place.match, begun_at=context.progress.clock())
            if not self.match.is_lesson:  # A lesson's game is stored only once the learner has moved in it.
                self.store(self.match)

    def arrive(self, place: places.Sparring, table: Table) -> None:
        """Explain the move that a place asks about, or else say that the game has gone on since then."""
        if place.seen and place.seen != version_of(self._draft.text):
            self._out.ask(_GONE_ON)
        elif place.asked:
            table.tell(explain(table.game, place.asked))

    def place(self, table: Table) -> places.Sparring:
        """Return the place that opens this game, with the move that is being explained in it, if there is one."""
        return places.Sparring(self.match, self._draft.id, version_of(self._draft.text), table.asked)

    # The draft.

    @property
    def is_behind(self) -> bool:
        """Whether another tab has gone on with this game."""
        return self._draft.is_behind

    def catch_up(self) -> list[Effect]:
        """Have the game shown as the other tab left it, and return all the effects of that."""
        self._draft.catch_up()
        try:
            self.match = read_match(self._draft.text)
        except TutorError as error:
            return [Notify(error.words), Leave()]
        self._set_up()
        return [*self._out.take(), _GONE_ON]

    def store(self, match: Match) -> None:
        """Go on with a match, and store it. A finished one also goes into Your games."""
        self.match = match
        self._draft.save(match_text(match))
        if match.is_over:
            self._draft.stop_being_latest()
            self._out.ask(*ticks_for_playing(self._context.course, match.onward))
            progress = self._context.progress
            self._out.ask(Keep(kept_game(progress, match.record, match.you, self._draft.id, opponent=match.opponent)))
        else:
            self._draft.make_latest()

    def update(self, match: Match) -> None:
        """Go on with a match, but store it only if it has been stored before."""
        if self._draft.id:
            self.store(match)
        else:
            self.match = match

    # Leaving a game before its end.

    def commands(self, table: Table) -> Commands:
        """Return the commands that open the dialog of more things to do, and the question of resigning."""
        return {"share": partial(self._more_dialog, table), "resign": self._giving_up if self._can_resign else None}

    @property
    def _can_resign(self) -> bool:
        return self.match.played.ply > 0 and not self.match.is_over

    def _more_dialog(self, table: Table) -> Panel:
        options = []
        if self._can_resign:
            options.append(Option("give-up", Message("match-resign-or-remove"), self._giving_up))
        elif self._draft.id and not self.match.is_over:
            options.append(self._removing())
        return more_dialog(table, self.match.record, *options)

    def _giving_up(self) -> Panel:
        """Return the question of resigning. Its first answer, which Enter takes, changes nothing."""
        you = self.match.you
        options = [Option("play-on", Message("match-keep-playing"), giving(None))]
        for side in [you] if you else Colour:
            label = Message("match-resign") if you else Message("match-side-resigns", side=side)
            options.append(Option(f"resign-{side}", label, partial(self._resign, side)))
        if self._draft.id:
            options.append(self._removing())
        return Panel(Message("match-resign-heading"), [Message("match-resign-warning")], options)

    def _resign(self, side: Colour) -> None:
        if self._can_resign:  # The opponent's reply may have ended the game while the question was open.
            self.store(self.match.resigned_by(side))
            self._set_up()

    def _removing(self) -> Option:
        return Option("forget", Message("sparring-remove"), self._remove)

    def _remove(self) -> None:
        self._draft.save(REMOVED)
        self._draft.stop_being_latest()
        self._out.ask(Leave())

    # After the end.

    def ending_options(self) -> list[Option]:
        """Return the ways on from a finished game."""
        match = self.match
        asking = self._out.asking
        options = []
        if lesson := place_after_game(self._context.course, match.onward):
            options.append(Option("onward", Message("sparring-onward"), asking(Go(lesson, instead=True))))
        review = places.Review(match.record, side=match.you)
        rematch = places.Sparring(replace(match, game=match.game.history()[0], resigned=None))
        return [
            *options,
            Option("review", Message("sparring-review"), asking(Go(review))),
            Option("again", Message("sparring-again"), asking(Go(rematch, instead=True))),
            self.home_option(),
        ]

    def home_option(self) -> Option:
        """Return the way out of the game."""
        return Option("home", Message("sparring-home"), self._out.asking(Leave()))

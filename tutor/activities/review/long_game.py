"""The opening of a long kept game. It is replayed as a search, since a server has others to serve meanwhile."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Notify, Outbox
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Layout, Role, Text, View
from tutor.activities.play.kept_games import review_of
from tutor.activities.play.kept_titles import game_title
from tutor.coach.turning.forecast import chances
from tutor.errors import TutorError
from tutor.explainer.review import plies_of
from tutor.language.message import Message
from tutor.search.budget import Budget


class LongGame:
    """The screen that is shown until the game's review takes its place."""

    def __init__(self, context: Context, place: places.LongGame) -> None:
        self._title = game_title(context.progress, place.kept)
        self._out = Outbox()
        self._reading = Background(self._out)
        self._reading.start(Message("kept-game-reading"), partial(_replay, place), self._show, self._refuse)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, which may bring the replayed game."""
        self._reading.handle(event)
        if isinstance(event, Chose):
            self._panel().run(event.id)
        return self._out.take()

    def view(self) -> View:
        """Return a dialog that names the game, and says that it is being read."""
        return self._panel().view(Layout.DIALOG)

    def _show(self, review: places.Review) -> None:
        self._out.ask(Go(review, instead=True))

    def _refuse(self, error: TutorError) -> None:
        self._out.ask(Leave(), Notify(error.words))

    def _panel(self) -> Panel:
        text = [Text(self._reading.words, Role.QUIET)]
        return Panel(self._title, text, commands={"back": self._out.asking(Leave())})


def _replay(place: places.LongGame, _: Budget) -> places.Review:
    review = review_of(place.kept)
    review = replace(review, plies=plies_of(review.record), chances=chances(review.record.game))
    return replace(review, ply=place.ply, turns=place.turns, opens_moment=place.opens_moment)

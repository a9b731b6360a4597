"""The list of the games that the learner has played or reviewed."""

from __future__ import annotations

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Notify, Outbox
from tutor.activities.core.events import Chose, Event, Shown
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Layout, Shape, View
from tutor.activities.play.game_types import OPPONENT_EMBLEMS
from tutor.activities.play.kept_games import place_of
from tutor.activities.play.kept_titles import date_words, game_facts, game_title, opponent_in
from tutor.activities.play.stored_matches import unfinished_matches
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.record.kept import MISTAKES, KeptGame
from tutor.rules.pieces import Insect

GAMES_TO_A_PAGE = 100
_GAP = Option("", "")  # A heading with no words is a blank line in the terminal.


class GameList:
    """One page of Your games. The first page also has the learner's mistakes and unfinished games."""

    def __init__(self, context: Context, place: places.Menu | places.OlderGames) -> None:
        self._progress = context.progress
        self._page = place.page if isinstance(place, places.OlderGames) else 1
        self._out = Outbox()
        self._is_renaming = False  # If so, choosing a game asks for its name, and does not open it.
        self._read_the_record()

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. The list is made again whenever it comes to the front."""
        if isinstance(event, Shown):
            self._is_renaming = False
            self._read_the_record()
        elif isinstance(event, Chose):
            self._panel().run(event.id)
        return self._out.take()

    def view(self) -> View:
        """Return the list, or only its kept games while one is being chosen to be renamed."""
        return self._panel().view(Layout.MENU)

    def _read_the_record(self) -> None:
        games = self._progress.games()
        end = self._page * GAMES_TO_A_PAGE
        self._has_older = len(games) > end
        self._kept_rows = [self._kept_row(kept) for kept in games[end - GAMES_TO_A_PAGE : end]]
        self._unfinished_rows = []
        self._mistake_count = 0
        if self._page == 1:
            self._unfinished_rows = [self._unfinished_row(game) for game in unfinished_matches(self._progress)]
            self._mistake_count = len(self._progress.mistakes())

    def _kept_row(self, kept: KeptGame) -> Option:
        opponent = opponent_in(kept)
        return Option(
            f"game-{kept.key}",
            game_title(self._progress, kept),
            partial(self._choose, kept),
            note=game_facts(self._progress, kept),
            emblem=OPPONENT_EMBLEMS[opponent] if opponent else Insect.SPIDER,
        )

    def _unfinished_row(self, game: places.Sparring) -> Option:
        match = game.match
        begun = date_words(match.begun_at, self._progress.clock())
        return Option(
            f"game-unfinished-{game.id}",
            match.record.pairing if match.you else Message("kept-game-with-a-friend"),
            self._out.asking(Go(game)),
            note=Message("game-list-unfinished", date=begun, turn=match.turn),
            emblem=OPPONENT_EMBLEMS[match.opponent],
        )

    def _choose(self, kept: KeptGame) -> None:
        try:
            self._out.ask(Go(places.RenameGame(kept.key) if self._is_renaming else place_of(kept)))
        except TutorError as error:
            self._out.ask(Notify(error.words))

    def _toggle_renaming(self) -> None:
        self._is_renaming = not self._is_renaming

    def _panel(self) -> Panel:
        if self._is_renaming:
            return Panel(Message("game-list-rename-which"), [], self._kept_rows, {"back": self._toggle_renaming})
        links = self._links()
        rows = [*self._unfinished_rows, *self._kept_rows]
        older = [self._turning("older", Message("game-list-older"), self._page + 1)] if self._has_older else []
        return Panel(
            Message("game-list-heading"),
            [] if rows else [Message("game-list-empty")],
            [*links, *rows, *older],
            {"back": self._out.asking(Leave())},
            highlighted=len(links) if rows else None,
        )

    def _links(self) -> list[Option]:
        """Return what stands above the games, where a long list cannot push it out of sight."""
        links = []
        if self._page > 1:
            links.append(self._turning("newer", Message("game-list-newer"), self._page - 1))
        if self._mistake_count:
            practice = places.Practice(places.Round.MISTAKES, (MISTAKES,), self._mistake_count)
            label = Message("game-list-mistakes", count=self._mistake_count)
            links.append(Option("mistakes", label, self._out.asking(Go(practice)), shape=Shape.LINK))
        if self._kept_rows:
            links.append(Option("rename", Message("game-list-rename"), self._toggle_renaming, shape=Shape.LINK))
        return [*links, _GAP] if links else []

    def _turning(self, name: str, label: Message, page: int) -> Option:
        place = places.OlderGames(page) if page > 1 else places.Menu.GAMES
        return Option(name, label, self._out.asking(Go(place, instead=True)), shape=Shape.LINK)

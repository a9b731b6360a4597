"""The dialog that sets up a game against the tutor, from the empty table or from a position."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Notify, Outbox, Remember
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.screen_words import game_type_words
from tutor.activities.core.view import Layout, Shape, View
from tutor.activities.play.friend_start import with_a_friend
from tutor.activities.play.game_types import game_type_options, new_game
from tutor.activities.play.stored_matches import stored_match
from tutor.coach.match import BUILT_IN_OPPONENTS, Match, Opponent, Warnings
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.record.drafts import NO_LATEST, DraftKind, draft_note, latest_note, unfinished_match_id
from tutor.rules.pieces import BASE, GameType

_Value = TypeVar("_Value")


class NewMatch:
    """The settings of a game that is about to start. It also offers the unfinished game, if there is one."""

    def __init__(self, context: Context, place: places.NewMatch) -> None:
        self._context = context
        self._out = Outbox()
        self._is_from_empty_table = place.game is None
        self._is_choosing_pieces = False
        start = place.game or new_game(context, BASE)
        self._opponents = list(BUILT_IN_OPPONENTS)
        if context.engine and not start.is_set_up:  # An engine can be told only of a game from the empty table.
            self._opponents.insert(0, Opponent.ENGINE)
        self._match = Match(start, start.position.to_move, self._opponents[0])
        self._unfinished = self._find_unfinished()
        if place.resumes and self._unfinished:
            self._play(self._unfinished)
        elif place.resumes and not unfinished_match_id(context.progress):
            self._out.ask(Notify(Message("new-match-nothing-to-resume"), is_warning=False))

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. Choosing a setting moves it on to its next value."""
        if isinstance(event, Chose):
            self._panel().run(event.id)
        return self._out.take()

    def view(self) -> View:
        """Return the dialog of settings, or the list of game types while one is being chosen."""
        return self._panel().view(Layout.DIALOG)

    def _find_unfinished(self) -> places.Sparring | None:
        """Return the game to go on with. A damaged one is set aside, so that the learner is told only once."""
        progress = self._context.progress
        match_id = unfinished_match_id(progress)
        if not match_id:
            return None
        try:
            return stored_match(progress, match_id)
        except TutorError:
            note = draft_note(DraftKind.MATCH, match_id)
            self._out.ask(
                Remember(f"damaged-{note}", progress.note(note)),
                Remember(note, ""),
                Remember(latest_note(DraftKind.MATCH), NO_LATEST),
                Notify(Message("new-match-damaged")),
            )
            return None

    def _show_settings(self, match: Match) -> None:
        self._match = match
        self._is_choosing_pieces = False

    def _ask_which_pieces(self) -> None:
        self._is_choosing_pieces = True

    def _set_pieces(self, game_type: GameType) -> None:
        self._show_settings(replace(self._match, game=new_game(self._context, game_type)))

    def _play(self, game: places.Sparring) -> None:
        self._out.ask(Go(game, instead=True))

    def _panel(self) -> Panel:
        if self._is_choosing_pieces:
            return Panel(
                Message("new-match-which-pieces"),
                options=game_type_options(self._set_pieces),
                commands={"back": partial(self._show_settings, self._match)},
            )
        options = [*self._starting_options(), Option("", Message("new-match-how")), *self._setting_options()]
        if not self._is_from_empty_table:
            between_friends = partial(self._play, with_a_friend(self._match.game))
            options.append(Option("friend", Message("new-match-friend"), between_friends, shape=Shape.LINK))
        return Panel(Message("new-match-heading"), options=options, commands={"back": self._out.asking(Leave())})

    def _starting_options(self) -> list[Option]:
        unfinished = self._unfinished
        options = []
        if unfinished and self._is_from_empty_table:
            label = Message("new-match-resume", turn=unfinished.match.turn)
            options.append(Option("resume", label, partial(self._play, unfinished)))
        label = Message("new-match-start-another") if unfinished else Message("new-match-start")
        return [*options, Option("start", label, partial(self._play, places.Sparring(self._match)))]

    def _setting_options(self) -> list[Option]:
        match = self._match

        def setting(name: str, label: Message, changed: Match) -> Option:
            return Option(name, label, partial(self._show_settings, changed))

        with_next_opponent = replace(match, opponent=_next_after(match.opponent, self._opponents))
        with_other_side = replace(match, learner=match.learner.opponent)
        with_next_warnings = replace(match, warnings=_next_after(match.warnings, list(Warnings)))
        options = [
            setting("opponent", Message("new-match-opponent", opponent=match.opponent), with_next_opponent),
            setting("side", Message("new-match-side", side=match.learner), with_other_side),
            setting("warnings", Message("new-match-warnings", warnings=match.warnings), with_next_warnings),
        ]
        if self._is_from_empty_table:
            label = Message("new-match-pieces", pieces=game_type_words(match.game.position.game_type))
            options.append(Option("pieces", label, self._ask_which_pieces))
        return options


def _next_after(current: _Value, values: Sequence[_Value]) -> _Value:
    """Return the value that follows another in a list. The first follows the last."""
    return values[(values.index(current) + 1) % len(values)]

"""Setting up a game against the tutor, from the empty table or from a position."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Notify, Outbox, Remember
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Layout, View
from tutor.activities.play.game_types import game_type_options, new_game
from tutor.activities.play.stored_matches import stored_match
from tutor.coach.match import Match, Opponent, Warnings
from tutor.errors import TutorError
from tutor.progress.record.drafts import NO_LATEST, DraftKind, draft_note, latest_note, unfinished_match_id
from tutor.rules.pieces import BASE, GameType

_T = TypeVar("_T")
WARNINGS = {
    Warnings.LOSSES: "a loss next turn",
    Warnings.ALL: "a loss next turn, or a self-pin",
    Warnings.NONE: "nothing",
}


def _after(choices: Sequence[_T], current: _T) -> _T:
    return choices[(choices.index(current) + 1) % len(choices)]


class NewMatch:
    def __init__(self, context: Context, place: places.NewMatch) -> None:
        self._context, self._out, self._is_from_start = context, Outbox(), place.game is None
        start = place.game or new_game(context, BASE)
        self._opponents = [
            *([Opponent.ENGINE] if context.engine and not start.is_set_up else []),
            Opponent.GENTLE,
            Opponent.FIRM,
            Opponent.STRONG,
        ]
        self._match = Match(start, start.position.to_move, self._opponents[0])
        self._is_choosing_pieces = False
        self._unfinished = self._find_unfinished()
        if place.resumes and self._unfinished:
            self._play(self._unfinished)
        elif place.resumes and not unfinished_match_id(context.progress):
            self._out.ask(Notify("You have no game to go on with.", is_warning=False))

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
                Notify("Your unfinished game is damaged, and cannot be opened. It is set aside in your progress file."),
            )
            return None

    def _set(self, match: Match, *, is_choosing_pieces: bool = False) -> None:
        self._match, self._is_choosing_pieces = match, is_choosing_pieces

    def _set_pieces(self, game_type: GameType) -> None:
        self._set(replace(self._match, game=new_game(self._context, game_type)))

    def _play(self, game: places.Sparring) -> None:
        self._out.ask(Go(game, instead=True))

    def _panel(self) -> Panel:
        match, unfinished = self._match, self._unfinished
        if self._is_choosing_pieces:
            return Panel("Which pieces?", (), game_type_options(self._set_pieces), {"back": partial(self._set, match)})

        def setting(name: str, label: str, changed: Match) -> Option:
            return Option(name, label, partial(self._set, changed))

        options = [
            Option("start", "Start a new game" if unfinished else "Start", partial(self._play, places.Sparring(match))),
            setting(
                "opponent",
                f"Opponent: {match.opponent}",
                replace(match, opponent=_after(self._opponents, match.opponent)),
            ),
            setting("side", f"You play: {match.learner.word}", replace(match, learner=match.learner.opponent)),
            setting(
                "warnings",
                f"Warn me of: {WARNINGS[match.warnings]}",
                replace(match, warnings=_after(list(WARNINGS), match.warnings)),
            ),
        ]
        if self._is_from_start:
            label = f"Pieces: {match.game.position.game_type}"
            options.append(Option("pieces", label, partial(self._set, match, is_choosing_pieces=True)))
            if unfinished:
                label = f"Go on with your game (turn {unfinished.match.turn})"
                options.insert(0, Option("resume", label, partial(self._play, unfinished)))
        heading = "Play against the tutor. Choose a setting to change it."
        return Panel(heading, (), options, {"back": self._out.asking(Leave())})

    def handle(self, event: Event) -> list[Effect]:
        if isinstance(event, Chose):
            self._panel().run(event.id)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.DIALOG)

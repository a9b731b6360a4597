"""Setting up a game against the tutor, from the empty table or from a position."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.effects import Effect, Go, Leave, Notify, Outbox, Remember
from tutor.activities.events import Chose, Event
from tutor.activities.match import ENGINE, WARNINGS, Match
from tutor.activities.menus import game_type_options, new_game
from tutor.activities.panel import Option, Panel
from tutor.activities.view import Layout, View
from tutor.rules.pieces import BASE, GameType
from tutor.tactics.opponent import Level

_T = TypeVar("_T")


def _after(choices: Sequence[_T], current: _T) -> _T:
    return choices[(choices.index(current) + 1) % len(choices)]


class NewMatch:
    def __init__(self, context: Context, place: places.NewMatch) -> None:
        self._context, self._out, self._is_from_start = context, Outbox(), place.game is None
        start = place.game or new_game(context, BASE)
        self._opponents = [*([ENGINE] if context.engine and not start.is_set_up else []), *Level]
        self._match = Match(start, start.position.to_move, self._opponents[0])
        self._is_choosing_pieces = False
        stored = context.progress.setting("match")
        self._kept = Match.from_text(stored)
        if stored and self._kept is None:
            words = "Your unfinished game is damaged, and cannot be opened. It is set aside in your progress file."
            self._out.ask(Remember("damaged-match", stored), Remember("match", ""), Notify(words))
        if place.resumes and self._kept:
            self._play(self._kept)

    def _set(self, match: Match, *, is_choosing_pieces: bool = False) -> None:
        self._match, self._is_choosing_pieces = match, is_choosing_pieces

    def _set_pieces(self, game_type: GameType) -> None:
        self._set(replace(self._match, game=new_game(self._context, game_type)))

    def _play(self, match: Match) -> None:
        self._out.ask(Go(places.Sparring(match), instead=True))

    def _panel(self) -> Panel:
        match, kept = self._match, self._kept
        if self._is_choosing_pieces:
            return Panel("Which pieces?", (), game_type_options(self._set_pieces), {"back": partial(self._set, match)})

        def playing(name: str, label: str, one: Match) -> Option:
            return Option(name, label, partial(self._play, one))

        def setting(name: str, label: str, changed: Match) -> Option:
            return Option(name, label, partial(self._set, changed))

        options = [
            playing("start", "Start, giving up your unfinished game" if kept else "Start", match),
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
            options[:0] = (
                [playing("resume", f"Go on with your game (turn {kept.game.ply // 2 + 1})", kept)] if kept else []
            )
        heading = "Play against the tutor. Choose a setting to change it."
        return Panel(heading, (), options, {"back": self._out.asking(Leave())})

    def handle(self, event: Event) -> list[Effect]:
        if isinstance(event, Chose):
            self._panel().run(event.id)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.DIALOG)

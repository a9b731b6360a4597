"""The list of the games that the learner has played or reviewed."""

from __future__ import annotations

import time
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Notify, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.play.kept_games import game_title, place_of
from tutor.activities.play.stored_matches import unfinished_matches
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.progress.record.kept import MISTAKES, KeptGame

GAMES_TO_A_PAGE = 100


def game_list(context: Context, place: places.Menu | places.OlderGames) -> Activity:
    """Return one page of the list. The first page also has the learner's mistakes and unfinished games."""
    progress = context.progress
    page = place.page if isinstance(place, places.OlderGames) else 1
    games = progress.games()
    end = page * GAMES_TO_A_PAGE
    labelled_games = [(kept, _label(kept)) for kept in games[end - GAMES_TO_A_PAGE : end]]
    unfinished = unfinished_matches(progress) if page == 1 else []
    mistake_count = len(progress.mistakes()) if page == 1 else 0

    def panel(out: Outbox) -> Panel:
        def going(name: str, label: Message, destination: places.Place) -> Option:
            return Option(name, label, out.asking(Go(destination, instead=True)))

        options = []
        if page > 1:
            options.append(going("newer", Message("game-list-newer"), _page_place(page - 1)))
        if mistake_count:
            practice = places.Practice(places.Round.MISTAKES, (MISTAKES,), mistake_count)
            options.append(going("mistakes", Message("game-list-mistakes", count=mistake_count), practice))
        for game in unfinished:
            label = Message("game-list-unfinished", pairing=game.match.record.pairing, turn=game.match.turn)
            options.append(going(f"match-{game.id}", label, game))
        for kept, label in labelled_games:
            options.append(Option(f"game-{kept.key}", label, partial(_open, out, kept)))
        if len(games) > end:
            options.append(going("older", Message("game-list-older"), _page_place(page + 1)))
        return Panel(Message("game-list-heading"), [] if options else [Message("game-list-empty")], options)

    return ChoiceList(panel)


def _label(kept: KeptGame) -> Message:
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(kept.at))
    return Message("game-list-row", date=date, title=game_title(kept))


def _open(out: Outbox, kept: KeptGame) -> None:
    try:
        out.ask(Go(place_of(kept), instead=True))
    except TutorError as error:
        out.ask(Notify(error.words))


def _page_place(page: int) -> places.Place:
    return places.OlderGames(page) if page > 1 else places.Menu.GAMES

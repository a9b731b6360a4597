"""The list of the games that the learner has played or reviewed."""

from __future__ import annotations

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Notify, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.play.kept_games import place_of, when
from tutor.activities.play.stored_matches import unfinished_matches
from tutor.errors import TutorError, printable
from tutor.progress.record.kept import MISTAKES, KeptGame

GAMES_TO_A_PAGE = 100


def _review(out: Outbox, kept: KeptGame) -> None:
    try:
        out.ask(Go(place_of(kept), instead=True))
    except TutorError as error:
        out.ask(Notify(str(error)))


def _page_of_games(number: int) -> Go:
    return Go(places.OlderGames(number) if number > 1 else places.Menu.GAMES, instead=True)


def kept_games(context: Context, place: places.Menu | places.OlderGames) -> Activity:
    """Return one page of the list. The first page also has the learner's mistakes and unfinished games."""
    progress = context.progress
    page = place.page if isinstance(place, places.OlderGames) else 1
    games = progress.games()[(page - 1) * GAMES_TO_A_PAGE :]
    unfinished = unfinished_matches(progress) if page == 1 else []
    mistakes = len(progress.mistakes()) if page == 1 else 0

    def panel(out: Outbox) -> Panel:
        options = []
        if page > 1:
            options.append(Option("newer", "Newer games", out.asking(_page_of_games(page - 1))))
        if mistakes:
            practice = Go(places.Practice(places.Round.MISTAKES, (MISTAKES,), mistakes), instead=True)
            options.append(Option("mistakes", f"Practise my mistakes ({mistakes})", out.asking(practice)))
        for game in unfinished:
            label = f"Unfinished: {game.match.record.pairing}, turn {game.match.turn}"
            options.append(Option(f"match-{game.id}", label, out.asking(Go(game, instead=True))))
        for kept in games[:GAMES_TO_A_PAGE]:
            label = printable(f"{when(kept.at)}  {kept.title}")
            options.append(Option(f"game-{kept.key}", label, partial(_review, out, kept)))
        if games[GAMES_TO_A_PAGE:]:
            options.append(Option("older", "Older games", out.asking(_page_of_games(page + 1))))
        return Panel("Your games", [] if options else ["Games that you finish or review are kept here."], options)

    return ChoiceList(panel)

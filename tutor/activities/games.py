"""The list of the games that the learner has played or reviewed."""

from __future__ import annotations

from functools import partial

from tutor.activities import places
from tutor.activities.context import Activity, Context
from tutor.activities.effects import Go, Notify, Outbox
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.choosing import Choosing
from tutor.activities.parts.keeping import review_of, when
from tutor.errors import TutorError, printable
from tutor.progress.kept import MISTAKES, KeptGame

_MOST_LISTED = 500


def _review(out: Outbox, kept: KeptGame) -> None:
    try:
        out.ask(Go(review_of(kept), instead=True))
    except TutorError as error:
        out.ask(Notify(str(error)))


def kept_games(context: Context, _: places.Menu) -> Activity:
    games, mistakes = context.progress.games()[:_MOST_LISTED], len(context.progress.mistakes())

    def panel(out: Outbox) -> Panel:
        practice = Go(places.Practice("Your mistakes", (MISTAKES,), mistakes), instead=True)
        options = [Option("mistakes", f"Practise my mistakes ({mistakes})", out.asking(practice))] if mistakes else []
        options += (
            Option(f"game-{one.key}", printable(f"{when(one.at)}  {one.title}"), partial(_review, out, one))
            for one in games
        )
        return Panel("Your games", [] if games else ["Games that you finish or review are kept here."], options)

    return Choosing(panel)

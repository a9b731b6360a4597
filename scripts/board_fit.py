"""Measure how real games fit the terminal app at 80×24: whole names without panning, and a view that holds still.

Usage: python -m scripts.board_fit FILE

Each line of the file is a UHP game string, or a JSON object with one under "game".
"""

import asyncio
import json
import os
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import pairwise
from pathlib import Path
from random import Random

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.events import Chose, Typed
from tutor.app.framing import has_names
from tutor.app.main import TutorApp
from tutor.course.files.library import load_course
from tutor.drawing.viewport import Viewport
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.progress.storage.journal import Journal

SIZE = (80, 24)
GAMES_PLAYED_THROUGH = 20


@asynccontextmanager
async def running_app() -> AsyncIterator[TutorApp]:
    """Run the real app with no terminal."""
    journal = Journal()
    app = TutorApp(Context(load_course([]), journal, Random(1), is_animated=False), journal)
    async with app.run_test(size=SIZE):
        yield app


@asynccontextmanager
async def opened(app: TutorApp, place: places.Place) -> AsyncIterator[None]:
    """Open a place, and go back to the home screen afterwards."""
    home = app.session.activity
    app.perform(app.session.start(place))
    await asyncio.sleep(0)
    yield
    while app.session.activity is not home:
        app.send(Chose("back"))


async def share_with_names(app: TutorApp, games: list[str], place_of: Callable[[Record], places.Place]) -> float:
    """Return the share of positions that show whole names, with every tile and every hex round them in sight."""
    count = 0
    for game in games:
        record = Source.from_text(game).record()
        async with opened(app, place_of(record)):
            view = app.face.pane.board.view
            board = record.game.position.board
            count += has_names(view.size) and all(map(view.shows, [*board.stacks, *board.border()]))
    return count / len(games)


async def view_changes(app: TutorApp, game: str) -> Counter[str]:
    """Type a game into the free board, and count its plies and those on which the view or the arrangement changed."""
    kind, _, _, *moves = game.split(";")
    views: list[Viewport] = []
    async with opened(app, places.FreePlay(Source.from_text(f"{kind};NotStarted;White[1]").record())):
        for move in moves:
            views.append(app.face.pane.board.view)
            app.send(Chose("type"))
            app.send(Typed(move))
            await asyncio.sleep(0)
        views.append(app.face.pane.board.view)
    counts = Counter(plies=len(moves))
    for before, after in pairwise(views):
        counts["changes of view"] += (before.size, before.left, before.top) != (after.size, after.left, after.top)
        counts["changes of size"] += before.size != after.size
        counts["changes of arrangement"] += before.width != after.width
    for first, second, third in zip(views, views[1:], views[2:], strict=False):
        counts["undone at the next ply"] += _is_undone(first, second, third)
    return counts


def _is_undone(first: Viewport, second: Viewport, third: Viewport) -> bool:
    """Return whether the third view goes back on the change from the first to the second."""
    if first.size != second.size or first.width != second.width:
        return (third.size, third.width) == (first.size, first.width)
    across = (second.left - first.left) * (third.left - second.left)
    down = (second.top - first.top) * (third.top - second.top)
    return (third.size, third.width) == (second.size, second.width) and min(across, down) < 0


async def main(path: Path) -> None:
    """Print the figures for a file of games."""
    games = [json.loads(line)["game"] if line.startswith("{") else line for line in path.read_text().splitlines()]
    async with running_app() as app:
        print(f"Whole names on the free board: {await share_with_names(app, games, places.FreePlay):.0%}")
        print(f"Whole names in a review: {await share_with_names(app, games, places.Review):.0%}")
        counts: Counter[str] = Counter()
        for game in games[:: max(len(games) // GAMES_PLAYED_THROUGH, 1)]:
            counts.update(await view_changes(app, game))
        print(", ".join(f"{count} {name}" for name, count in counts.items()))


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    os.environ["COLORTERM"] = "truecolor"
    asyncio.run(main(Path(sys.argv[1])))

"""The choices that lead to free play, practice and sparring."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tutor.app.screens.dialogs import Choose, game_type_items
from tutor.app.screens.play import FreePlayScreen
from tutor.app.screens.practice import PracticeScreen
from tutor.app.screens.sparring import SparringScreen
from tutor.app.screens.sprint import SprintScreen
from tutor.app.widgets.menu import Item
from tutor.course.drills import JUDGEMENT
from tutor.course.library import Course, built_in
from tutor.course.puzzles import THEMES
from tutor.explainer.wording.refusals import title
from tutor.notation.record import Record
from tutor.progress.practice import DAILY, LANDINGS, PINS, Practice
from tutor.progress.schedule import STARTING_RATING
from tutor.rules.game import Game
from tutor.rules.pieces import BASE, GameType
from tutor.rules.position import Position
from tutor.tactics.opponent import Level
from tutor.tactics.sparring import ENGINE, WARNINGS, Match

if TYPE_CHECKING:
    from tutor.app.main import TutorApp

_T = TypeVar("_T")


def _new_game(app: TutorApp, game_type: GameType) -> Game:
    return Game(Position(game_type=game_type, queen_first=app.queen_first))


def free_play(app: TutorApp) -> None:
    last = app.free_play
    items = [Item("Go on with the last game", lambda: app.push_screen(FreePlayScreen(last)))] if last else []
    items += game_type_items(lambda game_type: app.open_board(Record(_new_game(app, game_type))))
    app.push_screen(Choose("Free play: which pieces?", items))


def todays_practice(app: TutorApp) -> None:
    app.push_screen(PracticeScreen(Practice(app.course, app.journal, app.random), "Today's practice", DAILY))


def practise(app: TutorApp, heading: str, *topics: str, course: Course | None = None) -> None:
    app.push_screen(PracticeScreen(Practice(course or app.course, app.journal, app.random, topics), heading))


def puzzles_and_drills(app: TutorApp) -> None:
    known = len(app.course.problems)
    puzzles, done, journal = app.course.puzzles, app.journal.done(), app.journal
    for problem in app.course.problems[known:][:1]:
        app.warn(f"Some puzzles are left out. {problem}")
    totals, solved = Counter(one.theme for one in puzzles), Counter(one.theme for one in puzzles if one.key in done)
    items = [Item(f"Puzzles (your rating: {journal.number('rating', STARTING_RATING)})")]
    own = Course(puzzle_files=[path for path in app.course.puzzle_files if built_in() not in path.parents])
    if own.puzzles:
        themes = (puzzle.theme for puzzle in own.puzzles)
        items.append(Item(f"Your own ({len(own.puzzles)})", partial(practise, app, "Puzzles", *themes, course=own)))
    for name in filter(totals.get, THEMES):
        items.append(
            Item(f"{THEMES[name].title:<26}{solved[name]:>3}/{totals[name]}", partial(practise, app, "Puzzles", name))
        )
    rules = [Item(title(rule), partial(practise, app, title(rule), rule)) for rule in JUDGEMENT]
    rules.insert(0, Item("Any rule", partial(practise, app, "Legal or not", *JUDGEMENT)))
    items += [
        Item("Endless drills"),
        Item("Legal or not, and why", lambda: app.push_screen(Choose("Which rule?", rules))),
        Item("Mark the pins", partial(practise, app, "Mark the pins", PINS)),
        Item("Mark the landings", partial(practise, app, "Mark the landings", LANDINGS)),
        Item(f"The five-second routine (best: {journal.number('sprint', 0)})", lambda: app.push_screen(SprintScreen())),
    ]
    app.push_screen(Choose("", items))


def _after(choices: Sequence[_T], current: _T) -> _T:
    return choices[(choices.index(current) + 1) % len(choices)]


def sparring(app: TutorApp, game: Game | None = None) -> None:
    """Set up a game, from the empty table or from a position."""
    start = game or _new_game(app, BASE)
    opponents = [*([ENGINE] if app.engine and not start.is_set_up else []), *Level]
    kept = Match.from_text(app.journal.recall("match"))

    def offer(match: Match, highlighted: int | None = None) -> None:
        def setting(label: str, changed: Callable[[], Match]) -> None:
            row = len(items)
            items.append(Item(label, lambda: offer(changed(), row)))

        items = (
            [Item(f"Go on with your game (ply {kept.game.ply})", lambda: app.push_screen(SparringScreen(kept)))]
            if kept and not game
            else []
        )
        items.append(
            Item(
                "Start" + ", giving up your unfinished game" * bool(kept),
                lambda: app.push_screen(SparringScreen(match)),
            )
        )
        setting(f"Opponent: {match.opponent}", lambda: replace(match, opponent=_after(opponents, match.opponent)))
        setting(f"You play: {match.learner.word}", lambda: replace(match, learner=match.learner.opponent))
        setting(
            f"The coach warns of: {WARNINGS[match.warnings]}",
            lambda: replace(match, warnings=_after(list(WARNINGS), match.warnings)),
        )
        if game is None:
            types = game_type_items(lambda game_type: offer(replace(match, game=_new_game(app, game_type))))
            items.append(
                Item(
                    f"Pieces: {match.game.position.game_type}", lambda: app.push_screen(Choose("Which pieces?", types))
                )
            )
        app.push_screen(Choose("Play against the tutor. Choose a setting to change it.", items, highlighted))

    offer(Match(start, start.position.to_move, opponents[0]))

"""The activity for each place. Each is imported when it is first wanted, so that the first screen comes up at once."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from tutor.activities import places
from tutor.activities.context import Activity, Context
from tutor.activities.places import Menu, Place

_ROUTES: dict[object, str] = {
    Menu.HOME: "home.home",
    Menu.PROGRESS: "standing.progress",
    Menu.PUZZLES: "menus.puzzles",
    Menu.DRILLS: "menus.drills",
    Menu.FREE_PLAY: "menus.free_play",
    Menu.OPEN: "opening.Opening",
    Menu.SPRINT: "sprint.Sprint",
    Menu.EXAM: "exam.introduction",
    places.Exam: "exam.Exam",
    Menu.GAMES: "games.kept_games",
    places.OlderGames: "games.kept_games",
    places.FindBetter: "find_better.FindBetter",
    places.WinningLine: "winning_line.WinningLine",
    Menu.PROFILES: "profiles.Profiles",
    places.Preview: "preview.Preview",
    places.Chapter: "home.chapter",
    places.Lesson: "lesson.LessonActivity",
    places.Practice: "practice.PracticeActivity",
    places.Lookup: "lookup.Lookup",
    places.FreePlay: "free_play.FreePlay",
    places.Review: "review.Review",
    places.LongGame: "long_game.LongGame",
    places.Editor: "editor.Editor",
    places.NewMatch: "new_match.NewMatch",
    places.Sparring: "sparring.Sparring",
    places.SaveAs: "saving.SaveAs",
    places.CommandPalette: "palette.CommandPalette",
}


def open_place(context: Context, place: Place) -> Activity:
    """Raises TutorError if it cannot be opened, as a broken lesson cannot."""
    module, name = _ROUTES[place if isinstance(place, Menu) else type(place)].split(".")
    opener: Callable[[Context, Any], Activity] = getattr(import_module(f"tutor.activities.{module}"), name)
    return opener(context, place)

"""The activity for each place. Each is imported when it is first wanted, so that the first screen comes up at once."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from tutor.activities.core import places
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.places import Menu, Place

_ROUTES: dict[object, str] = {
    Menu.HOME: "menus.home.home",
    Menu.PROGRESS: "menus.progress_screen.progress",
    Menu.PUZZLES: "menus.practice_menus.puzzles",
    Menu.DRILLS: "menus.practice_menus.drills",
    Menu.FREE_PLAY: "menus.practice_menus.free_play",
    Menu.OPEN: "menus.open_dialog.Opening",
    Menu.SPRINT: "learn.sprint.Sprint",
    Menu.EXAM: "learn.exam.introduction",
    places.Exam: "learn.exam.Exam",
    Menu.GAMES: "menus.game_list.kept_games",
    places.OlderGames: "menus.game_list.kept_games",
    places.FindBetter: "learn.find_better.FindBetter",
    places.WinningLine: "play.winning_line.WinningLine",
    Menu.PROFILES: "menus.profiles.Profiles",
    places.Preview: "learn.preview.Preview",
    places.Chapter: "menus.home.chapter",
    places.Lesson: "learn.lesson.LessonActivity",
    places.Practice: "learn.practice.PracticeActivity",
    places.Lookup: "menus.lookup.Lookup",
    places.FreePlay: "play.free_play.FreePlay",
    places.Review: "play.review.Review",
    places.Editor: "play.editor.Editor",
    places.NewMatch: "play.new_match.NewMatch",
    places.Sparring: "play.sparring.Sparring",
    places.SaveAs: "menus.save_dialog.SaveAs",
    places.CommandPalette: "menus.palette.CommandPalette",
}


def open_place(context: Context, place: Place) -> Activity:
    """Raises TutorError if it cannot be opened, as a broken lesson cannot."""
    module, name = _ROUTES[place if isinstance(place, Menu) else type(place)].rsplit(".", 1)
    opener: Callable[[Context, Any], Activity] = getattr(import_module(f"tutor.activities.{module}"), name)
    return opener(context, place)

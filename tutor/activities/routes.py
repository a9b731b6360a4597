"""The activity for each place. Each is imported when it is first wanted, so that the first screen comes up at once."""

from typing import assert_never

from tutor.activities.core import places
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.places import Menu, Place
from tutor.activities.menus.exporting import keep_safe_screen
from tutor.activities.menus.home import chapter, home


def open_place(context: Context, place: Place) -> Activity:
    """Return a new activity for a place. Raises TutorError if it cannot be opened, as a broken lesson cannot.

    The type checker fails if a place has no case here.
    """
    match place:
        case Menu.HOME:
            return home(context, place)
        case places.Chapter():
            return chapter(context, place)
        case Menu.WHY_NOT:
            from tutor.activities.menus.doors import why_not_menu

            return why_not_menu(context, place)
        case Menu.PRACTISE:
            from tutor.activities.menus.doors import practise_menu

            return practise_menu(context, place)
        case Menu.PLAY_MENU:
            from tutor.activities.menus.doors import play_menu

            return play_menu(context, place)
        case Menu.FRIEND_PIECES:
            from tutor.activities.play.friend_start import friend_pieces_menu

            return friend_pieces_menu(context, place)
        case Menu.PROGRESS:
            from tutor.activities.menus.progress_screen import progress_screen

            return progress_screen(context, place)
        case Menu.PROGRESS_BY_RULE:
            from tutor.activities.menus.progress_detail import progress_by_rule

            return progress_by_rule(context, place)
        case Menu.PROGRESS_BY_THEME:
            from tutor.activities.menus.progress_detail import progress_by_theme

            return progress_by_theme(context, place)
        case Menu.TRANSFER:
            from tutor.activities.menus.transfer_screen import TransferScreen

            return TransferScreen(context, place)
        case Menu.KEEP_SAFE:
            return keep_safe_screen(context, place)
        case Menu.PUZZLES:
            from tutor.activities.menus.practice_menus import puzzle_menu

            return puzzle_menu(context, place)
        case Menu.DRILLS:
            from tutor.activities.menus.practice_menus import drill_menu

            return drill_menu(context, place)
        case Menu.FREE_PLAY:
            from tutor.activities.menus.practice_menus import free_play_menu

            return free_play_menu(context, place)
        case Menu.OPEN:
            from tutor.activities.menus.open_dialog import OpenDialog

            return OpenDialog(context, place)
        case Menu.GAMES | places.OlderGames():
            from tutor.activities.menus.game_list import GameList

            return GameList(context, place)
        case places.RenameGame():
            from tutor.activities.menus.rename_game import RenameGame

            return RenameGame(context, place)
        case Menu.PROFILES:
            from tutor.activities.menus.profiles import Profiles

            return Profiles(context, place)
        case Menu.LANGUAGES:
            from tutor.activities.menus.language_list import language_list

            return language_list(context, place)
        case Menu.RULES_CARD:
            from tutor.activities.menus.rules_card import rules_card

            return rules_card(context, place)
        case places.Lookup():
            from tutor.activities.menus.lookup import Lookup

            return Lookup(context, place)
        case places.SaveAs():
            from tutor.activities.menus.save_dialog import SaveAs

            return SaveAs(context, place)
        case places.CommandPalette():
            from tutor.activities.menus.palette import CommandPalette

            return CommandPalette(context, place)
        case places.Help():
            from tutor.activities.menus.help import help_dialog

            return help_dialog(context, place)
        case places.Lesson():
            from tutor.activities.learn.lesson import LessonActivity

            return LessonActivity(context, place)
        case places.Practice():
            from tutor.activities.learn.practice import PracticeActivity

            return PracticeActivity(context, place)
        case places.LessonEnd():
            from tutor.activities.learn.lesson_end import lesson_end

            return lesson_end(context, place)
        case places.RoundEnd():
            from tutor.activities.learn.round_end import round_end

            return round_end(context, place)
        case Menu.SPRINT:
            from tutor.activities.learn.sprint import Sprint

            return Sprint(context, place)
        case Menu.EXAM:
            from tutor.activities.learn.exam import introduction

            return introduction(context, place)
        case places.Exam():
            from tutor.activities.learn.exam import Exam

            return Exam(context, place)
        case places.FindBetter():
            from tutor.activities.review.find_better import FindBetter

            return FindBetter(context, place)
        case places.TurningTask():
            from tutor.activities.review.turning_task import TurningTask

            return TurningTask(context, place)
        case places.Study():
            from tutor.activities.review.study import study_dialog

            return study_dialog(context, place)
        case places.Preview():
            from tutor.activities.learn.preview import Preview

            return Preview(context, place)
        case places.FreePlay():
            from tutor.activities.play.free_play import FreePlay

            return FreePlay(context, place)
        case places.Review():
            from tutor.activities.review.game_review import Review

            return Review(context, place)
        case places.LongGame():
            from tutor.activities.review.long_game import LongGame

            return LongGame(context, place)
        case places.WinningLine():
            from tutor.activities.play.winning_line import WinningLine

            return WinningLine(context, place)
        case places.Editor():
            from tutor.activities.play.editor import Editor

            return Editor(context, place)
        case places.AtTheTable():
            from tutor.activities.doubts.at_the_table import AtTheTable

            return AtTheTable(context, place)
        case places.NewMatch():
            from tutor.activities.play.new_match import NewMatch

            return NewMatch(context, place)
        case places.Sparring() if place.match.you is None:
            from tutor.activities.play.friend_game import FriendGame

            return FriendGame(context, place)
        case places.Sparring():
            from tutor.activities.play.sparring import Sparring

            return Sparring(context, place)
    assert_never(place)

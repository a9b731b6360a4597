"""The screens behind the home screen's three doors: Why not?, Practise and Play."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import Menu, Place, Round
from tutor.activities.core.screen_words import game_type_words
from tutor.activities.core.view import Layout, Shape
from tutor.activities.doubts.memory import last_shape
from tutor.activities.learn.sprint import BEST_SCORE_NOTE
from tutor.activities.menus.carry_on import DAILY, TODAYS_PRACTICE, unfinished_exam, unfinished_game
from tutor.activities.play.friend_start import usual_pieces, with_a_friend
from tutor.activities.play.game_types import OPPONENT_EMBLEMS, new_game
from tutor.coach.match import BUILT_IN_OPPONENTS, Match, Opponent
from tutor.language.message import Message, Words
from tutor.progress.record.exam_score import EXAM_SCORE_NOTE, ExamScore
from tutor.progress.record.kept import MISTAKES
from tutor.progress.summary.due import is_practice_done_today, topics_due
from tutor.rules.pieces import BASE, Colour, Insect


def _door(out: Outbox, name: str, label: Words, note: Words, place: Place, emblem: Insect) -> Option:
    return Option(name, label, out.asking(Go(place)), note=note, shape=Shape.DOOR, emblem=emblem)


def _link(out: Outbox, name: str, label: Words, place: Place) -> Option:
    return Option(name, label, out.asking(Go(place)), shape=Shape.LINK)


def why_not_menu(context: Context, _: Menu) -> Activity:
    """Return the ways to bring a position to the tutor, and have a move in it explained."""
    return ChoiceList(partial(_why_not_panel, context), Layout.MENU)


def _why_not_panel(context: Context, out: Outbox) -> Panel:
    door = partial(_door, out)
    at_the_table = Option(
        "table",
        Message("why-not-table"),
        out.asking(Go(places.AtTheTable())),
        note=Message("why-not-table-note"),
        shape=Shape.BANNER,
        emblem=Insect.QUEEN,
    )
    options = [
        at_the_table,
        door("open", Message("why-not-open"), Message("why-not-open-note"), Menu.OPEN, Insect.SPIDER),
        door("free", Message("why-not-free"), Message("why-not-free-note"), Menu.FREE_PLAY, Insect.ANT),
        door("editor", Message("why-not-set-up"), Message("why-not-set-up-note"), places.Editor(), Insect.BEETLE),
    ]
    if last_shape(context.progress):
        options.append(_link(out, "last-shape", Message("why-not-last-shape"), places.AtTheTable(resumes=True)))
    options.append(_link(out, "rules", Message("home-rules"), Menu.RULES_CARD))
    return Panel(Message("home-why-not"), [Message("why-not-introduction")], options)


def practise_menu(context: Context, _: Menu) -> Activity:
    """Return today's practice, with every other kind side by side beneath it."""
    return ChoiceList(partial(_practise_panel, context), Layout.MENU)


def _practise_panel(context: Context, out: Outbox) -> Panel:
    progress = context.progress
    door = partial(_door, out)
    rating = Message("practise-puzzles-note", rating=progress.rating())
    best_sprint = Message("practise-sprint-note", best=progress.int_note(BEST_SCORE_NOTE, 0))
    options = [
        _daily_banner(context, out),
        door("puzzles", Message("practise-puzzles"), rating, Menu.PUZZLES, Insect.QUEEN),
        door("drills", Message("practise-drills"), Message("practise-drills-note"), Menu.DRILLS, Insect.BEETLE),
        door("sprint", Message("practise-sprint"), best_sprint, Menu.SPRINT, Insect.GRASSHOPPER),
        door("exam", Message("practise-exam"), _exam_note(context), Menu.EXAM, Insect.SPIDER),
    ]
    if mistakes := progress.mistakes():
        practice = places.Practice(Round.MISTAKES, (MISTAKES,), len(mistakes))
        options.append(_link(out, "mistakes", Message("game-list-mistakes", count=len(mistakes)), practice))
    return Panel(Message("home-practise"), options=options)


def _daily_banner(context: Context, out: Outbox) -> Option:
    label = Message("home-daily")
    if is_practice_done_today(context.progress):
        label = Message("practise-daily-again")
        note = Message("practise-daily-done")
    else:
        note = Message("practise-daily-note", count=DAILY, due=len(topics_due(context.course, context.progress)))
    return Option("daily", label, out.asking(Go(TODAYS_PRACTICE)), note=note, shape=Shape.BANNER, emblem=Insect.ANT)


def _exam_note(context: Context) -> Message:
    if unfinished_exam(context):
        return Message("practise-exam-unfinished")
    if score := ExamScore.from_text(context.progress.note(EXAM_SCORE_NOTE)):
        return Message("practise-exam-score", right=score.right, count=score.total)
    return Message("practise-exam-note")


def play_menu(context: Context, _: Menu) -> Activity:
    """Return the unfinished game, a new game against each opponent or a friend, and the way to the other games."""
    return ChoiceList(partial(_play_panel, context), Layout.MENU)


def _play_panel(context: Context, out: Outbox) -> Panel:
    options = []
    if game := unfinished_game(context):
        options.append(game.banner(out))
    options.append(Option("", Message("play-menu-new-game")))
    start = new_game(context, BASE)
    for opponent in (Opponent.ENGINE, *BUILT_IN_OPPONENTS) if context.engine else BUILT_IN_OPPONENTS:
        label = Message("play-menu-opponent", opponent=opponent)
        note = Message("play-menu-opponent-note", opponent=opponent)
        match = places.Sparring(Match(start, Colour.WHITE, opponent))
        options.append(_door(out, opponent.name.lower(), label, note, match, OPPONENT_EMBLEMS[opponent]))
    pieces = usual_pieces(context)
    friends = with_a_friend(new_game(context, pieces))
    options += [
        _door(out, "friend", Message("play-menu-friend"), game_type_words(pieces), friends, Insect.QUEEN),
        _link(out, "settings", Message("play-menu-settings"), places.NewMatch()),
        _link(out, "friend-pieces", Message("play-menu-friend-pieces"), Menu.FRIEND_PIECES),
    ]
    if context.progress.has_games():
        options.append(_link(out, "games", Message("home-games"), Menu.GAMES))
    return Panel(Message("home-play-door"), options=options)

"""The first screen and a chapter's list. This module imports little, so that they come up at once."""

from functools import partial
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox, Quit
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.places import Menu, Place
from tutor.activities.core.view import Layout, Picture, Role, Text
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, rules_taught
from tutor.language.message import Message, Words
from tutor.progress.record.drafts import unfinished_match_id
from tutor.progress.summary.due import topics_due
from tutor.progress.summary.shares import exercises_by_chapter, is_chapter_finished
from tutor.progress.summary.standing import LAST_LESSON_NOTE, has_changed_since_begun, is_finished, next_lesson
from tutor.progress.summary.work import PUZZLES, Kind, Work, is_done, work_title
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import Scene


class MainPlace(NamedTuple):
    """A place that both the first screen and the palette offer."""

    label: Message
    place: Place


DAILY = 10  # Today's practice has this many exercises, and so has a chapter's drill.
MAIN_PLACES = {
    "daily": MainPlace(Message("home-daily"), places.Practice(places.Round.TODAY, count=DAILY)),
    "puzzles": MainPlace(Message("home-puzzles"), Menu.PUZZLES),
    "play": MainPlace(Message("home-play"), places.NewMatch()),
    "free": MainPlace(Message("home-free-play"), Menu.FREE_PLAY),
    "open": MainPlace(Message("home-open"), Menu.OPEN),
    "progress": MainPlace(Message("home-progress"), Menu.PROGRESS),
}
_EMBLEM = {
    Hex(0, 0): Piece(Colour.WHITE, Insect.ANT),
    Hex(0, 1): Piece(Colour.BLACK, Insect.GRASSHOPPER),
    Hex(0, -1): Piece(Colour.WHITE, Insect.QUEEN),
    Hex(-1, 2): Piece(Colour.BLACK, Insect.QUEEN),
    Hex(1, -1): Piece(Colour.WHITE, Insect.BEETLE),
    Hex(0, 2): Piece(Colour.BLACK, Insect.SPIDER),
}
_TICK = "✓"


def home(context: Context, _: Menu) -> Activity:
    """Return the first screen, which lists any set work, the next lesson, the main places and the chapters."""
    board = Board({hex_: (piece,) for hex_, piece in _EMBLEM.items()})
    return ChoiceList(partial(_home_panel, context), Layout.MENU, Picture(Scene(board), frozenset(board.stacks)))


def _home_panel(context: Context, out: Outbox) -> Panel:
    done = context.progress.done()
    commands: Commands = {"look-up": out.asking(Go(places.Lookup())), "quit": out.asking(Quit())}
    if context.profiles:
        commands["profile"] = out.asking(Go(Menu.PROFILES))
    return Panel(
        text=[Text(Message("home-motto"), Role.PROMPT, lead="hive-tutor ")],
        options=[
            *_set_work_rows(context, out),
            *_next_lesson_rows(context, out, done),
            *_main_rows(context, out),
            Option("", ""),
            *_chapter_rows(context.course, out, done),
        ],
        commands=commands,
        featured=["look-up", "profile"],
    )


def _set_work_rows(context: Context, out: Outbox) -> list[Option]:
    """Return the work that a teacher has set under its heading, with what is done last."""
    course = context.course
    waiting = []
    finished = []
    for work in context.set_work():
        row = Option(work.id, work_title(work, course), out.asking(Go(_place_of(work, course))))
        if is_done(work, course, context.progress):
            finished.append(row._replace(note=_TICK))
        else:
            waiting.append(row)
    if not waiting and not finished:
        return []
    return [Option("", Message("home-set-work")), *waiting, *finished, Option("", Message("home-own-work"))]


def _place_of(work: Work, course: Course) -> Place:
    if work.kind is Kind.OWN_PUZZLES:
        themes = tuple(puzzle.theme for puzzle in course.own_puzzles().puzzles)
        return places.Practice(places.Round.SET_WORK, themes, len(themes), own_puzzles=True)
    if work.kind is Kind.THEME:
        return places.Practice(places.Round.SET_WORK, (work.name,), PUZZLES)
    return places.Lesson(work.name) if work.kind is Kind.LESSON else Menu.EXAM


def _next_lesson_rows(context: Context, out: Outbox, done: set[str]) -> list[Option]:
    """Return the row of the lesson to take next, unless all are finished."""
    last_opened = context.progress.note(LAST_LESSON_NOTE)
    lesson = next_lesson(context.course, done, last_opened)
    if lesson is None:
        return []
    if last_opened:
        label = Message("home-continue-lesson", lesson=lesson.title)
    else:
        label = Message("home-start-lesson", lesson=lesson.title)
    return [Option("continue", label, out.asking(Go(places.Lesson(lesson.id))))]


def _main_rows(context: Context, out: Outbox) -> list[Option]:
    def going(name: str, label: Words, place: Place) -> Option:
        return Option(name, label, out.asking(Go(place)))

    progress = context.progress
    main = {name: going(name, label, place) for name, (label, place) in MAIN_PLACES.items()}
    if due := topics_due(context.course, progress):
        main["daily"] = main["daily"]._replace(label=Message("home-daily-due", count=len(due)))
    rows = [main["daily"], main["puzzles"]]
    if unfinished_match_id(progress):
        rows.append(going("resume", Message("home-resume"), places.NewMatch(resumes=True)))
    rows += [main["play"], main["free"], main["open"]]
    if progress.has_games():
        rows.append(going("games", Message("home-games"), Menu.GAMES))
    return [*rows, going("rules", Message("home-rules"), places.Lookup()), main["progress"]]


def _chapter_rows(course: Course, out: Outbox, done: set[str]) -> list[Option]:
    """Return a row for each chapter, with its share of exercises done and its count of finished lessons."""
    shares = exercises_by_chapter(course, done)
    rows = []
    for chapter_id, title, lessons in course.chapters().values():
        finished = sum(is_finished(lesson, done) for lesson in lessons)
        note = f"  {_TICK}" if is_chapter_finished(lessons, done) else f"{finished:>2}/{len(lessons)}"
        open_chapter = out.asking(Go(places.Chapter(chapter_id)))
        rows.append(Option(f"chapter-{chapter_id}", title, open_chapter, share=shares[chapter_id], note=note))
    return rows


def chapter(context: Context, place: places.Chapter) -> Activity:
    """Return the list of a chapter's lessons, with the first unfinished one highlighted."""
    return ChoiceList(partial(_chapter_panel, context, place.id))


def _chapter_panel(context: Context, chapter_id: str, out: Outbox) -> Panel:
    _, title, lessons = context.course.chapters()[chapter_id]
    done = context.progress.done()
    is_ticked = is_chapter_finished(lessons, done)
    options = [_lesson_row(lesson, done, out, is_in_ticked_chapter=is_ticked) for lesson in lessons]
    if rules := tuple(sorted(rules_taught(lessons))):
        drill = places.Practice(places.Round.CHAPTER, rules, DAILY, chapter=chapter_id)
        label = Message("chapter-list-row", sign=" ", label=Message("chapter-list-drill"))
        options.append(Option("drill", label, out.asking(Go(drill, instead=True))))
    unfinished = (index for index, lesson in enumerate(lessons) if not is_finished(lesson, done))
    return Panel(title, options=options, highlighted=next(unfinished, None))


def _lesson_row(lesson: Lesson, done: set[str], out: Outbox, *, is_in_ticked_chapter: bool) -> Option:
    """Return a lesson's row in its chapter's list, which says whether it is finished, begun, changed or new."""
    sign = " " if done.isdisjoint(lesson.exercise_keys) else "…"
    note: Words = ""
    if is_finished(lesson, done):
        sign = _TICK
    elif has_changed_since_begun(lesson, done):
        sign = "…"
        note = Message("chapter-list-changed")
    elif is_in_ticked_chapter:
        note = Message("chapter-list-new")
    label = Message("chapter-list-row", sign=sign, label=lesson.title)
    return Option(lesson.id, label, out.asking(Go(places.Lesson(lesson.id), instead=True)), note=note)

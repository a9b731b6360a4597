"""The first screen and a chapter's list. This module imports little, so that they come up at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox, Quit
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.places import Menu, Place
from tutor.activities.core.view import Layout, Role, Shape, Text
from tutor.activities.menus.carry_on import DAILY, thing_to_continue
from tutor.activities.menus.exporting import reminder_rows
from tutor.course.files.chapters import chapter_emblem_of
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, rules_taught
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.progress.record.drafts import unfinished_match_id
from tutor.progress.summary.due import is_practice_done_today, topics_due
from tutor.progress.summary.shares import is_chapter_finished, progress_by_chapter
from tutor.progress.summary.standing import has_changed_since_begun, is_finished
from tutor.progress.summary.work import PUZZLES, Kind, Work, work_title
from tutor.progress.summary.work_progress import WorkState, progress_with

_TICK = "✓"


def home(context: Context, _: Menu) -> Activity:
    """Return the first screen, which has any set work, one thing to continue, three doors and the course."""
    return ChoiceList(partial(_home_panel, context), Layout.MENU)


def _home_panel(context: Context, out: Outbox) -> Panel:
    done = context.progress.done()
    commands: Commands = {
        "rules": out.asking(Go(Menu.RULES_CARD)),
        "look-up": out.asking(Go(places.Lookup())),
        "quit": out.asking(Quit()),
    }
    if not context.is_language_fixed and not context.is_teachers:  # A teacher chooses on their own pages.
        commands["language"] = out.asking(Go(Menu.LANGUAGES))
    if context.profiles:
        commands["profile"] = out.asking(Go(Menu.PROFILES))
    return Panel(
        text=[Text(Message("home-motto"), Role.PROMPT, lead="hive-tutor ")],
        options=[
            *_set_work_rows(context, out),
            thing_to_continue(context, done).banner(out),
            *_doors(context, out),
            *reminder_rows(context, out),
            Option("", Message("home-course")),
            *_chapter_tiles(context.course, out, done),
            Option("rules", Message("home-rules"), out.asking(Go(Menu.RULES_CARD)), shape=Shape.LINK),
            Option("progress", Message("home-progress"), out.asking(Go(Menu.PROGRESS)), shape=Shape.LINK),
        ],
        commands=commands,
        featured=["language", "profile"],
    )


def _set_work_rows(context: Context, out: Outbox) -> list[Option]:
    """Return the work that a teacher has set under its heading, with what is done last."""
    course = context.course
    waiting = []
    finished = []
    for work in context.set_work():
        row = Option(work.id, work_title(work, course), out.asking(Go(_place_of(work, course))))
        progress = progress_with(work, course, context.progress)
        if progress.state is WorkState.DONE:
            note = Message("work-ticked", well=progress.how_well) if progress.how_well else _TICK
            finished.append(row._replace(note=note))
        else:
            waiting.append(row if progress.state is WorkState.NOT_BEGUN else row._replace(note=progress.words))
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


def _doors(context: Context, out: Outbox) -> list[Option]:
    def door(name: str, label: Words, note: Words, place: Place) -> Option:
        return Option(name, label, out.asking(Go(place)), note=note, shape=Shape.DOOR)

    play_note = Message("home-play-note", has_unfinished=bool(unfinished_match_id(context.progress)))
    return [
        door("why-not", Message("home-why-not"), Message("home-why-not-note"), Menu.WHY_NOT),
        door("practise", Message("home-practise"), _practise_note(context), Menu.PRACTISE),
        door("play", Message("home-play-door"), play_note, Menu.PLAY_MENU),
    ]


def _practise_note(context: Context) -> Message:
    if is_practice_done_today(context.progress):
        return Message("home-practise-done")
    return Message("home-practise-note", due=len(topics_due(context.course, context.progress)))


def _chapter_tiles(course: Course, out: Outbox, done: set[str]) -> list[Option]:
    """Return a tile for each chapter, with its share of exercises done and its count of finished lessons."""
    shares = progress_by_chapter(course, done)
    return [
        Option(
            f"chapter-{chapter_id}",
            title,
            out.asking(Go(places.Chapter(chapter_id))),
            share=shares[chapter_id],
            note=_chapter_note(lessons, done),
            shape=Shape.TILE,
            emblem=chapter_emblem_of(chapter_id),
        )
        for chapter_id, title, lessons in course.chapters().values()
    ]


def _chapter_note(lessons: Sequence[Lesson], done: set[str]) -> Message:
    if is_chapter_finished(lessons, done):
        return Message("home-chapter-finished")
    if finished := sum(is_finished(lesson, done) for lesson in lessons):
        return Message("home-chapter-begun", finished=finished, count=len(lessons))
    return Message("home-chapter-size", count=len(lessons))


def chapter(context: Context, place: places.Chapter) -> Activity:
    """Return the list of a chapter's lessons, with the first unfinished one highlighted."""
    if place.id not in context.course.chapters():
        raise TutorError(Message("class-lesson-unavailable"))
    with_this_course = replace(context)  # A class's course may change while the list is open.
    return ChoiceList(partial(_chapter_panel, with_this_course, place.id))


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

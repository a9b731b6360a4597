"""The first screen and a chapter's list. They import little, so that they come up at once."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox, Quit
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.places import Menu, Place
from tutor.activities.core.view import Layout, Picture, Role, Text
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson, rules_taught
from tutor.progress.record.drafts import unfinished_match_id
from tutor.progress.summary.due import topics_due
from tutor.progress.summary.shares import exercises_by_chapter, is_chapter_finished
from tutor.progress.summary.standing import has_changed_since_begun, is_finished, next_lesson
from tutor.progress.summary.work import PUZZLES, Kind, Work, is_done, work_title
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.scenes.scene import Scene

DAILY = 10  # exercises in today's practice
PLACES: dict[str, tuple[str, Place]] = {
    "daily": ("Today's practice", places.Practice(places.Round.TODAY, count=DAILY)),
    "puzzles": ("Puzzles and drills", Menu.PUZZLES),
    "play": ("Play against the tutor", places.NewMatch()),
    "free": ("Free play", Menu.FREE_PLAY),
    "open": ("Open a game or set up a position", Menu.OPEN),
    "progress": ("Your progress", Menu.PROGRESS),
}
_EMBLEM = {(0, 0): "wA", (0, 1): "bG", (0, -1): "wQ", (-1, 2): "bQ", (1, -1): "wB", (0, 2): "bS"}


def home(context: Context, _: Menu) -> Activity:
    board = Board({Hex(*at): (Piece(Colour(code[0]), Insect(code[1])),) for at, code in _EMBLEM.items()})
    return ChoiceList(partial(_home, context), Layout.MENU, Picture(Scene(board), frozenset(board.stacks)))


def _home(context: Context, out: Outbox) -> Panel:
    def going(name: str, label: str, place: Place) -> Option:
        return Option(name, label, out.asking(Go(place)))

    def standard(name: str, suffix: str = "") -> Option:
        label, place = PLACES[name]
        return going(name, label + suffix, place)

    progress, course = context.progress, context.course
    done, last = progress.done(), progress.note("lesson")
    due = len(topics_due(course, progress))
    options = [
        standard("daily", f" ({due} {'topic' if due == 1 else 'topics'} due)" if due else ""),
        standard("puzzles"),
        *(
            [going("resume", "Go on with your game", places.NewMatch(resumes=True))]
            if unfinished_match_id(progress)
            else []
        ),
        *map(standard, ("play", "free", "open")),
        *([going("games", "Your games", Menu.GAMES)] if progress.has_games() else []),
        going("rules", "Rules and terms", places.Lookup()),
        standard("progress"),
        Option("", ""),
    ]
    if lesson := next_lesson(course, done, last):
        options.insert(
            0, going("continue", f"{'Continue' if last else 'Start'}: {lesson.title}", places.Lesson(lesson.id))
        )
    if work := context.set_work():
        rows = [(one, is_done(one, course, progress)) for one in work]
        options[:0] = [
            Option("", "From your teacher"),
            *(
                going(one.id, work_title(one, course), _place_of(one, course))._replace(note="✓" if finished else "")
                for one, finished in sorted(rows, key=lambda row: row[1])
            ),
            Option("", "On your own"),
        ]
    commands: Commands = {"look-up": out.asking(Go(places.Lookup())), "quit": out.asking(Quit())}
    commands |= {"profile": out.asking(Go(Menu.PROFILES))} if context.profiles else {}
    shares = exercises_by_chapter(course, done)
    for chapter_id, title, lessons in course.chapters().values():
        finished = sum(is_finished(lesson, done) for lesson in lessons)
        count = "  ✓" if is_chapter_finished(lessons, done) else f"{finished:>2}/{len(lessons)}"
        row = going(f"chapter-{chapter_id}", title, places.Chapter(chapter_id))
        options.append(row._replace(share=shares[chapter_id], note=count))
    return Panel(
        text=[Text("Learn the rules of Hive. Try any move, and see why.", Role.PROMPT, "hive-tutor ")],
        options=options,
        commands=commands,
        featured=["look-up", "profile"],
    )


def _place_of(work: Work, course: Course) -> Place:
    if work.kind is Kind.OWN_PUZZLES:
        themes = tuple(one.theme for one in course.own_puzzles().puzzles)
        return places.Practice(places.Round.SET_WORK, themes, len(themes), own_puzzles=True)
    if work.kind is Kind.THEME:
        return places.Practice(places.Round.SET_WORK, (work.name,), PUZZLES)
    return places.Lesson(work.name) if work.kind is Kind.LESSON else Menu.EXAM


def chapter(context: Context, place: places.Chapter) -> Activity:
    def panel(out: Outbox) -> Panel:
        _, title, lessons = context.course.chapters()[place.id]
        done = context.progress.done()
        finished = [is_finished(lesson, done) for lesson in lessons]
        is_ticked = is_chapter_finished(lessons, done)
        options = [_lesson_row(lesson, done, out, is_in_ticked_chapter=is_ticked) for lesson in lessons]
        if rules := tuple(sorted(rules_taught(lessons))):
            drill = Go(places.Practice(places.Round.CHAPTER, rules, DAILY, chapter=place.id), instead=True)
            options.append(Option("drill", "  Drill this chapter's rules", out.asking(drill)))
        return Panel(title, options=options, highlighted=None if all(finished) else finished.index(False))

    return ChoiceList(panel)


def _lesson_row(lesson: Lesson, done: set[str], out: Outbox, *, is_in_ticked_chapter: bool) -> Option:
    """Return a lesson's row in its chapter's list, which says whether it is finished, begun, changed or new."""
    sign = " " if done.isdisjoint(lesson.exercise_keys) else "…"
    note = ""
    if is_finished(lesson, done):
        sign = "✓"
    elif has_changed_since_begun(lesson, done):
        sign = "…"
        note = "changed since you began"
    elif is_in_ticked_chapter:
        note = "new in this chapter"
    go = Go(places.Lesson(lesson.id), instead=True)
    return Option(lesson.id, f"{sign} {lesson.title}", out.asking(go), note=note)

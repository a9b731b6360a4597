"""The progress screen, which says what has been done and what to do next."""

from collections import Counter
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Layout, Role, Text
from tutor.course.files.contents import Course
from tutor.course.files.puzzles import THEMES
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message, sentences
from tutor.progress.summary.shares import is_chapter_finished, lessons_finished, puzzles_by_theme, puzzles_solved
from tutor.progress.summary.standing import LAST_LESSON_NOTE, Mastery, mastery, next_lesson, rule_to_practise

# The rules that have been met are listed in this order of mastery, each in its role.
_ROLES = {Mastery.MASTERED: Role.RIGHT, Mastery.LEARNING: Role.PLAIN, Mastery.SHAKY: Role.PLAIN}
_DRILL_LENGTH = 5
_GAP = Option("", "")


def progress_screen(context: Context, _: places.Menu) -> Activity:
    """Return the progress screen. Each of its rows leads to a lesson, a rule or some practice."""
    return ChoiceList(partial(_panel, context), Layout.MENU)


def _panel(context: Context, out: Outbox) -> Panel:
    done = context.progress.done()
    options = []
    if lesson := next_lesson(context.course, done, context.progress.note(LAST_LESSON_NOTE)):
        label = Message("progress-screen-next-lesson", lesson=lesson.title)
        options.append(Option("lesson", label, out.asking(Go(places.Lesson(lesson.id)))))
    options += _rule_rows(context, out)
    options += _puzzle_rows(context, out, done)
    return Panel(Message("progress-screen-heading"), _summary(context.course, done), options)


def _summary(course: Course, done: set[str]) -> list[Text]:
    """Return the paragraphs that name the finished chapters, and count the lessons and puzzles."""
    text = []
    chapters = course.chapters().values()
    if titles := tuple(chapter.title for chapter in chapters if is_chapter_finished(chapter.lessons, done)):
        text.append(Text(Message("progress-screen-chapters", chapters=titles), Role.RIGHT))
    counts = []
    lessons = lessons_finished(course, done)
    if lessons.done:
        counts.append(Message("progress-screen-lessons", count=lessons.done, total=lessons.total))
    if solved := puzzles_solved(done):
        counts.append(Message("progress-screen-puzzles", count=solved))
    return [*text, Text(sentences(*counts) if counts else Message("progress-screen-nothing-yet"))]


def _rule_rows(context: Context, out: Outbox) -> list[Option]:
    """Return the rule to practise, if any needs it, and a row for each rule that has been met."""
    rules = mastery(context.progress.attempts())
    rows = []
    if weakest := rule_to_practise(rules):
        drill = places.Practice(places.Round.TOPIC, (weakest,), count=_DRILL_LENGTH)
        rows.append(Option("drill", Message("progress-screen-practise", rule=title(weakest)), out.asking(Go(drill))))
    met = [
        Option(rule, title(rule), out.asking(Go(places.Lookup(rule))), role, note=level.label)
        for level, role in _ROLES.items()
        for rule, tally in rules.items()
        if tally.level is level
    ]
    if met:
        rows += [_GAP, Option("", Message("progress-screen-rules")), *met]
    return rows


def _puzzle_rows(context: Context, out: Outbox, done: set[str]) -> list[Option]:
    """Return the rating, and a row for each theme that has been tried. Retired puzzles count too."""
    attempts = [attempt for attempt in context.progress.attempts() if attempt.theme in THEMES]
    if not attempts and not puzzles_solved(done):
        return []
    first_attempts = {attempt.exercise: attempt for attempt in reversed(attempts)}.values()
    tried = Counter(attempt.theme for attempt in first_attempts)
    unaided = Counter(attempt.theme for attempt in first_attempts if attempt.correct and not attempt.helped)
    shares = puzzles_by_theme(context.course, done)
    rows = [_GAP, Option("", Message("puzzle-menu-rating", rating=context.progress.rating()))]
    for theme, name in THEMES.items():
        solved = shares[theme].done if theme in shares else 0
        if solved > tried[theme]:
            note = Message("progress-screen-solved", count=solved)
        elif tried[theme]:
            note = Message("progress-screen-first-time", right=unaided[theme], tried=tried[theme])
        else:
            continue
        rows.append(Option(theme, name, out.asking(Go(places.Practice(places.Round.TOPIC, (theme,)))), note=note))
    return rows

"""The progress screen: what has been done, and what to do next."""

from collections import Counter

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Layout, Role, Text
from tutor.course.files.puzzles import THEMES
from tutor.explainer.wording.phrases import counted, listed
from tutor.explainer.wording.refusals import title
from tutor.progress.summary.shares import is_chapter_finished, lessons_finished, puzzles_by_theme, puzzles_solved
from tutor.progress.summary.standing import Mastery, mastery, next_lesson, rule_to_practise

_ROLES = {Mastery.MASTERED: Role.RIGHT, Mastery.LEARNING: Role.PLAIN, Mastery.SHAKY: Role.PLAIN}


def progress(context: Context, _: places.Menu) -> Activity:
    return ChoiceList(lambda out: _panel(context, out), Layout.MENU)


def _puzzle_rows(context: Context, out: Outbox, done: set[str]) -> list[Option]:
    """Return the rating, and a row for each theme that has been tried. Retired puzzles count too."""
    attempts = [attempt for attempt in context.progress.attempts() if attempt.theme in THEMES]
    if not attempts and not puzzles_solved(done):
        return []
    firsts = {attempt.exercise: attempt for attempt in reversed(attempts)}.values()
    tried = Counter(attempt.theme for attempt in firsts)
    unaided = Counter(attempt.theme for attempt in firsts if attempt.correct and not attempt.helped)
    shares = puzzles_by_theme(context.course, done)
    rows = [Option("", ""), Option("", f"Puzzles (your rating: {context.progress.rating()})")]
    for theme, name in THEMES.items():
        solved = shares[theme].done if theme in shares else 0
        if solved or tried[theme]:
            note = f"{unaided[theme]} of {tried[theme]} right first time"
            if solved > tried[theme]:
                note = f"{solved} solved"
            rows.append(Option(theme, name, out.asking(Go(places.Practice(places.Round.TOPIC, (theme,)))), note=note))
    return rows


def _rule_rows(context: Context, out: Outbox) -> list[Option]:
    """Return the rule to practise, if any needs it, and a row for each rule that has been met."""
    rules = mastery(context.progress.attempts())
    rows = [
        Option(rule, title(rule), out.asking(Go(places.Lookup(rule))), role, note=level.words)
        for level, role in _ROLES.items()
        for rule, tally in rules.items()
        if tally.level is level
    ]
    if rows:
        rows[:0] = [Option("", ""), Option("", "Rules that you have met")]
    if weakest := rule_to_practise(rules):
        drill = places.Practice(places.Round.TOPIC, (weakest,), count=5)
        rows.insert(0, Option("drill", f"Practise the rule: {title(weakest)}", out.asking(Go(drill))))
    return rows


def _panel(context: Context, out: Outbox) -> Panel:
    course = context.course
    done = context.progress.done()
    options = []
    if lesson := next_lesson(course, done, context.progress.note("lesson")):
        options.append(Option("lesson", f"Next lesson: {lesson.title}", out.asking(Go(places.Lesson(lesson.id)))))
    options += _rule_rows(context, out)
    options += _puzzle_rows(context, out, done)
    chapters = [name for _, name, lessons in course.chapters().values() if is_chapter_finished(lessons, done)]
    finished = lessons_finished(course, done)
    summary = []
    if finished.done:
        summary.append(f"You have finished {counted(finished.done, 'lesson')} of {finished.total}.")
    if solved := puzzles_solved(done):
        summary.append(f"You have solved {counted(solved, 'puzzle')}.")
    ticked = Text(f"Finished: {listed(chapters)}" if chapters else "", Role.RIGHT)
    return Panel("Your progress", [ticked, " ".join(summary) or "A lesson takes a minute or two."], options)

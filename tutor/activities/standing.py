"""The progress screen: what has been done, and what to do next."""

from collections import Counter

from tutor.activities import places
from tutor.activities.context import Activity, Context
from tutor.activities.effects import Go, Outbox
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.choosing import Choosing
from tutor.activities.view import Layout, Role, Text
from tutor.course.puzzles import THEMES
from tutor.explainer.wording.phrases import counted, listed
from tutor.explainer.wording.refusals import title
from tutor.progress.standing import Grasp, is_finished, mastery, next_lesson

_ROLES = {Grasp.MASTERED: Role.RIGHT, Grasp.LEARNING: Role.PLAIN, Grasp.SHAKY: Role.PLAIN}


def progress(context: Context, _: places.Menu) -> Activity:
    return Choosing(lambda out: _panel(context, out), Layout.MENU)


def _puzzle_rows(context: Context, out: Outbox) -> list[Option]:
    """The rating, and each theme that has been tried."""
    attempts = [one for one in context.progress.attempts() if one.theme in THEMES]
    firsts = {one.exercise: one for one in reversed(attempts)}.values()
    tried = Counter(one.theme for one in firsts)
    unaided = Counter(one.theme for one in firsts if one.correct and not one.helped)
    rows = [
        Option(
            theme,
            name,
            out.asking(Go(places.Practice(name, (theme,)))),
            note=f"{unaided[theme]} of {tried[theme]} right first time",
        )
        for theme, name in THEMES.items()
        if tried[theme]
    ]
    return [Option("", ""), Option("", f"Puzzles (your rating: {context.progress.rating()})"), *rows] if rows else []


def _panel(context: Context, out: Outbox) -> Panel:
    course, done = context.course, context.progress.done()
    met = {rule: one for rule, one in mastery(context.progress.attempts()).items() if one.level is not Grasp.NEW}
    lessons = sum(is_finished(lesson, done) for lesson in course.lessons)
    chapters = [name for name, some in course.chapters().items() if all(is_finished(one, done) for one in some)]
    options = []
    if lesson := next_lesson(course, done, context.progress.setting("lesson")):
        options.append(Option("lesson", f"Next lesson: {lesson.title}", out.asking(Go(places.Lesson(lesson.id)))))
    if weakest := max(met, key=lambda rule: (met[rule].level is Grasp.SHAKY, met[rule].mistakes), default=None):
        drill = places.Practice(title(weakest), (weakest,), count=5)
        options += [
            Option("drill", f"Practise the rule: {title(weakest)}", out.asking(Go(drill))),
            Option("", ""),
            Option("", "Rules that you have met"),
        ]
    for level, role in _ROLES.items():
        for rule in (rule for rule, one in met.items() if one.level is level):
            options.append(Option(rule, title(rule), out.asking(Go(places.Lookup(rule))), role, note=level.words))
    options += _puzzle_rows(context, out)
    summary = (
        f"You have finished {counted(lessons, 'lesson')} of {len(course.lessons)}."
        if lessons
        else "A lesson takes a minute or two."
    )
    return Panel(
        "Your progress", [Text(f"Finished: {listed(chapters)}" if chapters else "", Role.RIGHT), summary], options
    )

"""The lists behind the progress screen: how each rule stands, and each theme of puzzles."""

from collections import Counter
from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.course.files.puzzles import THEMES
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message
from tutor.progress.summary.shares import puzzles_by_theme
from tutor.progress.summary.standing import Mastery, mastery


def progress_by_rule(context: Context, _: places.Menu) -> Activity:
    """Return the rules that have been met, under a heading for each level. Each row leads to the lookup."""
    return ChoiceList(partial(_rule_panel, context))


def _rule_panel(context: Context, out: Outbox) -> Panel:
    rules = mastery(context.progress.attempts())
    options = []
    for level in (Mastery.SHAKY, Mastery.LEARNING, Mastery.MASTERED):
        if at_level := [rule for rule, tally in rules.items() if tally.level is level]:
            options.append(Option("", Message("progress-by-rule-level", level=level.label)))
            options += [Option(rule, title(rule), out.asking(Go(places.Lookup(rule)))) for rule in at_level]
    if options:
        return Panel(Message("progress-by-rule-heading"), options=options)
    look_up = Option("rules", Message("lookup-heading"), out.asking(Go(places.Lookup(), instead=True)))
    return Panel(Message("progress-by-rule-heading"), [Message("progress-by-rule-empty")], [look_up])


def progress_by_theme(context: Context, _: places.Menu) -> Activity:
    """Return the rating, and a row for each theme that has been tried. Retired puzzles count too."""
    return ChoiceList(partial(_theme_panel, context))


def _theme_panel(context: Context, out: Outbox) -> Panel:
    attempts = [attempt for attempt in context.progress.attempts() if attempt.theme in THEMES]
    first_attempts = {attempt.exercise: attempt for attempt in reversed(attempts)}.values()
    tried = Counter(attempt.theme for attempt in first_attempts)
    unaided = Counter(attempt.theme for attempt in first_attempts if attempt.correct and not attempt.helped)
    shares = puzzles_by_theme(context.course, context.progress.done())
    rows = []
    for theme, name in THEMES.items():
        solved = shares[theme].done if theme in shares else 0
        if solved > tried[theme]:
            note = Message("progress-screen-solved", count=solved)
        elif tried[theme]:
            note = Message("progress-by-theme-first-time", right=unaided[theme], tried=tried[theme])
        else:
            continue
        rows.append(Option(theme, name, out.asking(Go(places.Practice(places.Round.TOPIC, (theme,)))), note=note))
    rows.append(Option("puzzles", Message("progress-by-theme-all"), out.asking(Go(places.Menu.PUZZLES, instead=True))))
    return Panel(Message("puzzle-menu-rating", rating=context.progress.rating()), options=rows)

"""Mastery and mistakes, rule by rule."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from tutor.app.looks import BAD, GOOD, QUIET
from tutor.app.screens.base import TutorScreen
from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.menu import Item, Menu
from tutor.explainer.wording.refusals import title
from tutor.progress.standing import Share, exercises_done, is_finished, mastery

_STYLES = {"shaky": BAD, "learning": "", "mastered": GOOD, "new": QUIET}


class ProgressScreen(TutorScreen):
    AUTO_FOCUS = "Menu"

    def __init__(self) -> None:
        super().__init__()
        self.menu, self._totals = Menu(), Static(id="title")

    def compose(self) -> ComposeResult:
        yield Static("Your progress", classes="bar")
        yield self._totals
        yield Static(f"   {'Rule':<30} {'Mastery':<20} Right  Mistakes", classes="columns")
        yield self.menu
        yield Static("Weakest first. Choose a rule to read it and open its lesson.", id="coach")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        journal, lessons = self.tutor.journal, self.tutor.course.lessons
        done, rules = journal.done(), mastery(journal.attempts())
        exercises, mastered = exercises_done(lessons, done), sum(one.level == "mastered" for one in rules.values())
        self._totals.update(
            f"{sum(is_finished(lesson, done) for lesson in lessons)} of {len(lessons)} lessons, "
            f"{exercises.done} of {exercises.total} exercises, {mastered} of {len(rules)} rules mastered."
        )
        items = []
        for rule, one in sorted(rules.items(), key=lambda item: (list(_STYLES).index(item[1].level), item[1].score)):
            level = (f"{Share(round(one.score * 10), 10).bar(10)} {one.level:<9}", _STYLES[one.level])
            row = Content.assemble(f"{title(rule):<30} ", level, f" {one.right:>5}  {one.mistakes:>8}")
            items.append(Item(row, partial(self.tutor.go.lookup, rule)))
        self.menu.offer(items)
        self.tutor.show_warnings()

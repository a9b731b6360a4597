"""A lesson or puzzle file as its author writes it. Nothing is recorded."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Outbox
from tutor.activities.core.events import Changed, Chose, Event, Shown
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Focus, Layout, Role, Text, View
from tutor.activities.learn.task_attempt import TaskAttempt
from tutor.activities.learn.task_record import TaskRecord
from tutor.course.files.draft import Draft, read_draft
from tutor.errors import printable
from tutor.explainer.wording.phrases import counted
from tutor.progress.summary.standing import Share
from tutor.search.budget import Budget


def _read(path: Path, _: Budget) -> Draft:
    return read_draft(path)


class Preview:
    def __init__(self, context: Context, place: places.Preview) -> None:
        self._context, self._path, self._out = context, place.path, Outbox()
        self._reading, self._draft = Background(self._out), Draft(place.path.name, [], [])
        self.task_attempt: TaskAttempt | None = None
        self.index = 0

    def _take(self, draft: Draft) -> None:
        """It stays on the page with the same id. While a lesson is broken, the last sound pages stand."""
        self._draft = draft if draft.pages else draft._replace(pages=self._draft.pages)
        ids = [page.id for page in draft.pages]
        if ids:
            self._turn_to(
                ids.index(self.task_attempt.page.id)
                if self.task_attempt and self.task_attempt.page.id in ids
                else self.index
            )

    def _turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self._draft.pages) - 1))
        page = self._draft.pages[self.index]
        self.task_attempt = TaskAttempt(
            self._context,
            self._out,
            page,
            TaskRecord(self._context.progress, self._out),
        )

    def _panel(self) -> Panel:
        title, pages, problems = self._draft
        panel = Panel(printable(title), commands={"back": self._out.asking(Leave())}, focus=Focus.NONE)
        if self.task_attempt:
            is_last = self.index + 1 == len(pages)
            onward = Option(
                "next",
                "Back to the start" if is_last else "Next",
                partial(self._turn_to, 0 if is_last else self.index + 1),
            )
            again = Option("restart", "Start this page again", partial(self._turn_to, self.index))
            panel = self.task_attempt.panel(printable(f"{title} · {self.task_attempt.page.id}"), onward, again, None)
            panel.commands["previous"] = partial(self._turn_to, self.index - 1)
            panel.place = Share(self.index + 1, len(pages)) if len(pages) <= 20 else None
        if problems:
            told = [
                Text(printable(one.message), Role.WRONG, f"Line {one.line}:" if one.line else "The file:")
                for one in problems
            ]
            panel.text = [*told, *panel.text]
        panel.status = self._reading.words or (counted(len(problems), "problem") if problems else "✓ Proved")
        return panel

    def handle(self, event: Event) -> list[Effect]:
        if isinstance(event, Changed | Shown):
            self._reading.start("Checking…", partial(_read, self._path), self._take)
        elif self._reading.is_busy and not isinstance(event, Chose):
            self._reading.handle(event)
        elif self.task_attempt and not self._reading.is_busy:
            self.task_attempt.handle(event, self._panel())
        elif isinstance(event, Chose) and event.id == "back":
            self._out.ask(Leave())
        return self._out.take()

    def view(self) -> View:
        return self.task_attempt.view(self._panel()) if self.task_attempt else self._panel().view(Layout.MENU)

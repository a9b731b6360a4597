"""This module shows a lesson or puzzle file to its author as they write it. Nothing is recorded."""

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
from tutor.course.files.lesson import FileProblem
from tutor.errors import printable, printable_words
from tutor.language.message import Message, Words
from tutor.progress.summary.standing import Share
from tutor.search.budget import Budget

_MOST_COUNTED_PAGES = 20  # A longer file has no row of signs for its pages.


def _read(path: Path, _: Budget) -> Draft:
    return read_draft(path)


def _problem_text(problem: FileProblem) -> Text:
    lead = Message("preview-line", line=problem.line) if problem.line else Message("preview-whole-file")
    return Text(printable(problem.message), Role.WRONG, lead)


class Preview:
    """This activity plays a file's pages, with its problems above them, and reads it again whenever it changes."""

    def __init__(self, context: Context, place: places.Preview) -> None:
        self._context = context
        self._path = place.path
        self._out = Outbox()
        self._reading = Background(self._out)
        self._draft = Draft(place.path.name, [], [])
        self.task_attempt: TaskAttempt | None = None
        self.index = 0

    def _take_draft(self, draft: Draft) -> None:
        """Show the file as it now is, at the page with the same id. While it is broken, the last sound pages stand."""
        if not draft.pages:
            self._draft = draft._replace(pages=self._draft.pages)
            return
        self._draft = draft
        page_ids = [page.id for page in draft.pages]
        if self.task_attempt and self.task_attempt.page.id in page_ids:
            self.index = page_ids.index(self.task_attempt.page.id)
        self._turn_to(self.index)

    def _turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self._draft.pages) - 1))
        record = TaskRecord(self._context.progress, self._out)
        self.task_attempt = TaskAttempt(self._context, self._out, self._draft.pages[self.index], record)

    def _page_panel(self, attempt: TaskAttempt) -> Panel:
        page_count = len(self._draft.pages)
        if self.index + 1 == page_count:
            onward = Option("next", Message("preview-back-to-start"), partial(self._turn_to, 0))
        else:
            onward = Option("next", Message("task-next"), partial(self._turn_to, self.index + 1))
        again = Option("restart", Message("task-restart"), partial(self._turn_to, self.index))
        heading = Message("preview-heading", title=self._draft.title, page=attempt.page.id)
        panel = attempt.panel(printable_words(heading), onward, again, None)
        panel.commands["previous"] = partial(self._turn_to, self.index - 1)
        if page_count <= _MOST_COUNTED_PAGES:
            panel.place = Share(self.index + 1, page_count)
        return panel

    def _status(self) -> Words:
        if self._reading.is_busy:
            return self._reading.words
        if self._draft.problems:
            return Message("preview-problems", count=len(self._draft.problems))
        return Message("preview-proved")

    def _panel(self) -> Panel:
        if self.task_attempt:
            panel = self._page_panel(self.task_attempt)
        else:
            leave = self._out.asking(Leave())
            panel = Panel(printable_words(self._draft.title), commands={"back": leave}, focus=Focus.NONE)
        panel.text = [*map(_problem_text, self._draft.problems), *panel.text]
        panel.status = self._status()
        return panel

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and return what it calls for."""
        if isinstance(event, Changed | Shown):
            self._reading.start(Message("preview-checking"), partial(_read, self._path), self._take_draft)
        elif self._reading.is_busy and not isinstance(event, Chose):
            self._reading.handle(event)
        elif self.task_attempt and not self._reading.is_busy:
            self.task_attempt.handle(event, self._panel())
        elif isinstance(event, Chose) and event.id == "back":
            self._out.ask(Leave())
        return self._out.take()

    def view(self) -> View:
        """Return what is on screen."""
        if self.task_attempt:
            return self.task_attempt.view(self._panel())
        return self._panel().view(Layout.MENU)

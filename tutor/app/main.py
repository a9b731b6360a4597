"""The app, which runs a session, carries out its effects and has the screen draw its view."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event as Flag
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.timer import Timer

from tutor.activities.core.context import Context
from tutor.activities.core.effects import (
    Copy,
    FaceEffect,
    Notify,
    Quit,
    ReadFiles,
    SaveFile,
    Search,
    SwitchProfile,
    Wait,
)
from tutor.activities.core.events import Changed, Event, Failed, Found, Tick
from tutor.activities.core.places import Place, Preview
from tutor.activities.session import Session
from tutor.app.looks import DARK_THEME, LIGHT_THEME
from tutor.app.repeats import RepeatGuard
from tutor.app.screen import TutorScreen
from tutor.app.wrapping import with_line_ends
from tutor.errors import TutorError, printable
from tutor.language.formatter import Language
from tutor.language.spelling import reading_length
from tutor.progress.storage.journal import Journal
from tutor.search.budget import Budget, OutOfTimeError

_WATCH_SECONDS = 0.3

# A notice stays for a few seconds, and for longer the more there is to read.
_LEAST_NOTICE_SECONDS = 4
_MOST_NOTICE_SECONDS = 15
_NOTICE_CHARACTERS_A_SECOND = 20

# These follow the style sheet. A notice has a border and padding, and stands beside a scroll bar.
_WIDEST_NOTICE = 60
_NOTICE_SHARE = 0.9
_NOTICE_MARGINS = 3
_SCROLL_BAR = 2


class TutorApp(App[str]):
    """The terminal app. It ends with the name of a profile if the learner has asked for another."""

    TITLE = "hive-tutor"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    CSS_PATH = "tutor.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(
        self,
        context: Context,
        journal: Journal,
        start: Place | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`start` opens over the home screen. `clock` gives the seconds by which a double click is known."""
        super().__init__()
        context.is_animated &= self.animation_level != "none"
        self.session = Session(context, journal)
        self._start = start
        self._repeats = RepeatGuard(self.send, clock)
        self._timer: Timer | None = None
        self._called_off = Flag()
        self._stamp: object = None  # This changes whenever the file that is being previewed does.
        for theme in (DARK_THEME, LIGHT_THEME):
            self.register_theme(theme)
        self.set_reactive(App.theme, self._wanted_theme)  # Assigning it would have the stylesheet parsed twice.
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> TutorScreen:
        """Give Textual the app's one screen."""
        self.face = TutorScreen(self.send, self._repeats, lambda: self.perform(self.session.start(self._start)))
        return self.face

    async def on_event(self, event: events.Event) -> None:
        """Deal with keys and pastes at once. Textual would queue some at a widget, where others overtake them."""
        if isinstance(event, events.Paste):
            self.face.take_paste(event.text)
        elif not (isinstance(event, events.Key) and not event.is_forwarded and await self.face.take_key(event)):
            await super().on_event(event)

    def on_mount(self) -> None:
        """Start to watch the file that is being previewed, if there is one."""
        if isinstance(self._start, Preview):
            self.set_interval(_WATCH_SECONDS, partial(self._watch, self._start.path))

    def _watch(self, path: Path) -> None:
        with suppress(OSError):  # An editor may save by removing the file and writing it afresh.
            status = path.stat()
            stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
            if stamp != self._stamp:
                self._stamp = stamp
                self.send(Changed())

    def on_unmount(self) -> None:
        """Call off any search, so that its thread lets the program end."""
        self._called_off.set()

    def send(self, event: Event, made_on: int | None = None) -> None:
        """Act on an event. `made_on` is the number of the view on which the learner made it."""
        self.perform(self.session.handle(event, made_on))

    def perform(self, effects: list[FaceEffect]) -> None:
        """Carry out a session's effects, and draw its view."""
        for effect in effects:
            self._carry_out(effect)
        if self.face.is_attached:
            self.theme = self._wanted_theme
            self.face.draw(self.session)

    @property
    def _wanted_theme(self) -> str:
        return (DARK_THEME if self.session.context.is_dark else LIGHT_THEME).name

    def _carry_out(self, effect: FaceEffect) -> None:
        language = self.session.context.language
        match effect:
            case Search(job):
                self._start_search(job)
            case Wait():
                self._start_timer(effect.seconds_in(language))
            case Notify(""):
                self.clear_notifications()
            case Notify(words, is_warning):
                self._show_notice(language.text(words), is_warning=is_warning)
            case Copy(words):
                self.copy_to_clipboard(language.text(words))
            case ReadFiles(job):
                self.send(_outcome(job))
            case SaveFile():
                self.send(_outcome(partial(_save, effect, language)))
            case SwitchProfile(name):
                self.exit(name)
            case Quit():
                self.exit()

    def _start_timer(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(seconds, lambda: self.send(Tick())) if seconds else None

    def _show_notice(self, text: str, *, is_warning: bool) -> None:
        seconds = min(_LEAST_NOTICE_SECONDS + reading_length(text) / _NOTICE_CHARACTERS_A_SECOND, _MOST_NOTICE_SECONDS)
        width = min(_WIDEST_NOTICE, int((self.size.width - _SCROLL_BAR) * _NOTICE_SHARE)) - _NOTICE_MARGINS
        lines = with_line_ends(Content(printable(text)), max(width, 2))
        self.notify(lines.plain, severity="warning" if is_warning else "information", markup=False, timeout=seconds)

    def _start_search(self, job: Callable[[Budget], object] | None) -> None:
        self._called_off.set()
        self._called_off = Flag()
        if job:
            self.run_worker(partial(self._search, job, self._called_off), thread=True)

    def _search(self, job: Callable[[Budget], object], called_off: Flag) -> None:
        """Run a job in its own thread. Once it is called off, nothing follows from it."""
        with suppress(OutOfTimeError):
            outcome = _outcome(partial(job, Budget(is_cancelled=called_off.is_set)))
            self.call_later(self._end_search, outcome, called_off)

    def _end_search(self, outcome: Found | Failed, called_off: Flag) -> None:
        if not called_off.is_set():
            self.send(outcome)


def _outcome(job: Callable[[], object]) -> Found | Failed:
    try:
        return Found(job())
    except TutorError as error:
        return Failed(error)


def _save(effect: SaveFile, language: Language) -> object:
    from tutor.drawing.files import file_text
    from tutor.notation.saving import save

    save(effect.path, file_text(effect.content, language), overwrite=effect.overwrite)
    return effect.path.absolute()

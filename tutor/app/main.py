"""The app: it runs a session, carries out its effects, and has the screen draw its view."""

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
from tutor.errors import TutorError, printable
from tutor.language.formatter import Language
from tutor.progress.storage.journal import Journal
from tutor.search.budget import Budget, OutOfTimeError

_WATCH_SECONDS = 0.3


class TutorApp(App[str]):
    """It ends with the name of a profile if the learner has asked for another."""

    TITLE = "hive-tutor"
    ALLOW_SELECT = ENABLE_COMMAND_PALETTE = False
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
        self.session, self._start = Session(context, journal), start
        self._repeats = RepeatGuard(self.send, clock)
        self._timer: Timer | None = None
        self._called_off = Flag()
        self._stamp: object = None  # of the file that is being previewed
        for theme in (DARK_THEME, LIGHT_THEME):
            self.register_theme(theme)
        self.set_reactive(App.theme, self._wanted_theme)  # assigning it would have the stylesheet parsed twice
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> TutorScreen:
        self.face = TutorScreen(self.send, self._repeats, lambda: self.perform(self.session.start(self._start)))
        return self.face

    async def on_event(self, event: events.Event) -> None:
        """Deal with keys and pastes at once. Textual would queue some at a widget, where others overtake them."""
        if isinstance(event, events.Paste):
            self.face.take_paste(event.text)
        elif not (isinstance(event, events.Key) and not event.is_forwarded and await self.face.take_key(event)):
            await super().on_event(event)

    def on_mount(self) -> None:
        if isinstance(self._start, Preview):
            self.set_interval(_WATCH_SECONDS, partial(self._watch, self._start.path))

    def _watch(self, path: Path) -> None:
        with suppress(OSError):  # an editor may save by removing the file, and writing it afresh
            status = path.stat()
            stamp, self._stamp = self._stamp, (status.st_mtime_ns, status.st_size, status.st_ino)
            if stamp != self._stamp:
                self.send(Changed())

    def on_unmount(self) -> None:
        self._called_off.set()

    def send(self, event: Event, made_on: int | None = None) -> None:
        """Act on an event. `made_on` is the number of the view on which the learner made it."""
        self.perform(self.session.handle(event, made_on))

    def perform(self, effects: list[FaceEffect]) -> None:
        for effect in effects:
            self._carry_out(effect)
        if self.face.is_attached:
            self.theme = self._wanted_theme
            view = self.session.view()
            self.face.draw(view, self.session.view_number, *self.session.serials)

    @property
    def _wanted_theme(self) -> str:
        return (DARK_THEME if self.session.context.is_dark else LIGHT_THEME).name

    def _carry_out(self, effect: FaceEffect) -> None:
        match effect:
            case Search(job):
                self._called_off.set()
                self._called_off = called_off = Flag()
                if job:
                    self.run_worker(lambda: self._search(job, called_off), thread=True)
            case Wait():
                seconds = effect.seconds_in(self.session.context.language)
                if self._timer:
                    self._timer.stop()
                self._timer = self.set_timer(seconds, lambda: self.send(Tick())) if seconds else None
            case Notify(message, is_warning):
                if not message:
                    self.clear_notifications()
                else:
                    seconds = min(4 + len(message) / 20, 15)
                    self.notify(
                        printable(message),
                        severity="warning" if is_warning else "information",
                        markup=False,
                        timeout=seconds,
                    )
            case Copy(text):
                self.copy_to_clipboard(text)
            case ReadFiles(job):
                self.send(_outcome(job))
            case SaveFile():
                self.send(_outcome(lambda: _save(effect, self.session.context.language)))
            case SwitchProfile(name):
                self.exit(name)
            case Quit():
                self.exit()

    def _search(self, job: Callable[[Budget], object], called_off: Flag) -> None:
        """In a thread. Once it is called off, nothing follows from it."""
        with suppress(OutOfTimeError):
            outcome = _outcome(lambda: job(Budget(is_cancelled=called_off.is_set)))
            self.call_later(lambda: None if called_off.is_set() else self.send(outcome))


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

"""`hive-tutor` opens the app. Every other command that opens it goes through `launch` too."""

from __future__ import annotations

import gc
import os
import threading
from argparse import Namespace
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from tutor.activities.core.context import Context
from tutor.activities.core.places import Place
from tutor.cli.importing import collector_paused
from tutor.cli.learner import course_of, progress_path, report_unsaved
from tutor.cli.stopping import Stopped, on_end_signal
from tutor.cli.system_language import system_wishes
from tutor.course.files.contents import Course
from tutor.errors import TutorError
from tutor.language.catalogue import LANGUAGE_NOTE, preferred_language
from tutor.language.message import Message
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import data_folder, profiles

if TYPE_CHECKING:
    from tutor.app.main import TutorApp

_OBJECTS_PER_COLLECTION = 20_000  # With the usual 700, building the first screen sets off dozens of collections.
_LAST_SECONDS = 3  # The app has this long to quit in, once its terminal has closed.


def run(arguments: Namespace) -> int:
    """Run the app from its home screen, and return its exit status."""
    return launch(arguments)


def launch(arguments: Namespace, start: Place | None = None, *, makes_profile: bool = True) -> int:
    """Run the app, and run it again for each other profile that the learner asks for. Return its exit status.

    `start` opens over the home screen. Without `makes_profile`, nothing is stored for a profile that does not exist.
    """
    course = course_of(arguments)
    path = progress_path(arguments)
    if arguments.engine is not None:
        from tutor.uhp.process import check_command

        check_command(arguments.engine)
    _need_terminal(was_piped=getattr(arguments, "position", None) == "-")
    with collector_paused():
        from tutor.app.main import TutorApp

    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    while True:
        with closing(Journal(path if makes_profile or path.exists() else None)) as journal:
            app = TutorApp(_context(arguments, course, journal), journal, start)
            profile, signal_number = _run_app(app)
        report_unsaved(journal.database.unsaved_answers, path, language=arguments.language)
        if signal_number:
            raise Stopped(signal_number)
        if profile is None:
            return app.return_code or 0
        arguments.profile = profile
        path = progress_path(arguments)
        start = None


def _context(arguments: Namespace, course: Course, journal: Journal) -> Context:
    """Return one learner's context. Its language is that of `--language`, or their own choice, or the system's."""
    return Context(
        course,
        journal,
        language=arguments.language or preferred_language([journal.note(LANGUAGE_NOTE), *system_wishes()]),
        is_language_fixed=arguments.language is not None,
        is_animated=not arguments.no_animation,
        queen_first=arguments.queen_first,
        engine=arguments.engine,
        profile=arguments.profile,
        profiles=lambda: profiles(data_folder()),
    )


def _run_app(app: TutorApp) -> tuple[str | None, int | None]:
    """Run the app. Return any profile that it asks for next, and the number of any signal that ended it.

    A signal makes the app quit as it does on a key, and so put the terminal back as it was.
    """
    import asyncio

    received: list[int] = []

    def quit_app(number: int) -> None:
        received.append(number)
        if not os.isatty(2):
            _do_without_terminal(number)
        try:
            asyncio.get_running_loop().call_soon_threadsafe(app.exit)
        except RuntimeError:  # The app has not taken the terminal yet, or has given it back.
            raise Stopped(number) from None

    with on_end_signal(quit_app):
        profile = app.run()
    return profile, next(iter(received), None)


def _do_without_terminal(signal_number: int) -> None:
    """Let the app quit although its terminal has closed.

    Textual waits for ever for its output once a write has failed. So later writes go nowhere, and in case one has
    failed already, the process is ended a little later whatever the app does.
    """
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    last_resort = threading.Timer(_LAST_SECONDS, os._exit, [Stopped(signal_number).status])
    last_resort.daemon = True
    last_resort.start()


def _need_terminal(*, was_piped: bool) -> None:
    """Raise TutorError unless the app has a terminal.

    The app reads keys from standard input, so that goes back to the terminal once a position has come through it.
    """
    if was_piped and os.isatty(1):
        with suppress(OSError):
            os.dup2(os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDONLY), 0)
    if not all(map(os.isatty, (0, 1, 2))):
        raise TutorError(Message("printed-no-terminal"))

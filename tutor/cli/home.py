"""`hive-tutor`, and the launch that every command with a screen goes through."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from contextlib import closing, suppress

from tutor.activities.context import Context
from tutor.activities.places import Place
from tutor.cli.learner import course_of, progress_path
from tutor.errors import TutorError, printable
from tutor.progress.journal import Journal
from tutor.progress.location import data_folder, profiles


def run(arguments: Namespace) -> int:
    return launch(arguments)


def launch(arguments: Namespace, start: Place | None = None, *, makes_profile: bool = True) -> int:
    course, path = course_of(arguments), progress_path(arguments)
    if arguments.engine is not None:
        from tutor.uhp.client import check_command

        check_command(arguments.engine)
    _need_terminal(was_piped=getattr(arguments, "position", None) == "-")
    gc.disable()  # Importing makes many objects and no garbage.
    from tutor.app.main import TutorApp

    gc.freeze()
    gc.enable()
    while True:
        with closing(Journal(path if makes_profile or path.exists() else None)) as journal:
            context = Context(course, journal, queen_first=arguments.queen_first, engine=arguments.engine)
            context.is_animated = not arguments.no_animation
            context.profile, context.profiles = arguments.profile, lambda: profiles(data_folder())
            app = TutorApp(context, journal, start)
            profile = app.run()
        if lost := journal.database.unsaved_answers:
            answers = "1 answer" if lost == 1 else f"{lost} answers"
            print(printable(f"hive-tutor: {answers} could not be saved to {path}."), file=sys.stderr)
        if profile is None:
            return app.return_code or 0
        arguments.profile, start = profile, None
        path = progress_path(arguments)


def _need_terminal(*, was_piped: bool) -> None:
    """The app reads keys from standard input, so that goes back to the terminal once a position has come through it."""
    if was_piped and os.isatty(1):
        with suppress(OSError):
            os.dup2(os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDONLY), 0)
    if not all(map(os.isatty, (0, 1, 2))):
        raise TutorError("The app needs a terminal. In a script or a pipe, use 'hive-tutor why' or 'hive-tutor show'.")

"""`hive-tutor web`"""

import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from tutor.activities.context import Context
from tutor.cli.learner import course_of, progress_path
from tutor.progress.journal import Journal
from tutor.web.guard import LOOPBACK
from tutor.web.learning import Learning
from tutor.web.seat import Seat
from tutor.web.server import application, listen, serve
from tutor.web.workers import Workers


def run(arguments: Namespace) -> int:
    course, path = course_of(arguments), progress_path(arguments)

    def context(journal: Journal) -> Context:
        return Context(course, journal, queen_first=arguments.queen_first, in_browser=True)

    with listen(LOOPBACK[0], arguments.port) as listener:
        seat, workers = Seat(Journal(path), context), Workers()
        app = application(Learning(lambda request: seat, workers).routes(), lambda: [seat], workers, LOOPBACK)
        address = f"http://{LOOPBACK[0]}:{listener.getsockname()[1]}/"
        print(f"The tutor is at {address}\nPress Ctrl-C to stop it.", flush=True)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            serve(app, listener, lambda: [seat])
    return 0

"""`hive-tutor web`"""

import signal
import threading
import webbrowser
from argparse import Namespace
from contextlib import closing, suppress
from socket import socket

from tutor.activities.core.context import Context
from tutor.classroom.roster import Roster
from tutor.cli.class_lessons import remember_lessons, remembered_lessons
from tutor.cli.learner import course_of, progress_path, report_unsaved
from tutor.cli.stopping import Stopped, on_end_signal
from tutor.errors import TutorError, printable
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import CLASS_FOLDER, data_folder
from tutor.progress.storage.locks import only_server_of
from tutor.server.application import Server, allow_many_files, application, collect_garbage_less, listen
from tutor.server.class_seats import Classroom
from tutor.server.guard import LOOPBACK
from tutor.server.join_routes import Joining
from tutor.server.learner_routes import Learning
from tutor.server.network import own_addresses
from tutor.server.seat import Seat
from tutor.server.teacher_routes import Teaching
from tutor.server.workers import QUICK_PROCESSES, Workers

_EVERYWHERE = "0.0.0.0"


def run(arguments: Namespace) -> int:
    if arguments.host is not None and not arguments.is_class:
        raise TutorError("--host goes with --class. Without that, the tutor serves this machine alone.")
    return _serve_class(arguments) if arguments.is_class else _serve_one(arguments)


def _serve_one(arguments: Namespace) -> int:
    course, path = course_of(arguments), progress_path(arguments)

    def context(journal: Journal) -> Context:
        return Context(course, journal, queen_first=arguments.queen_first, in_browser=True)

    with listen(LOOPBACK[0], arguments.port) as listener:
        seat, workers = Seat(Journal(path), context), Workers()
        app = application(Learning(lambda request: seat, workers).routes(), lambda: [seat], workers, LOOPBACK)
        address = f"http://{LOOPBACK[0]}:{listener.getsockname()[1]}/"
        print(f"The tutor is at {address}")
        status = _run(arguments, address, Server(app, lambda: [seat]), listener)
    report_unsaved(seat.journal.database.unsaved_answers, path)
    return status


def _serve_class(arguments: Namespace) -> int:
    given = arguments.lessons
    arguments.lessons = given or list(remembered_lessons())
    course, host = course_of(arguments), (arguments.host or _EVERYWHERE).lower()
    hosts = [*own_addresses(), LOOPBACK[0]] if host == _EVERYWHERE else [host]
    folder = data_folder() / CLASS_FOLDER
    with only_server_of(folder), listen(host, arguments.port) as listener, closing(Roster(folder)) as roster:
        allow_many_files()
        if given:
            remember_lessons(given)
        elif arguments.lessons:
            print(printable(f"With your lessons from last time: {', '.join(map(str, arguments.lessons))}"))
        addresses = [f"http://{one}:{listener.getsockname()[1]}" for one in hosts]
        classroom, workers = (
            Classroom(roster, course, addresses[:-1] or addresses, queen_first=arguments.queen_first),
            Workers(),
        )
        parts = Teaching(classroom, workers), Joining(classroom), Learning(classroom.seat_of, workers)
        routes = [route for part in parts for route in part.routes()]
        app = application(routes, classroom.seats, workers, [*hosts, *LOOPBACK], warm=QUICK_PROCESSES)
        teachers = f"{addresses[-1]}/teacher?key={roster.teacher_key}"
        print(f"Pupils join at {addresses[0]} with the class code {roster.code}.")
        if hosts[0] in LOOPBACK:
            print("Only this machine can reach that address. To serve a room, join its network and start again.")
        print(f"Your own page, which is not for pupils' eyes: {teachers}")
        status = _run(arguments, teachers, Server(app, classroom.seats), listener)
        for pupil, count in classroom.unsaved_answers().items():
            report_unsaved(count, roster.file_of(pupil), pupil.name)
    return status


def _run(arguments: Namespace, address: str, server: Server, listener: socket) -> int:
    """Serve until stopped, and give the exit status. Ctrl-C is the usual way to stop, and so counts as success."""
    collect_garbage_less()
    with suppress(KeyboardInterrupt), on_end_signal(server.stop):
        print("Press Ctrl-C to stop it.", flush=True)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])
    if server.stopped_by is None or server.stopped_by == signal.SIGINT:
        return 0
    return Stopped(server.stopped_by).status

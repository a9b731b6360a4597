"""`hive-tutor web` serves the tutor to this machine's browser, or with `--class` to a room."""

import signal
import threading
import webbrowser
from argparse import Namespace
from contextlib import closing, suppress
from functools import partial
from socket import socket

from starlette.applications import Starlette

from tutor.activities.core.context import Context
from tutor.classroom.classroom import TEACHER_ADDRESS, Classroom
from tutor.classroom.join_addresses import JoinAddresses
from tutor.classroom.own_lessons import OwnLessons
from tutor.classroom.roster import Roster
from tutor.cli.class_lessons import listed_lessons, remember_lessons, remembered_lessons
from tutor.cli.languages import text_to_print
from tutor.cli.learner import course_of, course_with, progress_path, report_unsaved
from tutor.cli.stopping import Stopped, on_end_signal
from tutor.course.files.library import load_course
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import CLASS_FOLDER, data_folder
from tutor.progress.storage.locks import only_server_of
from tutor.progress.storage.transfer import MOST_FILE_BYTES
from tutor.server.application import application
from tutor.server.class_application import class_application
from tutor.server.guard import LOOPBACK, LOOPBACK_ADDRESS
from tutor.server.learner_routes import LearnerRoutes
from tutor.server.network import listen, own_addresses
from tutor.server.process import Server, allow_many_files, collect_garbage_less
from tutor.server.seat import Seat, served_face
from tutor.server.workers import Workers

_EVERYWHERE = "0.0.0.0"


def run(arguments: Namespace) -> int:
    """Serve until stopped, and return the exit status."""
    if arguments.is_class:
        return _serve_class(arguments)
    if arguments.host is not None:
        raise TutorError("--host goes with --class. Without that, the tutor serves this machine alone.")
    return _serve_one_learner(arguments)


def _say(arguments: Namespace, words: Words) -> None:
    print(text_to_print(words, arguments.language), flush=True)


def _url_of(host: str, listener: socket) -> str:
    _, port = listener.getsockname()
    return f"http://{host}:{port}"


def _serve_one_learner(arguments: Namespace) -> int:
    course = course_of(arguments)
    path = progress_path(arguments)
    language = arguments.language

    def make_context(journal: Journal) -> Context:
        return Context(course, journal, queen_first=arguments.queen_first, in_browser=True, profile=arguments.profile)

    with listen(LOOPBACK_ADDRESS, arguments.port) as listener:
        workers = Workers()
        face = served_face(Journal(path), make_context, workers, language)
        seat = Seat(face)
        routes = LearnerRoutes(lambda request: seat, MOST_FILE_BYTES).routes()
        app = application(routes, lambda: [face], workers, LOOPBACK, language=language)
        address = f"{_url_of(LOOPBACK_ADDRESS, listener)}/"
        _say(arguments, Message("web-address", address=address))
        status = _serve(arguments, Server(app, lambda: [face]), listener, address)
    report_unsaved(face.journal.database.unsaved_answers, path, language=language)
    return status


def _serve_class(arguments: Namespace) -> int:
    has_new_lessons = bool(arguments.lessons)
    if not has_new_lessons:
        arguments.lessons = remembered_lessons(arguments.language)
    load_course(arguments.lessons)  # A path that was mistyped is refused before it is remembered.
    own_lessons = OwnLessons(course_with([]), arguments.lessons if has_new_lessons else listed_lessons())
    host = (arguments.host or _EVERYWHERE).lower()
    folder = data_folder() / CLASS_FOLDER
    with only_server_of(folder), listen(host, arguments.port) as listener, closing(Roster(folder)) as roster:
        allow_many_files()
        if has_new_lessons:
            remember_lessons(arguments.lessons)
        elif arguments.lessons:
            _say(arguments, Message("web-remembered-lessons", paths=tuple(map(str, arguments.lessons))))
        workers = Workers()
        make_face = partial(served_face, workers=workers, language=arguments.language)
        find_hosts = own_addresses if host == _EVERYWHERE else lambda: [host]
        addresses = JoinAddresses(find_hosts, listener.getsockname()[1], LOOPBACK)
        classroom = Classroom(roster, own_lessons.read(), make_face, addresses, queen_first=arguments.queen_first)
        app = class_application(classroom, own_lessons, workers, arguments.language)
        status = _serve_classroom(arguments, classroom, app, host, listener)
        for pupil in roster.pupils():
            count = classroom.unsaved_answers(pupil)
            report_unsaved(count, roster.file_of(pupil), pupil.name, language=arguments.language)
    return status


def _serve_classroom(arguments: Namespace, classroom: Classroom, app: Starlette, host: str, listener: socket) -> int:
    """Say where the pupils and the teacher are to go, and serve them until stopped."""
    teachers_host = LOOPBACK_ADDRESS if host == _EVERYWHERE else host
    teachers_address = f"{_url_of(teachers_host, listener)}{TEACHER_ADDRESS}?key={classroom.roster.teacher_key}"
    _say(arguments, Message("web-class-address", address=classroom.addresses.urls()[0], code=classroom.roster.code))
    if classroom.addresses.hosts()[0] in LOOPBACK:
        _say(arguments, Message("web-class-unreachable"))
    _say(arguments, Message("web-teachers-address", address=teachers_address))
    return _serve(arguments, Server(app, classroom.faces), listener, teachers_address)


def _serve(arguments: Namespace, server: Server, listener: socket, address_to_open: str) -> int:
    """Serve until stopped, and return the exit status. Ctrl-C is the usual way to stop, and so counts as success."""
    collect_garbage_less()
    with suppress(KeyboardInterrupt), on_end_signal(server.stop):
        _say(arguments, Message("web-how-to-stop"))
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=[address_to_open], daemon=True).start()
        server.run([listener])
    if server.stopped_by is None or server.stopped_by == signal.SIGINT:
        return 0
    return Stopped(server.stopped_by).status

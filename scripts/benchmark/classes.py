"""These rows measure classes of simulated pupils. Each acts about every two seconds, and the teacher's page is open."""

import os
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import psutil
from devices import Device
from row import Row, percentile
from serving import Served, serving

from tutor.activities.play.stored_matches import stored_match
from tutor.classroom.gathered import row_of_file
from tutor.course.files.lesson import built_in
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.notation.moves import format_action
from tutor.progress.record.drafts import unfinished_match_id
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import CLASS_FOLDER
from tutor.rules.moves import legal_actions

FLAGS = "--class", "--host", "127.0.0.1"
COURSE = load_course([built_in()])
PAGES = [
    f"/lesson/{lesson.id}/{page.id}"
    for lesson in COURSE.lessons
    for page in lesson_pages(lesson, Proof.NONE)
    if page.exercise and page.exercise.kind == "judge"
]
PLAYERS = 3  # So many pupils play against the strong level, and the rest are at lessons.
SET_LESSONS = 3  # So many lessons are set as work.
TEACHERS_PATH = re.compile(r"/teacher\S+")  # It matches "/teacher?key=x7Gq".
CLASS_CODE = re.compile(r"class code (\w+)")  # It finds the code in "with the class code K7MPQ2."


def learn(device: Device, until: float) -> None:
    """Turn to a move to judge, try the board, and answer. 'Legal' always ends with one kept answer."""
    while time.monotonic() < until:
        device.act(type="visit", address=device.random.choice(PAGES))
        device.act(type="chose", id="hint")
        device.act(type="chose", id="answer-legal")
        device.confirmed += 1


def spar(device: Device, file: Path, until: float) -> None:
    """Play random legal moves against the strong level. The game so far is read from the pupil's own file."""
    device.act(type="visit", address="/play")
    for name in ("opponent", "opponent", "warnings", "warnings", "start"):
        device.send(type="chose", id=name)
    while time.monotonic() < until:
        with closing(Journal(file)) as journal:
            match_id = unfinished_match_id(journal)
            match = stored_match(journal, match_id).match if match_id else None
        if match is None:
            device.act(type="chose", id="again")
        else:
            position = match.game.position
            move = format_action(position.board, device.random.choice(legal_actions(position)))
            device.act(type="typed", text=move, waits=False)


def watch(device: Device, until: float) -> int:
    """Keep the teacher's page up to date, as its script does. Return the bytes of the largest reply."""
    largest = 0
    while time.monotonic() < until:
        largest = max(largest, len(device.request("/teacher/live").encode()))
        time.sleep(2)
    return largest


def enrol(server: Served, home: Path, size: int) -> tuple[Device, list[Device], list[Path]]:
    """Return the teacher, the pupils once they have joined, and each pupil's file."""
    teacher, *pupils = (Device(server.port, seed) for seed in range(size + 1))
    teacher.request(TEACHERS_PATH.findall(server.printed)[0])
    code = CLASS_CODE.findall(server.printed)[0]
    files: list[Path] = []
    for number, pupil in enumerate(pupils):
        pupil.request("/join", urlencode({"code": code, "name": f"Pupil {number}"}))
        files += set((home / CLASS_FOLDER).glob("pupil-*.sqlite3")) - set(files)
        pupil.send(type="start", earlier="")
    time.sleep(8)  # Meanwhile the searches' processes start.
    return teacher, pupils, files


def slow_time(pupils: list[Device]) -> float:
    """Return the 95th percentile of the times that these pupils waited, in milliseconds."""
    return 1e3 * percentile([took for pupil in pupils for took in pupil.times], 0.95)


class Run(NamedTuple):
    """What was measured of one class."""

    slow: float  # This is the 95th percentile of the answers' times, in milliseconds.
    memory: float  # These are the megabytes of the server, with its searches' processes.
    confirmed: int
    kept: int
    poll: float  # These are the kilobytes of the largest reply to a poll of the teacher's page.


def run(home: Path, size: int, seconds: float) -> Run:
    """Run a class for so long, and then kill its server. After a restart every pupil must still be known."""
    os.environ["HIVE_TUTOR_HOME"] = str(home)
    with serving(*FLAGS) as server:
        teacher, pupils, files = enrol(server, home, size)
        for lesson in COURSE.lessons[:SET_LESSONS]:
            teacher.request("/teacher/work", urlencode({"work": f"lesson:{lesson.id}"}))
        until = time.monotonic() + seconds
        with ThreadPoolExecutor(size + 1) as threads:
            work = [
                threads.submit(spar, pupil, file, until) for pupil, file in zip(pupils[:PLAYERS], files, strict=False)
            ]
            work += [threads.submit(learn, pupil, until) for pupil in pupils[PLAYERS:]]
            watching = threads.submit(watch, teacher, until)
            for task in work:
                task.result()
        parent = psutil.Process(server.process.pid)
        memory = sum(process.memory_info().rss for process in (parent, *parent.children(recursive=True))) / 1e6
        server.process.kill()
    with serving(*FLAGS, port=server.port):
        for pupil in pupils:
            pupil.link.close()
            pupil.send(type="chose", id="hint")
    kept = sum(row_of_file(file, COURSE, []).report.attempts for file in files)
    return Run(slow_time(pupils), memory, sum(pupil.confirmed for pupil in pupils), kept, watching.result() / 1e3)


def classes(folder: Path) -> Iterator[Row]:
    """Measure classes of three sizes."""
    few = run(folder / "few", size=4, seconds=25)
    usual = run(folder / "usual", size=30, seconds=45)
    crowd = run(folder / "crowd", size=300, seconds=40)
    yield Row("A class of 30: answers, 95th percentile", usual.slow, "ms", "a class of 4", few.slow, most=150)
    yield Row("A class of 300: answers, 95th percentile", crowd.slow, "ms", "a class of 30", usual.slow)
    yield Row("A class of 300: memory", crowd.memory, "MB", "a class of 30", usual.memory, most_ratio=10)
    yield Row("A class of 300: a poll of the teacher's page", crowd.poll, "kB", "a class of 30", usual.poll, most=140)
    baseline = "kept once the server is killed"
    yield Row("A class of 300: answers confirmed", crowd.confirmed, "", baseline, crowd.kept, most_ratio=1)

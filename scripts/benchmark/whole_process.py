"""These rows measure the command and the app, run as a user runs them."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from row import Row, cases, percentile

from tutor.course.files.lesson import built_in
from tutor.course.files.library import load_course
from tutor.language.catalogue import ENGLISH, language_codes, language_of
from tutor.language.message import Message
from tutor.progress.record.attempt import Attempt
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import data_folder, progress_file

TUTOR = [str(Path(sys.executable).with_name("hive-tutor"))]
BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
KEYS = [b"\x1b[C", b"\x1b[B", b"p", b"\x1b[D", b"\x1b[A"]  # These are right, down, pins, left and up.
RUNS = 11
QUIET = 0.06  # So many seconds of silence end a repaint.
PIECE_MOVED = re.compile(r";([wb][A-Z]\d?)\b")  # It finds each move's piece in a game, such as "wS1" in ";wS1 -bG1".
ID_OR_CHAPTER = re.compile(r"^(id|chapter): ", re.MULTILINE)  # It matches the start of "id: the-bridge".


@contextmanager
def on_screen(command: list[str], marker: bytes) -> Iterator[tuple[int, float]]:
    """Run a command in a 140 by 45 terminal. Yield the terminal, and the seconds that the marker took to show."""
    terminal, command_end = pty.openpty()
    fcntl.ioctl(command_end, termios.TIOCSWINSZ, struct.pack("4H", 45, 140, 0, 0))
    environment = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS", "LINES")}
    shown = b""
    start = time.perf_counter()
    process = subprocess.Popen(
        command,
        stdin=command_end,
        stdout=command_end,
        stderr=command_end,
        env=environment | {"COLORTERM": "truecolor", "TERM": "xterm-256color"},
    )
    try:
        while marker not in shown:
            if not select.select([terminal], [], [], 30)[0]:
                sys.exit(f"{command} never showed {marker!r}: {shown[-500:]!r}")
            shown += os.read(terminal, 1 << 16)
        yield terminal, time.perf_counter() - start
    finally:
        process.kill()
        process.wait()
        os.close(terminal)
        os.close(command_end)


def to_first_screen(command: list[str]) -> float:
    """Return the milliseconds that a command takes to show its first screen."""
    with on_screen(command, b"Practise") as (_, took):
        return 1e3 * took


def medians(*commands: list[str], measure: Callable[[list[str]], float] = to_first_screen) -> list[float]:
    """Return each command's median. They are run in turns, after one run of each to warm the caches."""
    _warming, *rounds = [[measure(command) for command in commands] for _ in range(RUNS + 1)]
    return [median(column) for column in zip(*rounds, strict=True)]


def start(_: Path) -> Iterator[Row]:
    """Measure the app's start, with the lesson index and without."""
    ours, bare = medians(TUTOR, BARE)
    yield Row("Start to first screen", ours, "ms", "a bare Textual app", bare, most_ratio=1.5)

    def with_no_index(command: list[str]) -> float:
        (data_folder() / "lesson-index").unlink(missing_ok=True)
        return to_first_screen(command)

    ours, bare = medians(TUTOR, BARE, measure=with_no_index)
    yield Row("The very first start, with no lesson index", ours, "ms", "a bare Textual app", bare, most_ratio=2)


def languages(_: Path) -> Iterator[Row]:
    """Measure the start in every language, and then the slowest afresh, since the worst of many is partly chance."""

    def in_its_language(command: list[str]) -> float:
        marker = max(language_of(command[-1]).text(Message("home-practise")).split(), key=len)
        with on_screen(command, marker.encode()) as (_, took):
            return 1e3 * took

    commands = {code: [*TUTOR, "--language", code] for code in language_codes()}
    in_english = commands.pop(ENGLISH)
    times = medians(*commands.values(), measure=in_its_language)
    _, slowest = max(zip(times, commands, strict=True))
    ours, english = medians(commands[slowest], in_english, measure=in_its_language)
    yield Row(f"Start in the slowest language ({slowest})", ours, "ms", "in English", english, most_ratio=1.1)


def last_byte(terminal: int, wait: float) -> float:
    """Read a repaint, and return the time at which it ended, or 0 if none began within `wait` seconds."""
    last = 0.0
    while select.select([terminal], [], [], QUIET if last else wait)[0]:
        os.read(terminal, 1 << 16)
        last = time.perf_counter()
    return last


def repaints(command: list[str], marker: bytes) -> float:
    """Press keys in a command's screen, and return the 95th percentile of its repaints, in milliseconds."""
    with on_screen(command, marker) as (terminal, _):
        time.sleep(1)
        last_byte(terminal, 0)
        times = []
        for key in KEYS * 24:
            pressed = time.perf_counter()
            os.write(terminal, key)
            times.append(last_byte(terminal, 5) - pressed)
        assert min(times) > 0, "a key changed nothing"
        return 1e3 * percentile(times, 0.95)


def keys(_: Path) -> Iterator[Row]:
    """Measure the time from a key to the end of its repaint, with every piece on the table."""
    full = next(case["game"] for case in cases("positions.jsonl") if len(set(PIECE_MOVED.findall(case["game"]))) == 28)
    position = subprocess.check_output([*TUTOR, "show", full, "--format", "hop"], text=True).strip()
    ours = repaints([*TUTOR, "open", position], b"to move")
    bare = repaints(BARE, b"Practise")
    yield Row(
        "Key to repaint, 95th percentile, 28 pieces", ours, "ms", "a bare Textual app", bare, most_ratio=2, most=33
    )


def why(_: Path) -> Iterator[Row]:
    """Measure one whole run of `hive-tutor why`."""

    def took(command: list[str]) -> float:
        began = time.perf_counter()
        assert subprocess.run(command, stdout=subprocess.DEVNULL).returncode < 2
        return 1e3 * (time.perf_counter() - began)

    case = next(case for case in cases("positions.jsonl") if case["game"].count(";") > 40)
    asking = [*TUTOR, "why", case["game"], case["legal"][0]]
    ours, plain = medians(asking, [sys.executable, "-c", "import rich.console"], measure=took)
    yield Row("`hive-tutor why`, whole process", ours, "ms", "importing `rich.console`", plain, most_ratio=3)


def memory(_: Path) -> Iterator[Row]:
    """Measure how much the app grows in a long session."""
    early, late = map(
        float, subprocess.check_output([sys.executable, Path(__file__).with_name("long_session.py")]).split()
    )
    yield Row("Memory after 1,000 exercises", late, "MB", "after 10", early, most_ratio=1.2)


def scale(folder: Path) -> Iterator[Row]:
    """Measure the start for a learner who has a large course and a long record."""
    lessons = load_course([built_in()]).lessons
    keys = []
    for copy in range(9):
        (folder / "more" / str(copy)).mkdir(parents=True)
        for number, lesson in enumerate(lessons):
            text = ID_OR_CHAPTER.sub(rf"\1: c{copy}-", lesson.path.read_text(encoding="utf-8"))
            (folder / "more" / str(copy) / f"{number}.yaml").write_text(text, encoding="utf-8")
            keys += [f"c{copy}-{key}" for key in lesson.exercise_keys]
    with closing(Journal(progress_file(folder / "home", "veteran"))) as journal:
        rows = [(number, keys[number % len(keys)]) for number in range(100_000)]
        journal.database.write(
            lambda disk: disk.executemany(
                "INSERT INTO attempts VALUES (NULL, ?, ?, 'judge', 'gate', NULL, 1, 0, NULL)", rows
            )
        )
        journal.database.write(lambda disk: disk.execute("INSERT INTO done SELECT DISTINCT exercise FROM attempts"))
        journal.record(Attempt(keys[0], "judge", "gate", True))
    large, usual = medians([*TUTOR, "--lessons", str(folder / "more"), "--profile", "veteran"], TUTOR)
    yield Row(
        "Start with ten times the lessons and 100,000 attempts", large, "ms", "the usual start", usual, most_ratio=1.5
    )

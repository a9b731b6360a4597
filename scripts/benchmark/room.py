"""These rows measure a class of 30 at lessons and drills, while two more pupils ask all that they can."""

import io
import os
import time
import zipfile
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

import psutil
from classes import FLAGS, enrol, learn, slow_time, watch
from devices import Device
from row import Row, cases
from serving import serving

from tutor.activities.learn.tasks import LANDINGS, PINS
from tutor.notation.formats.uhp import format_game_string, parse_game_string
from tutor.notation.record import MAX_PLIES
from tutor.notation.text import MAX_BYTES
from tutor.page.face import MOST_TABS
from tutor.page.messages import MOST_BYTES
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions
from tutor.search.budget import Budget
from tutor.search.solver import MAX_TURNS, Solver

PUPILS = 30
SECONDS = 75


def random_game(plies: int) -> GameState:
    """Return a game of so many random moves that is not yet over."""
    random = Random(1)
    game = parse_game_string("Base+MLP").game
    while game.ply < plies:
        later = game.after(random.choice(legal_actions(game.position)))
        if not later.position.result():
            game = later
    return game


def hardest_to_solve() -> GameState:
    """Return the real forced win for which the solver looks at the most positions."""

    def effort(game: GameState) -> int:
        budget = Budget()
        Solver(budget).winning_line(game.position, MAX_TURNS)
        return budget.spent

    return max((parse_game_string(case["game"]).game for case in cases("forced-wins.jsonl")), key=effort)


def largest_archive(game: GameState) -> bytes:
    """Return a zip that is as large as is allowed, both packed and unpacked."""
    text = f"{format_game_string(game)}\n" * 10
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(MAX_BYTES // len(text)):
            archive.writestr(f"{number}.uhp", text)
        archive.writestr("padding", bytes(MOST_BYTES - packed.tell() - 30_000), zipfile.ZIP_STORED)
    return packed.getvalue()


def drill(device: Device, until: float) -> None:
    """Ask for drills. Each time is from asking for a drill to having it on the screen."""
    while time.monotonic() < until:
        topic = device.random.choice(["one-hive", "gate", PINS, LANDINGS])
        device.act(type="visit", address=f"/practice?topics={topic}")
        device.act(type="chose", id="skip")


def upload(device: Device, files: list[tuple[bytes, str]], until: float) -> None:
    """Upload each file in turn, without a pause."""
    for data, expected in cycle(files):
        device.send(type="visit", address="/open")
        reply = device.send(type="upload", id="games", data=b64encode(data).decode())
        while "Reading…" in reply["html"] and time.monotonic() < until:
            reply = device.wait_once()
        if time.monotonic() >= until:
            return
        if expected not in reply["html"]:
            raise RuntimeError(f"An upload did not lead to '{expected}'.")


def solve(tab: Device, game: GameState, until: float) -> None:
    """Start the solver again whenever it ends."""
    time.sleep(tab.random.uniform(0, 8))  # It takes about this long to open so many tabs.
    tab.send(type="visit", address="/board?" + urlencode({"position": format_game_string(game)}))
    while time.monotonic() < until:
        reply = tab.send(type="chose", id="solve")
        if not reply["isSearching"]:
            raise RuntimeError("The solver did not start.")
        tab.wait_out(reply, until)
        tab.send(type="chose", id="back")


class Run(NamedTuple):
    """The 95th percentiles in milliseconds, and the megabytes of the server's own process at the end."""

    answers: float
    drills: float
    memory: float


class Demands(NamedTuple):
    """What the two pupils ask for."""

    files: list[tuple[bytes, str]]  # Each comes with what the screen shows once it has been read.
    to_solve: GameState


def worst_demands() -> Demands:
    """Return the largest uploads and the hardest search that a pupil could ask for."""
    longest = random_game(MAX_PLIES)
    files = [
        (format_game_string(longest).encode(), f"ply-{MAX_PLIES}"),
        (largest_archive(longest.history()[300]), "Which game?"),
    ]
    return Demands(files, hardest_to_solve())


def run(home: Path, demands: Demands | None) -> Run:
    """Run the class. With no demands, the two pupils do nothing."""
    os.environ["HIVE_TUTOR_HOME"] = str(home)
    with serving(*FLAGS) as server, ThreadPoolExecutor(PUPILS + MOST_TABS + 2) as threads:
        teacher, (uploader, solver, *pupils), _ = enrol(server, home, PUPILS + 2)
        learners = pupils[::2]
        drillers = pupils[1::2]
        until = time.monotonic() + SECONDS
        work = [threads.submit(watch, teacher, until)]
        if demands:
            tabs = [solver, *(solver.another_tab() for _ in range(MOST_TABS - 1))]
            work += [threads.submit(solve, tab, demands.to_solve, until) for tab in tabs]
            work.append(threads.submit(upload, uploader, demands.files, until))
        work += [threads.submit(learn, pupil, until) for pupil in learners]
        work += [threads.submit(drill, pupil, until) for pupil in drillers]
        for task in work:
            task.result()
        memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
    return Run(slow_time(learners), slow_time(drillers), memory)


def room(folder: Path) -> Iterator[Row]:
    """Measure the class without the two pupils' demands, and then with them."""
    calm = run(folder / "calm", None)
    busy = run(folder / "busy", worst_demands())
    measure = f"A class of {PUPILS}, beside the largest uploads and {MOST_TABS} solver tabs"
    baseline = "without them"
    yield Row(f"{measure}: answers, 95th percentile", busy.answers, "ms", baseline, calm.answers, most=150)
    yield Row(f"{measure}: drills, 95th percentile", busy.drills, "ms", baseline, calm.drills, most=150)
    yield Row(f"{measure}: the server's memory", busy.memory, "MB", baseline, calm.memory)

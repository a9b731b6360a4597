"""These rows measure the static site in real Chromium, at full speed and as on a cheap phone."""

from __future__ import annotations

import gzip
import pickle
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlencode

from in_browser import PAUSE, TIMER, full_game
from phone import SLOWNESS, Phone, new_phone
from row import Row, cases
from serving import serving
from whole_process import TUTOR

from tutor.activities.core.events import Found
from tutor.activities.core.places import WinningLine
from tutor.activities.play.line_frames import solve
from tutor.notation.formats.uhp import parse_game_string
from tutor.rules.connectivity import pinned_pieces
from tutor.search.opponent import Level, choose
from tutor.site.building.runtime import runtime_files
from tutor.site.worker.searches import run_pickled

if TYPE_CHECKING:
    from playwright.sync_api import Page, Playwright

STARTS = 3
TAPS = 11
SLOW_TAPS = 5
BARE = "bare Pyodide"
SLOW = f"throttled {SLOWNESS}×"
# This page starts Pyodide as its makers ship it, in a worker, and runs one expression.
BARE_FILES = {
    "index.html": b"""<script>
      new Worker("worker.js", {type: "module"}).onmessage = () => { document.documentElement.dataset.ready = ""; };
    </script>""",
    "worker.js": b"import {loadPyodide} from './pyodide.mjs'; postMessage((await loadPyodide()).runPython('1'));",
}
# This script starts one of the site's own search workers, and gives the page a function that has it run jobs.
SEARCHER = """async () => {
  const main = document.querySelector('script[src$="main.js"]').src;
  const { Supervisor } = await import(new URL('supervisor.js', main));
  const worker = new Supervisor('search_worker.js');
  await worker.start();
  const permit = URL.createObjectURL(new Blob(['go on']));
  window.search = async jobs => {
    const outcomes = [];
    for (const job of jobs) {
      outcomes.push((await worker.call('run', {pickled: Uint8Array.fromHex(job), permit})).toHex());
    }
    return outcomes;
  };
}"""


class FileServer(ThreadingHTTPServer):
    """A plain file server on loopback, which notes each file that it sends."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(NotingHandler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sent: list[Path] = []


class NotingHandler(SimpleHTTPRequestHandler):
    """This handler tells its server what it has sent, and prints nothing."""

    server: FileServer

    def copyfile(self, source, outputfile) -> None:  # type: ignore[no-untyped-def]
        self.server.sent.append(Path(source.name))
        super().copyfile(source, outputfile)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving_files(folder: Path) -> Iterator[FileServer]:
    """Serve a folder until the block ends."""
    with FileServer(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Visit(NamedTuple):
    """What a first visit cost. Its times end when Python has answered."""

    seconds: float
    cpu_seconds: float
    worker_seconds: float
    files: list[Path]
    megabytes: float


def first_visit(playwright: Playwright, server: FileServer, name: str, *, is_slow: bool = False) -> Visit:
    """Open the folder of this name on a new phone."""
    server.sent = []
    with new_phone(playwright) as phone:
        phone.page.wait_for_timeout(700)  # The browser's own start is not counted.
        with phone.slowed() if is_slow else nullcontext():
            cpu_before, before = phone.cpu_seconds(), time.perf_counter()
            phone.page.goto(f"{server.url}/{name}/")
            phone.page.wait_for_selector("html[data-ready]", state="attached")
            seconds, cpu_seconds = time.perf_counter() - before, phone.cpu_seconds() - cpu_before
            worker_seconds = phone.worker_cpu_seconds()
        if name == "site":
            phone.page.wait_for_selector("html[data-kept]", state="attached")
        return Visit(seconds, cpu_seconds, worker_seconds, server.sent, phone.tab_megabytes())


def gzipped_megabytes(files: list[Path]) -> float:
    """Return what these files weigh when a host compresses each of them."""
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def start_rows(ours: list[Visit], bare: list[Visit]) -> Iterator[Row]:
    """Compare first visits to the site with those to bare Pyodide."""
    sizes = gzipped_megabytes(ours[0].files), gzipped_megabytes(bare[0].files)
    yield Row("Site: a first visit, gzipped", sizes[0], "MB", BARE, sizes[1], most=7.5)
    for measure, field, target in [
        ("Site: ready", "seconds", 0.75),
        ("Site: ready, in CPU time of Python's worker", "worker_seconds", 0.75),
        ("Site: ready, in CPU time of the whole browser", "cpu_seconds", 0),
    ]:
        times = [median(getattr(visit, field) for visit in visits) for visits in (ours, bare)]
        yield Row(measure, times[0], "s", BARE, times[1], most_ratio=target)


def tap_times(pages: list[Page], count: int) -> list[float]:
    """Try to move pinned pieces on each page in turns. Return each page's median milliseconds to a painted refusal."""
    position = parse_game_string(full_game()).game.position
    board = position.board
    pinned = [piece for piece in pinned_pieces(board) if piece.colour is position.to_move]
    random = Random(1)
    times: list[list[float]] = [[] for _ in pages]
    for _ in range(count):
        for at in (board.where[random.choice(pinned)], random.choice(board.border())):
            for page in pages:
                page.evaluate("times.length = 0")
                page.locator(f"#hex_{at.q}_{at.r}").tap(force=True)
                page.wait_for_timeout(PAUSE / len(pages))
                page.wait_for_selector('body[data-waiting="0"]', state="attached")
        for page, own_times in zip(pages, times, strict=True):
            page.get_by_text("is pinned").first.wait_for()
            own_times.append(page.evaluate("times.at(-1)"))
    return [median(own_times) for own_times in times]


def tap_rows(phone: Phone, other_phone: Phone, site_url: str) -> Iterator[Row]:
    """Compare a tap in the site with the same tap in `web`, whose server is never throttled."""
    from psutil import Process

    address = f"/board?{urlencode({'position': full_game()})}"
    pages = [phone.page, other_phone.page]
    with serving() as server:
        for page, url in zip(pages, [f"{site_url}#", f"http://127.0.0.1:{server.port}"], strict=True):
            page.goto(url + address)
            page.wait_for_selector("#hex_0_0", state="attached")
            page.evaluate(TIMER)
        phone.page.wait_for_timeout(7000)  # The site starts its search worker once the learner has paused.
        assert len(phone.page.workers) == 2
        process = Process(server.process.pid)

        def cpu_seconds() -> tuple[float, float]:
            return phone.cpu_seconds(), other_phone.cpu_seconds() + sum(process.cpu_times()[:2])

        before = cpu_seconds()
        ours, theirs = tap_times(pages, TAPS)
        spent = [1e3 * (now - then) / (2 * TAPS) for now, then in zip(cpu_seconds(), before, strict=True)]
        yield Row("Site: a tap, in CPU time", spent[0], "ms", "`web`, browser and server", spent[1], most_ratio=1.3)
        yield Row("Site: tap to painted answer, median", ours, "ms", "`web`", theirs, most_ratio=1.3)
        with phone.slowed(), other_phone.slowed():
            ours, theirs = tap_times(pages, SLOW_TAPS)
        yield Row(f"Site, {SLOW}: tap to painted answer", ours, "ms", "`web`, with its browser throttled", theirs)


def search_jobs() -> list[bytes]:
    """Return the firm opponent's moves in some real positions, and the solver's short wins, as the site posts them."""
    games = [parse_game_string(case["game"]).game for case in cases("positions.jsonl")[::16]]
    wins = [parse_game_string(case["game"]).game for case in cases("forced-wins.jsonl") if case["plies"] <= 3]
    moves = [partial(choose, game, Level.FIRM, Random(1)) for game in games if not game.position.result()]
    lines = [partial(solve, WinningLine(game.position)) for game in wins]
    return [pickle.dumps(job) for job in [*moves, *lines]]


def timed_searches(phone: Phone, jobs: list[bytes], *, is_slow: bool = False) -> tuple[list[object], float, float]:
    """Have a new search worker run some jobs. Return their outcomes, the seconds, and the browser's CPU seconds."""
    phone.page.evaluate(SEARCHER)
    with phone.slowed() if is_slow else nullcontext():
        cpu_before, before = phone.cpu_seconds(), time.perf_counter()
        outcomes = phone.page.evaluate("jobs => search(jobs)", [job.hex() for job in jobs])
        seconds, cpu_seconds = time.perf_counter() - before, phone.cpu_seconds() - cpu_before
    return [pickle.loads(bytes.fromhex(outcome)) for outcome in outcomes], seconds, cpu_seconds


def search_rows(phone: Phone) -> Iterator[Row]:
    """Compare the site's search worker with this process, on the same jobs."""
    jobs = search_jobs()
    before = time.process_time()
    expected = [pickle.loads(run_pickled(job, lambda: False) or b"") for job in jobs]
    theirs = time.process_time() - before
    assert all(isinstance(outcome, Found) for outcome in expected)
    outcomes, seconds, cpu_seconds = timed_searches(phone, jobs)
    assert outcomes == expected
    yield Row(f"Site: {len(jobs)} searches, in CPU time", cpu_seconds, "s", "CPython", theirs, most_ratio=2.5)
    _, slow_seconds, _ = timed_searches(phone, jobs, is_slow=True)
    yield Row(f"Site, {SLOW}: those searches", slow_seconds, "s", "at full speed", seconds)


def site(folder: Path) -> Iterator[Row]:
    """Build the site, and measure its size, start, taps, memory and searches."""
    from playwright.sync_api import sync_playwright

    subprocess.run([*TUTOR, "site", str(folder / "site")], check=True, capture_output=True)
    (folder / "bare").mkdir()
    for name, content in (runtime_files(None, lambda words: None) | BARE_FILES).items():
        (folder / "bare" / name).write_bytes(content)
    with serving_files(folder) as server, sync_playwright() as playwright:
        visit = partial(first_visit, playwright, server)
        ours, bare = map(list, zip(*[(visit("site"), visit("bare")) for _ in range(STARTS)], strict=True))
        yield from start_rows(ours, bare)
        slow, slow_bare = visit("site", is_slow=True), visit("bare", is_slow=True)
        yield Row(f"Site, {SLOW}: ready", slow.seconds, "s", f"{BARE}, throttled", slow_bare.seconds)
        with new_phone(playwright) as phone:
            with new_phone(playwright) as other_phone:
                yield from tap_rows(phone, other_phone, f"{server.url}/site/")
            yield Row("Site: memory, with both workers", phone.tab_megabytes(), "MB", BARE, bare[0].megabytes, most=250)
            yield from search_rows(phone)

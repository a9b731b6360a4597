"""These rows measure the page in real Chromium, at a phone's size."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from row import Row, cases, percentile
from serving import serving

from tutor.notation.formats.uhp import parse_game_string
from tutor.rules.connectivity import pinned_pieces

if TYPE_CHECKING:
    from playwright.sync_api import Page

# This script times each tap, from the finger's lifting to the frame after the one in which the page changed.
TIMER = """() => {
  window.times = [];
  let liftedAt = 0;
  addEventListener('pointerup', event => { liftedAt = event.timeStamp; }, true);
  new MutationObserver(changes => {
    if (!liftedAt || !changes.some(change => change.target.closest?.('.words, #bare'))) return;
    const start = liftedAt;
    liftedAt = 0;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
  }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
# This script gives the bytes of the document, and then those of each file that it loaded.
SIZES = "['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type)).map(file => file.transferSize)"
BARE_PAGE = "<p id=bare style='height:90vh' onpointerup='this.textContent = Math.random()'>"
TAPS = 60
PAUSE = 600  # After so many milliseconds, a tap no longer counts as a repeat of the last.
ALL_PIECES = 28


def full_game() -> str:
    """Return a real game that is not over, and in which every piece has been placed."""
    for case in cases("positions.jsonl"):
        position = parse_game_string(case["game"]).game.position
        if len(position.board.where) == ALL_PIECES and not position.result():
            return str(case["game"])
    raise LookupError("No real game has every piece on the table.")


def answer_times(page: Page, url: str) -> list[float]:
    """Try to move pinned pieces, and return the milliseconds that each refusal took to be painted."""
    game = full_game()
    position = parse_game_string(game).game.position
    board = position.board
    pinned = [piece for piece in pinned_pieces(board) if piece.colour is position.to_move]
    random = Random(1)
    page.goto(f"{url}/board?{urlencode({'position': game})}")
    page.evaluate(TIMER)
    times = []
    for _ in range(TAPS):
        page.evaluate("times.length = 0")
        for at in (board.where[random.choice(pinned)], random.choice(board.border())):
            page.wait_for_timeout(PAUSE)
            page.locator(f"#hex_{at.q}_{at.r}").tap(force=True)
        page.get_by_text("is pinned").first.wait_for()
        page.wait_for_timeout(PAUSE)
        times.append(page.evaluate("times.at(-1)"))
    return times


def bare_times(page: Page) -> list[float]:
    """Return the milliseconds that a page with one paragraph takes to answer each tap."""
    page.goto("about:blank")
    page.set_content(BARE_PAGE)
    page.evaluate(TIMER)
    for _ in range(TAPS):
        page.touchscreen.tap(99, 99)
        page.wait_for_timeout(60)
    return list(page.evaluate("times"))


def taps(_: Path) -> Iterator[Row]:
    """Measure the time from a tap to its answer, and the size of the first page."""
    from playwright.sync_api import sync_playwright

    with serving() as server, sync_playwright() as playwright:
        url = f"http://127.0.0.1:{server.port}"
        flags = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
        page.goto(url)
        page.wait_for_timeout(3000)
        sizes = page.evaluate(SIZES)
        ours = answer_times(page, url)
        bare = bare_times(page)
    measure = f"Tap to painted answer, 95th percentile, {ALL_PIECES} pieces"
    yield Row(measure, percentile(ours, 0.95), "ms", "a bare page", percentile(bare, 0.95), most=100)
    yield Row("The first page, in all", sum(sizes) / 1e3, "KB", "its HTML alone", sizes[0] / 1e3, most=150)

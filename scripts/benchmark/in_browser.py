"""The page in real Chromium, at a phone's size."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from row import Row, cases, percentile
from serving import serving

from tutor.notation.formats.uhp import parse_game_string
from tutor.rules.connectivity import pinned_pieces

# From the finger's lifting to the frame after the one in which the page changed.
TIMER = """() => {
  window.times = []; let start = 0;
  addEventListener('pointerup', event => { start = event.timeStamp; }, true);
  new MutationObserver(records => {
    if (!start || !records.some(one => one.target.closest?.('.words, #bare'))) return;
    const from = start; start = 0;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - from)));
  }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
BARE = "<p id=bare style='height:90vh' onpointerup='this.textContent = Math.random()'>"
SIZES = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
TAPS = 60


def taps(_: Path) -> Iterator[Row]:
    from playwright.sync_api import sync_playwright

    games = ((case["game"], parse_game_string(case["game"]).game.position) for case in cases("positions.jsonl"))
    text, position = next(pair for pair in games if len(pair[1].board.where) == 28 and not pair[1].result())
    board, random = position.board, Random(1)
    pieces = [one for one in pinned_pieces(board) if one.colour is position.to_move]
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
        page.goto(f"http://127.0.0.1:{server.port}/")
        page.wait_for_timeout(3000)
        size, html = page.evaluate(
            f"[{SIZES}.reduce((sum, one) => sum + one.transferSize, 0), {SIZES}[0].transferSize]"
        )
        page.goto(f"http://127.0.0.1:{server.port}/board?" + urlencode({"position": text}))
        page.evaluate(TIMER)
        for _tap in range(TAPS):
            page.evaluate("times.length = 0")
            for at in (board.where[random.choice(pieces)], random.choice(board.border())):
                page.wait_for_timeout(600)
                page.locator(f"#hex_{at.q}_{at.r}").tap(force=True)
            page.get_by_text("is pinned").first.wait_for()
            page.wait_for_timeout(600)
            page.evaluate("(window.answers ??= []).push(times.at(-1))")
        ours = page.evaluate("answers")
        page.goto("about:blank")
        page.set_content(BARE)
        page.evaluate(TIMER)
        for _tap in range(TAPS):
            page.touchscreen.tap(99, 99)
            page.wait_for_timeout(60)
        bare = page.evaluate("times")
    measure = "Tap to painted answer, 95th percentile, 28 pieces"
    yield Row(measure, percentile(ours, 0.95), "ms", "a bare page", percentile(bare, 0.95), most=100)
    yield Row("The first page, in all", size / 1e3, "KB", "its HTML alone", html / 1e3, most=150)

"""A learner who taps what is on the screen, through any driver."""

import json
import math
import time
from pathlib import Path

from tests.helpers.other_browsers.drivers import Driver, wait_for

SETTLED = """document.querySelector('body[data-waiting="0"]:not([data-searching])') !== null
    && document.getAnimations().every((motion) => motion.effect.getComputedTiming().endTime === Infinity
        || motion.playState !== "running")"""
MIDDLE_OF_BUTTON = """(name) => {
    const front = document.querySelector(".dialog, .screen:not([inert])");
    const button = [...front.querySelectorAll("button")].find((each) => each.dataset.choose === name
        || (each.querySelector("span") ?? each).textContent.trim().startsWith(name));
    button?.scrollIntoView({ block: "nearest" });
    const box = button?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""
MIDDLE_OF_HEX = """([q, r]) => {
    const onTable = new DOMPoint((q + r / 2) * 46 * Math.sqrt(3), r * 69);
    const { x, y } = onTable.matrixTransform(document.getElementById("board").getScreenCTM());
    return [x, y];
}"""
# The page takes two taps for a double tap if they are within half a second and a fingertip of each other.
DOUBLE_TAP_SECONDS = 0.6
DOUBLE_TAP_PIXELS = 40


class Visitor:
    """A visitor opens the tutor's addresses after `prefix`, and keeps pictures of the screen in a folder."""

    def __init__(self, driver: Driver, prefix: str, pictures: Path):
        self._driver = driver
        self._prefix = prefix
        self._pictures = pictures
        self._last_spot = (math.inf, math.inf)

    @property
    def said(self) -> str:
        return " ".join(self._driver.evaluate("document.body.innerText").split())

    @property
    def address(self) -> str:
        return self._driver.evaluate("location.href").removeprefix(self._prefix)

    def open(self, address: str) -> None:
        """Load the page afresh, as a link from elsewhere does."""
        self._driver.go("about:blank")
        self._driver.go(self._prefix + address)
        self._settle()

    def reload(self) -> None:
        self._driver.reload()
        self._settle()

    def pick(self, *names: str) -> None:
        """Tap buttons, each of which is named by its id or by the start of its label."""
        for name in names:
            spot = self._driver.evaluate(f"({MIDDLE_OF_BUTTON})({json.dumps(name)})")
            assert spot, f"There is no button {name!r} in: {self.said}"
            self._tap(spot)

    def tap_hexes(self, *hexes: tuple[int, int]) -> None:
        for at in hexes:
            self._tap(self._driver.evaluate(f"({MIDDLE_OF_HEX})({list(at)})"))

    def expect(self, words: str) -> None:
        wait_for(lambda: words in self.said, repr(words))
        self._settle()

    def look(self, name: str) -> None:
        """Keep a picture of the screen, and check that the page is no wider than it."""
        (self._pictures / f"{name}.png").write_bytes(self._driver.screenshot())
        assert self._driver.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} is too wide"

    def _tap(self, spot: tuple[float, float]) -> None:
        if math.dist(spot, self._last_spot) < DOUBLE_TAP_PIXELS:
            time.sleep(DOUBLE_TAP_SECONDS)
        self._last_spot = spot
        self._driver.tap(*map(round, spot))
        time.sleep(0.1)  # A click comes a moment after the finger has lifted.
        self._settle()

    def _settle(self) -> None:
        wait_for(lambda: self._driver.evaluate(SETTLED), "the page to settle")

"""The real server, and real Chromium working it as a learner does."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.helpers.boards import ROOT
from tests.helpers.needs import program
from tutor.course.exercises.question import ChoiceQuestion, MarkQuestion
from tutor.language.catalogue import english

PHONE, LAPTOP = (390, 844), (1280, 800)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# The page tells a double tap by the times of events. Here each press comes `window.pause` milliseconds after the last.
CLOCK = """{
  let now = 0;
  window.pause = 10000;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => { now += window.pause; }, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""


def chromium_path():
    return program("chromium", "chromium-browser", "google-chrome")


class Server:
    def __init__(self, home, *flags, port=0):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tutor", "web", "--no-browser", "--port", str(port), *map(str, flags)],
            cwd=ROOT,
            env=os.environ | {"HIVE_TUTOR_HOME": str(home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        self.home, self.said = home, ""
        while "Ctrl-C" not in self.said:
            self.said += self.process.stdout.readline() or pytest.fail(self.process.stderr.read())
        self.url, self.port = re.search(r"(http://127.0.0.1:(\d+))", self.said).groups()

    def stop(self, how=signal.SIGINT):
        """As a terminal does it: to the whole group. Gives the exit status and what was complained of."""
        if self.process.poll() is None:
            (os.killpg if how == signal.SIGINT else os.kill)(self.process.pid, how)
        errors = self.process.communicate(timeout=30)[1]
        return self.process.returncode, errors


@contextmanager
def serving(home, *flags, port=0):
    server = Server(home, *flags, port=port)
    try:
        yield server
    finally:
        ending = server.stop()
    assert ending == (0, "")


class ByMouse:
    size, has_touch = LAPTOP, False

    def __init__(self, browser, url, size=None, **options):
        width, height = size or self.size
        options = {"has_touch": self.has_touch, "is_mobile": self.has_touch, "reduced_motion": "reduce"} | options
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.context.add_init_script(CLOCK)
        self.page, self.url, self.errors = self.context.new_page(), url, []
        self.page.set_default_timeout(30_000)
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, address):
        self.page.goto(self.url + address)
        return self.settle()

    def pace(self, milliseconds):
        """Set how long the page takes each later tap or key to come after the one before."""
        self.page.evaluate("pause => { window.pause = pause; }", milliseconds)
        return self

    def settle(self):
        self.page.wait_for_selector('body[data-waiting="0"]:not([data-searching])', state="attached")
        return self

    @property
    def said(self):
        return " ".join(self.page.locator("#tutor").inner_text().split())

    @property
    def address(self):
        return self.page.url.removeprefix(self.url)

    def button(self, name):
        front = self.page.locator(".dialog, .screen:not([inert])")
        return front.get_by_role("button", name=re.compile(f"^\\W*{re.escape(name)}")).first

    def can(self, name):
        return self.page.locator(f'[data-choose="{name}"]').count() > 0

    def activate(self, target):
        target.click()

    def pick(self, *names):
        for name in names:
            self.activate(self.button(name))
            self.settle()

    def choose(self, name):
        self.activate(self.page.locator(f'[data-choose="{name}"]').last)
        self.settle()

    def spot(self, at):
        """Where a hex is on the screen, from the drawing's own geometry."""
        place = (
            "([x, y]) => new DOMPoint(x, y).matrixTransform(document.getElementById('board').getScreenCTM()).toJSON()"
        )
        point = self.page.evaluate(place, [(at[0] + at[1] / 2) * 46 * 3**0.5, at[1] * 69])
        return point["x"], point["y"]

    def hex(self, at):
        self.page.mouse.click(*self.spot(at))
        self.settle()

    def hand(self, piece):
        self.activate(self.page.locator(f'[data-piece^="{piece.colour}{piece.insect}"]'))
        self.settle()

    def command(self, words):
        """Run a command from the menu. One that the short menu leaves out is searched for."""
        self.pick("Menu")
        if not self.page.locator(".dialog").get_by_text(words).count():
            self.page.locator(".dialog input").fill(words)
        self.pick(words)

    def propose(self, proposal, board):
        piece, target, _ = proposal
        if piece is None:
            return self.command("Propose a pass")
        self.hex(board.where[piece]) if piece in board.where else self.hand(piece)
        return self.hex(target) if target else self.command("Ask where")

    def solve(self, question):
        """The test keeps its own copy of the exercise, to know the answers."""
        while question:
            answer = question.solutions()[0]
            if isinstance(question, ChoiceQuestion):
                self.pick(english(question.options[answer].label))
            elif isinstance(question, MarkQuestion):
                for at in answer:
                    self.hex(at)
                self.pick("Check")
            else:
                self.propose(answer, question.game.position.board)
            for name in ("walk-verdict", "walk-done"):
                if self.can(name):
                    self.choose(name)
            question = question.grade(answer).then
            if question and isinstance(question, ChoiceQuestion) and self.can("next"):
                break  # "Which rule?" is asked only among rules that have been met


class ByTouch(ByMouse):
    size, has_touch = PHONE, True

    def activate(self, target):
        target.tap()

    def hex(self, at):
        self.page.touchscreen.tap(*self.spot(at))
        self.settle()


class ByKeys(ByMouse):
    def tab_to(self, target):
        """With Tab, or with the arrows inside a list."""
        for _ in range(200):
            if target.evaluate("one => one === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("Tab never reaches it")

    def activate(self, target):
        self.tab_to(target)
        self.page.keyboard.press("Enter")

    def hex(self, at):
        board = self.page.locator("#board")
        self.tab_to(board)
        while (now := tuple(map(int, board.get_attribute("aria-activedescendant").split("_")[1:]))) != tuple(at):
            vertical = "Down" if at[1] > now[1] else "Up"
            self.page.keyboard.press("Arrow" + (vertical if at[1] != now[1] else "Right" if at[0] > now[0] else "Left"))
        self.page.keyboard.press("Enter")
        self.settle()

"""Working the terminal app as a learner does: by mouse, by keys or by typing."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from tests.helpers.course import COURSE
from tutor.activities.core.context import Context
from tutor.app.main import TutorApp
from tutor.course.exercises.question import ChoiceQuestion, MarkQuestion
from tutor.notation.moves import format_proposal
from tutor.progress.storage.journal import Journal

SIZES = [(80, 24), (140, 45)]


class Clock:
    """The app's clock. Each reading is `pause` seconds after the last, so a test sets the learner's pace."""

    def __init__(self, pause=10):
        self.pause = pause
        self._now = 0

    def __call__(self):
        self._now += self.pause
        return self._now


@asynccontextmanager
async def running(start=None, size=SIZES[0], *, course=COURSE, journal=None, seed=1, clock=None, **options):
    journal = journal or Journal()
    context = Context(course, journal, Random(seed), **{"is_animated": False} | options)
    app = TutorApp(context, journal, start, clock or Clock())
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield pilot


async def settled(pilot):
    """Wait for any search, and for what follows it."""
    await pilot.pause()
    while pilot.app.workers:
        await asyncio.wait_for(pilot.app.workers.wait_for_complete(), 120)
        await pilot.pause()


def seen(pilot):
    """All that is on the screen."""
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


def words(widget):
    """A widget's visible text, with its wrapping undone."""
    lines = widget.screen._compositor.render_strips()[widget.region.y : widget.region.bottom]
    return " ".join(" ".join(line.text[widget.region.x : widget.region.right] for line in lines).split())


class ByMouse:
    def __init__(self, pilot):
        self.pilot = pilot

    @property
    def pane(self):
        return self.pilot.app.face.pane

    @property
    def activity(self):
        return self.pilot.app.session.activity

    def text(self, words):
        return self.pilot.app.session.context.language.text(words)

    async def click_text(self, text, within=None):
        region = (within or self.pilot.app.screen).region
        lines = seen(self.pilot).split("\n")
        y = next(y for y in range(region.y, region.bottom) if text in lines[y][region.x : region.right])
        await self.pilot.click(offset=(lines[y].index(text, region.x), y))
        await settled(self.pilot)

    async def hex(self, at):
        await self.pilot.click(self.pane.board, self.pane.board.view.centre(at))

    async def hand(self, piece):
        columns, row = next(spot for one, spot in self.pane.hands.spots.items() if one and one[:2] == piece[:2])
        await self.pilot.click(self.pane.hands, (columns[0], row))

    async def item(self, label):
        await self.click_text(label, self.pane.menu)

    async def propose(self, proposal):
        piece, target, _ = proposal
        where = self.pane.board.scene.board.where
        await (self.hex(where[piece]) if piece in where else self.hand(piece))
        await self.hex(target)

    async def finish_walk(self):
        await self.click_text("To the end")
        await self.click_text("Done")

    async def check(self):
        await self.item("Check")

    async def solve_page(self):
        while question := self.activity.task_attempt.question:
            answer = question.solutions()[0]
            if isinstance(question, ChoiceQuestion):
                await self.item(self.text(question.options[answer].label))
            elif isinstance(question, MarkQuestion):
                for at in answer:
                    await self.hex(at)
                await self.check()
            else:
                await self.propose(answer)
            await settled(self.pilot)
            if self.activity.task_attempt.table.walk:
                await self.finish_walk()
            assert self.activity.task_attempt.question is not question


class ByKeys(ByMouse):
    async def hex(self, at):
        board = self.pane.board
        if board.pointed is None:
            await self.pilot.press("left")  # the first key only shows the cursor
        await self.pilot.press(*["down" if at.r > board.cursor.r else "up"] * abs(at.r - board.cursor.r))
        await self.pilot.press(*["right" if at.q > board.cursor.q else "left"] * abs(at.q - board.cursor.q), "enter")

    async def hand(self, piece):
        await self.pilot.press(str("QSBGAMLP".index(piece.insect) + 1))

    async def item(self, label):
        menu = self.pane.menu
        live = [index for index, choice in enumerate(menu.choices) if choice.id]
        wanted = next(index for index in live if label in self.text(menu.choices[index].label))
        onward = "right" if menu.has_shapes else "down"
        await self.pilot.press(*[onward] * ((live.index(wanted) - live.index(menu.highlighted)) % len(live)), "enter")
        await settled(self.pilot)

    async def finish_walk(self):
        await self.pilot.press("enter", "enter")

    async def check(self):
        await self.pilot.press("c")


class ByTyping(ByKeys):
    async def propose(self, proposal):
        await self.type(format_proposal(self.pane.board.scene.board, proposal))

    async def type(self, text):
        await self.pilot.press("/", *text, "enter")
        await settled(self.pilot)

"""Working the app as a learner does: by mouse, by keys or by typing."""

import asyncio
from contextlib import asynccontextmanager

from tutor.app.main import TutorApp
from tutor.course.exercises.question import ChoiceQuestion, MarkQuestion
from tutor.course.library import built_in, load_course
from tutor.notation.moves import format_proposal

SIZES = [(80, 24), (140, 45)]


@asynccontextmanager
async def running(size=SIZES[0], course=None, **options):
    app = TutorApp(course or load_course([built_in()]), **{"animated": False} | options)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield pilot


async def settled(pilot):
    """Wait for any search, and for what follows it."""
    await pilot.pause()
    while pilot.app.workers:
        await asyncio.wait_for(pilot.app.workers.wait_for_complete(), 120)
        await pilot.pause()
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
    def screen(self):
        return self.pilot.app.screen

    async def click_text(self, text, within=None):
        region = (within or self.screen).region
        lines = seen(self.pilot).split("\n")
        y = next(y for y in range(region.y, region.bottom) if text in lines[y][region.x : region.right])
        await self.pilot.click(offset=(lines[y].index(text, region.x), y))
        await settled(self.pilot)

    async def hex(self, at):
        await self.pilot.click(self.screen.board, self.screen.board.view.centre(at))

    async def hand(self, piece):
        columns, row = next(
            spot for thing, spot in self.screen.hands.spots.items() if (thing and thing[:2]) == (piece and piece[:2])
        )
        await self.pilot.click(self.screen.hands, (columns[0], row))

    async def item(self, label):
        await self.click_text(label, self.screen.query_one("Menu"))

    async def propose(self, proposal):
        piece, target, _ = proposal
        where = self.screen.game.position.board.where
        await (self.hex(where[piece]) if piece in where else self.hand(piece))
        if piece:
            await (self.hex(target) if target else self.where())

    async def where(self):
        await self.click_text("Where?")

    async def finish_walk(self):
        await self.click_text("Verdict", self.screen.walk)
        await self.click_text("Done", self.screen.walk)

    async def check(self):
        await self.item("Check")

    async def answer(self, answer):
        question = self.screen.question
        if isinstance(question, ChoiceQuestion):
            await self.item(question.options[answer])
        elif isinstance(question, MarkQuestion):
            for at in answer ^ self.screen.marked:
                await self.hex(at)
            if not question.single:
                await self.check()
        else:
            await self.propose(answer)
        await settled(self.pilot)
        if self.screen.walking:
            await self.finish_walk()

    async def solve_page(self):
        while self.screen.question:
            question = self.screen.question
            await self.answer(question.solutions()[0])
            assert self.screen.question is not question


class ByKeys(ByMouse):
    async def hex(self, at):
        board = self.screen.board
        await self.pilot.press(*["down" if at.r > board.cursor.r else "up"] * abs(at.r - board.cursor.r))
        await self.pilot.press(*["right" if at.q > board.cursor.q else "left"] * abs(at.q - board.cursor.q), "enter")

    async def hand(self, piece):
        position = self.screen.game.position
        kinds = [
            one[:2] for side in (position.to_move, position.to_move.opponent) for one in position.next_in_hand(side)
        ]
        await self.pilot.press(*(["a"] * (kinds.index(piece[:2]) + 1) if piece else ["x"]))

    async def item(self, label):
        menu = self.screen.query_one("Menu")
        live = [index for index, item in enumerate(menu.items) if item.run]
        wanted = next(index for index in live if label in str(menu.items[index].label))
        await self.pilot.press(*["down"] * ((live.index(wanted) - live.index(menu.highlighted)) % len(live)), "enter")
        await settled(self.pilot)

    async def where(self):
        await self.pilot.press("w")

    async def finish_walk(self):
        await self.pilot.press("enter", "enter")

    async def check(self):
        await self.pilot.press("c")


class ByTyping(ByKeys):
    async def propose(self, proposal):
        await self.type(format_proposal(self.screen.game.position.board, proposal))

    async def type(self, text):
        await self.pilot.press("/", *text, "enter")
        await settled(self.pilot)

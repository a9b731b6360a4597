"""The five-second routine, against the clock."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from random import Random

from textual.content import Content
from textual.timer import Timer

from tutor.app.looks import BAD, GOOD, STRONG
from tutor.app.screens.table import TableScreen
from tutor.app.widgets.menu import Item
from tutor.course.drills import lift_drill
from tutor.drawing.positions import about, grouped
from tutor.drawing.scene import Scene
from tutor.explainer.ways import lift
from tutor.progress.attempt import Attempt
from tutor.rules.game import Game
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.rules.position import Position

SECONDS, LIVES, PAUSE = 5, 3, 0.7
_RULES = (
    "Is the marked piece pinned? Lift it in your mind, trace, and count. "
    f"You have {SECONDS} seconds each, until you miss {LIVES}."
)


class SprintScreen(TableScreen):
    def __init__(self) -> None:
        super().__init__(Game(Position()), "The five-second routine")
        self.piece: Piece | None = None
        self.score = self.misses = 0
        self._left = 0  # seconds; none while no question is open
        self._picture = Scene(self.game.position.board)
        self._clock: Timer | None = None

    def on_mount(self) -> None:
        self.board.can_focus = False
        self._clock = self.set_interval(1, self.tick)
        self._show_notes([_RULES], [Item("Start", self._start)])

    def _show_notes(self, parts: list[str | Content], items: list[Item]) -> None:
        best = self.tutor.journal.int_setting("sprint", 0)
        self.notes.show([f"Score {self.score}   Misses {self.misses}/{LIVES}   Best {best}", *parts], items)
        self.set_focus(self.notes.menu)
        self.redraw()

    def scene(self) -> Scene:
        return self._picture

    def coaching(self) -> str:
        return (
            self._left * "■ " + f"{self._left} s. Click an answer, or use ↑ ↓ and Enter."
            if self._left
            else "Enter goes on."
        )

    def _start(self) -> None:
        self.score = self.misses = 0
        self._next()

    def _next(self) -> None:
        self.think("Ready.", partial(lift_drill, Random(self.tutor.random.getrandbits(64))), self._ask)

    def _ask(self, drill: tuple[Game, Piece]) -> None:
        (self.game, piece), self._left = drill, SECONDS
        board, self.piece = self.game.position.board, piece
        self._picture = Scene(board, {board.where[piece]: about(board, piece)})
        self.board.frame(board, afresh=True)
        if self._clock:
            self._clock.reset()
        items = [Item("Pinned", partial(self._answer, True)), Item("Not pinned", partial(self._answer, False))]
        self._show_notes([Content.styled(f"Is {piece.name} pinned?", STRONG)], items)

    def tick(self) -> None:
        if self._left == 1 and self.is_active:
            self._answer(None)
        elif self._left and self.is_active:
            self._left -= 1
            self.coach(self.coaching())

    def _answer(self, says_pinned: bool | None) -> None:
        piece = self.piece
        if piece is None or not self._left:
            return
        self._left, lifted = 0, lift(self.game.position.board, piece)
        is_right = says_pinned is lifted.splits
        self.tutor.record(Attempt("drill:sprint", "sprint", Rule.ONE_HIVE, is_right))
        if is_right:
            self.score += 1
            if self.score > self.tutor.journal.int_setting("sprint", 0):
                self.tutor.remember("sprint", str(self.score))
            self._next()
            return
        self.misses, self._picture = self.misses + 1, grouped(piece, lifted)
        truth = (
            f"is pinned: lifting it leaves {len(lifted.groups)} groups"
            if lifted.splits
            else "is not pinned: one group is left"
        )
        verdict = Content.assemble(
            ("Time is up. " if says_pinned is None else "Not so. ", BAD), f"{piece.name} {truth}."
        )
        ready = time.monotonic() + PAUSE

        def once_read(run: Callable[[], object]) -> Callable[[], object]:
            """An answer that comes a moment too late must not sweep the verdict away."""
            return lambda: time.monotonic() >= ready and run()

        if self.misses < LIVES:
            self._show_notes([verdict], [Item("Go on", once_read(self._next))])
        else:
            over = Content.styled(f"The run is over, with a score of {self.score}.", GOOD)
            self._show_notes(
                [verdict, over], [Item("Run again", once_read(self._start)), Item("Home", self.action_back)]
            )

    def topic(self) -> str:
        return "routine"

    def stopped_thinking(self) -> None:
        self.leave()

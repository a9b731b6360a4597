"""The five-second routine, against the clock. It is a game, so its answers do not count towards mastery."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, KeepAttempt, Leave, Outbox, Remember, Wait
from tutor.activities.core.events import Chose, Event, Shown, Tick
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Layout, Picture, Role, Text, View
from tutor.course.generate.drills import lift_drill
from tutor.explainer.ways import lift
from tutor.progress.record.attempt import DRILL, Attempt
from tutor.progress.summary.standing import Share
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.scenes.positions import grouped, mark_piece
from tutor.scenes.scene import Scene

SECONDS, LIVES, QUESTIONS = 5, 3, 20
_PAUSE = 0.7  # seconds in which an answer that comes too late does not sweep the verdict away
_RULES = (
    "Is the marked piece pinned? Lift it in your mind, trace, and count. "
    f"There are {QUESTIONS}, with {SECONDS} seconds each. The run ends early if you miss {LIVES}."
)


class Sprint:
    def __init__(self, context: Context, _: places.Menu) -> None:
        self._context, self._out = context, Outbox()
        self._making = Background(self._out)
        self.score = self.misses = self._seconds = 0  # no seconds are left while no question is open
        self.drill: tuple[GameState, Piece] | None = None
        self._picture: Picture | None = None
        self._miss: Text | None = None
        self._is_pausing = False

    @property
    def _is_over(self) -> bool:
        return self.misses == LIVES or self.score + self.misses == QUESTIONS

    def _start(self) -> None:
        self.score = self.misses = 0
        self._next()

    def _next(self) -> None:
        self._miss = None
        self._making.start("Ready.", partial(lift_drill, Random(self._context.seed())), self._ask, is_quick=True)

    def _ask(self, drill: tuple[GameState, Piece]) -> None:
        self.drill, self._seconds = drill, SECONDS
        board, piece = drill[0].position.board, drill[1]
        scene = Scene(board, {board.where[piece]: mark_piece(board, piece)})
        self._picture = Picture(scene, frozenset([*board.stacks, *board.border()]), next(self._context.serials))
        self._out.ask(Wait(1))

    def _tick(self) -> None:
        self._is_pausing = False
        if self._seconds == 1:
            self._answer(None)
        elif self._seconds:
            self._seconds -= 1
            self._out.ask(Wait(1))

    def _answer(self, says_pinned: bool | None) -> None:
        assert self.drill is not None and self._picture is not None
        game, piece = self.drill
        self._seconds, lifted = 0, lift(game.position.board, piece)
        is_right = says_pinned is lifted.splits
        if says_pinned is not None:
            self._out.ask(KeepAttempt(Attempt(f"{DRILL}sprint", "sprint", Rule.ONE_HIVE, is_right)))
        self.score, self.misses = self.score + is_right, self.misses + (not is_right)
        if self.score > self._context.progress.int_note("sprint", 0):
            self._out.ask(Remember("sprint", str(self.score)))
        if not is_right:
            truth = (
                f"is pinned: lifting it leaves {len(lifted.groups)} groups"
                if lifted.splits
                else "is not pinned: one group is left"
            )
            self._miss = Text(f"It {truth}.", Role.WRONG, "Time is up." if says_pinned is None else "Not so.")
            self._picture = self._picture._replace(scene=grouped(piece, lifted))
        self._is_pausing = not is_right or self._is_over
        self._out.ask(Wait(_PAUSE if self._is_pausing else None))
        if not self._is_pausing:
            self._next()

    def _panel(self) -> Panel:
        leave, best = self._out.asking(Leave()), self._context.progress.int_note("sprint", 0)
        text = [Text(f"Score {self.score} (best {best})\nMisses {self.misses} of {LIVES}"), self._miss or Text("")]
        commands = {"back": leave, "look-up": self._out.asking(Go(places.Lookup("routine")))}
        panel = Panel("The five-second routine", text, commands=dict(commands), status=self._making.words)
        if self._seconds and self.drill:
            text.append(Text(f"Is that {self.drill[1].insect.word} pinned?", Role.PROMPT))
            panel.options = [
                Option("pinned", "Pinned", partial(self._answer, True)),
                Option("free", "Not pinned", partial(self._answer, False)),
            ]
            panel.place = Share(self._seconds, SECONDS)
        elif self._is_over:
            text.append(Text(f"The run is over, with a score of {self.score}.", Role.RIGHT))
            panel.options = [Option("start", "Run again", self._start), Option("home", "Done", leave)]
        elif self._miss:
            panel.options = [Option("on", "Go on", self._next)]
        elif not self._making.is_busy:
            text.append(Text(_RULES))
            panel.options = [Option("start", "Start", self._start)]
        return panel

    def handle(self, event: Event) -> list[Effect]:
        self._making.handle(event)
        match event:
            case Tick():
                self._tick()
            case Shown() if self._seconds or self._is_pausing:
                self._out.ask(Wait(1))
            case Chose(name) if not self._is_pausing or name == "back":
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        return replace(self._panel().view(Layout.BOARD), picture=self._picture)

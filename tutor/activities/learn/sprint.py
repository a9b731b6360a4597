"""This module runs the five-second routine, against the clock. It is a game, so it does not count towards mastery."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, KeepAttempt, Leave, Outbox, Remember, Wait
from tutor.activities.core.events import Chose, Event, Shown, Tick
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.view import Layout, Picture, Role, Text, View
from tutor.course.generate.drills import lift_drill
from tutor.explainer.ways import lift
from tutor.language.message import Message, lines
from tutor.progress.record.attempt import DRILL, Attempt
from tutor.progress.summary.standing import Share
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.scenes.marks import mark_piece
from tutor.scenes.positions import grouped
from tutor.scenes.scene import Scene
from tutor.search.budget import Budget

SECONDS = 5
LIVES = 3
QUESTIONS = 20
BEST_SCORE_NOTE = "sprint"
_PAUSE_SECONDS = 0.7  # For this long, an answer that comes too late does not sweep the verdict away.


def _seeded_drill(seed: int, budget: Budget) -> tuple[GameState, Piece]:
    return lift_drill(Random(seed), budget)


class Sprint:
    """This activity asks whether one piece after another is pinned, until the questions or the lives run out."""

    def __init__(self, context: Context, _: places.Menu) -> None:
        self._context = context
        self._out = Outbox()
        self._making = Background(self._out)
        self.score = 0
        self.misses = 0
        self.drill: tuple[GameState, Piece] | None = None
        self._seconds_left = 0  # None are left while no question is open.
        self._picture: Picture | None = None
        self._correction: Text | None = None  # This says what was true, after a miss.
        self._is_pausing = False

    @property
    def _is_over(self) -> bool:
        return self.misses == LIVES or self.score + self.misses == QUESTIONS

    @property
    def _best_score(self) -> int:
        return self._context.progress.int_note(BEST_SCORE_NOTE, 0)

    def _start(self) -> None:
        self.score = 0
        self.misses = 0
        self._make_question()

    def _make_question(self) -> None:
        self._correction = None
        job = partial(_seeded_drill, self._context.seed())
        self._making.start(Message("sprint-ready"), job, self._ask, is_quick=True)

    def _ask(self, drill: tuple[GameState, Piece]) -> None:
        self.drill = drill
        self._seconds_left = SECONDS
        game, piece = drill
        board = game.position.board
        scene = Scene(board, {board.where[piece]: mark_piece(board, piece)})
        self._picture = Picture(scene, frozenset([*board.stacks, *board.border()]), next(self._context.serials))
        self._out.ask(Wait(1))

    def _tick(self) -> None:
        self._is_pausing = False
        if self._seconds_left == 1:
            self._answer(says_pinned=None)
        elif self._seconds_left:
            self._seconds_left -= 1
            self._out.ask(Wait(1))

    def _answer(self, *, says_pinned: bool | None) -> None:
        """Take an answer, which is None if the time ran out."""
        assert self.drill is not None and self._picture is not None
        game, piece = self.drill
        self._seconds_left = 0
        lifted = lift(game.position.board, piece)
        is_right = says_pinned is lifted.splits
        if says_pinned is not None:
            self._out.ask(KeepAttempt(Attempt(f"{DRILL}sprint", "sprint", Rule.ONE_HIVE, is_right)))
        if is_right:
            self.score += 1
        else:
            self.misses += 1
            lead = Message("sprint-time-up") if says_pinned is None else Message("sprint-wrong")
            if lifted.splits:
                truth = Message("sprint-was-pinned", insect=piece.insect, groups=len(lifted.groups))
            else:
                truth = Message("sprint-was-not-pinned", insect=piece.insect)
            self._correction = Text(truth, Role.WRONG, lead)
            self._picture = self._picture._replace(scene=grouped(piece, lifted))
        if self.score > self._best_score:
            self._out.ask(Remember(BEST_SCORE_NOTE, str(self.score)))
        self._is_pausing = not is_right or self._is_over
        if self._is_pausing:
            self._out.ask(Wait(_PAUSE_SECONDS))
        else:
            self._out.ask(Wait(None))
            self._make_question()

    def _panel(self) -> Panel:
        leave = self._out.asking(Leave())
        score = Message("sprint-score", score=self.score, best=self._best_score)
        misses = Message("sprint-misses", misses=self.misses, lives=LIVES)
        text = [Text(lines(score, misses))]
        if self._correction:
            text.append(self._correction)
        commands: Commands = {"back": leave, "look-up": self._out.asking(Go(places.Lookup("routine")))}
        panel = Panel(Message("sprint-title"), text, commands=commands, status=self._making.words)
        if self._seconds_left and self.drill:
            _, piece = self.drill
            text.append(Text(Message("sprint-question", insect=piece.insect), Role.PROMPT))
            panel.options = [
                Option("pinned", Message("sprint-pinned"), partial(self._answer, says_pinned=True)),
                Option("free", Message("sprint-not-pinned"), partial(self._answer, says_pinned=False)),
            ]
            panel.place = Share(self._seconds_left, SECONDS)
        elif self._is_over:
            text.append(Text(Message("sprint-over", score=self.score), Role.RIGHT))
            panel.options = [
                Option("start", Message("sprint-again"), self._start),
                Option("home", Message("sprint-done"), leave),
            ]
        elif self._correction:
            panel.options = [Option("on", Message("sprint-go-on"), self._make_question)]
        elif not self._making.is_busy:
            text.append(Text(Message("sprint-rules", questions=QUESTIONS, seconds=SECONDS, lives=LIVES)))
            panel.options = [Option("start", Message("sprint-start"), self._start)]
        return panel

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and return what it calls for."""
        self._making.handle(event)
        match event:
            case Tick():
                self._tick()
            case Shown() if self._seconds_left or self._is_pausing:
                self._out.ask(Wait(1))
            case Chose(name) if not self._is_pausing or name == "back":
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return what is on screen."""
        return replace(self._panel().view(Layout.BOARD), picture=self._picture)
